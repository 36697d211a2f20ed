import { LRUCache } from 'lru-cache';
import { outputWidth, type Tagger, type TaggerShape } from '../../network/tagger.ts';
import { isBulk } from './web-pool.ts';

/** A window's logits, which may still be on their way. */
interface Entry {
  readonly network: number;
  readonly ids: Int32Array;
  readonly logits: Promise<Float32Array>;
}

/** The latest windows of any networks, up to a number of bytes. */
export type LogitMemo = LRUCache<number, Entry>;

export const createMemo = (maxBytes: number): LogitMemo => new LRUCache({ maxSize: maxBytes });

function hashIds(network: number, ids: Int32Array): number {
  let hash = ids.length + (network << 16);
  for (const id of ids) hash = Math.imul(hash ^ (hash >>> 15) ^ id, 0x9e3779b1);
  return hash;
}

const sameIds = (a: Int32Array, b: Int32Array): boolean =>
  a.length === b.length && a.every((id, index) => id === b[index]);

let networks = 0;

/**
 * Keeps the latest windows' logits, so that a new β reruns no network and a decision only its own window. A window
 * that is being run is not run again, since every change to a document drops the calls under way and asks afresh.
 */
export function memoise(tagger: Tagger, shape: TaggerShape, memo: LogitMemo): Tagger {
  const network = networks++;
  const bytesPerId = 4 * (1 + outputWidth(shape) / shape.slots.length);
  return {
    run(windows) {
      const hashes = windows.map((ids) => hashIds(network, ids));
      const known = windows.map((ids, index) => {
        const entry = memo.get(hashes[index]);
        return entry?.network === network && sameIds(entry.ids, ids) ? entry.logits : undefined;
      });
      const missing = windows.filter((_, index) => !known[index]);
      const computed = missing.length > 0 ? tagger.run(missing) : Promise.resolve([]);
      computed.catch(() => hashes.forEach((hash) => memo.delete(hash)));
      let next = 0;
      const answers = windows.map((ids, index) => {
        const logits = known[index] ?? itemOf(computed, next++);
        memo.set(hashes[index], { network, ids, logits }, { size: Math.ceil(bytesPerId * ids.length) });
        return logits;
      });
      return Promise.all(answers);
    },
  };
}

const itemOf = async <Item>(list: Promise<Item[]>, index: number): Promise<Item> => (await list)[index];

/** Enough for a text of about 200,000 characters, and for the last 50,000 that were in view. */
const [BULK, IN_VIEW] = [createMemo(32_000_000), createMemo(8_000_000)];

/** Two memos, so that a pass over a whole book does not push out the part being worked on. A draft's pass is not kept. */
export function withMemory(tagger: Tagger, shape: TaggerShape, isDraft = false): Tagger {
  const bulk = isDraft ? tagger : memoise(tagger, shape, BULK);
  const inView = memoise(bulk, shape, IN_VIEW);
  return { run: (windows) => (isBulk(windows, shape) ? bulk : inView).run(windows), dispose: tagger.dispose };
}
