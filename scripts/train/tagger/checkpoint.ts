import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { TaggerShape } from '../../../src/network/tagger.ts';
import type { Parameters } from '../../../src/network/weights.ts';
import type { TrainingState } from '../../../src/network/fitting/state.ts';

/** How far a run has come. */
export interface Progress {
  step: number;
  positions: number;
  examples: number;
  cpuHours: number;
  best?: { readonly score: number; readonly positions: number; readonly parameters: Parameters };
  evaluationsSinceBest: number;
}

export interface Checkpoint {
  readonly shape: TaggerShape;
  readonly state: TrainingState;
  readonly progress: Progress;
}

const FILE = 'checkpoint.bin';

/** Written aside and then renamed, so that a kill leaves the last checkpoint whole. */
export function writeCheckpoint(folder: string, checkpoint: Checkpoint): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${FILE}.partial`), serialize(checkpoint));
  renameSync(join(folder, `${FILE}.partial`), join(folder, FILE));
}

export function hasCheckpoint(folder: string): boolean {
  return existsSync(join(folder, FILE));
}

export function readCheckpoint(folder: string, shape: TaggerShape): Checkpoint | undefined {
  if (!hasCheckpoint(folder)) return undefined;
  const checkpoint = deserialize(readFileSync(join(folder, FILE))) as Checkpoint;
  if (!isDeepStrictEqual(checkpoint.shape, shape)) {
    throw new Error(`The checkpoint in ${folder} is of a network with other sizes. Choose another folder.`);
  }
  return checkpoint;
}

/** Copies a checkpoint's numbers into the arrays that the threads share. */
export function restoreState(state: TrainingState, saved: TrainingState): void {
  for (const part of ['parameters', 'means', 'meanSquares'] as const) {
    for (const [name, values] of Object.entries(saved[part])) state[part][name].set(values);
  }
}
