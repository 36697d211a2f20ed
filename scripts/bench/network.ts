import type { Browser, Page, Worker } from '@playwright/test';
import { positionsIn } from '../../src/engine/hosting/pool.ts';
import { BACKENDS } from '../../src/network/backend.ts';
import { largestDifference } from '../../src/network/known-answer.ts';
import { weightBytesPerPosition } from '../../src/network/kernels/webgpu-layout.ts';
import type { Model } from '../../src/network/manifest.ts';
import { MAX_WINDOW, multiplyAddsPerPosition, outputWidth } from '../../src/network/tagger.ts';
import { createChineseSegmenter } from '../../src/chinese/index.ts';
import { readStages } from '../model-folder.ts';
import type { ContenderName } from './contenders/worker.ts';
import { startWorker, workerSite } from './harness.ts';
import { peakMeter } from './simd-peak.ts';
import { median } from './statistics.ts';
import { sampleText } from './text.ts';

const WINDOWS = 24;
const WINDOW_LENGTH = 128;
const ROUNDS = 7;
/** A contender that takes seconds for a call sits out the later rounds, once it has used this long. */
const MOST_SECONDS = 12;

const GPUS = ['webgpu', 'webgl'] as const;
const BERTS = ['bertFloat', 'bertInt8', 'bertUint8'] as const;

type ByContender = Partial<Record<ContenderName, number>>;
type Adapters = Awaited<ReturnType<typeof contender.detectAdapters>>;

interface Figures {
  /** Our speed over theirs, with one thread each; and our two workers over our one. BERT is taken at its fastest. */
  readonly ratios: {
    bertBaseOneCore?: number;
    onnxruntimeOneCore: number;
    stockLayers: number;
    twoWorkers: number;
  };
  /** Medians. A GPU is listed only if it is real hardware. */
  readonly positionsPerSecond: ByContender;
  readonly oneWindowMilliseconds: ByContender;
  /** Each contender's largest difference from onnxruntime-web in any probability. */
  readonly largestDifference: ByContender;
  readonly multiplyAdds: {
    perPosition: number;
    perSecond: number;
    peakPerSecond: number;
    shareOfPeak: number;
  };
  /** Counted from the kernels' layout, for long text. */
  readonly webgpuWeightBytesPerPosition: number;
}

/** The large network's figures, with the draft's beside them. */
export interface NetworkReport extends Figures {
  readonly draft: Figures;
  readonly adapters: Adapters;
}

/** The ids that the segmenter gives the network for the sample text. */
async function sampleWindows(model: Model, count: number, length: number): Promise<Int32Array[]> {
  const { shape } = model.manifest;
  const seen: Int32Array[] = [];
  const segmenter = createChineseSegmenter(model, {
    async run(windows) {
      seen.push(...windows);
      return windows.map((ids) => new Float32Array((ids.length / shape.slots.length) * outputWidth(shape)));
    },
  });
  const texts = Array.from({ length: count }, (_, seed) => sampleText(length, seed));
  await segmenter.segment(
    texts.map((text) => ({ text, role: 'prose', decisions: [] })),
    {},
  );
  return seen.slice(0, count);
}

/** A contender's timed call: some windows, and how many times over. */
function callFor(name: ContenderName, paragraphs: Int32Array[], full: Int32Array[]): [Int32Array[], number] {
  // The pool and the GPUs are for long text, and WebGPU is given two full batches.
  if (name === 'webgpu') return [full, 128];
  if (name === 'webgl') return [full, 32];
  if (name.startsWith('wasm')) return [paragraphs, 2];
  // Stock layers need the whole batch, but cost the same at every step, so a quarter of each window will do.
  if (name === 'stockLayers') return [paragraphs.map((ids) => ids.slice(0, ids.length / 4)), 1];
  // BERT gains nothing from a larger batch, and short windows spare it most of the cost of attention.
  return [name.startsWith('bert') ? paragraphs.slice(0, 2) : paragraphs, 1];
}

const mediansOf = (samples: Map<ContenderName, number[]>): Record<string, number> =>
  Object.fromEntries([...samples].map(([name, values]) => [name, median(values)]));

