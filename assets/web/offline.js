// The service worker of a sketchbook site.
//
// It answers for the site's own files and for nothing else, since another program may be at the
// same address tomorrow. It asks the host first, so a new version comes at once, and falls back on
// what the site's pages have kept. It keeps nothing itself. Once the site is gone, it goes too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;

/** @type {string[]} */
const OWN_FILES = [/* `web` lists them here. */];
/** As in loader.js. */
const CACHE = `sketchbook ${site}`;
/** The worker of release 666bbb2 kept other programs' pages as well, in a cache of this name. */
const OLD_CACHE = site;
/** How this file starts, which tells it from whatever else a host may answer. */
const FIRST_WORDS = "// The service worker of a sketchbook site.";
const PATIENCE_MS = 4000;
const TOO_MANY_REQUESTS = 429;
const FIRST_SERVER_ERROR = 500;

const ownAddresses = new Set(OWN_FILES.map((file) => addressOf(new URL(file, site).href)));
/** What the latest look at the host has found, or will. */
let isSiteGone = Promise.resolve(false);
let hasLeft = false;

/** The one address by which a file is kept. @param {string} url @returns {string} */
function addressOf(url) {
  return url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

/** A build has its hash in its name, so it never changes. @param {string} address @returns {boolean} */
function isBuild(address) {
  return /\/build-\w+\.\w+$/.test(address);
}

/** @param {Response} response @returns {boolean} */
function isHostInTrouble(response) {
  return response.status >= FIRST_SERVER_ERROR || response.status === TOO_MANY_REQUESTS;
}

/** @param {Request} request @returns {Promise<Response>} */
async function askHost(request) {
  const response = await fetch(request, { cache: "no-cache" });
  // Half of an answer is no answer.
  await response.clone().arrayBuffer();
  return response;
}

/** @param {Promise<Response>} answer @returns {Promise<Response | undefined>} */
function ifGoodAndInTime(answer) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(undefined), PATIENCE_MS);
    answer.then(
      (response) => resolve(isHostInTrouble(response) ? undefined : response),
      () => resolve(undefined),
    );
  });
}

/** A host that cannot be reached may still have the site. @returns {Promise<boolean>} */
async function lookWhetherSiteIsGone() {
  const response = await ifGoodAndInTime(askHost(new Request(worker.location.href, { redirect: "manual" })));
  if (!response) return false;
  const text = await response.text();
  return !text.startsWith(FIRST_WORDS);
}

/** @returns {Promise<void>} */
async function leaveIfSiteIsGone() {
  isSiteGone = lookWhetherSiteIsGone();
  if (!(await isSiteGone)) return;
  hasLeft = true;
  await caches.delete(CACHE);
  await worker.registration.unregister();
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const address = addressOf(request.url);
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (isBuild(address)) return kept;
  const asked = askHost(request);
  const fresh = await ifGoodAndInTime(asked);
  if (fresh) return fresh;
  // Another program's error, or its slow page, is not ours to cover up.
  return (await isSiteGone) ? asked : kept;
}

/** @returns {Promise<void>} */
async function takeOver() {
  await caches.delete(OLD_CACHE);
  await worker.clients.claim();
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (hasLeft) return;
  if (request.mode === "navigate") event.waitUntil(leaveIfSiteIsGone());
  if (request.method === "GET" && ownAddresses.has(addressOf(request.url))) {
    event.respondWith(answer(request));
  }
});
