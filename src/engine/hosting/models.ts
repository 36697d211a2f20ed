import { LRUCache } from 'lru-cache';
import { taggerWeights, type Manifest, type Model, type ModelFile } from '../../network/manifest.ts';
import type { Kernels } from '../../network/fitting/kernels.ts';
import { applyPatch } from '../../network/patch.ts';
import type { Tagger } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import type { Language } from '../../text/language.ts';
import type { Segmenter } from '../../text/segmenter.ts';
import { EngineError } from '../error.ts';
import { hashBytes, keyOf } from '../hash.ts';
import type { LanguageSettings } from '../job.ts';
import type { Fitted } from '../knowledge/learnt.ts';
import { readFiles, readManifest, type ModelStore } from './model-reader.ts';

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
export interface Host extends ModelStore {
  /** A tagger that `isPassing` is soon replaced: it holds the first part of a model, or one fitted to a lesson. */
  createTagger(weights: TaggerWeights, isPassing: boolean): Promise<Tagger>;
  /** Called as a model arrives, and with `undefined` once none is on its way. */
  onDownload?(download: Download | undefined): void;
  /** Called when a model that may have given provisional results is whole. */
  onWhole?(language: Language): void;
  readonly overrides?: ModelOverrides;
  /** WebAssembly's unless given. An evaluation of many lessons uses the trainer's, which are faster. */
  readonly fittingKernels?: Kernels;
}

type AnySegmenter = Segmenter<NonNullable<LanguageSettings[Language]>>;

export interface ChosenSegmenter {
  readonly segmenter: AnySegmenter;
  readonly provisional: boolean;
}

/** A model at work. `model` lacks the files that `weights` were read from. */
export interface Loaded {
  readonly model: Model;
  readonly weights: TaggerWeights;
  readonly tagger: Tagger;
  readonly segmenter: AnySegmenter;
}

/** Imported on demand, so that a first result waits for one language only. */
const LANGUAGE_CODE = {
  lzh: async () => (await import('../../chinese/index.ts')).createChineseSegmenter,
  ur: async () => (await import('../../urdu/index.ts')).createUrduSegmenter,
};

/** The first marks, and the fonts that they need, get the connection for this long before the later part does. */
const HEAD_START_MS = 1000;
/** The wait before fetching the later part again. It doubles each time. */
const FIRST_RETRY_MS = 4000;

/** One result for each language. A failure is forgotten, so that the next call tries again. */
class PerLanguage<Value> {
  private readonly loads = new Map<Language, Promise<Value>>();

  constructor(private readonly load: (language: Language) => Promise<Value>) {}

  readonly get = (language: Language): Promise<Value> => {
    const loading =
      this.loads.get(language) ??
      this.load(language).catch((error: unknown) => {
        this.forget(language);
        throw EngineError.from(error, 'model-unavailable');
      });
    this.loads.set(language, loading);
    return loading;
  };

  /** Gives what it had, if anything. */
  forget(language: Language): Promise<Value> | undefined {
    const known = this.loads.get(language);
    this.loads.delete(language);
    return known;
  }
}

const partOf = ({ files }: Manifest, part: 'first' | 'later'): [string, ModelFile][] =>
  Object.entries(files).filter(([, { later }]) => (later ? 'later' : 'first') === part);

const release = (loading?: Promise<Loaded>): void =>
  void loading?.then(({ tagger }) => tagger.dispose?.()).catch(() => undefined);

/** Loads, checks and keeps each language's model. */
export class Models {
  private readonly whole = new Set<Language>();
  /** Those whose first part is used while the later one is downloaded. */
  private readonly staged = new Set<Language>();
  private readonly downloads = new Map<Language, Download>();

  constructor(readonly host: Host) {}

  readonly manifest = new PerLanguage((language) => readManifest(this.host, language)).get;

  /** A hash of the whole model, known without fetching its weights. */
  readonly key = new PerLanguage(async (language) => {
    const overrides = Object.values(this.host.overrides?.[language] ?? {});
    return keyOf([await this.manifest(language), await Promise.all(overrides.map(hashBytes))]);
  }).get;

  /** Whether to expect provisional results, if they are allowed: the later part has yet to be downloaded. */
  async isPartial(language: Language): Promise<boolean> {
    await this.staging.get(language);
    return this.staged.has(language) && !this.whole.has(language);
  }

