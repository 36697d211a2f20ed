// Marks a share of a corpus with a model's names, so that another model can learn them from far more text.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { decodeTexts, type Decoded } from '../../../src/chinese/decoding/decode-texts.ts';
import { BREAK } from '../../../src/chinese/decoding/beam-search.ts';
import { listNames } from '../../../src/chinese/results/names.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import { taggerWeights } from '../../../src/network/manifest.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { dequantiseWeights } from '../../../src/network/weights.ts';
import { readModel } from '../../model-folder.ts';
import { loadNativeKernels } from '../native/load.ts';
import { liveTagger } from '../tagger/live-tagger.ts';
import { paragraphsOf, readDocuments } from './corpus.ts';
import { withNames } from './written-names.ts';

const LANES = 16;
const DOCUMENTS_AT_ONCE = 100;

const options = new Command('npm run label:names --')
  .description('Copies a corpus into one .jsonl file, with model-labelled names in a share of its documents.')
  .requiredOption('--model <folder>', 'a Chinese model that has learnt names')
  .requiredOption('--corpus <path>', 'punctuated .txt or .jsonl files')
  .requiredOption('--out <file>', 'the copy')
  .option('--share <n>', 'of the fully punctuated documents that have no names', Number, 1)
  .parse()
  .opts<{ model: string; corpus: string; out: string; share: number }>();

const model = readModel<ChineseTuning>(options.model);
const { shape, settings } = model.manifest;
if (!settings.names) throw new Error(`The model in ${options.model} has learnt no names.`);
const tagger = liveTagger(loadNativeKernels(), shape, dequantiseWeights(taggerWeights(model)), LANES);
const network = { shape, vocabulary: vocabularyOf(model), tagger };

/** Only the edition's own breaks may split a name. */
function label(decoded: Decoded): string {
  const isBreak = decoded.known.bindings.map((binding) => Number(binding === BREAK));
  return withNames(decoded.excerpt.text, listNames({ ...decoded, isBreak }));
}

const random = seededRandom(1);
const documents = readDocuments(options.corpus);
mkdirSync(dirname(options.out), { recursive: true });
writeFileSync(options.out, '');
for (let from = 0; from < documents.length; from += DOCUMENTS_AT_ONCE) {
  const batch = documents.slice(from, from + DOCUMENTS_AT_ONCE);
  const chosen = batch.map((document) =>
    random() < options.share && document.style === 'modern' && !document.names ? paragraphsOf(document) : [],
  );
  const allDecoded = await decodeTexts(network, settings, chosen.flat());
  const lines = batch.map((document, index) => {
    const labelled = allDecoded.splice(0, chosen[index].length).map(label);
    return JSON.stringify(
      labelled.length > 0 ? { ...document, names: true, text: labelled.join('\n') } : document,
    );
  });
  appendFileSync(options.out, `${lines.join('\n')}\n`);
}
