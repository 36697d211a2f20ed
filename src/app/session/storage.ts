import type { SavedDocument } from '../../documents/document.ts';
import { Storage } from '../../documents/storage.ts';
import type { CacheLookup } from '../../engine/analyse.ts';
import type { Analysis } from '../../engine/analysis.ts';

export const storage = new Storage();

/** Gives nothing if storage cannot be read. */
export const readPreference = <Value>(name: string): Promise<Value | undefined> =>
  storage.use((database) => database.readPreference<Value>(name)).catch(() => undefined);

export const writePreference = (name: string, value: unknown): Promise<void> =>
  storage.use((database) => database.writePreference(name, value));

/** The cache only saves time, so it is never waited for and its failures are misses. */
export const cachedPredictions: CacheLookup = async (keys) =>
  (await storage.ready?.readPredictions(keys).catch(() => undefined)) ?? [];

const CACHE_DELAY_MS = 700;

/** The latest analysis of each document that has yet to be cached. */
const waiting = new Map<string, Analysis>();

async function writeWaiting(): Promise<void> {
  for (const [id, analysis] of waiting) {
    await storage.ready?.writePredictions(id, analysis.blocks).catch(() => undefined);
    if (waiting.get(id) === analysis) waiting.delete(id);
  }
  if (waiting.size > 0) setTimeout(() => void writeWaiting(), CACHE_DELAY_MS);
}

/** Caches an analysis soon, if it is of this document as it now stands. */
export function cachePredictions({ id, content }: SavedDocument, analysis: Analysis): void {
  if (analysis.source !== content.source) return;
  if (waiting.size === 0) setTimeout(() => void writeWaiting(), CACHE_DELAY_MS);
  waiting.set(id, analysis);
}
