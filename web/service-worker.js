// Keeps one release of the site, so that it starts with no network. `scripts/web` fills in the double braces.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites on the same host share the caches, and so may other copies of this one. */
const CACHE_PREFIX = `walris ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}{{APP}}`;
const PAGE = worker.registration.scope;
const FILES = "{{FILES}}".split(" ");
/** How long a host may take to answer before the kept page is shown. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [PAGE, `${PAGE}index.html`].includes(origin + pathname);
  event.respondWith(isPage ? newestPage() : keptFile(event.request));
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // The page's name is the same in every release, so the browser's own cache may have an old one.
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...FILES]);
  // A running game has loaded all that it needs, so the old worker need not be waited for.
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/** The host's page if it answers, since that may name a newer release. */
async function newestPage() {
  const options = { signal: AbortSignal.timeout(PATIENCE_MS) };
  const fresh = await fetch(new Request(PAGE, { cache: "no-cache" }), options).catch(() => Response.error());
  return fresh.ok ? fresh : ((await caches.match(PAGE, { cacheName: CACHE })) ?? fresh);
}

/**
 * Every other file is in a folder that is named after its contents, and so never changes.
 * @param {Request} request
 */
async function keptFile(request) {
  const kept = await caches.match(request, { cacheName: CACHE });
  if (kept) {
    return kept;
  }
  const response = await fetch(request);
  // Translations and fonts are kept only once they have been used.
  if (response.ok && request.url.startsWith(`${PAGE}{{APP}}/languages/`)) {
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}
