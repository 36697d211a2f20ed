// What runs in the engine's worker.
import { serve } from '../hosting/connection.ts';
import type { Download } from '../hosting/downloads.ts';
import { HeldJobService } from '../hosting/job-changes.ts';
import { Models, type ModelOverrides } from '../hosting/models.ts';
import { Service } from '../hosting/service.ts';
import { isSlowDevice } from './device-speed.ts';
import { withMemory } from './memo.ts';
import { modelFilesAt, type ModelAddresses } from './model-files.ts';
import { Router, type BackendPreference, type RoutingNews, type Timings } from './routing.ts';

/** Fixed for a worker's life. */
export interface WorkerSetup extends ModelAddresses {
  readonly preference: BackendPreference;
  readonly timings: Timings;
  readonly overrides: ModelOverrides;
  /** Whether to use only each model's first stage. */
  readonly quick: boolean;
}

export interface WorkerNews extends RoutingNews {
  readonly download?: Download;
  /** The share of a fitting that is done. */
  readonly fitting?: number;
}

export type WorkerService = HeldJobService & { readonly isSlowDevice: typeof isSlowDevice };

/** The build names this file by a hash of all its code. Under development the code may change at any time. */
const CODE_VERSION = import.meta.env.DEV ? String(Date.now()) : import.meta.url;

const tell = (news: WorkerNews): void => postMessage({ news });

serve((setup: WorkerSetup): WorkerService => {
  const router = new Router(setup, tell);
  const models = new Models({
    overrides: setup.overrides,
    quick: setup.quick,
    ...modelFilesAt(setup),
    onDownload: (progress) => tell({ download: progress }),
    batchSize: (shape) => router.batchSize(shape),
    createTagger: async (weights, isDraft) =>
      withMemory(await router.createTagger(weights), weights.shape, isDraft),
  });
  const service = new Service(models, `${CODE_VERSION} ${setup.preference}`, (fitting) => tell({ fitting }));
  return Object.assign(new HeldJobService(service), { isSlowDevice });
});
