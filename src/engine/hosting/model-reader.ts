import { isReadable } from '../../migrations/models.ts';
import { MODEL_FORMAT_VERSION, type Manifest, type Model, type ModelFile } from '../../network/manifest.ts';
import type { Language } from '../../text/language.ts';
import { EngineError } from '../error.ts';
import { hashBytes } from '../hash.ts';

export const MANIFEST_FILE = 'manifest.json';

export interface ReadOptions {
  /** Go past every cache, since the last copy was damaged. */
  readonly fresh: boolean;
  /** What the manifest says that the file's hash is. */
  readonly sha256?: string;
  /** Called with the number of bytes read so far. */
  readonly onProgress?: (bytes: number) => void;
}

/** Where models come from: a folder in Node, a cache and the network in a browser. */
export interface ModelStore {
  read(language: Language, path: string, options: ReadOptions): Promise<Uint8Array>;
  /** Is given each file that has passed its check, to keep for next time. */
  keep?(language: Language, file: ModelFile, bytes: Uint8Array): Promise<void>;
}

function parseManifest(bytes: Uint8Array): Manifest | undefined {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(bytes)) as Manifest;
    return typeof manifest.formatVersion === 'number' ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a file, and once more past the caches if `accept` gives nothing for it. */
async function readSound<Value>(
  store: ModelStore,
  language: Language,
  path: string,
  accept: (bytes: Uint8Array) => Promise<Value | undefined> | Value | undefined,
  options?: Omit<ReadOptions, 'fresh'>,
): Promise<Value> {
  for (const fresh of [false, true]) {
    const value = await accept(await store.read(language, path, { ...options, fresh }));
    if (value) return value;
  }
  throw new EngineError('model-corrupt', `${language}/${path}`);
}

export async function readManifest(store: ModelStore, language: Language): Promise<Manifest> {
  const manifest = await readSound(store, language, MANIFEST_FILE, parseManifest);
  if (isReadable(manifest)) return manifest;
  throw new EngineError('model-version', `format ${manifest.formatVersion}, not ${MODEL_FORMAT_VERSION}`);
}

/** Reads files side by side, and checks each against its hash. `onProgress` hears nothing once it has ended. */
export async function readFiles(
  store: ModelStore,
  language: Language,
  listed: readonly (readonly [key: string, file: ModelFile])[],
  onProgress: (loaded: number, total: number) => void,
): Promise<Model['files']> {
  const total = listed.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const arrived = listed.map(() => 0);
  let ended = false;
  const reads = listed.map(async ([key, file], index) => {
    const { path, sha256 } = file;
    const accept = async (bytes: Uint8Array) => ((await hashBytes(bytes)) === sha256 ? bytes : undefined);
    const bytes = await readSound(store, language, path, accept, {
      sha256,
      onProgress(loaded) {
        arrived[index] = loaded;
        if (!ended)
          onProgress(
            arrived.reduce((sum, part) => sum + part),
            total,
          );
      },
    });
    await store.keep?.(language, file, bytes);
    return [key, bytes] as const;
  });
  return Object.fromEntries(await Promise.all(reads).finally(() => (ended = true)));
}
