import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { splitCorpus } from '../../../src/urdu/paper/training.ts';
import { CORPUS_FOLDER, readCorpusText } from '../../corpus-files.ts';
import { readModel, writeModel } from '../../model-folder.ts';
import { adaptToProse, adaptToTags, trainOnCorpus, type UrduTraining } from './steps.ts';

const SHIPPED = 'public/models/ur';
const PASSES = { corpus: 10, prose: 4 };

interface Options extends Omit<UrduTraining, 'command' | 'passes'> {
  readonly passes?: number;
  readonly corpus: string;
  readonly tagged?: string;
  readonly prose?: string;
  readonly from: string;
  readonly keepTagger?: boolean;
  readonly further?: boolean;
  readonly out: string;
}

function count(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(value);
}

async function train({
  corpus,
  tagged,
  prose,
  from,
  keepTagger,
  further,
  out,
  ...choices
}: Options): Promise<void> {
  const run = {
    ...choices,
    passes: choices.passes ?? (prose ? PASSES.prose : PASSES.corpus),
    command: ['npm run train:ur --', ...process.argv.slice(2)].join(' '),
  };
  // An unfit tagged file is refused before any time is spent.
  const parts = tagged === undefined ? undefined : splitCorpus(readCorpusText(tagged));
  let model =
    (tagged ?? prose)
      ? readModel(from)
      : await trainOnCorpus(join(corpus, 'ur'), run, {
          keep: keepTagger ? readModel(from) : undefined,
          further: further ? readModel(from) : undefined,
        });
  if (prose) model = await adaptToProse(model, prose, run);
  if (parts) model = adaptToTags(model, parts);
  writeModel(out, model);
  console.log(`\nWrote ${out}.`);
}

const program = new Command('npm run train:ur --')
  .description('Trains the Urdu model on the corpus, or adapts a trained one to your own text.')
  .option('--corpus <folder>', 'the folder that holds ur/', CORPUS_FOLDER)
  .option('--tagged <file>', "retrain the paper's network on this word<TAG> file")
  .option('--prose <folder>', 'train the tagger further on the punctuated .txt files in this folder')
  .option('--from <folder>', 'the model to adapt, or whose tagger to keep or train further', SHIPPED)
  .option('--keep-tagger', 'train every part but the tagger')
  .addOption(
    new Option('--further', 'go on from the trained tagger instead of a new one').conflicts([
      'keepTagger',
      'tagged',
      'prose',
    ]),
  )
  .option('--out <folder>', 'where to write the model', SHIPPED)
  .option(
    '--passes <count>',
    `how many times the tagger reads its text (default: ${PASSES.corpus}, or ${PASSES.prose} with --prose)`,
    count,
  )
  .option('--seed <number>', 'the seed of all random choices', count, 1)
  .option('--threads <count>', 'how many cores to use', count, 1)
  .addOption(
    new Option('--engine <name>', 'portable needs no C compiler')
      .choices(['native', 'portable'])
      .default('native'),
  )
  .option('--checkpoints <folder>', 'save progress here, and resume from it')
  .parse();

await train(program.opts<Options>()).catch((error: Error) => program.error(error.message));
