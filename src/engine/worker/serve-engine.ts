// What runs in the engine's worker.
import type { Language } from '../../text/language.ts';
import { serve } from '../hosting/connection.ts';
import { withMemory } from './memo.ts';
import {
  MANIFEST_FILE,
  Models,
  type Download,
  type ModelOverrides,
  type ReadOptions,
} from '../hosting/models.ts';
import { createRoutedTagger, type BackendPreference, type RoutingNews, type Timings } from './routing.ts';
import { Service } from '../hosting/service.ts';

/** Fixed for a worker's life. */
export interface WorkerSetup {
  /** The address of each language's manifest. */
  readonly manifests: Readonly<Record<Language, string>>;
  readonly preference: BackendPreference;
  readonly timings: Timings;
  readonly overrides: ModelOverrides;
}

export interface WorkerNews extends RoutingNews {
  readonly download?: Download;
}

const PROGRESS_STEP_BYTES = 100_000;

/** The build names this file by a hash of all its code. Under development the code may change at any time. */
const CODE_VERSION = import.meta.env.DEV ? String(Date.now()) : import.meta.url;

const tell = (news: WorkerNews): void => postMessage({ news });

async function download(url: URL, { fresh, onProgress }: ReadOptions): Promise<Uint8Array> {
  const response = await fetch(url, { cache: fresh ? 'reload' : 'default' });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let [loaded, told] = [0, 0];
  onProgress?.(0);
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    if (loaded - told >= PROGRESS_STEP_BYTES) onProgress?.((told = loaded));
  }
  const bytes = new Uint8Array(loaded);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

serve((setup: WorkerSetup) => {
  const models = new Models({
    overrides: setup.overrides,
    read(language, path, options) {
      const manifest = setup.manifests[language];
      return download(new URL(path === MANIFEST_FILE ? manifest : path, manifest), options);
    },
    onDownload: (progress) => tell({ download: progress }),
    createTagger: async (weights) =>
      withMemory(await createRoutedTagger(weights, setup, tell), weights.shape),
  });
  return new Service(models, `${CODE_VERSION} ${setup.preference}`);
});
