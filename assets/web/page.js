// A sketch's page. It passes events in and carries effects out; the sketch itself is all Rust.

import { noteRecord, readAddress, startAt, writeAddress, writeAddressSoon } from "./address.js";
import { Controls } from "./controls.js";
import { followKeys, followPointer, tap } from "./input.js";
import { Keeping, finishLastWork } from "./keeping.js";
import { fetchNamedFiles, fetchPacked, forget, isOneFile, keepForOffline } from "./loader.js";
import { oneFilePage } from "./one-file.js";
import { copy, download } from "./outside.js";
import { listRecords, readRecord, removeRecords } from "./records.js";

/**
 * What src/stage/platform/web exports.
 * @typedef {{ longest_side(): number }} Screen
 * @typedef {object} Player
 * @property {(input: string, screen: Screen) => string} give
 * @property {(screen: Screen) => string} draw
 * @property {() => string | undefined} fragment
 * @property {(isDark: boolean, isCalm: boolean) => void} follow_device
 * @property {() => void} settle
 * @property {() => string} writings
 * @property {(bytes: number) => void} note_written
 * @property {() => void} note_clash
 * @property {() => void} free
 * @typedef {object} Players
 * @property {(fragment: string, page: string | undefined, isDark: boolean, isCalm: boolean) => Player} of_link
 * @property {(stored: string, page: string | undefined, isDark: boolean, isCalm: boolean) => Player} of_record
 * @typedef {object} Build
 * @property {(options: { module_or_path: Promise<Response> }) => Promise<unknown>} default
 * @property {Players} Player
 * @property {(canvas: HTMLCanvasElement) => Promise<Screen | undefined>} connect
 * @property {(name: string, bytes: Uint8Array, cameInLink: boolean) => void} hand_over
 * @property {(name: string, bytes: Uint8Array, cameInLink: boolean) => void} offer
 * @property {(sans: Uint8Array, bold: Uint8Array, book: Uint8Array) => void} take_fonts
 * @property {() => void} work
 * @typedef {{ Title?: string, Status?: string, RedrawAfter?: number, FullScreen?: boolean,
 *   Controls?: import("./controls.js").Tree, Playing?: boolean | null,
 *   Typing?: boolean, InLesson?: boolean, Copy?: string, Files?: "ListRecords" | FileRequest }} Effect
 * @typedef {{ ReadRecord?: [string, string], RemoveRecords?: "All" | { One: string }, SavePage?: string }} FileRequest
 */

const MOST_FILE_BYTES = 64 << 20;
const FRAME_MS = 16;
/** A frame that is due sooner is left to the display's own pace. */
const SHORTEST_WAIT_MS = 30;
const MOST_SCALE = 2;
const NO_WEBGL = "This browser has no WebGL2, which the sketch draws with. Turn on its graphics acceleration, or try another browser.";
const TOO_OLD = "This browser is too old to unpack the sketch. It needs Safari 16.4, Chrome 108 or Firefox 113, or a later one.";
const NOT_KEPT_HERE = "This work was too long for a link, so only the browser that it was made in has it.";
const NOT_STORED = "This browser is not keeping your work. Before you leave, use Work as a file, under Settings.";

