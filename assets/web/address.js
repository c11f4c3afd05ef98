// The tab's address and its place in the history. The address is a link to the screen. The history's
// entry also names the record that has all of the tab's work, which a pasted link does not.

/** Safari refuses to change the address much more often. */
const ADDRESS_MS = 350;
/** An address for work that no link can hold. It opens only in this browser. */
const KEPT_WORK = /^#work=([0-9a-f]{16})$/;

/** A reload can lose the history's entry, if the address changes as the page goes. So the tab has a copy. */
const LAST_ENTRY = `record ${location.pathname}`;

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let isReloaded = navigation?.type === "reload";
/** The fragment that the running sketch came from, or last wrote. */
let ours = location.hash;
/** @type {string | undefined} */
let record;
/** How long that record is, with all that the address has. */
let bytes = 0;
let timer = 0;
let isStale = false;

/** Takes the address as it is now. @returns {{ fragment: string, record?: string, bytes: number, isOnlyKept: boolean }} */
export function readAddress() {
  ours = location.hash;
  isStale = false;
  const named = ours.match(KEPT_WORK)?.[1];
  const entry = (isReloaded && lastEntry()) || history.state;
  isReloaded = false;
  noteRecord(entry?.record ?? named, entry?.bytes ?? 0);
  return { fragment: ours.slice(1), record, bytes, isOnlyKept: Boolean(named) };
}

/** @returns {{ record?: string, bytes: number } | null} */
function lastEntry() {
  try {
    return JSON.parse(sessionStorage.getItem(LAST_ENTRY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string | undefined} id @param {number} length @returns {void} */
export function noteRecord(id, length) {
  record = id;
  bytes = length;
  try {
    sessionStorage.setItem(LAST_ENTRY, JSON.stringify({ record, bytes }));
  } catch {
    // It is full or forbidden. The history's entry is mostly enough.
  }
}

/** @param {string | undefined} fragment @returns {void} */
export function writeAddress(fragment) {
  isStale = false;
  // A link that has just been pasted is read a moment later, and must still be there.
  if (location.hash !== ours) return;
  const kept = record ? `#work=${record}` : location.hash;
  replaceFragment({ record, bytes }, fragment === undefined ? kept : `#${fragment}`);
}

/** A file for pupils opens at its own state, unless the address has another. @param {string} fragment @returns {void} */
export function startAt(fragment) {
  if (fragment && !location.hash) replaceFragment(null, `#${fragment}`);
}

/** In a frame, a bare fragment would count from the outer page's address. @param {unknown} state @param {string} hash @returns {void} */
function replaceFragment(state, hash) {
  history.replaceState(state, "", location.href.split("#")[0] + hash);
  ours = location.hash;
}

/** Writes the address now, or as soon as it may be. @param {() => void} write @returns {void} */
export function writeAddressSoon(write) {
  isStale = true;
  if (timer) return;
  write();
  timer = window.setTimeout(() => {
    timer = 0;
    if (isStale) writeAddressSoon(write);
  }, ADDRESS_MS);
}
