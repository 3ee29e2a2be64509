// Serves one whole release from the device. Every file's address changes with its content, except
// the page itself and its few fixed companions, so a page can only ever load its own release.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** @param {string} part */
const ownName = (part) => `clinch-${part}-${new URL(scope).pathname}`;

/**
 * Half-way through a deployment a host may still serve the previous page. Other files carry a
 * hash, but hosts add to HTML, so the page is known by its release mark.
 * @type {import("workbox-core").WorkboxPlugin}
 */
const onlyThisRelease = {
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    if (new URL(request.url).pathname !== new URL(scope).pathname) return response;
    return (await response.clone().text()).includes(RELEASE.id) ? response : null;
  },
};

const caches = /** @type {const} */ (["runtime", "app"]).map((part) => {
  const cache = new PrecacheController({ cacheName: ownName(part), plugins: [onlyThisRelease] });
  cache.addToCacheList(RELEASE[part]);
  return cache;
});

// Any query is ignored: chat apps and stores add their own to a link.
for (const cache of caches) {
  registerRoute(
    new PrecacheRoute(cache, {
      ignoreURLParametersMatching: [/./],
      urlManipulation: ({ url }) =>
        url.href.startsWith(`${scope}index.html`) ? [new URL(scope)] : [],
    }),
  );
}
// A tab that is still on an earlier release keeps getting that release's files.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}app/`) || url.href.startsWith(`${scope}runtime/`),
  async ({ request }) => (await worker.caches.match(request)) ?? fetch(request),
);

/** @param {() => Promise<void>} work Installing and pruning must not overlap. */
const alone = (work) => navigator.locks.request(ownName("caches"), work);

// If any file fails the install fails, and the active release carries on untouched.
worker.addEventListener("install", (event) => {
  event.waitUntil(
    alone(async () => {
      for (const cache of caches) await cache.install(event);
    }),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "hello") {
    event.source?.postMessage({ release: RELEASE.id });
    if (event.data.release === RELEASE.id) event.waitUntil(alone(() => prune(event)));
  }
});

/**
 * Drop other releases' files, unless another tab or a coming update may need them.
 * @param {ExtendableEvent} event
 */
async function prune(event) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(scope)).length > 1) return;
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const cache of caches) await cache.activate(event);
}
