import { readCharacters } from '../../../src/chinese/input/characters.ts';
import { featuresOf, SLOT, SLOTS } from '../../../src/chinese/input/features.ts';
import { headProbabilities } from '../../../src/network/softmax.ts';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import { tagSequences } from '../../../src/network/windows.ts';
import type { TrainingOptions } from '../tagger/options.ts';
import { IGNORED, type Example, type Task, type TrainingResult } from '../tagger/task.ts';
import { trainTagger } from '../tagger/train.ts';
import { paragraphsOf } from './corpus.ts';
import type { ChineseData } from './task.ts';

/** The commonest characters are predicted by name and the rest as one class: a full softmax would cost most of the time. */
const CLASSES = 256;
const DEV_PARAGRAPHS = 100;

function languageModelExample(paragraph: string, { vocabulary }: ChineseData): Example {
  const { codes, count } = readCharacters(paragraph);
  const inputs = featuresOf(vocabulary, codes, new Uint8Array(count), new Uint8Array(count));
  const classAt = (index: number): number => {
    if (index < 0 || index === count) return IGNORED;
    const row = inputs[index * SLOTS + SLOT.character];
    return row < CLASSES ? row : 0;
  };
  const targets = new Int32Array(2 * count);
  for (let index = 0; index < count; index++) {
    targets.set([classAt(index + 1), classAt(index - 1)], 2 * index);
    // The n-grams hold the neighbours, which are the answer.
    inputs.fill(0, index * SLOTS + SLOT.leftBigram, (index + 1) * SLOTS);
  }
  return { inputs, targets };
}

/**
 * The paper's pre-training: the first layer learns as a language model, its forward half predicting the next
 * character and its backward half the previous one. Returns the embeddings and that layer.
 */
export async function pretrain(
  target: TaggerShape,
  data: ChineseData,
  options: TrainingOptions,
): Promise<TrainingResult> {
  const heads = ['next', 'previous'].map((name) => ({ name, classes: CLASSES }));
  const shape = { ...target, layers: 1, heads };
  const paragraphs = data.training.flatMap(paragraphsOf);
  const dev = data.dev
    .flatMap(paragraphsOf)
    .slice(0, DEV_PARAGRAPHS)
    .map((text) => languageModelExample(text, data));
  const task: Task = {
    shape,
    headWeights: [0.5, 0.5],
    headDirections: ['forward', 'backward'],
    size: paragraphs.length,
    example: (index) => languageModelExample(paragraphs[index], data),
    async evaluate(tagger) {
      const logits = await tagSequences(
        tagger,
        shape,
        dev.map(({ inputs }) => inputs),
      );
      const logLikelihoods = dev.flatMap(({ targets }, paragraph) => {
        const probabilities = headProbabilities(shape, logits[paragraph]);
        return [...targets].flatMap((answer, at) =>
          answer === IGNORED ? [] : Math.log(probabilities[at * CLASSES + answer]),
        );
      });
      return {
        'log-likelihood': logLikelihoods.reduce((sum, value) => sum + value, 0) / logLikelihoods.length,
      };
    },
  };
  const result = await trainTagger(task, options);
  const kept = Object.entries(result.parameters).filter(([name]) => !name.startsWith('output.'));
  return { ...result, parameters: Object.fromEntries(kept) };
}
