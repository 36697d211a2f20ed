import { chineseShape, sizesOf } from '../../../src/chinese/input/features.ts';
import { HEADS, IN_SPAN, type HeadName } from '../../../src/chinese/model/heads.ts';
import { E, S } from '../../../src/chinese/model/tags.ts';
import type { ChineseTuning } from '../../../src/chinese/model/tuning.ts';
import { vocabularyOf } from '../../../src/chinese/input/vocabulary.ts';
import type { Model } from '../../../src/network/manifest.ts';
import type { Task } from '../tagger/task.ts';
import type { Condition } from '../tagger/teacher.ts';
import type { PunctuatedDocument } from './corpus.ts';
import { makeExample } from './examples.ts';
import { inherit } from './inherit.ts';
import { samplesOf } from './mix.ts';

const AT_BREAK: Condition = { head: 'tag', classes: [E, S] };
const IN_NAME: Condition = {
  head: 'name',
  classes: [IN_SPAN.first, IN_SPAN.inside, IN_SPAN.last, IN_SPAN.only],
};

/** A model as the teacher of a task over `training`. It reads the pupil's examples, by its own vocabulary. */
export function chineseTeacher(
  model: Model<ChineseTuning>,
  training: readonly PunctuatedDocument[],
  share: number,
): Task['teacher'] {
  const vocabulary = vocabularyOf(model);
  const shape = chineseShape(vocabulary, sizesOf(model.manifest.shape));
  const { names, paragraphEnds } = model.manifest.settings;
  const isLearnt: Partial<Record<HeadName, boolean>> = {
    name: names !== undefined,
    nameKind: names !== undefined,
    paragraphEnd: paragraphEnds !== undefined,
  };
  const samples = samplesOf(training);
  return {
    network: {
      shape,
      parameters: inherit(model, shape, vocabulary),
      share,
      taughtHeads: HEADS.map(({ name }) => name).filter((name) => isLearnt[name] ?? true),
      conditions: { mark: AT_BREAK, paragraphEnd: AT_BREAK, nameKind: IN_NAME },
    },
    // The same known gaps and lost characters as the pupil has, but with no n-gram hidden.
    example: (index, random) => makeExample(samples[index], vocabulary, 0, random),
  };
}
