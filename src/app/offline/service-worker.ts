// Keeps the whole site in one cache, each file under its hash. So an update fetches only what has changed, an
// interrupted one resumes, and an older tab's files stay beside the new ones for as long as it may need them.
import { hashBytes } from '../../engine/hash.ts';
import { cacheName } from '../../engine/worker/model-files.ts';
import { FONT_FOLDER } from '../../formats/glyphs/rare-font.ts';
import { DOWNLOAD_LOCK, quickFlag, type Report, type Request as PageRequest } from './protocol.ts';

interface SiteFile {
  readonly url: string;
  readonly revision: string;
}

interface Client {
  readonly url: string;
  postMessage(report: Report): void;
}

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: PageRequest; source: Client };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's own types for this scope cannot be loaded beside those of the DOM. */
declare const self: {
  __WB_MANIFEST: SiteFile[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

const { scope } = self.registration;
const PAGE = `${scope}index.html`;

const isOfLaterStage = (url: string): boolean => LATER_STAGE_FILES.some((path) => url.endsWith(path));
const turnOf = ({ url }: SiteFile): number => Number(url.startsWith('models/')) + Number(isOfLaterStage(url));

/** Models last, and their later stages last of all: they are the files that a page may want for itself meanwhile. */
const FILES = self.__WB_MANIFEST
  .toSorted((a, b) => turnOf(a) - turnOf(b))
  .map(({ url, revision }) => ({ url: new URL(url, scope).href, revision }));

const keyOf = ({ url, revision }: SiteFile): string => `${url}?revision=${revision}`;
const fileAt = (address: string): SiteFile | undefined => FILES.find(({ url }) => url === address);
/** Few texts need any slice of the font for rare characters, so each is kept only once a page has asked for it. */
const isOnDemand = ({ url }: SiteFile): boolean => url.startsWith(scope + FONT_FOLDER);
const openCache = (): Promise<Cache> => caches.open(cacheName(scope));

async function pages(): Promise<Client[]> {
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(scope));
}

/** Fetches a file and caches it, unless it is cut short, damaged or of another version. */
async function store(file: SiteFile, signal?: AbortSignal): Promise<void> {
  // Some hosts add to pages, and the plug-in that lists the web manifest gives it another kind of hash.
  const checked = !/\.(html|webmanifest)$/.test(file.url);
  // The hash vouches for a copy that the page has fetched already, however stale the host calls it.
  for (const cache of checked ? (['force-cache', 'reload'] as const) : (['reload'] as const)) {
    const response = await fetch(file.url, { cache, signal });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!response.ok || (checked && (await hashBytes(bytes)) !== file.revision)) continue;
    // A page's policy does not bind its workers, so each script carries it too.
    const type = response.headers.get('Content-Type') ?? '';
    const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
    return (await openCache()).put(keyOf(file), new Response(bytes, { headers }));
  }
  throw new Error(`${file.url} is missing or damaged.`);
}

const isDeclined = async ({ url }: SiteFile): Promise<boolean> =>
  isOfLaterStage(url) && (await (await openCache()).match(quickFlag(scope))) !== undefined;

async function missingFiles(): Promise<SiteFile[]> {
  const held = new Set((await (await openCache()).keys()).map(({ url }) => url));
  const absent = FILES.filter((file) => !isOnDemand(file) && !held.has(keyOf(file)));
  const declined = await Promise.all(absent.map(isDeclined));
  return absent.filter((_, index) => !declined[index]);
}

let turn = new AbortController();
new BroadcastChannel(DOWNLOAD_LOCK).onmessage = () => {
  turn.abort();
  turn = new AbortController();
};

/** Stores a file while no page is downloading a model. */
async function storeInTurn(file: SiteFile): Promise<void> {
  const { signal } = turn;
  await navigator.locks.request(DOWNLOAD_LOCK, () => undefined);
  // A page adds the model that it has downloaded, and a person may have chosen meanwhile to do without it.
  if ((await (await openCache()).match(keyOf(file))) || (await isDeclined(file))) return;
  await store(file, signal).catch((error: unknown) =>
    signal.aborted ? storeInTurn(file) : Promise.reject(error),
  );
}

/** Caches whatever is missing, and rejects if it cannot. */
async function fill(): Promise<void> {
  const missing = await missingFiles();
  for (const [index, file] of missing.entries()) {
    if (index % 8 === 0) {
      const share = 1 - (missing.length - index) / FILES.length;
      for (const page of await pages()) page.postMessage({ state: 'caching', share });
    }
    await storeInTurn(file);
  }
  // A browser may accept a file and keep nothing.
  if (missing.length > 0 && (await missingFiles()).length > 0)
    throw new Error('The cache did not keep every file.');
}

/** Drops other versions' files, once no tab can need them and no update is bringing them. */
async function prune(): Promise<void> {
  const cache = await openCache();
  const current = new Set([...FILES.map(keyOf), quickFlag(scope)]);
  const others = (await cache.keys()).filter(({ url }) => !current.has(url));
  if ((await pages()).length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** The browser may have evicted files since they were cached, so they are counted again for each page. */
async function check(page: Client, script: string): Promise<void> {
  if (!fileAt(script)) return page.postMessage({ state: 'outdated' });
  try {
    await self.clients.claim();
    await fill();
    await prune();
    page.postMessage({ state: 'ready' });
  } catch {
    page.postMessage({ state: 'incomplete' });
  }
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname === scope ? PAGE : origin + pathname;
  const file = fileAt(address);
  // The engine asks for a reload when a model fails its check.
  if (file && request.cache === 'reload' && request.mode !== 'navigate')
    await store(file).catch(() => undefined);
  const revision = searchParams.get('revision') ?? file?.revision;
  const cache = await openCache();
  if (file && isOnDemand(file) && !(await cache.match(keyOf(file)))) await store(file);
  // A file that this version lacks belongs to an older tab, and has its hash in its name.
  const cached = await (revision
    ? cache.match(keyOf({ url: address, revision }))
    : cache.match(address, { ignoreSearch: true }));
  return cached ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fill()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const { data, source } = event;
  event.waitUntil(data.type === 'check' ? check(source, data.script) : self.skipWaiting());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request).catch(() => fetch(request)));
});
