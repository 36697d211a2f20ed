import { startWorker, workerSite } from '../scripts/bench/harness.ts';
import { readModel } from '../scripts/model-folder.ts';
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
};
const tableBits = { 'table.large': 4 } as const;
const weights = quantiseWeights(shape, randomParameters(shape, 1), tableBits);
const few = randomWindows(shape, [9, 4], 1);

const firstPartOf = ({ manifest, files }) => taggerWeights({ manifest, files: { weights: files.weights } });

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

/** Makes the calls at once on one tagger, and gives each call's largest error in a probability. */
async function errorsOn(worker, backend, chosen, calls) {
  const results = await worker.evaluate(
    async ([backend, calls]) => {
      const tagger = await probe.load(backend);
      return Promise.all(calls.map((windows) => tagger.run(windows)));
    },
    [backend, calls],
  );
  const parameters = dequantiseWeights(chosen);
  return calls.map((windows, call) => {
    const expected = windows.map((ids) => referenceLogits(chosen.shape, parameters, ids));
    return largestDifference(chosen.shape, expected, results[call]);
  });
}

for (const backend of [...GPUS, 'wasm']) {
  test(`${backend} gives the reference's probabilities in every width of batch`, async ({ worker }) => {
    const many = Array.from({ length: 150 }, (_, index) => 1 + ((index * 7) % 23));
    const calls = [[1], [512], [512, 511, 300, 212, 1], many].map((lengths) =>
      randomWindows(shape, lengths, 2),
    );
    expect(Math.max(...(await errorsOn(worker, backend, weights, calls)))).toBeLessThan(1e-3);
  });

  test(`${backend} gives the reference's probabilities with the shipped Chinese weights`, async ({
    worker,
  }) => {
    const shipped = firstPartOf(readModel('public/models/lzh'));
    const fine = { ...shipped, shape: { ...shipped.shape, activationBits: 16 } };
    await setWeights(worker, fine, { 'table.bigrams': 4, 'table.trigrams': 4 });
    const calls = [randomWindows(fine.shape, [60], 3)];
    expect((await errorsOn(worker, backend, fine, calls))[0]).toBeLessThan(1e-3);
  });
}

test('7-bit activations give the very numbers in a browser that they give in Node', async ({ worker }) => {
  const coarse = { ...weights, shape: { ...shape, activationBits: 7 } } as const;
  const windows = randomWindows(shape, [200, 33, 1], 4);
  await setWeights(worker, coarse, tableBits);
  const inBrowser = await worker.evaluate(
    async (windows) => (await probe.load('wasm')).run(windows),
    windows,
  );
  expect(inBrowser).toEqual(await (await createTagger(coarse, 'wasm')).run(windows));
  const [error] = await errorsOn(worker, 'wasm', coarse, [windows]);
  expect(error).toBeGreaterThan(1e-3);
  expect(error).toBeLessThan(0.1);
});

test('taggers on all three backends take turns in one worker', async ({ worker }) => {
  const results = await worker.evaluate(async (windows) => {
    const runs = ['webgpu', 'wasm', 'webgl', 'webgpu'].map(async (backend) => {
      const tagger = await probe.load(backend);
      return tagger.run(windows).finally(() => tagger.dispose());
    });
    return Promise.all(runs);
  }, few);
  for (const logits of results) expect(largestDifference(shape, results[1], logits)).toBeLessThan(1e-3);
});

test('a layer takes two dispatches in all on WebGPU, and three commands a step on WebGL', async ({
  worker,
}) => {
  const counts = await worker.evaluate(
    async (windows) => {
      let count = 0;
      const counted = (original) => (count++, original());
      probe.intercept(GPUComputePassEncoder, 'dispatchWorkgroups', counted);
      probe.intercept(WebGL2RenderingContext, 'drawElements', counted);
      probe.intercept(WebGL2RenderingContext, 'copyTexSubImage2D', counted);
      const counts = {};
      for (const backend of ['webgpu', 'webgl']) {
        const tagger = await probe.load(backend);
        count = 0;
        await tagger.run(windows);
        counts[backend] = count;
      }
      return counts;
    },
    randomWindows(shape, [100], 1),
  );
  expect(counts.webgpu).toBe(2 * shape.layers + 1);
  expect(counts.webgl / 100 / shape.layers).toBeCloseTo(3, 0);
});

test('no shader is compiled after loading, whatever the lengths', async ({ worker }) => {
  const calls = [[3], [17, 2], [5, 5, 5, 5, 5, 5, 5, 5, 1]].map((lengths) =>
    randomWindows(shape, lengths, 1),
  );
  const [loading, running] = await worker.evaluate(async (calls) => {
    let count = 0;
    const counted = (original) => (count++, original());
    probe.intercept(GPUDevice, 'createShaderModule', counted);
    probe.intercept(WebGL2RenderingContext, 'compileShader', counted);
    const taggers = [await probe.load('webgpu'), await probe.load('webgl')];
    const loading = count;
    for (const tagger of taggers) for (const windows of calls) await tagger.run(windows);
    return [loading, count - loading];
  }, calls);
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
  test(`${backend} with faulty arithmetic fails the known-answer check, and Auto passes over it`, async ({
    worker,
  }) => {
    const found = await worker.evaluate(async (backend) => {
      const spoil = (source) => source.replace('0.2 * ', '0.21 * ');
      probe.intercept(GPUDevice, 'createShaderModule', (original, [module]) => {
        module.code = spoil(module.code);
        return original();
      });
      probe.intercept(WebGL2RenderingContext, 'shaderSource', (original, args) => {
        args[1] = spoil(args[1]);
        return original();
      });
      return [await probe.faultOf(probe.load(backend)), await probe.time([backend])];
    }, backend);
    expect(found).toEqual(['wrong-answer', { short: 'wasm', long: 'wasm' }]);
  });

  for (const moment of ['between calls', 'during a call']) {
    test(`${backend} lost ${moment} gives an error, and can be started again`, async ({ worker }) => {
      const faults = await worker.evaluate(
        async ([backend, moment, windows]) => {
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
          const tagger = await probe.load(backend);
          const before = await probe.faultOf(tagger.run(windows));
          if (moment === 'between calls') lose();
          else armed = true;
          const after = [await probe.faultOf(tagger.run(windows)), await probe.faultOf(tagger.run(windows))];
          tagger.dispose();
          return [before, ...after, await probe.faultOf(probe.load(backend))];
        },
        [backend, moment, few],
      );
      expect(faults).toEqual(['none', 'lost', 'lost', 'none']);
    });
  }

  test(`${backend} does not return stale numbers when it refuses a command`, async ({ worker }) => {
    const fault = await worker.evaluate(
      async ([backend, windows]) => {
        const tagger = await probe.load(backend);
        await tagger.run(windows);
        const tooLarge = (at) => (original, args) => ((args[at] = 1e6), original());
        probe.intercept(GPUComputePassEncoder, 'dispatchWorkgroups', tooLarge(0));
        probe.intercept(WebGL2RenderingContext, 'copyTexSubImage2D', tooLarge(2));
        return probe.faultOf(tagger.run(windows));
      },
      [backend, few],
    );
    expect(fault).toBe('lost');
  });
}
