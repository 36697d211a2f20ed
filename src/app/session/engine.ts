import { create } from 'zustand';
import { EngineClient, type ClientNews } from '../../engine/page/client.ts';
import type { LanguageSettings } from '../../engine/job.ts';
import type { ModelOverrides } from '../../engine/hosting/models.ts';
import { cacheName } from '../../engine/worker/model-files.ts';
import type { BackendPreference, Timings } from '../../engine/worker/routing.ts';
import type { WorkerSetup } from '../../engine/worker/serve-engine.ts';
import type { Language } from '../../text/language.ts';
import { persist } from 'zustand/middleware';
import type { SessionEngine } from './parts.ts';
import { usePreferences } from './preferences.ts';
import { cachedPredictions } from './storage.ts';
import { localState } from '../ui/local-storage.ts';

export interface EngineStatus extends Pick<ClientNews, 'backend' | 'fallback' | 'download'> {
  readonly defaults: LanguageSettings;
  readonly overrides: ModelOverrides;
  /** Whether the engine has only each model's first stage. */
  readonly quick: boolean;
  /** Goes up when the same job may get another result, so that the open document is analysed again. */
  readonly modelRevision: number;
}

interface BackendChoice {
  readonly preference: BackendPreference;
  readonly timings: Timings;
  /** Left out until the device has been timed. */
  readonly isSlowDevice?: boolean;
}

export const useBackendChoice = create<BackendChoice>()(
  persist((): BackendChoice => ({ preference: 'auto', timings: {} }), {
    name: 'caesura-backend',
    storage: localState(),
  }),
);

function staysWithDraft(): boolean {
  const { closerReading } = usePreferences.getState();
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (closerReading !== 'auto') return closerReading === 'never';
  return useBackendChoice.getState().isSlowDevice === true || connection?.saveData === true;
}

export const useEngineStatus = create<EngineStatus>(() => ({
  defaults: {},
  overrides: {},
  quick: staysWithDraft(),
  modelRevision: 0,
}));

/** The query names this build's own manifest, so that a tab left open through an update keeps its model. */
const manifestOf = (language: Language): string =>
  new URL(`models/${language}/manifest.json?revision=${MODEL_REVISIONS[language]}`, document.baseURI).href;

function hear({ timings, defaults, ...news }: ClientNews): void {
  const status = useEngineStatus.getState();
  if (Object.keys(defaults ?? {}).some((language) => !(language in status.defaults))) {
    useEngineStatus.setState({ defaults: { ...status.defaults, ...defaults } });
  }
  if (Object.entries(news).some(([name, value]) => status[name as keyof EngineStatus] !== value)) {
    useEngineStatus.setState(news);
  }
  if (timings) useBackendChoice.setState({ timings: { ...useBackendChoice.getState().timings, ...timings } });
}

const setup = (): WorkerSetup => ({
  manifests: { lzh: manifestOf('lzh'), ur: manifestOf('ur') },
  cache: cacheName(new URL('.', document.baseURI).href),
  overrides: useEngineStatus.getState().overrides,
  quick: useEngineStatus.getState().quick,
  ...useBackendChoice.getState(),
});

export const engine = new EngineClient({ setup, onNews: hear, lookUp: cachedPredictions });

/** The id under which the worker holds the open document's job. */
export const ON_DESK = 'desk';

export const sessionEngine: SessionEngine = {
  analyse: (job, options) => engine.analyse(job, options, ON_DESK),
  study: (job, study) => engine.study(job, study, ON_DESK),
  // Fitting takes seconds, so it has a worker of its own, which lives no longer than that.
  fit(texts, onProgress, signal) {
    const fitter = new EngineClient({ setup: () => ({ ...setup(), preference: 'wasm' }) });
    return fitter.fit(texts, onProgress, signal).finally(() => fitter.restart());
  },
};

function restart(status: Partial<EngineStatus>): void {
  engine.restart();
  useEngineStatus.setState(({ modelRevision }) => ({ ...status, modelRevision: modelRevision + 1 }));
}

export function chooseBackend(preference: BackendPreference): void {
  useBackendChoice.setState({ preference });
  restart({ backend: undefined, fallback: undefined });
}

/** A new worker has the stages that are now wanted, and ending the old one ends any download of the others. */
export function followStageChoice(): void {
  function follow(): void {
    const quick = staysWithDraft();
    if (quick !== useEngineStatus.getState().quick) restart({ quick, defaults: {} });
  }
  usePreferences.subscribe(follow);
  useBackendChoice.subscribe(follow);
}

export function overrideModelFiles(overrides: ModelOverrides): void {
  restart({ overrides });
}
