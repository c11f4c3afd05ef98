// Fetches a sketch's module, and keeps the page for when there is no network.

export const site = new URL(".", import.meta.url).href;

/** Only a secure host has one, and a private window may refuse. @returns {Promise<Cache | undefined>} */
async function openCache() {
  return globalThis.caches?.open(site).catch(() => undefined);
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<Response>} the module, unpacked as it comes
 */
export async function fetchModule(url, onProgress) {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept;
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
  let bytes = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} controller */
    transform(chunk, controller) {
      onProgress((bytes += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const unpacked = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  // Kept unpacked, it takes three times the room, and the next visit starts sooner.
  void cache?.put(url, unpacked.clone()).catch(() => undefined);
  return unpacked;
}

/** A module that does not start is not kept. @param {string} url @returns {Promise<void>} */
export async function forget(url) {
  await (await openCache())?.delete(url);
}

/**
 * Keeps what this page has loaded, and drops its older builds.
 * @param {string} [build]
 * @returns {Promise<void>}
 */
export async function keepForOffline(build) {
  const cache = await openCache();
  if (!cache || !navigator.serviceWorker) return;
  const page = location.href.replace(/[?#].*/, "");
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const wanted = new Set([page, site, `${site}front.js`, ...loaded.filter((url) => !url.endsWith(".bin"))]);
  const missing = async (/** @type {string} */ url) => (await cache.match(url)) ?? cache.add(url);
  await Promise.allSettled([...wanted].map(missing));
  await navigator.serviceWorker.register(`${site}offline.js`).catch(() => undefined);
  for (const { url } of await cache.keys()) {
    if (build && url.startsWith(new URL("build-", page).href) && !url.includes(build)) await cache.delete(url);
  }
}
