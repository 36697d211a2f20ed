// The two builds of assembly/gru.ts. On 7-bit activations they give the same numbers, so the faster can be taken.
import { GRU_WASM_BASE64 } from './build/gru-wasm.ts';
import { RELAXED_WASM_BASE64 } from './build/relaxed-wasm.ts';
import type { ActivationBits } from './device.ts';

/** The exports of assembly/gru.ts. */
export type Build = Record<
  'biGru' | 'dense' | 'scratchBytes' | 'matrixBytes' | 'packPanel' | 'scalesOf',
  (...args: number[]) => number
>;

const ROUNDS = 5;
const ROUND_MS = 2;
const PAGE = 65_536;

const compile = (base64: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));

const exportsOf = async (module: WebAssembly.Module, memory: WebAssembly.Memory): Promise<Build> =>
  (await WebAssembly.instantiate(module, { env: { memory } })).exports as Build;

/** Calls are counted, not timed, since some browsers' clocks go by whole milliseconds. */
function callsInRound({ dense }: Build): number {
  const tick = performance.now();
  while (performance.now() === tick);
  const end = performance.now() + ROUND_MS;
  let calls = 0;
  for (; performance.now() < end; calls++) dense(0, PAGE, 2 * PAGE, 3 * PAGE, 8, 1, 160, 160, 63);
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
  const usual = await exportsOf(plain, memory);
  if (!relaxed || !(await isFaster(relaxed, plain))) return { 7: usual, 16: usual };
  return { 7: await exportsOf(relaxed, memory), 16: usual };
}
