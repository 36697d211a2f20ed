import { firstShape, joinWeights, splitSpecs, type FirstRows } from './parts.ts';
import type { TaggerShape } from './tagger.ts';
import { decodeWeights, type TableBits, type TaggerWeights } from './weights.ts';

/** Format 1 is format 2 with no later files, and in Chinese with fewer inputs and heads. Both are read. */
export const MODEL_FORMAT_VERSION = 2;
export const READABLE_MODEL_FORMATS: readonly number[] = [1, MODEL_FORMAT_VERSION];

export interface ModelFile {
  /** Relative to the manifest. It holds a part of the hash, so a cached file is never stale. */
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
  /** The model runs without its later files, a little less well. */
  readonly later?: true;
}

/** `public/models/<language>/manifest.json`. `Settings` is the language's own: decoder weights, thresholds. */
export interface Manifest<Settings = unknown> {
  readonly formatVersion: number;
  readonly shape: TaggerShape;
  readonly tableBits: TableBits;
  /** By table name, how many rows are in `weights`. The others are in `laterWeights`. */
  readonly firstRows?: FirstRows;
  /** `weights` and `laterWeights` are the tagger's; the others are the language's own. */
  readonly files: Readonly<Record<string, ModelFile>>;
  readonly settings: Settings;
  readonly training: { readonly command: string; readonly positions: number; readonly cpuHours: number };
}

/** A manifest with the contents of its files, under the same keys. The later files are all there, or none is. */
export interface Model<Settings = unknown> {
  readonly manifest: Manifest<Settings>;
  readonly files: Readonly<Record<string, Uint8Array>>;
}

export function taggerWeights({ manifest, files }: Model): TaggerWeights {
  const { shape, tableBits, firstRows = {} } = manifest;
  const first = decodeWeights(firstShape(shape, firstRows), tableBits, files.weights);
  if (!('laterWeights' in files)) return first;
  const [, laterSpecs] = splitSpecs(shape, firstRows);
  return joinWeights(first, decodeWeights(shape, tableBits, files.laterWeights, laterSpecs));
}
