import { createTagger } from '../../network/backend.ts';
import { randomParameters, randomWindows } from '../../network/synthetic.ts';
import { multiplyAddsPerPosition, type TaggerShape } from '../../network/tagger.ts';
import { quantiseWeights } from '../../network/weights.ts';

/** Multiply-adds a second on one core. Under it, the large network would take over a second to reread one window. */
const LEAST_SPEED = 6e9;

const PROBE: TaggerShape = {
  tables: [{ name: 'probe', rows: 16, width: 256 }],
  slots: [0],
  layers: 1,
  hidden: 128,
  heads: [{ name: 'probe', classes: 2 }],
  activationBits: 7,
};
const POSITIONS = 400;
/** The first runs are of code that is not yet optimised, and any may share its core, so the best one counts. */
const RUNS = 12;

/** Whether this device is too slow for a large network. It takes a few milliseconds to clear one that is not. */
export async function isSlowDevice(): Promise<boolean> {
  const tagger = await createTagger(quantiseWeights(PROBE, randomParameters(PROBE, 1)), 'wasm');
  const windows = randomWindows(PROBE, [POSITIONS], 1);
  const allowedMs = (1000 * POSITIONS * multiplyAddsPerPosition(PROBE)) / LEAST_SPEED;
  try {
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await tagger.run(windows);
      if (performance.now() - start < allowedMs) return false;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return true;
  } finally {
    tagger.dispose();
  }
}
