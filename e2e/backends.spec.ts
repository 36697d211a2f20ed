import { startWorker, workerSite } from '../scripts/bench/harness.ts';
import { readStages } from '../scripts/model-folder.ts';
import { createChineseSegmenter } from '../src/chinese/index.ts';
import { createTagger } from '../src/network/backend.ts';
import { largestDifference } from '../src/network/known-answer.ts';
import { taggerWeights } from '../src/network/manifest.ts';
import { referenceLogits } from '../src/network/reference.ts';
import { randomParameters, randomWindows } from '../src/network/synthetic.ts';
import { dequantiseWeights, encodeWeights, quantiseWeights } from '../src/network/weights.ts';
import { expect, test as base } from './support/test.ts';

/** What backends.worker.ts provides inside `worker.evaluate`. */
declare const probe;

const GPUS = ['webgpu', 'webgl'];

// Neither the embedding nor the output is a whole number of the kernels' tiles.
const shape = {
  tables: [
    { name: 'small', rows: 40, width: 5 },
    { name: 'large', rows: 70_000, width: 8 },
  ],
  slots: [0, 1, 1],
  layers: 2,
  hidden: 32,
  heads: [
    { name: 'tag', classes: 6 },
    { name: 'mark', classes: 13 },
  ],
  activationBits: 7,
};
const tableBits = { 'table.large': 4 } as const;
const weights = quantiseWeights(shape, randomParameters(shape, 1), tableBits);
const few = randomWindows(shape, [9, 4], 1);

let site;
base.beforeAll(async () => (site = await workerSite('e2e/backends.worker.ts')));
base.afterAll(() => site.close());

const setWeights = (worker, chosen, bits) =>
  worker.evaluate((args) => probe.setWeights(...args), [chosen.shape, bits, encodeWeights(chosen)]);

const test = base.extend({
  worker: async ({ page }, use) => {
    await page.goto(site.url);
    const worker = await startWorker(page);
    await setWeights(worker, weights, tableBits);
    await use(worker);
  },
});

/** Makes the calls at once on one tagger. */
const logitsOn = (worker, backend, calls) =>
  worker.evaluate(
    async ([backend, calls]) => {
      const tagger = await probe.load(backend);
      return Promise.all(calls.map((windows) => tagger.run(windows)));
    },
    [backend, calls],
  );

async function logitsInNode(chosen, calls) {
  const tagger = await createTagger(chosen, 'wasm');
  return Promise.all(calls.map((windows) => tagger.run(windows))).finally(() => tagger.dispose());
}

/** How many logits are not the very same. Playwright takes seconds to compare long arrays. */
function countDifferent(given, expected) {
  const [first, second] = [given, expected].map((calls) => calls.flat().flatMap((logits) => [...logits]));
  return second.filter((logit, at) => logit !== first[at]).length;
}

const many = Array.from({ length: 150 }, (_, index) => 1 + ((index * 7) % 11));
const everyWidth = [[1], [512], [270, 260, 258, 9], many].map((lengths) => randomWindows(shape, lengths, 2));

for (const backend of [...GPUS, 'wasm']) {
  test(`${backend} gives the very logits that Node gives, in every width of batch`, async ({ worker }) => {
    const given = await logitsOn(worker, backend, everyWidth);
    expect(countDifferent(given, await logitsInNode(weights, everyWidth))).toBe(0);
  });
}

test('7-bit activations stay near the reference', async () => {
  const [windows] = everyWidth.slice(1);
  const expected = windows.map((ids) => referenceLogits(shape, dequantiseWeights(weights), ids));
  const error = largestDifference(shape, expected, (await logitsInNode(weights, [windows]))[0]);
  expect(error).toBeGreaterThan(1e-3);
  expect(error).toBeLessThan(0.1);
});

for (const backend of GPUS) {
  test(`${backend} gives the marks that wasm gives, with the large Chinese network`, async ({ worker }) => {
    const model = readStages('public/models/lzh').at(-1);
    await worker.evaluate((manifest) => probe.fetchWeights(manifest), model.manifest);
    const passages = [{ text: '子曰學而時習之不亦說乎有朋自遠方來不亦樂乎', role: 'prose', decisions: [] }];
    const segmentWith = (run) =>
      createChineseSegmenter(model, { run: async (windows) => (await run([windows]))[0] }).segment(
        passages,
        {},
      );
    // The marks' confidences are compared too, so a difference in any logit would show.
    expect(await segmentWith((calls) => logitsOn(worker, backend, calls))).toEqual(
      await segmentWith((calls) => logitsInNode(taggerWeights(model), calls)),
    );
  });
}

