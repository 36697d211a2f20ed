// The two builds of assembly/gru.ts. On 7-bit activations they give the same numbers, so the faster can be taken.
import { GRU_WASM_BASE64 } from './build/gru-wasm.ts';
import { RELAXED_WASM_BASE64 } from './build/relaxed-wasm.ts';
import type { ActivationBits } from './device.ts';

type Exports = Record<'biGru' | 'dense' | 'scratchBytes', (...args: number[]) => number>;

export interface Build {
  readonly exports: Exports;
  /** What its packed matrices hold. */
  readonly Weights: Int8ArrayConstructor | Int16ArrayConstructor;
  readonly zeroLevel: number;
}

const ROUNDS = 5;
const ROUND_MS = 2;
const PAGE = 65_536;

const compile = (base64: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));

const exportsOf = async (module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<Exports> =>
  (await WebAssembly.instantiate(module, { env: { memory } })).exports as Exports;

/** Calls are counted, not timed, since some browsers' clocks go by whole milliseconds. */
function callsInRound({ dense }: Exports): number {
  const tick = performance.now();
  while (performance.now() === tick);
  const end = performance.now() + ROUND_MS;
  let calls = 0;
  for (; performance.now() < end; calls++) dense(0, PAGE, 2 * PAGE, 3 * PAGE, 8, 160, 160, 7);
  return calls;
}

/** Without an 8-bit dot product in the processor, the relaxed instruction is the slower, and nothing else tells. */
async function isFaster(candidate: WebAssembly.Module, usual: WebAssembly.Module): Promise<boolean> {
  const memory = new WebAssembly.Memory({ initial: 4 });
  const rivals = await Promise.all([candidate, usual].map((module) => exportsOf(module, memory)));
  const best = [0, 0];
  // The first rounds give the engine time to optimise both.
  for (let round = 0; round < ROUNDS; round++)
    rivals.forEach((rival, index) => (best[index] = Math.max(best[index], callsInRound(rival))));
  return best[0] > best[1];
}

/** The build for each size of activation, working in `memory`. */
export async function chooseBuilds(memory: WebAssembly.Memory): Promise<Record<ActivationBits, Build>> {
  const [plain, relaxed] = await Promise.all([
    compile(GRU_WASM_BASE64),
    compile(RELAXED_WASM_BASE64).catch(() => undefined),
  ]);
  const usual = { exports: await exportsOf(plain, memory), Weights: Int16Array, zeroLevel: 0 };
  if (!relaxed || !(await isFaster(relaxed, plain))) return { 7: usual, 16: usual };
  return { 7: { exports: await exportsOf(relaxed, memory), Weights: Int8Array, zeroLevel: 64 }, 16: usual };
}
