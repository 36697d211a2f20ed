import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CORPUS_FOLDER } from '../../corpus-files.ts';
import { OPTIMISERS } from '../../../src/network/fitting/optimisers.ts';
import { DEFAULT_RECIPE, type Recipe } from '../tagger/options.ts';

export interface Arguments extends Omit<
  Recipe,
  'positions' | 'tableRates' | 'tableHalfLives' | 'maxGradientNorm'
> {
  readonly corpus: readonly string[];
  readonly weigh: Readonly<Record<string, number>>;
  readonly dev?: readonly string[];
  readonly withoutLicence: readonly string[];
  readonly run: string;
  readonly from?: string;
  readonly fromDraft?: boolean;
  readonly teacher?: string;
  readonly teacherShare: number;
  readonly recount?: boolean;
  readonly out: string;
  readonly asDraft?: boolean;
  /** False leaves out the draft of the model in `from`. */
  readonly draft: boolean;
  readonly force?: boolean;
  readonly characters: number;
  readonly layers: number;
  readonly hidden: number;
  readonly vocabulary: readonly number[];
  readonly widths: readonly number[];
  readonly ngramRate: number;
  readonly ngramKeep: number;
  readonly ngramHalfLife: number;
  readonly dropout: number;
  readonly pretrain: number;
}

/** A number of 0 or more, which may end in K or M. */
function amount(text: string): number {
  const value = Number(text.replace(/k$/i, 'e3').replace(/m$/i, 'e6'));
  if (!(value >= 0)) throw new InvalidArgumentError('Give a number, such as 0.5, 128 or 30M.');
  return value;
}

function share(text: string): number {
  const value = Number(text);
  if (!(value >= 0 && value <= 1)) throw new InvalidArgumentError('Give a number from 0 to 1.');
  return value;
}

function threeAmounts(text: string): number[] {
  const values = text.split(',').map(amount);
  if (values.length !== 3) throw new InvalidArgumentError('Give three numbers with commas between them.');
  return values;
}

function addWeight(text: string, weights: Record<string, number>): Record<string, number> {
  const [name, weight] = text.split('=');
  return { ...weights, [name]: amount(weight ?? 'none') };
}

function checkTogether({
  from,
  fromDraft,
  characters,
  teacher,
  recount,
  ngramKeep,
  asDraft,
  draft,
}: Arguments): void {
  if (fromDraft && from === undefined) throw new Error('--from-draft needs --from.');
  if (asDraft && !draft) throw new Error('Choose one of --as-draft and --no-draft.');
  if (characters === 0 && (teacher !== undefined || recount || ngramKeep !== 1))
    throw new Error(
      '--characters 0 leaves the weights alone, so it takes no --teacher, --recount or --ngram-keep.',
    );
}

export function parseArguments(argv: readonly string[]): Arguments {
  const {
    seed,
    engine,
    threads,
    window,
    lanes,
    optimiser,
    rate,
    weightDecay,
    tableRate,
    cooldown,
    patience,
  } = DEFAULT_RECIPE;
  const options = new Command('npm run train:lzh --')
    .description('Trains the Classical Chinese model, and exports it if it beats the one in --out on dev.')
    .option('--corpus <paths...>', 'punctuated .txt or .jsonl files', [join(CORPUS_FOLDER, 'lzh/train')])
    .option('--weigh <name=n...>', 'how often a pass reads a file, source, genre or style', addWeight, {})
    .option(
      '--dev <paths...>',
      'held-out text (default: dev.jsonl beside the corpus, or else a part of the corpus)',
    )
    .option('--without-licence <tags...>', 'leave out documents with these licence tags', [])
    .option('--run <folder>', 'where checkpoints go; a run resumes from the one there', 'runs/lzh')
    .option('--from <folder>', 'start from an exported model, with its sizes and vocabulary')
    .option('--from-draft', 'with --from, start from that model’s draft')
    .option('--recount', 'with --from, count the vocabulary again; the rows that exist are kept')
    .option('--teacher <folder>', 'an exported model whose probabilities the network learns to imitate')
    .option('--teacher-share <share>', 'of each target that comes from the teacher, not the text', share, 1)
    .option('--out <folder>', 'where the model goes', 'public/models/lzh')
    .option('--as-draft', 'export the network as the draft of the model in --out')
    .option('--no-draft', 'export the network without the draft of the model in --from')
    .option('--force', 'export even if the model in --out is better')
    .option(
      '--characters <n>',
      'how many to train on, over as many passes as that takes; 0 only tunes the model in --from',
      amount,
      30e6,
    )
    .option('--layers <n>', 'BiGRU layers', amount, 2)
    .option('--hidden <n>', 'units in each direction, a multiple of 16', amount, 128)
    .option(
      '--vocabulary <n,n,n>',
      'the most characters, bigrams and trigrams',
      threeAmounts,
      [9000, 420e3, 230e3],
    )
    .option('--widths <n,n,n>', 'their embedding widths', threeAmounts, [128, 48, 16])
    .option('--dropout <share>', 'of n-grams hidden in training', amount, 0.1)
    .option('--embedding-dropout <share>', 'of the embeddings’ numbers zeroed in training', amount, 0)
    .option('--state-dropout <share>', 'of each layer’s outputs zeroed in training', amount, 0)
    .option(
      '--ngram-half-life <n>',
      'characters over which an unseen n-gram fades to half, or 0 for never',
      amount,
      0,
    )
    .option(
      '--ngram-keep <share>',
      'with --from, what the n-gram embeddings are multiplied by at the start',
      amount,
      1,
    )
    .option('--pretrain <n>', 'characters on which to train as a language model first', amount, 0)
    .addOption(new Option('--optimiser <name>').choices(OPTIMISERS).default(optimiser))
    .option('--rate <n>', 'the learning rate', amount, rate)
    .option('--table-rate <n>', 'the rate for character embeddings', amount, tableRate)
    .option('--ngram-rate <n>', 'the rate for n-gram embeddings', amount, tableRate)
    .option('--weight-decay <n>', 'as a multiple of the rate', amount, weightDecay)
    .option('--cooldown <share>', 'of the run over which the rates fall to zero', amount, cooldown)
    .option('--window <n>', 'characters in a lane', amount, window)
    .option('--lanes <n>', 'lanes in each thread’s batch', amount, lanes)
    .option('--evaluations <n>', 'how often dev is scored', amount, DEFAULT_RECIPE.evaluations)
    .option('--patience <n>', 'stop after this many evaluations without a gain', amount, patience)
    .option('--threads <n>', 'cores to use', amount, threads)
    .option('--seed <n>', 'for weights, order and noise', amount, seed)
    .addOption(
      new Option('--engine <name>', 'portable needs no compiler')
        .choices(['native', 'portable'])
        .default(engine),
    )
    .parse(argv, { from: 'user' })
    .opts<Arguments>();
  checkTogether(options);
  return options;
}
