import type { Tagger } from '../network/tagger.ts';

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
  // A Map keeps insertion order, so its first entry is the least recently used.
  const entries = new Map<number, Entry>();
  let bytes = 0;

  function forget(hash: number): void {
    const entry = entries.get(hash);
    if (entry) bytes -= sizeOf(entry);
    entries.delete(hash);
  }

  function keep(hash: number, entry: Entry): void {
    forget(hash);
    entries.set(hash, entry);
    bytes += sizeOf(entry);
    if (bytes <= maxBytes) return;
    for (const oldest of entries.keys()) {
      forget(oldest);
      if (bytes <= maxBytes) break;
    }
  }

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
        keep(hashes[index], { ids, logits });
        return logits;
      });
    },
  };
}