  /** The whole model, as `fitted` if that was made from it. Or its first part, if that is allowed and the rest is on its way. */
  async segmenter(language: Language, mayBeProvisional = false, fitted?: Fitted): Promise<ChosenSegmenter> {
    const provisional = mayBeProvisional && (await this.isPartial(language));
    const base = await (provisional ? this.firstModel : this.wholeModel).get(language);
    if (provisional || fitted?.model !== (await this.key(language)))
      return { segmenter: base.segmenter, provisional };
    const loading = this.fitted.get(fitted.key) ?? this.loadFitted(language, base, fitted);
    this.fitted.set(fitted.key, loading);
    return { segmenter: (await loading).segmenter, provisional };
  }

  loaded(language: Language): Promise<Loaded> {
    return this.wholeModel.get(language);
  }

  /** The one before the latest may still be at work. */
  private readonly fitted = new LRUCache<string, Promise<Loaded>>({
    max: 2,
    dispose: release,
  });

  private loadFitted(
    language: Language,
    { model, weights }: Loaded,
    { patch, vocabulary }: Fitted,
  ): Promise<Loaded> {
    const files = { ...model.files, fittedVocabulary: vocabulary };
    return this.start(language, { ...model, files }, applyPatch(weights, patch), true);
  }

  private async start(
    language: Language,
    model: Model,
    weights: TaggerWeights,
    isPassing: boolean,
  ): Promise<Loaded> {
    const create = await LANGUAGE_CODE[language]();
    const tagger = await this.host.createTagger(weights, isPassing).catch((error: unknown) => {
      throw EngineError.from(error, 'inference-failed');
    });
    // Only the language knows the type of its manifest's settings.
    const segmenter = create(model as never, tagger);
    const files = Object.fromEntries(Object.entries(model.files).filter(([key]) => !/weights$/i.test(key)));
    return { model: { ...model, files }, weights, tagger, segmenter };
  }

  private readonly staging = new PerLanguage(async (language) => {
    const later = partOf(await this.manifest(language), 'later');
    const lacking = await Promise.all(later.map(([, file]) => this.host.lacks?.(language, file)));
    if (lacking.includes(true)) this.staged.add(language);
  });

  private readonly firstFiles = new PerLanguage((language) => this.readPart(language, 'first'));

  private readonly firstModel = new PerLanguage(async (language) => {
    const loaded = await this.create(language, this.firstFiles.get(language), true);
    // The download is announced as still going on, so that nothing else takes the connection meanwhile.
    if (!this.whole.has(language))
      this.announce(language, { language, loaded: 0, total: 1, background: true });
    const fetchRest = (retryMs: number): void =>
      void this.wholeModel.get(language).catch(() => setTimeout(fetchRest, retryMs, 2 * retryMs));
    setTimeout(fetchRest, HEAD_START_MS, FIRST_RETRY_MS);
    return loaded;
  });

  private readonly wholeModel = new PerLanguage(async (language) => {
    const files = this.firstFiles
      .get(language)
      .then(async (first) => ({ ...first, ...(await this.readPart(language, 'later')) }));
    const loaded = await this.create(language, files, false);
    this.announce(language);
    this.whole.add(language);
    this.firstFiles.forget(language);
    release(this.firstModel.forget(language));
    if (this.staged.has(language)) this.host.onWhole?.(language);
    return loaded;
  });

  private async create(
    language: Language,
    reading: Promise<Model['files']>,
    provisional: boolean,
  ): Promise<Loaded> {
    try {
      const [manifest, files] = await Promise.all([
        this.manifest(language),
        reading,
        LANGUAGE_CODE[language](),
      ]);
      const model = { manifest, files: { ...files, ...this.host.overrides?.[language] } };
      return await this.start(language, model, taggerWeights(model), provisional);
    } catch (error) {
      this.announce(language);
      throw error;
    }
  }

  private async readPart(language: Language, part: 'first' | 'later'): Promise<Model['files']> {
    const background = part === 'later' && this.staged.has(language);
    return readFiles(this.host, language, partOf(await this.manifest(language), part), (loaded, total) =>
      this.announce(language, { language, loaded, total, ...(background && { background }) }),
    );
  }

  /** Of two languages' downloads, the one that somebody is waiting for is told. */
  private announce(language: Language, download?: Download): void {
    if (download) this.downloads.set(language, download);
    else this.downloads.delete(language);
    const all = [...this.downloads.values()];
    this.host.onDownload?.(all.find(({ background }) => !background) ?? all[0]);
  }
}
