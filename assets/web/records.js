// Keeps each tab's work in the browser's own database, as a log that is added to. What is in a log is
// described in src/stage/runtime/record. A record of the first version has a summary and files too.

/**
 * @typedef {{ name: string, key: string, cameInLink: boolean }} NamedFile
 * @typedef {{ id: string, page: string, changed: number, bytes?: number, summary?: string, files?: NamedFile[] }} Head
 * @typedef {{ id: string, after: number, text: string }} Writing
 * @typedef {{ stored: object, bytes: number, files: (NamedFile & { bytes: Uint8Array })[] }} KeptRecord
 * @typedef {{ heads: IDBObjectStore, logs: IDBObjectStore, files: IDBObjectStore }} Stores
 */

const DATABASE = "sketchbook";
const STORES = ["heads", "logs", "files"];
/** Each sketch has its own records. */
const page = location.pathname.replace(/index\.html$/, "");

/** @param {string} text @returns {number} */
export const bytesIn = (text) => new TextEncoder().encode(text).length;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("heads", { keyPath: "id" });
    request.result.createObjectStore("logs", { autoIncrement: true }).createIndex("id", "id");
    request.result.createObjectStore("files");
  };
  return answerTo(request);
}

/**
 * Does `work` in one transaction, so that all of it is stored or none. Each has a connection of its
 * own, since iOS closes those of a tab in the background.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work @returns {Promise<T>}
 */
async function inTransaction(mode, work) {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(STORES, mode);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [heads, logs, files] = STORES.map((name) => transaction.objectStore(name));
    const [outcome] = await Promise.all([work({ heads, logs, files }), finished]);
    return outcome;
  } finally {
    database.close();
  }
}

/** With the latest first. @param {Stores} stores @returns {Promise<Head[]>} */
async function headsOfThisSketch({ heads }) {
  /** @type {Head[]} */
  const all = await answerTo(heads.getAll());
  return all.filter((head) => head.page === page).sort((one, other) => other.changed - one.changed);
}

/** As the stage's `EarlierWork`. @returns {Promise<object[]>} */
export async function listRecords() {
  const heads = await inTransaction("readonly", headsOfThisSketch);
  return heads.map(({ id, changed }) => ({ id, age_in_seconds: (Date.now() - changed) / 1000 }));
}

/** @param {Stores} stores @param {string} id @returns {Promise<string>} */
async function readLog({ logs }, id) {
  const parts = await answerTo(logs.index("id").getAll(id));
  return parts.map((part) => part.lines).join("");
}

/** `stored` is as the stage's `Stored`. @param {string} id @returns {Promise<KeptRecord | undefined>} */
export function readRecord(id) {
  return inTransaction("readonly", async (stores) => {
    /** @type {Head | undefined} */
    const head = await answerTo(stores.heads.get(id));
    if (head?.page !== page) return undefined;
    const { summary, bytes = 0, files = [] } = head;
    const log = await readLog(stores, id);
    const withBytes = files.map(async (file) => ({ ...file, bytes: await answerTo(stores.files.get(file.key)) }));
    const stored = summary === undefined ? { Log: { id, log } } : { FirstVersion: { id, summary, log } };
    return { stored, bytes, files: await Promise.all(withBytes) };
  });
}

let lastChange = 0;

/** @param {Writing} writing @returns {Promise<boolean>} false if the record is no longer as it was left */
export function writeRecord(writing) {
  return inTransaction("readwrite", (stores) => append(stores, writing));
}

/** @param {Stores} stores @param {Writing} writing @returns {Promise<boolean>} */
async function append(stores, { id, after, text }) {
  /** @type {Head | undefined} */
  const head = await answerTo(stores.heads.get(id));
  if ((head?.bytes ?? 0) !== after) return false;
  if (head?.summary !== undefined) await remove(stores, [id]);
  // Two records that are written in one millisecond still have their order.
  lastChange = Math.max(Date.now(), lastChange + 1);
  stores.logs.add({ id, lines: text });
  stores.heads.put({ id, page, changed: lastChange, bytes: after + bytesIn(text) });
  return true;
}

/** Writes what a page that has gone may or may not have written. @param {Writing} writing @returns {Promise<boolean>} */
export function finishWriting({ id, after, text }) {
  return inTransaction("readwrite", async (stores) => {
    /** @type {Head | undefined} */
    const head = await answerTo(stores.heads.get(id));
    const log = new TextEncoder().encode(head?.bytes ? await readLog(stores, id) : "");
    const written = new TextDecoder().decode(log.slice(after));
    if (log.length < after || !text.startsWith(written)) return false;
    return text === written || append(stores, { id, after: log.length, text: text.slice(written.length) });
  });
}

/** `removal` is as the stage's `Removal`. @param {"All" | { One: string }} removal @returns {Promise<void>} */
export function removeRecords(removal) {
  return inTransaction("readwrite", async (stores) => {
    const heads = await headsOfThisSketch(stores);
    await remove(stores, removal === "All" ? heads.map((head) => head.id) : [removal.One]);
  });
}

/** Also removes each file that no record names any more. @param {Stores} stores @param {string[]} ids @returns {Promise<void>} */
async function remove({ heads, logs, files }, ids) {
  for (const id of ids) {
    heads.delete(id);
    for (const key of await answerTo(logs.index("id").getAllKeys(id))) logs.delete(key);
  }
  /** @type {Head[]} */
  const left = await answerTo(heads.getAll());
  const named = new Set(left.flatMap((head) => head.files ?? []).map((file) => file.key));
  for (const key of await answerTo(files.getAllKeys())) {
    if (!named.has(String(key))) files.delete(key);
  }
}
