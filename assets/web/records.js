// Keeps each tab's work in the browser's own database: a summary, a log that is added to, and the
// files that were opened. What is in them is described in src/stage/runtime/record.

/**
 * @typedef {{ name: string, key: string, cameInLink: boolean }} NamedFile
 * @typedef {{ id: string, page: string, summary: string, changed: number, files: NamedFile[] }} Head
 * @typedef {{ id: string, summary: string, lines: string, isWhole: boolean, files: NamedFile[], mostRecords: number }} Writing
 * @typedef {{ summary: string, log: string, files: (NamedFile & { bytes: Uint8Array })[] }} KeptRecord
 * @typedef {{ heads: IDBObjectStore, logs: IDBObjectStore, files: IDBObjectStore }} Stores
 */

const DATABASE = "sketchbook";
const STORES = ["heads", "logs", "files"];
/** Each sketch has its own records. */
const page = location.pathname.replace(/index\.html$/, "");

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

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * Does `work` in one transaction, so that all of it is stored or none.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work @returns {Promise<T>}
 */
async function inTransaction(mode, work) {
  database ??= openDatabase();
  const transaction = (await database).transaction(STORES, mode);
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [heads, logs, files] = STORES.map((name) => transaction.objectStore(name));
  const [outcome] = await Promise.all([work({ heads, logs, files }), finished]);
  return outcome;
}

/** With the latest first. @param {Head[]} heads @returns {Head[]} */
function ofThisSketch(heads) {
  return heads.filter((head) => head.page === page).sort((one, other) => other.changed - one.changed);
}

/** As the stage's `EarlierWork`. @returns {Promise<object[]>} */
export async function listRecords() {
  const heads = await inTransaction("readonly", ({ heads }) => answerTo(heads.getAll()));
  return ofThisSketch(heads).map(({ id, summary, changed }) => {
    const { title, gestures } = JSON.parse(summary);
    return { id, title, gestures, age_in_seconds: (Date.now() - changed) / 1000 };
  });
}

/** @param {string} id @returns {Promise<KeptRecord | undefined>} */
export function readRecord(id) {
  return inTransaction("readonly", async ({ heads, logs, files }) => {
    /** @type {Head | undefined} */
    const head = await answerTo(heads.get(id));
    if (head?.page !== page) return undefined;
    const parts = await answerTo(logs.index("id").getAll(id));
    const withBytes = head.files.map(async (file) => ({ ...file, bytes: await answerTo(files.get(file.key)) }));
    return { summary: head.summary, log: parts.map((part) => part.lines).join(""), files: await Promise.all(withBytes) };
  });
}

/**
 * @param {Writing} writing
 * @param {(name: string) => Uint8Array | undefined} bytesOf
 * @returns {Promise<boolean>} false if the record that it adds to is gone
 */
export function writeRecord(writing, bytesOf) {
  const { id, summary, lines, isWhole } = writing;
  return inTransaction("readwrite", async (stores) => {
    if (isWhole) await removeLog(stores, id);
    else if (!(await answerTo(stores.heads.count(id)))) return false;
    if (lines) stores.logs.add({ id, lines });
    stores.heads.put({ id, page, summary, changed: Date.now(), files: writing.files });
    for (const { name, key } of writing.files) {
      if (!(await answerTo(stores.files.count(key)))) stores.files.put(bytesOf(name), key);
    }
    if (isWhole) await removeTheOldest(stores, writing.mostRecords);
    return true;
  });
}

/** @param {Stores} stores @param {string} id @returns {Promise<void>} */
async function removeLog({ logs }, id) {
  for (const key of await answerTo(logs.index("id").getAllKeys(id))) logs.delete(key);
}

/** Also removes each file that no record names any more. @param {Stores} stores @param {number} most @returns {Promise<void>} */
async function removeTheOldest(stores, most) {
  /** @type {Head[]} */
  const heads = await answerTo(stores.heads.getAll());
  const oldest = ofThisSketch(heads).slice(most);
  for (const { id } of oldest) {
    stores.heads.delete(id);
    await removeLog(stores, id);
  }
  const kept = heads.filter((head) => !oldest.includes(head));
  const named = new Set(kept.flatMap((head) => head.files.map((file) => file.key)));
  for (const key of await answerTo(stores.files.getAllKeys())) {
    if (!named.has(String(key))) stores.files.delete(key);
  }
}
