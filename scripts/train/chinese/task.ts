import type { Vocabulary } from '../../../src/chinese/vocabulary.ts';
import { HEADS, type HeadName } from '../../../src/chinese/heads.ts';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import type { Task } from '../tagger/task.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { makeExample } from './examples.ts';
import { samplesOf } from './mix.ts';
import { scoreNetwork } from './progress.ts';

const HEAD_WEIGHTS: Record<HeadName, number> = {
  tag: 1,
  mark: 1,
  quoteStart: 1,
  quoteEnd: 1,
  quoteDepth: 0.15,
  title: 0.8,
  name: 0.6,
  nameKind: 0.15,
  paragraphEnd: 0.5,
};

export interface ChineseData {
  readonly training: readonly PunctuatedDocument[];
  readonly dev: readonly PunctuatedDocument[];
  readonly vocabulary: Vocabulary;
}

export function chineseTask(shape: TaggerShape, data: ChineseData, dropout: number): Task {
  const { training, dev, vocabulary } = data;
  const samples = samplesOf(training);
  return {
    shape,
    headWeights: HEADS.map(({ name }) => HEAD_WEIGHTS[name]),
    size: samples.length,
    example: (index, random) => makeExample(samples[index], vocabulary, dropout, random),
    evaluate: (tagger) => scoreNetwork({ tagger, shape, vocabulary }, dev),
  };
}
