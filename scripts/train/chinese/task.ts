import { NO_MARK, readCharacters } from '../../../src/chinese/characters.ts';
import { featuresOf } from '../../../src/chinese/features.ts';
import { breakProbabilities, likeliestMark } from '../../../src/chinese/beliefs.ts';
import type { Vocabulary } from '../../../src/chinese/vocabulary.ts';
import { headProbabilities } from '../../../src/network/softmax.ts';
import type { Tagger, TaggerShape } from '../../../src/network/tagger.ts';
import { tagSequences } from '../../../src/network/windows.ts';
import { f1, noCounts } from '../../../src/evaluation/scores.ts';
import type { Task } from '../tagger/task.ts';
import { paragraphsOf, type PunctuatedDocument } from './corpus.ts';
import { makeExample } from './examples.ts';

/** In the order of `HEADS`. */
const HEAD_WEIGHTS = [1, 1, 0.5, 0.5, 0.1, 0.3];

/** The share of paragraphs run together with the next, as in books that have no paragraphs. */
const JOINED_SHARE = 0.15;

export interface ChineseData {
  readonly training: readonly PunctuatedDocument[];
  readonly dev: readonly PunctuatedDocument[];
  readonly vocabulary: Vocabulary;
}

/** The network's own scores, before any decoding: enough to compare two points of a run. */
async function scoreNetwork(tagger: Tagger, shape: TaggerShape, { dev, vocabulary }: ChineseData) {
  const paragraphs = dev.flatMap(paragraphsOf).map(readCharacters);
  const bare = paragraphs.map(({ codes, count }) =>
    featuresOf(vocabulary, codes, new Uint8Array(count), new Uint8Array(count)),
  );
  const [breaks, rightMarks] = [noCounts(), { count: 0 }];
  let [loss, gaps] = [0, 0];
  (await tagSequences(tagger, shape, bare)).forEach((logits, paragraph) => {
    const { count, marks } = paragraphs[paragraph];
    const outputs = headProbabilities(shape, logits);
    breakProbabilities(outputs)
      .subarray(0, count - 1)
      .forEach((probability, index) => {
        const [predicted, expected] = [probability >= 0.5, marks[index] !== NO_MARK];
        breaks.predicted += Number(predicted);
        breaks.expected += Number(expected);
        breaks.right += Number(predicted && expected);
        rightMarks.count += Number(predicted && likeliestMark(outputs, index) === marks[index]);
        loss -= Math.log(Math.max(1e-9, expected ? probability : 1 - probability));
        gaps++;
      });
  });
  return {
    breaks: f1(breaks),
    marks: f1({ ...breaks, right: rightMarks.count }),
    'break loss ×100': (100 * loss) / gaps,
  };
}

export function chineseTask(shape: TaggerShape, data: ChineseData, dropout: number): Task {
  const paragraphs = data.training.flatMap((edition) =>
    paragraphsOf(edition).map((text) => ({ text, edition })),
  );
  return {
    shape,
    headWeights: HEAD_WEIGHTS,
    size: paragraphs.length,
    example(index, random) {
      const { text, edition } = paragraphs[index];
      const next = paragraphs.at(index + 1);
      const joined = next?.edition === edition && random() < JOINED_SHARE ? text + next.text : text;
      return makeExample(joined, edition, data.vocabulary, dropout, random);
    },
    evaluate: (tagger) => scoreNetwork(tagger, shape, data),
  };
}
