// The service worker. It keeps one whole release, so the studio works with no network.
// A new release waits until every tab of the old one is closed, so that the two never mix.

declare const RELEASE: { name: string; files: string[] };

type WorkerEvent = Event & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};
const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Another studio may be at another path of the same host.
const prefix = `trekwright ${scope.registration.scope} `;
const cacheName = prefix + RELEASE.name;

scope.addEventListener("install", (event) => {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

scope.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address === scope.registration.scope ? `${address}index.html` : address;
  // A copy, since a browser will not show a page that it kept after a redirect, as of index.html.
  const answer = (kept?: Response) => (kept ? new Response(kept.body, kept) : fetch(event.request));
  event.respondWith(caches.match(file, { cacheName }).then(answer));
});

export {};
