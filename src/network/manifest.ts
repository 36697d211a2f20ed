import type { TaggerShape } from './tagger.ts';
import { decodeWeights, type TableBits, type TaggerWeights } from './weights.ts';

export const MODEL_FORMAT_VERSION = 1;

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
  /** `weights` is the tagger's; the others are the language's own. */
  readonly files: Readonly<Record<string, ModelFile>>;
  readonly settings: Settings;
  readonly training: { readonly command: string; readonly positions: number; readonly cpuHours: number };
}

/** A manifest with the contents of its files, under the same keys. */
export interface Model<Settings = unknown> {
  readonly manifest: Manifest<Settings>;
  readonly files: Readonly<Record<string, Uint8Array>>;
}

export function taggerWeights({ manifest, files }: Model): TaggerWeights {
  return decodeWeights(manifest.shape, manifest.tableBits, files.weights);
}
