// Stores a player's work as it changes. The database takes a moment, and a reload does not wait for
// it, so until then the tab's own storage has a note of what is to be written.

import { bytesIn, finishWriting, writeRecord } from "./records.js";

/**
 * @typedef {import("./records.js").Writing} Writing
 * @typedef {{ writings(): string, note_written(bytes: number): void, note_clash(): void }} Source
 * @typedef {{ onRecord(id: string, bytes: number): void, onProblem(isFailing: boolean): void }} Listener
 */

const NOTE = `unwritten ${location.pathname}`;
const NOTHING = "[]";
const NEXT_TRY_MS = 1000;

let hasAskedToPersist = false;

/** @param {string} writings @returns {void} */
function takeNote(writings) {
  try {
    if (writings === NOTHING) sessionStorage.removeItem(NOTE);
    else sessionStorage.setItem(NOTE, writings);
  } catch {
    // It is full or forbidden. The database may still be quick enough.
  }
}

/** Writes what the tab's last player had not. @returns {Promise<void>} */
export async function finishLastWork() {
  try {
    for (const writing of JSON.parse(sessionStorage.getItem(NOTE) ?? NOTHING)) await finishWriting(writing);
    takeNote(NOTHING);
  } catch {
    // The note stays for another try, and the address has the last state.
  }
}

/** Without this a browser may clear a site that is little visited. @returns {void} */
function askToPersist() {
  if (!hasAskedToPersist) void navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
}

export class Keeping {
  isWriting = false;
  isFailing = false;

  /** @param {Source} source @param {Listener} listener */
  constructor(source, listener) {
    /** It is gone once its player is. @type {Source | undefined} */
    this.source = source;
    this.listener = listener;
  }

  /** Takes up whatever is new. @returns {void} */
  keep() {
    if (!this.source) return;
    const json = this.source.writings();
    takeNote(json);
    /** @type {Writing[]} */
    const writings = JSON.parse(json);
    const latest = writings[writings.length - 1];
    if (!latest) return;
    this.listener.onRecord(latest.id, latest.after + bytesIn(latest.text));
    if (!this.isWriting) void this.write(writings[0]);
  }

  /** @returns {void} */
  stop() {
    this.source = undefined;
  }

  /** @param {Writing} writing @returns {Promise<void>} */
  async write(writing) {
    this.isWriting = true;
    askToPersist();
    const isStored = await writeRecord(writing).catch(() => undefined);
    const hasFailed = isStored === undefined;
    if (this.source && hasFailed !== this.isFailing) this.listener.onProblem(hasFailed);
    this.isFailing = hasFailed;
    if (hasFailed) await new Promise((resolve) => setTimeout(resolve, NEXT_TRY_MS));
    else if (isStored) this.source?.note_written(bytesIn(writing.text));
    else this.source?.note_clash();
    this.isWriting = false;
    this.keep();
  }
}
