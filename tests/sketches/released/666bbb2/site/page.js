// A sketch's page. It passes events in and carries effects out; the sketch itself is all Rust.

import { followKeys, followPointer, tap } from "./input.js";
import { fetchModule, forget, keepForOffline, site } from "./loader.js";

/**
 * What src/stage/platform/web exports.
 * @typedef {{ longest_side(): number }} Screen
 * @typedef {object} Player
 * @property {(input: string, screen: Screen) => string} give
 * @property {(screen: Screen) => string} draw
 * @property {() => string} fragment
 * @property {() => boolean} moves
 * @property {(backwards: boolean) => boolean} lets_tab_leave
 * @property {(name: string, bytes: Uint8Array) => void} carry
 * @property {() => void} free
 * @typedef {object} Build
 * @property {(options: { module_or_path: Promise<Response> }) => Promise<unknown>} default
 * @property {new (fragment: string, site: string, isDark: boolean, isCalm: boolean) => Player} Player
 * @property {(canvas: HTMLCanvasElement) => Promise<Screen | undefined>} connect
 * @property {() => void} work
 * @typedef {{ Title?: string, Status?: string, State?: string[], RedrawAfter?: number,
 *   FullScreen?: boolean, Typing?: boolean, Copy?: string }} Effect
 */

const MOST_FILE_BYTES = 64 << 20;
/** Safari refuses to change the address much more often. */
const ADDRESS_MS = 350;
const NO_WEBGL = "This browser has no WebGL2, which the sketch draws with. Turn on its graphics acceleration, or try another browser.";

/** @param {string} id @returns {HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [stage, cover, main] = [element("stage"), element("cover"), /** @type {HTMLElement} */ (element("stage").parentElement)];
const [field, picker] = /** @type {[HTMLInputElement, HTMLInputElement]} */ ([element("typing"), element("file")]);
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const [dark, calm] = [matchMedia("(prefers-color-scheme: dark)"), matchMedia("(prefers-reduced-motion: reduce)")];
const { build: buildName = "", bytes = "1" } = document.body.dataset;
const moduleAddress = new URL(`${buildName}.bin`, location.href).href;

/** @type {Build} */ let build;
/** @type {Player | undefined} */ let player;
/** @type {Screen | undefined} */ let screen;
let canvas = document.createElement("canvas");
let [scale, frame, timer, addressTimer] = [1, 0, 0, 0];
let [isTyping, isAddressStale, hasFailed, hasPanicked, isTouching] = [false, false, false, false, false];

/** @param {string} message @param {boolean} [hasWayOn] @returns {void} */
function stop(message, hasWayOn = true) {
  if (hasFailed) return;
  [player, hasFailed] = [undefined, true];
  element("message").textContent = message;
  [cover.hidden, progress.hidden, element("afresh").hidden] = [false, true, !hasWayOn];
}

/** @param {unknown} error @returns {string} */
const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} input @returns {void} */
function give(input) {
  if (player && screen) perform(player.give(JSON.stringify(input), screen));
}

/** @returns {void} */
function redraw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    if (!player || !screen || canvas.getContext("webgl2")?.isContextLost()) return;
    try {
      perform(player.draw(screen));
      cover.hidden = true;
    } catch (error) {
      stop(`The sketch stopped.\n${wordsOf(error)}`);
    }
  });
}

/** @param {string} json @returns {void} */
function perform(json) {
  for (const effect of /** @type {(Effect | string)[]} */ (JSON.parse(json))) {
    if (typeof effect === "string") {
      if (effect === "Redraw") redraw();
    } else if (effect.RedrawAfter !== undefined) {
      clearTimeout(timer);
      // The wait for the display's next frame makes up the rest.
      if (effect.RedrawAfter < 0.03) redraw();
      else timer = window.setTimeout(redraw, effect.RedrawAfter * 1000 - 16);
    } else if (effect.Title !== undefined) document.title = effect.Title;
    else if (effect.Status !== undefined) element("status").textContent = effect.Status;
    else if (effect.State) followState();
    else if (effect.FullScreen !== undefined) setFullScreen(effect.FullScreen);
    else if (effect.Copy !== undefined) copy(effect.Copy);
    else if (effect.Typing !== undefined && effect.Typing !== isTyping) {
      isTyping = effect.Typing;
      focus();
    }
  }
}

/** @returns {void} */
function focus() {
  (isTyping ? field : stage).focus({ preventScroll: true });
}

/** @returns {void} */
function followState() {
  isAddressStale = true;
  if (addressTimer) return;
  writeAddress();
  addressTimer = window.setTimeout(() => {
    addressTimer = 0;
    if (isAddressStale) followState();
  }, ADDRESS_MS);
}

/** @returns {void} */
function writeAddress() {
  isAddressStale = false;
  try {
    if (player) history.replaceState(null, "", `#${player.fragment()}`);
    delete stage.dataset.isTooLong;
  } catch (error) {
    if (!stage.dataset.isTooLong) setTimeout(() => give({ Notice: `A reload will not bring this back. ${wordsOf(error)}` }));
    stage.dataset.isTooLong = "yes";
  }
}

