import type { Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import { HEAD_WEIGHTS } from '../../../src/chinese/model/targets.ts';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import type { Task } from '../tagger/task.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { makeExample } from './examples.ts';
import { samplesOf } from './mix.ts';
import { scoreNetwork } from './progress.ts';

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
    headWeights: HEAD_WEIGHTS,
    size: samples.length,
    example: (index, random) => makeExample(samples[index], vocabulary, dropout, random),
    evaluate: (tagger) => scoreNetwork({ tagger, shape, vocabulary }, dev),
  };
}
