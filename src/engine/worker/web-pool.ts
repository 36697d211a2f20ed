import type { TaggerShape } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import type { WorkerLike } from '../hosting/connection.ts';
import { createPool, positionsIn, weightOf, type Pool } from '../hosting/pool.ts';

/** Each worker holds its own copy of the weights, so more would pass the memory that a phone can spare. */
const MOST_WORKERS = 4;
/** More than a screen's blocks hold. Below it, starting the workers would cost more than they save. */
const BULK_POSITIONS = 10_000;
/** A heavy network repays them sooner, but not for the few windows that a decision or a correction changes. */
const LEAST_BULK_POSITIONS = 2500;

/** An export often follows the last marks, and needs the workers' memory. */
const IDLE_MS = 400;

export const isBulk = (windows: readonly Int32Array[], shape: TaggerShape): boolean =>
  positionsIn(windows, shape) >= Math.max(LEAST_BULK_POSITIONS, BULK_POSITIONS / weightOf(shape));

export const poolSize = (): number => Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);

const spawnPoolWorker = (): WorkerLike =>
  new Worker(new URL('./pool-worker.ts', import.meta.url), { type: 'module', name: 'pool' });

const idlePools = new Set<() => void>();

export const createWorkerPool = (weights: TaggerWeights, size = poolSize(), idleMs = IDLE_MS): Pool =>
  createPool(weights, size, spawnPoolWorker, idleMs, idlePools);
