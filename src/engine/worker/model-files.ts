import type { Language } from '../../text/language.ts';
import { MANIFEST_FILE, type ModelStore, type ReadOptions } from '../hosting/model-reader.ts';

export interface ModelAddresses {
  /** The address of each language's manifest. Its files lie beside it, unless they are in `files`. */
  readonly manifests: Readonly<Record<Language, string>>;
  /** The address of each file that a bundler has moved, by its path in the manifest. */
  readonly files?: Readonly<Record<string, string>>;
  /** The name of the service worker's cache. With both using it, no file is downloaded twice. */
  readonly cache?: string;
}

/** The one cache of the app at `scope`, which its pages, their engines and the service worker share. */
export const cacheName = (scope: string): string => `caesura ${scope}`;

const PROGRESS_STEP_BYTES = 100_000;
/** A download that brings nothing for this long has failed. The page would soon take the worker's silence for a crash. */
const STALL_MS = 60_000;

async function download(url: URL, options: ReadOptions): Promise<Uint8Array> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function onProgress(bytes: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error('the download stalled')), STALL_MS);
    options.onProgress?.(bytes);
  }
  try {
    onProgress(0);
    const response = await fetch(url, { cache: options.fresh ? 'reload' : 'default', signal: stall.signal });
    return await bodyOf(response, onProgress);
  } finally {
    clearTimeout(timer);
  }
}

async function bodyOf(response: Response, onProgress: (bytes: number) => void): Promise<Uint8Array> {
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let [loaded, told] = [0, 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    if (loaded - told >= PROGRESS_STEP_BYTES) onProgress((told = loaded));
  }
  const bytes = new Uint8Array(loaded);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** Reads models from the cache, or else from the network. */
export function modelFilesAt({ manifests, files, cache }: ModelAddresses): ModelStore {
  const addressOf = (language: Language, path: string): URL =>
    new URL(
      path === MANIFEST_FILE ? manifests[language] : (files?.[path] ?? new URL(path, manifests[language])),
    );
  const cacheKey = (address: URL, sha256: string): string => `${address.href}?revision=${sha256}`;
  const fromCache = new WeakSet<Uint8Array>();

  /** The cache only saves time. It may be full, or missing, as it is over plain HTTP. */
  async function withCache<Value>(use: (opened: Cache) => Promise<Value>): Promise<Value | undefined> {
    try {
      return cache === undefined ? undefined : await use(await caches.open(cache));
    } catch {
      return undefined;
    }
  }

  return {
    async read(language, path, options) {
      const address = addressOf(language, path);
      const { fresh, sha256 } = options;
      const cached =
        sha256 &&
        !fresh &&
        (await withCache(async (opened) => (await opened.match(cacheKey(address, sha256)))?.arrayBuffer()));
      if (!cached) return download(address, options);
      const bytes = new Uint8Array(cached);
      fromCache.add(bytes);
      return bytes;
    },
    async keep(language, { path, sha256 }, bytes) {
      if (fromCache.has(bytes)) return;
      const key = cacheKey(addressOf(language, path), sha256);
      await withCache((opened) => opened.put(key, new Response(bytes as Uint8Array<ArrayBuffer>)));
    },
  };
}