/** @param {boolean} on @returns {void} */
function setFullScreen(on) {
  if (on) main.requestFullscreen().catch(() => give({ Notice: "This browser refuses full screen." }));
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** A school's own network is no secure host, and only the old way works there. @param {string} text @returns {void} */
function copy(text) {
  // A finger counts as the user's wish only once it is lifted.
  if (isTouching) return addEventListener("pointerup", () => copy(text), { once: true });
  const oldWay = () => {
    const done = new AbortController();
    document.addEventListener("copy", (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    }, { signal: done.signal });
    if (!document.execCommand("copy")) give({ Notice: "Nothing was copied: this browser refuses." });
    done.abort();
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(oldWay);
  else oldWay();
}

/** @param {string} name @param {Blob | null} blob @returns {void} */
function download(name, blob) {
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {File | undefined} file @returns {Promise<void>} */
async function open(file) {
  if (!file) return;
  if (file.size > MOST_FILE_BYTES) return give({ Notice: `${file.name} is over ${MOST_FILE_BYTES >> 20} MiB. Use a smaller file.` });
  player?.carry(file.name, new Uint8Array(await file.arrayBuffer()));
  give({ Dropped: file.name });
}

/** @returns {void} */
function measure() {
  if (hasPanicked) return;
  const { width, height } = stage.getBoundingClientRect();
  scale = Math.min(devicePixelRatio, 2, (screen?.longest_side() ?? 2048) / Math.max(width, height));
  const pixels = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  give({ Resized: { pixels, scale_factor: scale, is_full_screen: Boolean(document.fullscreenElement) } });
}

/** A context that is lost is never used again: a new canvas takes its place. @returns {Promise<void>} */
async function connect() {
  [screen, canvas] = [undefined, document.createElement("canvas")];
  canvas.addEventListener("webglcontextlost", () => setTimeout(() => void connect(), 200));
  screen = await build.connect(canvas);
  stage.replaceChildren(canvas);
  if (screen) measure();
  // The graphics driver may still be starting again.
  else if (player) setTimeout(() => void connect(), 2000);
  else stop(NO_WEBGL, false);
}

/** @returns {void} */
function followLink() {
  // A panic leaves the module in no state to go on.
  if (hasPanicked) return location.reload();
  player?.free();
  [player, hasFailed, isTyping] = [undefined, false, false];
  try {
    player = new build.Player(location.hash.slice(1), site, dark.matches, calm.matches);
  } catch (error) {
    return stop(`This link does not work.\n${wordsOf(error)}`);
  }
  element("pause").hidden = !player.moves();
  measure();
  focus();
}

/** @template T @param {() => T} use @param {T} otherwise @returns {T} */
function withStorage(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

// Unlike a timer, a message is not slowed down when one follows another.
const slices = new MessageChannel();
let isWorkDue = false;
slices.port1.onmessage = () => {
  isWorkDue = false;
  if (player) build.work();
};

// What src/stage/platform/web/services.rs imports.
Object.assign(globalThis, {
  sketchbook: {
    clock: () => performance.now() / 1000,
    wake: redraw,
    schedule: () => {
      if (!isWorkDue) slices.port2.postMessage((isWorkDue = true));
    },
    load: (/** @type {string} */ name) => withStorage(() => localStorage.getItem(name) ?? "", ""),
    store: (/** @type {string} */ name, /** @type {string} */ text) => withStorage(() => (localStorage.setItem(name, text), true), false),
    download: (/** @type {string} */ name, /** @type {Uint8Array} */ data) => download(name, new Blob([data.slice()])),
    downloadCanvas: (/** @type {string} */ name) => canvas.toBlob((blob) => download(name, blob)),
    fail: (/** @type {string} */ message) => {
      hasPanicked = true;
      stop(`The sketch stopped.\n${message}`);
    },
  },
});

/** @returns {void} */
function listen() {
  const listener = { give, scale: () => scale, letsTabLeave: (/** @type {boolean} */ back) => player?.lets_tab_leave(back) ?? true };
  document.addEventListener("pointerdown", (event) => (isTouching = event.pointerType !== "mouse"), { capture: true });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (isTouching = false), { capture: true });
  followPointer(stage, listener);
  followKeys(stage, field, listener);
  // A phone opens its keyboard only for a finished tap, and a press would take the focus from the field.
  stage.addEventListener("mousedown", (event) => event.preventDefault());
  stage.addEventListener("click", focus);
  for (const button of document.querySelectorAll("nav button")) {
    button.addEventListener("click", () => {
      if (button.id === "source") return document.querySelector("aside")?.scrollIntoView();
      if (button.id === "open") picker.click();
      else if (button.id === "full") setFullScreen(!document.fullscreenElement);
      else tap(listener, button.getAttribute("data-key") ?? "s", button.id === "save");
      focus();
    });
  }
  element("full").hidden = !document.fullscreenEnabled;
  picker.addEventListener("change", () => void open(picker.files?.[0]).then(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
  new ResizeObserver(measure).observe(stage);
  addEventListener("hashchange", followLink);
  addEventListener("beforeunload", writeAddress);
  for (const setting of [dark, calm]) {
    setting.addEventListener("change", () => (writeAddress(), followLink()));
  }
}

element("afresh").addEventListener("click", () => location.replace(location.pathname));
try {
  if (!globalThis.WebGL2RenderingContext) stop(NO_WEBGL, false);
  else {
    const module = fetchModule(moduleAddress, (count) => (progress.value = count / Number(bytes)));
    build = await import(new URL(`${buildName}.js`, location.href).href);
    await build.default({ module_or_path: module });
    await connect();
    if (screen) {
      listen();
      followLink();
      setTimeout(() => void keepForOffline(buildName), 300);
    }
  }
} catch (error) {
  void forget(moduleAddress);
  stop(`The sketch could not be loaded. Check the network, and reload.\n${wordsOf(error)}`, false);
}
