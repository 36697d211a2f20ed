// The entry of each of the pool's threads.
import { parentPort } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import { servePool } from '../hosting/pool-member.ts';

servePool(parentPort as unknown as Endpoint);
