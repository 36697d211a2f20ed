// What runs in the engine's worker.
import type { Language } from '../../text/language.ts';
import { serve } from '../hosting/connection.ts';
import { Models, type Download, type ModelOverrides } from '../hosting/models.ts';
import { Service } from '../hosting/service.ts';
import { withMemory } from './memo.ts';
import { modelFilesAt, type ModelAddresses } from './model-files.ts';
import { createRoutedTagger, type BackendPreference, type RoutingNews, type Timings } from './routing.ts';

/** Fixed for a worker's life. */
export interface WorkerSetup extends ModelAddresses {
  readonly preference: BackendPreference;
  readonly timings: Timings;
  readonly overrides: ModelOverrides;
}

export interface WorkerNews extends RoutingNews {
  readonly download?: Download;
  /** The share of a fitting that is done. */
  readonly fitting?: number;
  /** The rest of this language's model has come, so provisional results can now be replaced. */
  readonly wholeModel?: Language;
}

/** The build names this file by a hash of all its code. Under development the code may change at any time. */
const CODE_VERSION = import.meta.env.DEV ? String(Date.now()) : import.meta.url;

const tell = (news: WorkerNews): void => postMessage({ news });

serve((setup: WorkerSetup) => {
  const models = new Models({
    overrides: setup.overrides,
    ...modelFilesAt(setup),
    onDownload: (progress) => tell({ download: progress }),
    onWhole: (language) => tell({ wholeModel: language }),
    async createTagger(weights, isPassing) {
      // It is not worth starting or timing a GPU for a network that is about to be replaced.
      const routing = isPassing ? { ...setup, preference: 'wasm' as const } : setup;
      return withMemory(await createRoutedTagger(weights, routing, tell), weights.shape);
    },
  });
  return new Service(models, `${CODE_VERSION} ${setup.preference}`, (fitting) => tell({ fitting }));
});