test('both GPUs run 16-bit activations and more units than threads, with no packed dot product', async ({
  worker,
}) => {
  const wide = { ...shape, layers: 1, hidden: 272, activationBits: 16 } as const;
  const chosen = quantiseWeights(wide, randomParameters(wide, 1), tableBits);
  await setWeights(worker, chosen, tableBits);
  await worker.evaluate(() => {
    probe.intercept(WGSLLanguageFeatures, 'has', () => false);
    probe.editShaders((source) => source.replaceAll('dot4I8Packed', 'missing'));
  });
  const calls = [randomWindows(wide, [6, 5, 5, 1], 3)];
  const expected = await logitsInNode(chosen, calls);
  for (const backend of GPUS)
    expect(countDifferent(await logitsOn(worker, backend, calls), expected)).toBe(0);
});

test('taggers on all three backends take turns in one worker, and compile nothing after loading', async ({
  worker,
}) => {
  const calls = [[3], [17, 2], [5, 5, 5, 5, 5, 5, 5, 5, 1]].map((lengths) =>
    randomWindows(shape, lengths, 1),
  );
  const { loading, running, results } = await worker.evaluate(async (calls) => {
    let count = 0;
    probe.editShaders((source) => (count++, source));
    const taggers = await Promise.all(['webgpu', 'wasm', 'webgl', 'webgpu'].map(probe.load));
    const loading = count;
    const runs = taggers.map((tagger) =>
      Promise.all(calls.map((windows) => tagger.run(windows))).finally(() => tagger.dispose()),
    );
    const results = await Promise.all(runs);
    return { loading, running: count - loading, results };
  }, calls);
  for (const logits of results) expect(countDifferent(logits, results[1])).toBe(0);
  expect(loading).toBeGreaterThan(0);
  expect(running).toBe(0);
});

test('a software adapter counts as no GPU', async ({ worker }) => {
  const found = await worker.evaluate(async () => {
    const describeAs = (renderer, isFallbackAdapter) => {
      probe.intercept(WebGL2RenderingContext, 'getParameter', () => renderer);
      const info = { isFallbackAdapter, architecture: '', description: '' };
      probe.intercept(GPU, 'requestAdapter', async () => ({ info }));
      return probe.hardwareBackends();
    };
    return [
      await describeAs('ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device), SwiftShader driver)', true),
      await describeAs('llvmpipe (LLVM 15.0.6, 256 bits)', true),
      await describeAs('ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', true),
      await describeAs('ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', false),
    ];
  });
  expect(found).toEqual([[], [], ['webgl'], ['webgpu', 'webgl']]);
});

test('a missing GPU is reported as unavailable', async ({ worker }) => {
  const found = await worker.evaluate(async () => {
    probe.intercept(GPU, 'requestAdapter', async () => null);
    probe.intercept(OffscreenCanvas, 'getContext', () => null);
    const faults = [await probe.faultOf(probe.load('webgpu')), await probe.faultOf(probe.load('webgl'))];
    return { faults, adapters: await probe.detectAdapters() };
  });
  expect(found).toEqual({
    faults: ['unavailable', 'unavailable'],
    adapters: { webgpu: 'none', webgl: 'none' },
  });
});

for (const backend of GPUS) {
  test(`${backend} that is out in the last bit fails the known-answer check`, async ({ worker }) => {
    const fault = await worker.evaluate((backend) => {
      probe.editShaders((source) => source.replace('pinned(a * b)', 'pinned(a * b) * 1.0000001'));
      return probe.faultOf(probe.load(backend));
    }, backend);
    expect(fault).toBe('wrong-answer');
  });

  test(`${backend} gives an error, not stale numbers, when it is lost or refuses a command, and can start again`, async ({
    worker,
  }) => {
    const faults = await worker.evaluate(
      async ([backend, windows]) => {
        let lose;
        let armed = false;
        const watch = (loser) => (original, _, receiver) => {
          lose = () => loser(receiver);
          const result = original();
          if (armed) lose();
          armed = false;
          return result;
        };
        probe.intercept(
          GPUDevice,
          'createBindGroup',
          watch((device) => device.destroy()),
        );
        probe.intercept(
          WebGL2RenderingContext,
          'copyTexSubImage2D',
          watch((gl) => gl.getExtension('WEBGL_lose_context').loseContext()),
        );
        const tooLarge = (at) => (original, args) => ((args[at] = 1e6), original());
        const mishaps = {
          betweenCalls: () => lose(),
          duringCall: () => (armed = true),
          refusal() {
            probe.intercept(GPUComputePassEncoder, 'dispatchWorkgroups', tooLarge(0));
            probe.intercept(WebGL2RenderingContext, 'copyTexSubImage2D', tooLarge(2));
          },
        };
        const faults = {};
        for (const [name, happen] of Object.entries(mishaps)) {
          const tagger = await probe.load(backend);
          const run = () => probe.faultOf(tagger.run(windows));
          const before = await run();
          happen();
          faults[name] = [before, await run(), await run()];
          tagger.dispose();
        }
        return faults;
      },
      [backend, few],
    );
    const expected = ['none', 'lost', 'lost'];
    expect(faults).toEqual({ betweenCalls: expected, duringCall: expected, refusal: expected });
  });
}
