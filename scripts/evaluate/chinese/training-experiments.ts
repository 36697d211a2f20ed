import type { ChineseNetwork } from '../../../src/chinese/decoding/decode-texts.ts';
import { chineseShape } from '../../../src/chinese/input/features.ts';
import { KeyTable, type Vocabulary } from '../../../src/chinese/input/vocabulary.ts';
import { createTagger } from '../../../src/network/backend.ts';
import { quantiseWeights } from '../../../src/network/weights.ts';
import { pretrain } from '../../train/chinese/pretrain.ts';
import { chineseTask, type ChineseData } from '../../train/chinese/task.ts';
import type { TrainingOptions } from '../../train/tagger/options.ts';
import { trainTagger } from '../../train/tagger/train.ts';
import { printTable } from '../../../src/evaluation/scores.ts';

const SIZES = { layers: 1, hidden: 128, widths: [128, 48, 16] };
const DROPOUT = 0.1;
const RATES = { rmsprop: 0.002, adam: 0.004, muon: 0.01 };

/** Compares inputs, optimisers and pre-training on small runs. Returns the network trained as in the paper. */
export async function compareTraining(data: ChineseData, characters: number): Promise<ChineseNetwork> {
  const rows: Record<string, string | number>[] = [];
  const optionsFor = (optimiser: keyof typeof RATES, positions: number): TrainingOptions => ({
    optimiser,
    positions,
    rate: RATES[optimiser],
    tableRate: 0.15,
    threads: 1,
    evaluations: 1,
    log: () => undefined,
  });
  async function run(name: string, vocabulary: Vocabulary, options: TrainingOptions, earlierHours = 0) {
    const shape = chineseShape(vocabulary, SIZES);
    const task = chineseTask(shape, { ...data, vocabulary }, DROPOUT);
    const { parameters, cpuHours } = await trainTagger(task, options);
    const tagger = await createTagger(quantiseWeights(shape, parameters), 'wasm');
    const { breaks, marks } = await task.evaluate(tagger);
    rows.push({
      Run: name,
      'CPU seconds': Math.round(3600 * (earlierHours + cpuHours)),
      Breaks: breaks,
      Marks: marks,
    });
    return { network: { shape, vocabulary, tagger }, cpuHours };
  }

  const { vocabulary } = data;
  const none = new KeyTable(new Int32Array());
  const paper = await run(
    'characters only, RMSProp',
    [vocabulary[0], none, none],
    optionsFor('rmsprop', characters),
  );
  for (const optimiser of ['rmsprop', 'adam'] as const)
    await run(`n-grams, ${optimiser}`, vocabulary, optionsFor(optimiser, characters));
  const plain = await run('n-grams, muon', vocabulary, optionsFor('muon', characters));

  const start = await pretrain(plain.network.shape, data, optionsFor('muon', characters / 2));
  await run(
    'the same after pre-training',
    vocabulary,
    { ...optionsFor('muon', characters), initial: start.parameters },
    start.cpuHours,
  );
  await run(
    'the same time, no pre-training',
    vocabulary,
    optionsFor('muon', characters * (1 + start.cpuHours / plain.cpuHours)),
  );

  printTable(`One layer of 128 on ${characters / 1e6}M characters: F1 on dev`, rows);
  return paper.network;
}
