// The service worker of a hosted page. It takes the page from the network when it can, and else the copy that it kept.

/** The parts of a worker's global scope that are used here. The DOM's types do not have them. */
interface WorkerScope {
  readonly registration: { readonly scope: string };
  addEventListener(type: 'install', listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const CACHE = 'wordsearch';
const worker = self as unknown as WorkerScope;
const page: string = worker.registration.scope;

async function freshOrKept(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    // A full disk must not cost the pupil the page.
    if (response.ok) await cache.put(page, response.clone()).catch(() => {});
    return response;
  } catch {
    return (await cache.match(page)) ?? Response.error();
  }
}

worker.addEventListener('install', (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.add(page))));
worker.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate' && event.request.url.replace(/[?#].*/, '') === page)
    event.respondWith(freshOrKept(event.request));
});

export {};
