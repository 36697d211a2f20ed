import {
  MODEL_FORMAT_VERSION,
  READABLE_MODEL_FORMATS,
  taggerWeights,
  type Manifest,
  type Model,
  type ModelFile,
} from '../../network/manifest.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import type { Language } from '../../text/language.ts';
import type { Segmenter } from '../../text/segmenter.ts';
import { EngineError } from '../error.ts';
import { hashBytes, keyOf } from '../hash.ts';
import type { LanguageSettings } from '../job.ts';

export const MANIFEST_FILE = 'manifest.json';

export interface ReadOptions {
  /** Go past every cache, since the last copy was damaged. */
  readonly fresh: boolean;
  /** What the manifest says that the file's hash is. */
  readonly sha256?: string;
  /** Called with the number of bytes read so far. */
  readonly onProgress?: (bytes: number) => void;
}

export interface Download {
  readonly language: Language;
  readonly loaded: number;
  readonly total: number;
  /** Marks are already to be had, from the part that came first. */
  readonly background?: boolean;
}

/** Files that stand in for a model's own, under the keys of its manifest. */
export type ModelOverrides = Partial<Record<Language, Model['files']>>;

/** What differs between Node and a browser. */
export interface Host {
  read(language: Language, path: string, options: ReadOptions): Promise<Uint8Array>;
  /** Is given each file that has passed its check, to keep for next time. */
  keep?(language: Language, file: ModelFile, bytes: Uint8Array): Promise<void>;
  createTagger(weights: TaggerWeights): Promise<Tagger>;
  /** Called as a model arrives, and with `undefined` once it has or cannot. */
  onDownload?(download: Download | undefined): void;
  readonly overrides?: ModelOverrides;
}

type AnySegmenter = Segmenter<NonNullable<LanguageSettings[Language]>>;

/** Imported on demand, so that a first result waits for one language only. */
const LANGUAGE_CODE = {
  lzh: async () => (await import('../../chinese/index.ts')).createChineseSegmenter,
  ur: async () => (await import('../../urdu/index.ts')).createUrduSegmenter,
};

/** Shares one result for each language, but forgets a failure so that the next call tries again. */
function oncePerLanguage<Value>(
  load: (language: Language) => Promise<Value>,
): (language: Language) => Promise<Value> {
  const loads = new Map<Language, Promise<Value>>();
  return (language) => {
    const loading =
      loads.get(language) ??
      load(language).catch((error: unknown) => {
        loads.delete(language);
        throw EngineError.from(error, 'model-unavailable');
      });
    loads.set(language, loading);
    return loading;
  };
}

function parseManifest(bytes: Uint8Array): Manifest | undefined {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(bytes)) as Manifest;
    return typeof manifest.formatVersion === 'number' ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Loads, checks and keeps each language's model. */
export class Models {
  private readonly whole = new Set<Language>();

  constructor(private readonly host: Host) {}

  readonly manifest = oncePerLanguage(async (language) => {
    const manifest = await this.readSound(language, MANIFEST_FILE, parseManifest);
    if (READABLE_MODEL_FORMATS.includes(manifest.formatVersion)) return manifest;
    throw new EngineError('model-version', `format ${manifest.formatVersion}, not ${MODEL_FORMAT_VERSION}`);
  });

  /** A hash of the whole model, known without fetching its weights. */
  readonly key = oncePerLanguage(async (language) => {
    const overrides = Object.values(this.host.overrides?.[language] ?? {});
    return keyOf([await this.manifest(language), await Promise.all(overrides.map(hashBytes))]);
  });

  readonly segmenter = oncePerLanguage(async (language): Promise<AnySegmenter> => {
    const [create, model] = await Promise.all([LANGUAGE_CODE[language](), this.readModel(language)]);
    const tagger = await this.host.createTagger(taggerWeights(model)).catch((error: unknown) => {
      throw EngineError.from(error, 'inference-failed');
    });
    this.whole.add(language);
    // Only the language knows the type of its manifest's settings.
    return create(model as never, tagger);
  });

  /** The best segmenter that is at hand, or else the first that will be. */
  async earliest(language: Language): Promise<{ segmenter: AnySegmenter; provisional: boolean }> {
    return { segmenter: await this.segmenter(language), provisional: false };
  }

  isWhole(language: Language): boolean {
    return this.whole.has(language);
  }

  private async readModel(language: Language): Promise<Model> {
    const manifest = await this.manifest(language);
    const listed = Object.entries(manifest.files);
    const total = listed.reduce((sum, [, { bytes }]) => sum + bytes, 0);
    const arrived = new Map<string, number>();
    let downloading = true;
    const readFile = async ([key, file]: [string, ModelFile]): Promise<[string, Uint8Array]> => {
      const { path, sha256 } = file;
      const accept = async (bytes: Uint8Array) => ((await hashBytes(bytes)) === sha256 ? bytes : undefined);
      const onProgress = (bytes: number): void => {
        const loaded = [...arrived.set(key, bytes).values()].reduce((sum, part) => sum + part);
        if (downloading) this.host.onDownload?.({ language, loaded, total });
      };
      const bytes = await this.readSound(language, path, accept, { sha256, onProgress });
      await this.host.keep?.(language, file, bytes);
      return [key, bytes];
    };
    try {
      const files = Object.fromEntries(await Promise.all(listed.map(readFile)));
      return { manifest, files: { ...files, ...this.host.overrides?.[language] } };
    } finally {
      downloading = false;
      this.host.onDownload?.(undefined);
    }
  }

  /** Reads a file, and once more past the caches if `accept` gives nothing for it. */
  private async readSound<Value>(
    language: Language,
    path: string,
    accept: (bytes: Uint8Array) => Promise<Value | undefined> | Value | undefined,
    options?: Omit<ReadOptions, 'fresh'>,
  ): Promise<Value> {
    for (const fresh of [false, true]) {
      const value = await accept(await this.host.read(language, path, { ...options, fresh }));
      if (value) return value;
    }
    throw new EngineError('model-corrupt', `${language}/${path}`);
  }
}
