// Writes batches to standard output. `feeds.py` starts one of these for each tenth of the corpus.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { vocabularyOf, type Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import { seededRandom } from '../../../src/network/random.ts';
import { readModel } from '../../model-folder.ts';
import { readDocuments, type PunctuatedDocument } from '../chinese/corpus.ts';
import mix from './mix.json' with { type: 'json' };
import { devBatches, trainingBatches, type Phase } from './streams.ts';

const SHARDS = 10;
/** Learning from one book is scored on these works. */
const LEFT_OUT = Object.fromEntries(mix.leftOut.map((work) => [work, 0]));
const MAIN: Phase = { window: 256, lanes: 512, weights: { ...mix.main, ...LEFT_OUT } };
const LAST: Phase = { window: 512, lanes: 256, weights: { ...mix.last, ...LEFT_OUT } };

const vocabularyIn = (data: string): Vocabulary => vocabularyOf(readModel(join(data, 'model')));

/** It waits while the pipe is full, so a feed keeps to the GPU's pace. */
async function write(batches: Iterable<Uint8Array>): Promise<void> {
  try {
    await pipeline(batches, process.stdout);
  } catch (error) {
    // A run ends by closing the pipe.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** Both corpora come in ten files. The two small sets are dealt out by document. */
function readShard(data: string, shard: number): PunctuatedDocument[] {
  return [
    ...[`0${shard}.jsonl.br`, `second-0${shard}.jsonl`]
      .map((name) => join(data, 'train', name))
      .filter(existsSync)
      .flatMap(readDocuments),
    ...['canon.jsonl.br', 'names-train.jsonl']
      .flatMap((name) => readDocuments(join(data, name)))
      .filter((_, index) => index % SHARDS === shard),
  ];
}

function* bothPhases(data: string, shard: number, phaseFile: string): Generator<Uint8Array> {
  const [documents, vocabulary] = [readShard(data, shard), vocabularyIn(data)];
  const random = seededRandom(shard + 1);
  const main = trainingBatches(documents, vocabulary, MAIN, random);
  while (!existsSync(phaseFile)) yield main.next().value;
  yield* trainingBatches(documents, vocabulary, LAST, random);
}

const program = new Command();
program
  .command('dev <data> <file>')
  .description('the batches of one held-out file')
  .action((data: string, file: string) =>
    write(devBatches(readDocuments(join(data, file)), vocabularyIn(data), LAST)),
  );
program
  .command('train <data> <shard> <phaseFile>')
  .description('batches for ever, which are those of the last phase once phaseFile exists')
  .action((data: string, shard: string, phaseFile: string) =>
    write(bothPhases(data, Number(shard), phaseFile)),
  );
await program.parseAsync();
