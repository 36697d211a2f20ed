import type { Browser, Worker } from '@playwright/test';
import { largestDifference } from '../../src/network/known-answer.ts';
import type { Model } from '../../src/network/manifest.ts';
import { multiplyAddsPerPosition, outputWidth } from '../../src/network/tagger.ts';
import { createChineseSegmenter } from '../../src/chinese/index.ts';
import { readModel } from '../model-folder.ts';
import type { ContenderName } from './contenders/worker.ts';
import { startWorker, workerSite } from './harness.ts';
import { peakMeter } from './simd-peak.ts';
import { median } from './statistics.ts';
import { sampleText } from './text.ts';

const WINDOWS = 24;
const WINDOW_LENGTH = 128;
const ROUNDS = 9;
/** The pool is for long text, so one worker and two are each given the sample several times in a call. */
const WASM_COPIES = 4;
/** Stock layers take seconds for a call, so they run in every third round, and only until they have used this long. */
const STOCK_SECONDS = 12;

export interface NetworkReport {
  /** Our speed over theirs, with one thread each; and our two workers over our one. */
  readonly ratios: { onnxruntimeOneCore: number; stockLayers: number; twoWorkers: number };
  /** Medians. A GPU is listed only if it is real hardware. */
  readonly positionsPerSecond: Partial<Record<ContenderName, number>>;
  /** Each contender's largest difference from onnxruntime-web in any probability. */
  readonly largestDifference: Partial<Record<ContenderName, number>>;
  readonly adapters: Awaited<ReturnType<typeof contender.detectAdapters>>;
  readonly multiplyAdds: {
    perPosition: number;
    perSecond: number;
    peakPerSecond: number;
    shareOfPeak: number;
  };
}

/** The ids that the segmenter gives the network for the sample text. */
async function sampleWindows(model: Model): Promise<Int32Array[]> {
  const { shape } = model.manifest;
  const seen: Int32Array[] = [];
  const segmenter = createChineseSegmenter(model, {
    async run(windows) {
      seen.push(...windows);
      return windows.map((ids) => new Float32Array((ids.length / shape.slots.length) * outputWidth(shape)));
    },
  });
  const texts = Array.from({ length: WINDOWS }, (_, seed) => sampleText(WINDOW_LENGTH, seed));
  await segmenter.segment(
    texts.map((text) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  return seen.slice(0, WINDOWS);
}

/** Times the shipped Chinese network in each implementation, taking turns so that all meet the same noise. */
export async function benchNetwork(browser: Browser): Promise<NetworkReport> {
  const model = readModel('public/models/lzh');
  const { manifest } = model;
  const windows = await sampleWindows(model);
  const site = await workerSite('scripts/bench/contenders/worker.ts');
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const spare = await startWorker(page);
    const adapters = await spare.evaluate(() => contender.detectAdapters());
    const gpus = (['webgpu', 'webgl'] as const).filter((name) => adapters[name] !== 'none');

    const timed: { name: ContenderName; worker: Worker; seconds: number[] }[] = [];
    const differences: NetworkReport['largestDifference'] = {};
    let expected: Float32Array[] | undefined;
    for (const name of ['onnxruntime', 'stockLayers', 'wasm', 'wasmTwoWorkers', ...gpus] as const) {
      const worker = await startWorker(page);
      await worker.evaluate(({ name, manifest }) => contender.load(name, manifest), { name, manifest });
      const isSoftware = (name === 'webgpu' || name === 'webgl') && adapters[name] === 'software';
      // This is also the warm-up.
      const sample = isSoftware || name === 'stockLayers' ? windows.slice(0, 1) : windows;
      const logits = await worker.evaluate((sample) => contender.logits(sample), sample);
      if (expected) differences[name] = largestDifference(manifest.shape, logits, expected);
      else expected = logits;
      if (!isSoftware) timed.push({ name, worker, seconds: [] });
    }

    const measurePeak = await peakMeter();
    const peaks = [];
    for (let round = 0; round < ROUNDS; round++) {
      peaks.push(await measurePeak(spare));
      for (const { name, worker, seconds } of timed) {
        const spent = seconds.reduce((sum, each) => sum + each, 0);
        if (name === 'stockLayers' && (round % 3 !== 1 || spent > STOCK_SECONDS)) continue;
        const copies = name.startsWith('wasm') ? WASM_COPIES : 1;
        const call = Array.from({ length: copies }, () => windows).flat();
        seconds.push((await worker.evaluate((call) => contender.seconds(call), call)) / copies);
      }
    }

    const speeds = Object.fromEntries(
      timed.map(({ name, seconds }) => [name, (WINDOWS * WINDOW_LENGTH) / median(seconds)]),
    );
    const perPosition = multiplyAddsPerPosition(manifest.shape);
    const perSecond = perPosition * speeds.wasm;
    const peakPerSecond = median(peaks);
    return {
      ratios: {
        onnxruntimeOneCore: speeds.wasm / speeds.onnxruntime,
        stockLayers: speeds.wasm / speeds.stockLayers,
        twoWorkers: speeds.wasmTwoWorkers / speeds.wasm,
      },
      positionsPerSecond: speeds,
      largestDifference: differences,
      adapters,
      multiplyAdds: { perPosition, perSecond, peakPerSecond, shareOfPeak: perSecond / peakPerSecond },
    };
  } finally {
    await site.close();
  }
}