/** Times one network in each implementation, and any `berts`, taking turns so that all meet the same noise. */
async function benchModel(
  page: Page,
  adapters: Adapters,
  model: Model,
  berts: readonly ContenderName[],
): Promise<Figures> {
  const { manifest } = model;
  const { shape } = manifest;
  const paragraphs = await sampleWindows(model, WINDOWS, WINDOW_LENGTH);
  const full = await sampleWindows(model, 1, 2 * MAX_WINDOW);
  const spare = await startWorker(page);
  const gpus = GPUS.filter((name) => adapters[name] !== 'none');

  const workers = new Map<ContenderName, Worker>();
  const differences: ByContender = {};
  let expected: Float32Array[] | undefined;
  for (const name of ['onnxruntime', 'stockLayers', 'wasm', 'wasmTwoWorkers', ...gpus, ...berts] as const) {
    const worker = await startWorker(page);
    await worker.evaluate(({ name, manifest }) => contender.load(name, manifest), { name, manifest });
    const isSoftware = (name === 'webgpu' || name === 'webgl') && adapters[name] === 'software';
    const isBert = berts.includes(name);
    // This is also the warm-up.
    const sample = isSoftware || isBert || name === 'stockLayers' ? paragraphs.slice(0, 1) : paragraphs;
    const logits = await worker.evaluate((sample) => contender.logits(sample), sample);
    if (!expected) expected = logits;
    else if (!isBert) differences[name] = largestDifference(shape, logits, expected);
    if (!isSoftware) workers.set(name, worker);
  }

  const measurePeak = await peakMeter();
  const peaks = [];
  const rates = new Map<ContenderName, number[]>();
  const waits = new Map<ContenderName, number[]>();
  const spent: ByContender = {};
  for (let round = 0; round < ROUNDS; round++) {
    peaks.push(await measurePeak(spare));
    for (const [name, worker] of workers) {
      if ((spent[name] ?? 0) > MOST_SECONDS) continue;
      const time = (...call: [Int32Array[], number]): Promise<number> =>
        worker.evaluate((call) => contender.seconds(...call), call);
      const [windows, copies] = callFor(name, paragraphs, full);
      const seconds = await time(windows, copies);
      spent[name] = (spent[name] ?? 0) + seconds;
      rates.set(name, [...(rates.get(name) ?? []), (copies * positionsIn(windows, shape)) / seconds]);
      if (BACKENDS.some((backend) => backend === name))
        waits.set(name, [...(waits.get(name) ?? []), 1000 * (await time(full, 1))]);
    }
  }

  const speeds = mediansOf(rates);
  const perPosition = multiplyAddsPerPosition(shape);
  const perSecond = perPosition * speeds.wasm;
  const peakPerSecond = median(peaks);
  return {
    ratios: {
      ...(berts.length > 0 && {
        bertBaseOneCore: speeds.wasm / Math.max(...berts.map((name) => speeds[name])),
      }),
      onnxruntimeOneCore: speeds.wasm / speeds.onnxruntime,
      stockLayers: speeds.wasm / speeds.stockLayers,
      twoWorkers: speeds.wasmTwoWorkers / speeds.wasm,
    },
    positionsPerSecond: speeds,
    oneWindowMilliseconds: mediansOf(waits),
    largestDifference: differences,
    multiplyAdds: { perPosition, perSecond, peakPerSecond, shareOfPeak: perSecond / peakPerSecond },
    webgpuWeightBytesPerPosition: weightBytesPerPosition(shape),
  };
}

/** Times both of the shipped Chinese networks. */
export async function benchNetwork(browser: Browser): Promise<NetworkReport> {
  const [draft, large] = readStages('public/models/lzh');
  const site = await workerSite('scripts/bench/contenders/worker.ts');
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const adapters = await (await startWorker(page)).evaluate(() => contender.detectAdapters());
    const figures = await benchModel(page, adapters, large, BERTS);
    // This ends the workers, which hold gigabytes between them.
    await page.reload();
    return { ...figures, draft: await benchModel(page, adapters, draft, []), adapters };
  } finally {
    await site.close();
  }
}
