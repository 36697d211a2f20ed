// Text → batches, by the Node trainer's own code for examples, targets, noise and the mix.
import { readCharacters } from '../../../src/chinese/input/characters.ts';
import { featuresOf } from '../../../src/chinese/input/features.ts';
import type { Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import type { Random } from '../../../src/network/random.ts';
import type { PunctuatedDocument } from '../chinese/corpus.ts';
import { makeExample } from '../chinese/examples.ts';
import { groupsOf, samplesOf, weigh, type Sample } from '../chinese/mix.ts';
import { targetsOf } from '../chinese/targets.ts';
import { cut, lengthOf, packBatch, type BatchSize, type Piece } from './batch.ts';

const NGRAM_DROPOUT = 0.2;

export interface Phase extends BatchSize {
  /** As `--weigh`, except that a name which no document has is passed over: a shard need not have them all. */
  readonly weights: Readonly<Record<string, number>>;
}

/** Each paragraph once, bare and with no noise. */
export function* devBatches(
  documents: readonly PunctuatedDocument[],
  vocabulary: Vocabulary,
  size: BatchSize,
): Generator<Uint8Array> {
  let pieces = documents.flatMap((edition) =>
    edition.text.split('\n').flatMap((text) => {
      const characters = readCharacters(text);
      const nothingKnown = new Uint8Array(characters.count);
      const inputs = featuresOf(vocabulary, characters.codes, nothingKnown, nothingKnown);
      const targets = targetsOf(characters, { edition, isRunOn: false });
      return cut({ inputs, targets }, edition, size.window);
    }),
  );
  while (pieces.length > 0) {
    const { bytes, left } = packBatch(pieces, size);
    yield bytes;
    pieces = left;
  }
}

/** Pass after pass, each in a new order. */
function* endlessSamples(
  documents: readonly PunctuatedDocument[],
  weights: Phase['weights'],
  random: Random,
): Generator<Sample, never> {
  const known = new Set(documents.flatMap(groupsOf));
  const own = Object.fromEntries(Object.entries(weights).filter(([name]) => known.has(name)));
  if (documents.every((document) => groupsOf(document).some((name = '') => own[name] === 0)))
    throw new Error('This shard has no text to train on.');
  for (;;) {
    const samples = samplesOf(weigh(documents, own, Math.floor(random() * 1e9)));
    while (samples.length > 0) {
      const pick = Math.floor(random() * samples.length);
      const sample = samples[pick];
      samples[pick] = samples[samples.length - 1];
      samples.pop();
      yield sample;
    }
  }
}

export function* trainingBatches(
  documents: readonly PunctuatedDocument[],
  vocabulary: Vocabulary,
  phase: Phase,
  random: Random,
): Generator<Uint8Array, never> {
  const samples = endlessSamples(documents, phase.weights, random);
  let pieces: Piece[] = [];
  for (;;) {
    let waiting = pieces.reduce((sum, piece) => sum + lengthOf(piece), 0);
    while (waiting < phase.window * phase.lanes) {
      const sample = samples.next().value;
      const example = makeExample(sample, vocabulary, NGRAM_DROPOUT, random);
      pieces.push(...cut(example, sample.edition, phase.window));
      waiting += lengthOf(example);
    }
    const { bytes, left } = packBatch(pieces, phase);
    yield bytes;
    pieces = left;
  }
}