/** @param {string} id @returns {HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const stage = element("stage");
const cover = element("cover");
const field = /** @type {HTMLInputElement} */ (element("typing"));
const picker = /** @type {HTMLInputElement} */ (element("file"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const fingersOnly = matchMedia("(hover: none) and (pointer: coarse)");
const { dataset } = document.body;
/** The address of each thing that the page is made of. @type {Record<string, string>} */
const parts = JSON.parse(dataset.parts ?? "{}");
/** The same for the files that the sketch opens by name. @type {Record<string, string>} */
const namedFiles = JSON.parse(dataset.files ?? "{}");
const sketchName = dataset.name ?? "sketch";

/** @type {Build} */ let build;
/** @type {Player | undefined} */ let player;
/** @type {Keeping | undefined} */ let keeping;
/** @type {Screen | undefined} */ let screen;
let canvas = document.createElement("canvas");
/** Pixels of the picture to one of CSS. */
let scale = 1;
let frameRequest = 0;
let frameTimer = 0;
let isTyping = false;
let hasFailed = false;
let hasPanicked = false;
/** @type {import("./input.js").Listener} */
const listener = { give, scale: () => scale, hasPanel: () => controls.hasPanel, takeFocus: focus };
/** @type {Controls} */
const controls = new Controls(stage, listener);

/** @param {string} message @param {boolean} [hasWayOn] @returns {void} */
function stop(message, hasWayOn = true) {
  if (hasFailed) return;
  keeping?.stop();
  player = undefined;
  hasFailed = true;
  element("message").textContent = message;
  element("afresh").hidden = !hasWayOn;
  cover.hidden = false;
  progress.hidden = true;
  element("share-loaded").hidden = true;
}

/** @param {unknown} error @returns {string} */
const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} input @returns {void} */
function give(input) {
  if (player && screen) performAll(player.give(JSON.stringify(input), screen));
}

/** @returns {void} */
function redraw() {
  frameRequest ||= requestAnimationFrame(drawFrame);
}

/** @returns {void} */
function drawFrame() {
  frameRequest = 0;
  if (!player || !screen || canvas.getContext("webgl2")?.isContextLost()) return;
  try {
    performAll(player.draw(screen));
    cover.hidden = true;
  } catch (error) {
    stop(`The sketch stopped.\n${wordsOf(error)}`);
  }
}

/** @param {number} seconds @returns {void} */
function redrawAfter(seconds) {
  clearTimeout(frameTimer);
  if (seconds * 1000 < SHORTEST_WAIT_MS) redraw();
  else frameTimer = window.setTimeout(redraw, seconds * 1000 - FRAME_MS);
}

/** @param {string} json @returns {void} */
function performAll(json) {
  for (const effect of /** @type {(Effect | string)[]} */ (JSON.parse(json))) {
    if (effect === "Redraw") redraw();
    else if (typeof effect !== "string") perform(effect);
  }
}

/** @param {Effect} effect @returns {void} */
function perform(effect) {
  if (effect.RedrawAfter !== undefined) redrawAfter(effect.RedrawAfter);
  else if (effect.Title !== undefined) document.title = effect.Title;
  else if (effect.Status !== undefined) element("status").textContent = effect.Status;
  else if (effect.Controls !== undefined) controls.show(effect.Controls);
  else if (effect.Playing !== undefined) showPlaying(effect.Playing);
  else if (effect.FullScreen !== undefined) setFullScreen(effect.FullScreen);
  else if (effect.Copy !== undefined) void copyText(effect.Copy);
  else if (effect.Typing !== undefined) setTyping(effect.Typing);
  else if (effect.InLesson !== undefined) document.body.classList.toggle("in-lesson", effect.InLesson);
  else if (effect.Files === "ListRecords") void showRecords();
  else if (effect.Files?.ReadRecord) void giveRecord(...effect.Files.ReadRecord);
  else if (effect.Files?.RemoveRecords) void removeRecords(effect.Files.RemoveRecords).finally(showRecords);
  else if (effect.Files?.SavePage !== undefined) void savePage(effect.Files.SavePage);
}

/** @param {string} address @returns {string} */
const inFull = (address) => (isOneFile ? address : new URL(address, location.href).href);

/** By which others can reach this page. That of a file on a disk would only give its folders away. @returns {string | undefined} */
function ownAddress() {
  const isOnTheWeb = /^https?:$/.test(location.protocol);
  return isOnTheWeb ? location.origin + location.pathname.replace(/\/index\.html$/, "/") : undefined;
}

/** @param {string} fragment @returns {Promise<void>} */
async function savePage(fragment) {
  try {
    download(`${sketchName}-for-pupils.html`, await oneFilePage(parts, namedFiles, fragment));
    give({ Notice: "It is in your downloads, and opens with no network." });
  } catch (error) {
    give({ Notice: `Not saved. Check the network. ${wordsOf(error)}` });
  }
}

/** @param {boolean} on @returns {void} */
function setTyping(on) {
  if (on === isTyping) return;
  isTyping = on;
  focus();
}

/** @returns {void} */
function focus() {
  (controls.focused ?? (isTyping ? field : stage)).focus({ preventScroll: true });
}

/** @param {boolean | null} isPlaying @returns {void} */
function showPlaying(isPlaying) {
  element("pause").hidden = isPlaying === null;
  element("pause").classList.toggle("paused", !isPlaying);
  element("pause-label").textContent = isPlaying ? "Pause" : "Play";
}

/** @param {boolean} on @returns {void} */
function setFullScreen(on) {
  if (on) stage.parentElement?.requestFullscreen().catch(() => give({ Notice: "This browser refuses full screen." }));
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** @param {string} text @returns {Promise<void>} */
async function copyText(text) {
  if (!(await copy(text))) give("CopyRefused");
}

/** Stores what is new, and has the address follow. @returns {void} */
function keepState() {
  if (!player) return;
  keeping?.keep();
  writeAddressSoon(followState);
}

/** @returns {void} */
function followState() {
  if (player) writeAddress(player.fragment());
}

/** @param {boolean} isFailing @returns {void} */
function tellOfKeeping(isFailing) {
  give({ KeepingProblem: isFailing ? NOT_STORED : null });
}

/** For when the page may be about to go. @returns {void} */
function keepLastState() {
  player?.settle();
  keepState();
  followState();
}

/** @returns {Promise<void>} */
async function showRecords() {
  give({ Records: await listRecords().catch(() => []) });
}

/** @param {string | undefined} id @returns {Promise<import("./records.js").KeptRecord | undefined>} */
async function fetchRecord(id) {
  return id ? readRecord(id).catch(() => undefined) : undefined;
}

/** A record of the first version has its files beside it. @param {import("./records.js").KeptRecord | undefined} record @returns {void} */
function offerFilesOf(record) {
  for (const { name, bytes, cameInLink } of record?.files ?? []) build.offer(name, bytes, cameInLink);
}

/** @param {string} use @param {string} id @returns {Promise<void>} */
async function giveRecord(use, id) {
  const record = await fetchRecord(id);
  offerFilesOf(record);
  give({ Record: [use, record?.stored ?? null] });
}

/** Of several files, a lesson is the one to open, and the others are what it names. @param {FileList | null | undefined} list @returns {Promise<void>} */
async function openFiles(list) {
  const files = [...(list ?? [])];
  const large = files.find((file) => file.size > MOST_FILE_BYTES);
  if (large) return give({ Notice: `${large.name} is over ${MOST_FILE_BYTES >> 20} MiB. Use a smaller file.` });
  const contents = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  if (!player || files.length === 0) return;
  files.forEach((file, index) => build.offer(file.name, contents[index], false));
  give({ Dropped: files.map((file) => file.name) });
}

/** @returns {void} */
function measure() {
  if (hasPanicked) return;
  const { width, height } = stage.getBoundingClientRect();
  const mostThatFits = (screen?.longest_side() ?? Infinity) / Math.max(width, height);
  scale = Math.min(devicePixelRatio, MOST_SCALE, mostThatFits);
  const pixels = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  give({ Resized: { pixels, scale_factor: scale, is_full_screen: Boolean(document.fullscreenElement) } });
}

/** @returns {void} */
function measureAfresh() {
  give("PainterLost");
  measure();
}

/** A context that is lost is never used again: a new canvas takes its place. @returns {Promise<void>} */
async function connect() {
  screen = undefined;
  canvas = document.createElement("canvas");
  canvas.addEventListener("webglcontextlost", () => setTimeout(() => void connect(), 200));
  screen = await build.connect(canvas);
  element("picture").replaceChildren(canvas);
  if (screen) measureAfresh();
  // The graphics driver may still be starting again.
  else if (player) setTimeout(() => void connect(), 2000);
  else stop(NO_WEBGL, false);
}

/**
 * Gives nothing if the record does not open and the address has the state too.
 * @param {import("./records.js").KeptRecord} record @param {boolean} isOnlyKept @returns {Player | undefined}
 */
function playerOfRecord(record, isOnlyKept) {
  offerFilesOf(record);
  try {
    return build.Player.of_record(JSON.stringify(record.stored), ownAddress(), dark.matches, calm.matches);
  } catch (error) {
    if (isOnlyKept) throw error;
    return undefined;
  }
}

/** Starts the sketch from the tab's own record, or else from the link. @returns {Promise<void>} */
async function followAddress() {
  // A panic leaves the module in no state to go on.
  if (hasPanicked) return location.reload();
  keepLastState();
  keeping?.stop();
  player?.free();
  player = undefined;
  hasFailed = false;
  isTyping = false;
  const address = readAddress();
  await finishLastWork();
  const record = await fetchRecord(address.record);
  if (player || location.hash.slice(1) !== address.fragment) return;
  try {
    // A record that lacks the last of the work is of less use than an address that has it.
    const isStale = record && record.bytes < address.bytes && !address.isOnlyKept;
    if (record && !isStale) player = playerOfRecord(record, address.isOnlyKept);
    else if (address.isOnlyKept) return stop(NOT_KEPT_HERE);
    player ??= build.Player.of_link(address.fragment, ownAddress(), dark.matches, calm.matches);
  } catch (error) {
    return stop(`This link does not work.\n${wordsOf(error)}`);
  }
  keeping = new Keeping(player, { onRecord: noteRecord, onProblem: tellOfKeeping });
  followDevice();
  focus();
}

/** @returns {void} */
function followDevice() {
  player?.follow_device(dark.matches, calm.matches);
  measure();
  give({ TouchScreen: fingersOnly.matches });
}

/** @param {string} name @returns {string} */
function loadSetting(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} text @returns {boolean} */
function storeSetting(name, text) {
  try {
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

// Unlike a timer, a message is not slowed down when one follows another.
const slices = new MessageChannel();
let isWorkDue = false;
slices.port1.onmessage = () => {
  isWorkDue = false;
  if (player) build.work();
};

/** @returns {void} */
function scheduleWork() {
  if (!isWorkDue) slices.port2.postMessage("work");
  isWorkDue = true;
}

// What src/stage/platform/web/services.rs imports.
Object.assign(globalThis, {
  sketchbook: {
    clock: () => performance.now() / 1000,
    wake: redraw,
    schedule: scheduleWork,
    // The player is in the middle of a call just now.
    stateChanged: () => queueMicrotask(keepState),
    load: loadSetting,
    store: storeSetting,
    download: (/** @type {string} */ name, /** @type {Uint8Array} */ data) => download(name, new Blob([data.slice()])),
    fail: (/** @type {string} */ message) => {
      hasPanicked = true;
      stop(`The sketch stopped.\n${message}`);
    },
  },
});

/** The page has its source's markup as text, since parsing all of that would delay the first picture. @returns {void} */
function parseListing() {
  const listing = document.getElementById("listing");
  if (listing) listing.outerHTML = listing.textContent ?? "";
}

/** @param {boolean} isShown @returns {void} */
function showSource(isShown) {
  parseListing();
  element("code").hidden = !isShown;
  element("source").setAttribute("aria-expanded", String(isShown));
  document.body.classList.toggle("with-source", isShown);
  if (isShown) element("hide-source").focus();
  else focus();
}

/** @param {Element} button @returns {void} */
function useTool(button) {
  if (button.id === "source") return showSource(element("code").hidden);
  if (button.id === "open") picker.click();
  else if (button.id === "full") setFullScreen(!document.fullscreenElement);
  else if (button.id === "save") give("OfferToSave");
  else tap(listener, button.getAttribute("data-key") ?? "");
  focus();
}

/** @returns {void} */
function listen() {
  followPointer(stage, listener);
  followKeys(stage, field, listener);
  // A phone opens its keyboard only for a finished tap, and a press would take the focus from the field.
  stage.addEventListener("mousedown", (event) => event.preventDefault());
  stage.addEventListener("click", focus);
  for (const button of document.querySelectorAll("nav button")) {
    button.addEventListener("click", () => useTool(button));
  }
  element("hide-source").addEventListener("click", () => showSource(false));
  element("full").hidden = !document.fullscreenEnabled;
  picker.addEventListener("change", () => void openFiles(picker.files).then(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles(event.dataTransfer?.files);
  });
  new ResizeObserver(measure).observe(stage);
  addEventListener("hashchange", () => void followAddress());
  addEventListener("beforeunload", keepLastState);
  addEventListener("pagehide", keepLastState);
  document.addEventListener("visibilitychange", keepLastState);
  for (const setting of [dark, calm, fingersOnly]) setting.addEventListener("change", followDevice);
}

let bytesLoaded = 0;

/** @param {number} bytes @returns {void} */
function showProgress(bytes) {
  bytesLoaded += bytes;
  progress.value = bytesLoaded / Number(dataset.bytes);
  element("share-loaded").textContent = `${Math.round(100 * progress.value)}%`;
}

/** @returns {Promise<Uint8Array[]>} the plain face, the bold one and the book face */
async function fetchFonts() {
  const book = fetchPacked(inFull(parts.book), showProgress).then((response) => response.arrayBuffer());
  const [[sans, bold], bookBytes] = await Promise.all([fetchNamedFiles({ sans: parts.sans, bold: parts.bold }), book]);
  return [sans.bytes, bold.bytes, new Uint8Array(bookBytes)];
}

/** @returns {Promise<void>} */
async function loadBuild() {
  const module = fetchPacked(inFull(parts.module), showProgress);
  build = await import(inFull(parts.glue));
  await build.default({ module_or_path: module });
}

/** @returns {Promise<void>} */
async function start() {
  const [, [sans, bold, book], files] = await Promise.all([loadBuild(), fetchFonts(), fetchNamedFiles(namedFiles)]);
  build.take_fonts(sans, bold, book);
  for (const { name, bytes } of files) build.hand_over(name, bytes, false);
  await connect();
  if (!screen) return;
  listen();
  startAt(dataset.start ?? "");
  await followAddress();
  setTimeout(() => void keepForOffline(inFull(parts.module)), 300);
}

element("home").hidden = isOneFile;
element("afresh").addEventListener("click", () => location.replace(location.href.split("#")[0]));
try {
  if (!globalThis.DecompressionStream) stop(TOO_OLD, false);
  else if (!globalThis.WebGL2RenderingContext) stop(NO_WEBGL, false);
  else await start();
} catch (error) {
  void forget(inFull(parts.module));
  const advice = isOneFile ? "This file may be cut short. Get it again." : "Check the network, and reload.";
  stop(`The sketch could not be loaded. ${advice}\n${wordsOf(error)}`, false);
}
