import { LRUCache } from 'lru-cache';
import type { Tagger, TaggerShape } from '../../network/tagger.ts';
import { isBulk } from './web-pool.ts';

interface Entry {
  readonly ids: Int32Array;
  readonly logits: Float32Array;
}

function hashIds(ids: Int32Array): number {
  let hash = ids.length;
  for (const id of ids) hash = Math.imul(hash ^ (hash >>> 15) ^ id, 0x9e3779b1);
  return hash;
}

const sameIds = (a: Int32Array, b: Int32Array): boolean =>
  a.length === b.length && a.every((id, index) => id === b[index]);

const sizeOf = ({ ids, logits }: Entry): number => ids.byteLength + logits.byteLength;

/** Keeps the latest windows' logits, so that a new β reruns no network and a decision only its own window. */
export function memoise(tagger: Tagger, maxBytes: number): Tagger {
  const entries = new LRUCache<number, Entry>({ maxSize: maxBytes, sizeCalculation: sizeOf });
  return {
    async run(windows) {
      const hashes = windows.map(hashIds);
      const known = windows.map((ids, index) => {
        const entry = entries.get(hashes[index]);
        return entry && sameIds(entry.ids, ids) ? entry.logits : undefined;
      });
      const missing = windows.filter((_, index) => !known[index]);
      const computed = missing.length > 0 ? await tagger.run(missing) : [];
      let next = 0;
      return windows.map((ids, index) => {
        const logits = known[index] ?? computed[next++];
        entries.set(hashes[index], { ids, logits });
        return logits;
      });
    },
  };
}

/** Enough for a text of about 200,000 characters, and for the last 50,000 that were in view. */
const [BULK_BYTES, IN_VIEW_BYTES] = [32_000_000, 8_000_000];

/** Two memos, so that a pass over a whole book does not push out the part being worked on. */
export function withMemory(tagger: Tagger, shape: TaggerShape): Tagger {
  const bulk = memoise(tagger, BULK_BYTES);
  const inView = memoise(bulk, IN_VIEW_BYTES);
  return { run: (windows) => (isBulk(windows, shape) ? bulk : inView).run(windows), dispose: tagger.dispose };
}
