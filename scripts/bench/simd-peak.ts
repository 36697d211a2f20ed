import type { Worker } from '@playwright/test';
import asc from 'assemblyscript/asc';

/** More independent chains than the multiplier's pipeline is deep, few enough to stay in registers. */
const CHAINS = Array.from({ length: 12 }, (_, index) => `v${index}`);
const MULTIPLY_ADDS_PER_DOT = 16;
const ROUNDS = 20_000_000;

const SOURCE = `
  export function spin(rounds: i32): i32 {
    const w = i32x4.splat(rounds);
    ${CHAINS.map((v, index) => `let ${v} = i32x4.splat(rounds + ${index + 1});`).join('')}
    while (rounds--) { ${CHAINS.map((v) => `${v} = i32x4.relaxed_dot_i8x16_i7x16_add_s(w, w, ${v});`).join('')} }
    return ${CHAINS.map((v) => `i32x4.extract_lane(${v}, 0)`).join(' ^ ')};
  }`;

/**
 * Returns a function that measures, in a worker, the multiply-adds a second of the 8-bit dot product
 * with no load or store to slow it.
 */
export async function peakMeter(): Promise<(worker: Worker) => Promise<number>> {
  const { binary, error } = await asc.compileString(SOURCE, {
    enable: ['simd', 'relaxed-simd'],
    runtime: 'stub',
  });
  if (error) throw error;
  return async (worker) => {
    const seconds = await worker.evaluate(
      async ({ bytes, rounds }) => {
        const { instance } = await WebAssembly.instantiate(Uint8Array.from(bytes));
        const spin = instance.exports.spin as (rounds: number) => number;
        // Short calls first, so that the timed one runs optimised code.
        for (let call = 0; call < 10; call++) spin(rounds / 100);
        const start = performance.now();
        spin(rounds);
        return (performance.now() - start) / 1000;
      },
      { bytes: [...(binary as Uint8Array)], rounds: ROUNDS },
    );
    return (ROUNDS * CHAINS.length * MULTIPLY_ADDS_PER_DOT) / seconds;
  };
}
