import { create } from 'zustand';
import { EngineClient, type ClientNews } from '../../engine/page/client.ts';
import type { Job, LanguageSettings } from '../../engine/job.ts';
import type { ModelOverrides } from '../../engine/hosting/models.ts';
import type { BackendPreference, Timings } from '../../engine/worker/routing.ts';
import type { WorkerSetup } from '../../engine/worker/serve-engine.ts';
import type { Language } from '../../text/language.ts';
import { persist } from 'zustand/middleware';
import { usePreferences } from './preferences.ts';
import { withKnowledge } from './knowledge.ts';
import { cachedPredictions } from './storage.ts';
import { localState } from '../ui/local-storage.ts';

export interface EngineStatus extends Pick<ClientNews, 'backend' | 'fallback' | 'download'> {
  readonly defaults: LanguageSettings;
  readonly overrides: ModelOverrides;
  /** Goes up when the same job may get another result, so that the open document is analysed again. */
  readonly modelRevision: number;
}

export const useEngineStatus = create<EngineStatus>(() => ({
  defaults: {},
  overrides: {},
  modelRevision: 0,
}));

export const useBackendChoice = create<{ preference: BackendPreference; timings: Timings }>()(
  persist(() => ({ preference: 'auto' as BackendPreference, timings: {} }), {
    name: 'caesura-backend',
    storage: localState(),
  }),
);

/** The query names this build's own manifest, so that a tab left open through an update keeps its model. */
const manifestOf = (language: Language): string =>
  new URL(`models/${language}/manifest.json?revision=${MODEL_REVISIONS[language]}`, document.baseURI).href;

function hear({ timings, defaults, wholeModel, ...news }: ClientNews): void {
  const status = useEngineStatus.getState();
  if (wholeModel) useEngineStatus.setState({ modelRevision: status.modelRevision + 1 });
  if (Object.keys(defaults ?? {}).some((language) => !(language in status.defaults))) {
    useEngineStatus.setState({ defaults: { ...status.defaults, ...defaults } });
  }
  if (Object.entries(news).some(([name, value]) => status[name as keyof EngineStatus] !== value)) {
    useEngineStatus.setState(news);
  }
  if (timings) useBackendChoice.setState({ timings: { ...useBackendChoice.getState().timings, ...timings } });
}

/** House style and the glossary are the person's and no document's, so they join each job here. */
function complete(job: Job): Promise<Job> {
  const ur = { ...job.settings?.ur, houseStyle: usePreferences.getState().houseStyle };
  return withKnowledge({ ...job, settings: { ...job.settings, ur } });
}

const setup = (): WorkerSetup => ({
  manifests: { lzh: manifestOf('lzh'), ur: manifestOf('ur') },
  cache: `caesura ${new URL('.', document.baseURI)}`,
  overrides: useEngineStatus.getState().overrides,
  ...useBackendChoice.getState(),
});

/** Fitting takes seconds, so it has a worker of its own, which lives no longer than that. */
export const fitter = new EngineClient({ setup: () => ({ ...setup(), preference: 'wasm' }) });

export const engine = new EngineClient({
  setup,
  complete,
  onNews: hear,
  lookUp: cachedPredictions,
});

function restart(status: Partial<EngineStatus>): void {
  engine.restart();
  useEngineStatus.setState(({ modelRevision }) => ({ ...status, modelRevision: modelRevision + 1 }));
}

export function chooseBackend(preference: BackendPreference): void {
  useBackendChoice.setState({ preference });
  restart({ backend: undefined, fallback: undefined });
}

export function overrideModelFiles(overrides: ModelOverrides): void {
  restart({ overrides });
}
