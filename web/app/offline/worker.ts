// The service worker. It answers for the files of one build, and leaves all else, such as `api/`, to the network.
export {};

/** Written in by the build. */
declare const BUILD: { version: string; files: string[] };

// The project's types are the page's, and a worker's cannot be loaded beside them.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: { type: 'window' }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Several copies of the game may share a host, each under a path of its own. */
const FAMILY = `tilefall ${scope} `;
const CACHE = FAMILY + BUILD.version;
const NETWORK_PATIENCE_MS = 3000;

async function install(): Promise<void> {
  const requests = BUILD.files.map(
    (file) => new Request(scope + file, { cache: file.startsWith('assets/') ? 'default' : 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Another tab may be in mid-game, and still need the files of the old build. */
async function takeOverIfAlone(): Promise<void> {
  const options = { type: 'window', includeUncontrolled: true } as const;
  const tabs = (await self.clients.matchAll(options)) as { url: string }[];
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

async function answer(file: string, request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  // Data can be replaced without a new build, as the journey is by `tilefall export`.
  if (file.endsWith('.json')) {
    const signal = AbortSignal.timeout(NETWORK_PATIENCE_MS);
    await cache.add(new Request(scope + file, { cache: 'no-cache', signal })).catch(() => {});
  }
  const kept = await cache.match(scope + file, { ignoreVary: true });
  // Some hosts redirect `index.html` to the folder, and a browser refuses a page that is marked as redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (method === 'GET' && url.startsWith(scope) && BUILD.files.includes(file)) {
    event.respondWith(answer(file, event.request));
  }
});
