// The service worker. It asks the host first, so a new version comes at once, and falls back on
// what it has kept. A build has its hash in its name, so one that is kept is never asked for again.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 4000;

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const cache = await caches.open(worker.registration.scope);
  const kept = await cache.match(url);
  if (kept && /\/build-\w+\.\w+$/.test(url)) return kept;
  try {
    const signal = kept ? AbortSignal.timeout(PATIENCE_MS) : null;
    const fresh = await fetch(url, { cache: "no-cache", redirect: request.redirect, signal });
    if (kept && fresh.status >= 500) return kept;
    // Half of an answer is no answer.
    if (kept) await fresh.clone().arrayBuffer();
    if (fresh.ok) await cache.put(url, fresh.clone()).catch(() => undefined);
    return fresh;
  } catch (error) {
    if (kept) return kept;
    throw error;
  }
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  // The page keeps a module itself, as it reads it.
  if (event.request.method === "GET" && !event.request.url.endsWith(".bin")) event.respondWith(answer(event.request));
});
