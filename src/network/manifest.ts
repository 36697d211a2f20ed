import { joinParts, type FirstRows } from './parts.ts';
import type { TaggerShape } from './tagger.ts';
import { decodeWeights, type TableBits, type TaggerWeights } from './weights.ts';

/** A model of an earlier format is brought up to this one as it is read: see `migrations/`. */
export const MODEL_FORMAT_VERSION = 2;

export interface ModelFile {
  /** Relative to the manifest. It holds a part of the hash, so a cached file is never stale. */
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** `public/models/<language>/manifest.json`. `Settings` is the language's own: decoder weights, thresholds. */
export interface Manifest<Settings = unknown> {
  readonly formatVersion: number;
  readonly shape: TaggerShape;
  readonly tableBits: TableBits;
  /** In a model that was stored in two parts: by table name, how many rows are in `weights` and not `laterWeights`. */
  readonly firstRows?: FirstRows;
  /** `weights` and `laterWeights` are the tagger's; the others are the language's own. */
  readonly files: Readonly<Record<string, ModelFile>>;
  readonly settings: Settings;
  readonly training: { readonly command: string; readonly positions: number; readonly cpuHours: number };
  /** A smaller network in the same folder, which gives marks sooner. */
  readonly draft?: Manifest<Settings>;
}

/** A model's networks, from the quickest to the best, each described alone. */
export function stagesOf<Settings>({ draft, ...last }: Manifest<Settings>): Manifest<Settings>[] {
  return [...(draft ? stagesOf(draft) : []), last];
}

/** One stage's manifest with the contents of its files, under the same keys. */
export interface Model<Settings = unknown> {
  readonly manifest: Manifest<Settings>;
  readonly files: Readonly<Record<string, Uint8Array>>;
}

export function taggerWeights({ manifest, files }: Model): TaggerWeights {
  const { shape, tableBits, firstRows = {} } = manifest;
  if (!('laterWeights' in files)) return decodeWeights(shape, tableBits, files.weights);
  return joinParts(shape, tableBits, firstRows, [files.weights, files.laterWeights]);
}
