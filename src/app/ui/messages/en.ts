import characters from './characters/en.ts';
import desk from './desk/en.ts';
import documents from './documents/en.ts';
import downloads from './export/en.ts';
import files from './files/en.ts';
import findings from './findings/en.ts';
import inspector from './inspector/en.ts';
import names from './names/en.ts';
import notes from './notes/en.ts';
import press from './press/en.ts';
import recovery from './recovery/en.ts';
import references from './references/en.ts';
import retrain from './retrain/en.ts';
import secondReader from './second-reader/en.ts';
import shell from './shell/en.ts';
import book from './book/en.ts';
import variants from './variants/en.ts';

export default {
  ...variants,
  ...characters,
  ...book,
  ...desk,
  ...documents,
  ...downloads,
  ...files,
  ...findings,
  ...inspector,
  ...names,
  ...notes,
  ...press,
  ...recovery,
  ...references,
  ...retrain,
  ...secondReader,
  ...shell,
};
