import { LRUCache } from 'lru-cache';
import { migrateModel } from '../../migrations/models.ts';
import type { Kernels } from '../../network/fitting/kernels.ts';
import { stagesOf, taggerWeights, type Manifest, type Model } from '../../network/manifest.ts';
import type { Tagger, TaggerShape } from '../../network/tagger.ts';
import type { TaggerWeights } from '../../network/weights.ts';
import type { Language } from '../../text/language.ts';
import type { Segmenter } from '../../text/segmenter.ts';
import { EngineError } from '../error.ts';
import { hashBytes, keyOf } from '../hash.ts';
import type { LanguageSettings } from '../job.ts';
import type { FittedStages } from '../references/fitted-stage.ts';
import type { Fitted } from '../references/learnt.ts';
import { Downloads, type Download } from './downloads.ts';
import { readManifest, type ModelStore } from './model-reader.ts';

/** Files that stand in for a model's own, under the keys of its manifest. */
export type ModelOverrides = Partial<Record<Language, Model['files']>>;

/** What differs between Node and a browser. */
export interface Host extends ModelStore {
  /** What a tagger that `isDraft` says of a text is soon replaced by a later stage's reading. */
  createTagger(weights: TaggerWeights, isDraft?: boolean): Promise<Tagger>;
  /** How many characters make a good call to a network of this shape: enough to keep the hardware busy, and no more. */
  batchSize(shape: TaggerShape): number;
  onDownload?(download: Download | undefined): void;
  /** Each model is taken to have only its first stage. */
  readonly quick?: boolean;
  readonly overrides?: ModelOverrides;
  /** WebAssembly's unless given. An evaluation of many lessons uses the trainer's, which are faster. */
  readonly fittingKernels?: Kernels;
}

export type AnySegmenter = Segmenter<NonNullable<LanguageSettings[Language]>>;

/** One stage of a model, at work. `model` lacks the files that `weights` were read from. */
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

/** Loads once for each list of arguments. A failure is forgotten, so that the next call tries again. */
function once<Values extends (string | number)[], Result>(
  load: (...values: Values) => Promise<Result>,
): (...values: Values) => Promise<Result> {
  const loads = new Map<string, Promise<Result>>();
  return (...values) => {
    const name = values.join();
    const loading =
      loads.get(name) ??
      load(...values).catch((error: unknown) => {
        loads.delete(name);
        throw EngineError.from(error, 'model-unavailable');
      });
    loads.set(name, loading);
    return loading;
  };
}

/** Loads and keeps each language's model, which is a list of stages from the quickest to the best. */
export class Models {
  private readonly downloads: Downloads;
  private readonly started = new Set<string>();

  constructor(readonly host: Host) {
    this.downloads = new Downloads(host, host.onDownload);
  }

  readonly stages = once(async (language: Language): Promise<Manifest[]> => {
    const all = stagesOf(await readManifest(this.host, language));
    return this.host.quick ? all.slice(0, 1) : all;
  });

  /** A hash of the whole model, known without fetching its weights. */
  readonly key = once(async (language: Language): Promise<string> => {
    const overrides = Object.values(this.host.overrides?.[language] ?? {});
    return keyOf([await this.stages(language), await Promise.all(overrides.map(hashBytes))]);
  });

  /** A stage's files, read and checked but not yet given to any backend. */
  readonly stored = once(
    async (language: Language, stage: number): Promise<Pick<Loaded, 'model' | 'weights'>> => {
      const listed = (await this.stages(language))[stage];
      const own = await this.downloads.filesOf(language, listed, stage > 0);
      const { manifest, files } = await migrateModel({
        manifest: listed,
        files: { ...own, ...this.host.overrides?.[language] },
      });
      const others = Object.entries(files).filter(([key]) => !/weights$/i.test(key));
      return {
        model: { manifest, files: Object.fromEntries(others) },
        weights: taggerWeights({ manifest, files }),
      };
    },
  );

  readonly loaded = once(async (language: Language, stage: number): Promise<Loaded> => {
    const [{ model, weights }, create] = await Promise.all([
      this.stored(language, stage),
      LANGUAGE_CODE[language](),
    ]);
    const isDraft = stage < (await this.stages(language)).length - 1;
    const tagger = await this.host.createTagger(weights, isDraft).catch((error: unknown) => {
      throw EngineError.from(error, 'inference-failed');
    });
    // Only the language knows the type of its manifest's settings.
    const segmenter = create(model as never, tagger);
    this.started.add(language + stage);
    return { model, weights, tagger, segmenter };
  });

  isLoaded(language: Language, stage: number): boolean {
    return this.started.has(language + stage);
  }

  /** A stage, with what has been `fitted` if that was made from this model. */
  async segmenter(language: Language, stage: number, fitted?: Fitted): Promise<AnySegmenter> {
    if (fitted?.model !== (await this.key(language))) return (await this.loaded(language, stage)).segmenter;
    const lesson = this.lessons.get(fitted.key) ?? this.apply(fitted);
    this.lessons.set(fitted.key, lesson);
    return (await lesson).segmenter(stage);
  }

  /** The one before the latest may still be at work. */
  private readonly lessons = new LRUCache<string, Promise<FittedStages>>({
    max: 2,
    dispose: (lesson) => void lesson.then((stages) => stages.dispose()).catch(() => undefined),
  });

  private async apply(fitted: Fitted): Promise<FittedStages> {
    try {
      const { fittedStages } = await import('../references/fitted-stage.ts');
      return await fittedStages(this, fitted);
    } catch (error) {
      this.lessons.delete(fitted.key);
      throw error;
    }
  }
}
