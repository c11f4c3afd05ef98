// Fetches a sketch's module and its files, and keeps the page for when there is no network.

/** Such a page holds all that it needs, in addresses that are the data itself. */
export const isOneFile = import.meta.url.startsWith("data:");
const site = isOneFile ? "" : new URL(".", import.meta.url).href;
/** As in offline.js. */
const CACHE = `sketchbook ${site}`;

/** Only a secure host has one, and a private window may refuse. @returns {Promise<Cache | undefined>} */
async function openCache() {
  try {
    return isOneFile ? undefined : await globalThis.caches?.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onProgress is told of each piece that comes
 * @returns {Promise<Response>} the module or the font, unpacked as it comes
 */
export async function fetchPacked(url, onProgress) {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept;
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status}.`);
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} controller */
    transform(chunk, controller) {
      onProgress(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const unpacked = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  // Kept unpacked, it takes three times the room, and the next visit starts sooner.
  void cache?.put(url, unpacked.clone()).catch(() => undefined);
  return unpacked;
}

/**
 * Fetches files that are not packed, such as the pictures that were published with the sketch.
 * @param {Record<string, string>} addresses by the name that the sketch opens each by
 * @returns {Promise<{ name: string, bytes: Uint8Array }[]>}
 */
export function fetchNamedFiles(addresses) {
  return Promise.all(Object.entries(addresses).map(async ([name, address]) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The host answered ${response.status} for ${name}.`);
    return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
  }));
}

/** A module that does not start is not kept. @param {string} url @returns {Promise<void>} */
export async function forget(url) {
  await (await openCache())?.delete(url);
}

/** The addresses of this page, the front page and what this page has loaded. @param {string} page @returns {Set<string>} */
function filesToKeep(page) {
  const files = new Set([page, site, `${site}front.js`]);
  for (const { name } of performance.getEntriesByType("resource")) {
    // What is packed is kept as it is read.
    if (name.startsWith(site) && !name.endsWith(".bin")) files.add(name);
  }
  return files;
}

/**
 * Keeps what this page has loaded, and drops its older builds. Only our own pages keep anything, so
 * the cache never holds another program's files.
 * @param {string} [module] the address of the one that it runs
 * @returns {Promise<void>}
 */
export async function keepForOffline(module) {
  const cache = await openCache();
  if (!cache || !navigator.serviceWorker) return;
  const page = new URL(".", location.href).href;
  const files = filesToKeep(page);
  await Promise.allSettled([...files].map((url) => cache.add(new Request(url, { cache: "no-cache" }))));
  await navigator.serviceWorker.register(`${site}offline.js`).catch(() => undefined);
  if (!module) return;
  for (const { url } of await cache.keys()) {
    const isInUse = files.has(url) || url === module;
    if (url.startsWith(`${page}build-`) && !isInUse) await cache.delete(url);
  }
}
