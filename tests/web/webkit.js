// WebKit speaks WebDriver, which Puppeteer does not. This is as much of Puppeteer as the tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", "\n": "\uE006", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C",
  PageUp: "\uE00E", PageDown: "\uE00F", ArrowRight: "\uE014", F1: "\uE031", F2: "\uE032", F3: "\uE033", F4: "\uE034", F8: "\uE038",
};
const PATIENCE_MS = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function waitFor(what, check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    if (await check().catch(() => false)) return;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** A driver has one session, which keeps nothing from any other. */
async function openSession() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await waitFor("the driver", () => ask("GET", "/status"));
  const { sessionId } = await ask("POST", "/session", { capabilities: {} });
  const send = (method, path, body) => ask(method, `/session/${sessionId}${path}`, body);
  return { send, close: () => send("DELETE", "").finally(() => driver.kill()) };
}

function pageOf(send) {
  let address = "";
  const evaluate = async (work, ...args) => {
    const script = `return (async (...args) => ({ value: await (${work})(...args), address: location.href }))(...arguments)`;
    const answer = await send("POST", "/execute/sync", { script, args });
    address = answer.address;
    return answer.value;
  };
  const act = (type, actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const press = (name) => act("key", [key("keyDown", name), key("keyUp", name)]);
  const moveTo = (x, y, origin = "viewport") => act("pointer", [{ type: "pointerMove", x, y, origin }]);
  const button = (type) => act("pointer", [{ type, button: 0 }]);
  const find = (selector) => send("POST", "/element", { using: "css selector", value: selector });
  const hover = async (selector) => moveTo(0, 0, await find(selector));
  const photograph = async (path) => Buffer.from(await send("GET", `${path}/screenshot`), "base64");
  const isShown = (selector) => evaluate((selector) => document.querySelector(selector).getClientRects().length > 0, selector);

  async function handleOf(selector) {
    const element = await find(selector);
    const path = `/element/${Object.values(element)[0]}`;
    return {
      evaluate: (work, ...args) => evaluate(work, element, ...args),
      screenshot: () => photograph(path),
      uploadFile: (file) => send("POST", `${path}/value`, { text: file }),
    };
  }

  async function setViewport({ width, height }) {
    const [extraWidth, extraHeight] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await send("POST", "/window/rect", { x: 0, y: 0, width: width + extraWidth, height: height + extraHeight });
  }

  return {
    evaluate: (work, ...args) => (typeof work === "string" ? send("POST", "/execute/sync", { script: work, args }) : evaluate(work, ...args)),
    hover,
    setViewport,
    $: handleOf,
    $eval: async (selector, work, ...args) => evaluate(work, await find(selector), ...args),
    $$eval: async (selector, work) => evaluate(work, await send("POST", "/elements", { using: "css selector", value: selector })),
    // It tells of no errors and no requests.
    on: () => undefined,
    url: () => address,
    title: () => send("GET", "/title"),
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    screenshot: async ({ path }) => writeFileSync(path, await photograph("")),
    waitForFunction: (check) => waitFor(check, () => evaluate(`async () => Boolean(await (${check})())`)),
    waitForSelector: (selector, { hidden } = {}) => waitFor(selector, async () => (await isShown(selector)) !== Boolean(hidden)),
    click: (selector) => hover(selector).then(() => button("pointerDown")).then(() => button("pointerUp")),
    mouse: { move: (x, y) => moveTo(x, y), down: () => button("pointerDown"), up: () => button("pointerUp") },
    keyboard: {
      press,
      down: (name) => act("key", [key("keyDown", name)]),
      up: (name) => act("key", [key("keyUp", name)]),
      type: async (text) => {
        for (const letter of text) await press(letter);
      },
    },
  };
}

export function launchWebKit() {
  return {
    close: () => undefined,
    async createBrowserContext() {
      const { send, close } = await openSession();
      return { close, newPage: () => pageOf(send), cookies: () => send("GET", "/cookie") };
    },
  };
}
