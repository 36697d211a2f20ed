import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../src/network/random.ts';
import { OPTIMISERS } from '../../../src/network/fitting/optimisers.ts';
import { trainTagger } from './train.ts';

/** Each position must name the symbol after it, which only the backward direction can see. */
function example(_index, random) {
  const inputs = new Int32Array(6).map(() => Math.floor(random() * 3));
  return { inputs, targets: inputs.map((_, index) => inputs[index + 1] ?? -1) };
}

const task = {
  shape: {
    tables: [{ name: 'symbols', rows: 3, width: 4 }],
    slots: [0],
    layers: 1,
    hidden: 16,
    heads: [{ name: 'next', classes: 3 }],
  },
  headWeights: [1],
  size: 100,
  example,
  async evaluate(tagger) {
    const dev = Array.from({ length: 40 }, (_, index) => example(index, seededRandom(index)));
    const logits = await tagger.run(dev.map(({ inputs }) => inputs));
    const answers = dev.flatMap(({ targets }, index) =>
      [...targets.subarray(0, 5)].map(
        (target, at) =>
          logits[index][3 * at + target] === Math.max(...logits[index].subarray(3 * at, 3 * at + 3)),
      ),
    );
    return { accuracy: answers.filter(Boolean).length / answers.length };
  },
};

const options = {
  positions: 6000,
  engine: 'portable',
  threads: 1,
  window: 12,
  lanes: 4,
  rate: 0.03,
  evaluations: 2,
  log() {},
};

async function accuracyAfter(someTask, choices) {
  const lines = [];
  await trainTagger(someTask, { ...options, ...choices, log: (line) => lines.push(line) });
  return Number(lines.at(-1).match(/accuracy (.*)/)[1]);
}

test.each(OPTIMISERS)('%s learns a task that needs context', async (optimiser) => {
  expect(await accuracyAfter(task, { optimiser })).toBeGreaterThan(0.95);
});

test('a head confined to the forward direction cannot see ahead', async () => {
  expect(await accuracyAfter({ ...task, headDirections: ['forward'] }, {})).toBeLessThan(0.5);
});

test('on two threads, a run that is stopped and resumed ends with the weights of an unbroken one', async () => {
  const checkpoints = mkdtempSync(join(tmpdir(), 'caesura-'));
  onTestFinished(() => rmSync(checkpoints, { recursive: true }));
  const short = { ...options, positions: 2000, threads: 2, embeddingDropout: 0.1, stateDropout: 0.1 };
  const unbroken = await trainTagger(task, short);
  const stop = new AbortController();
  const stopped = await trainTagger(task, {
    ...short,
    checkpoints,
    signal: stop.signal,
    log: () => stop.abort(),
  });
  const resumed = await trainTagger(task, { ...short, checkpoints });
  expect(stopped.positions).toBeLessThan(resumed.positions);
  expect(resumed.parameters).toEqual(unbroken.parameters);
  expect((await trainTagger(task, { ...short, seed: 2 })).parameters).not.toEqual(unbroken.parameters);
});

test.each([1, 2])('on %i threads, rows that are never touched fade by their half-life', async (threads) => {
  const shape = { ...task.shape, tables: [{ name: 'symbols', rows: 5, width: 4 }] };
  const positions = 64 * 48 * threads;
  const scores = [0, 1];
  const { parameters } = await trainTagger(
    { ...task, shape, evaluate: async () => ({ score: scores.shift() }) },
    {
      ...options,
      positions,
      threads,
      cooldown: 1e-6,
      evaluations: 1,
      tableHalfLives: { symbols: positions / 2 },
      initial: { 'table.symbols': new Float32Array(20).fill(1) },
    },
  );
  expect([...parameters['table.symbols'].subarray(12)]).toEqual(Array(8).fill(0.25));
});

test('a blend with the origin is returned if it scores best, even where the run itself got worse', async () => {
  const scoring = (...scores) => ({ ...task, evaluate: async () => ({ score: scores.shift() }) });
  const short = { ...options, positions: 480, evaluations: 1 };
  const { parameters: origin } = await trainTagger(scoring(1), short);
  const { parameters: end } = await trainTagger(scoring(1, 2), { ...short, initial: origin });
  const further = { ...short, initial: origin, origin };

  const { parameters: blended } = await trainTagger(scoring(2, 1, 1, 1, 3, 2), further);
  for (const [name, values] of Object.entries(blended))
    values.forEach((value, at) => expect(value).toBeCloseTo((origin[name][at] + end[name][at]) / 2, 5));
  expect((await trainTagger(scoring(2, 1, 1, 1, 1, 1), further)).parameters).toEqual(origin);
});

test('a run stops early when dev stops improving, and returns its best weights', async () => {
  const scores = [1, 3, 2, 2, 9];
  const scripted = { ...task, evaluate: async () => ({ score: scores.shift() }) };
  const result = await trainTagger(scripted, { ...options, positions: 480, evaluations: 10, patience: 2 });
  expect(scores).toEqual([9]);
  expect(result.positions).toBe(96);
});
