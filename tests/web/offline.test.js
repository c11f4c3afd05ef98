// The service worker in a real browser, with a small site that needs no sketch to be built.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, needing } from "./rig.js";

/**
 * @typedef {import("puppeteer-core").Page} Page
 * @typedef {import("node:http").RequestListener} Program
 */

const TODAY = "../../assets/web/";
const RELEASE = "../sketches/released/666bbb2/site/";

/** @type {import("puppeteer-core").Browser} */ let browser;

before(async () => {
  browser = await launch();
});
after(() => browser?.close());

/** Serves a front page with this heading, and the scripts in a folder. @param {string} scripts @param {string} heading @returns {Program} */
function site(scripts, heading) {
  const files = new Map([["index.html", `<h1>${heading}</h1><script type="module" src="front.js"></script>`]]);
  files.set("build-1.dat", "cat");
  for (const name of ["front.js", "loader.js", "offline.js"]) {
    files.set(name, readFileSync(new URL(scripts + name, import.meta.url), "utf8"));
  }
  const list = JSON.stringify([...files.keys()]);
  files.set("offline.js", files.get("offline.js").replace("[/* `web` lists them here. */]", list));
  return (request, response) => {
    const name = request.url.slice(1).replace(/\?.*/, "") || "index.html";
    if (!files.has(name)) return echo(request, response);
    response.writeHead(200, { "content-type": name.endsWith(".js") ? "text/javascript" : "text/html" });
    response.end(files.get(name));
  };
}

/** Another program, which answers any address with what it was asked. @type {Program} */
function echo(request, response) {
  response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
  response.end(`<h1>${request.url} ${request.headers["x-pupil"] ?? ""}</h1>`);
}

/** @param {number} status @returns {Program} */
function failingWith(status) {
  return (_request, response) => response.writeHead(status, { "content-type": "text/html" }).end(`<h1>${status}</h1>`);
}

/** @type {Program} */
function unreachable(request) {
  request.destroy();
}

/**
 * A new pupil visits a host, until the worker is installed. The host's `program` can then be changed.
 * @param {import("node:test").TestContext} t
 * @param {Program} program
 * @returns {Promise<{ page: Page, host: { program: Program, address: string } }>}
 */
async function firstVisit(t, program) {
  const host = { program, address: "" };
  const server = createServer((request, response) => host.program(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${server.address().port}/`;
  const context = await browser.createBrowserContext();
  t.after(async () => {
    await context.close();
    server.close().closeAllConnections();
  });
  const page = await context.newPage();
  await page.goto(host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, host };
}

/** @param {Page} page @param {string} address @returns {Promise<string>} */
async function headingAt(page, address) {
  await page.goto(address);
  return page.$eval("h1", (heading) => heading.textContent.trim());
}

/** The text of every file that is kept. @param {Page} page @returns {Promise<string>} */
function everythingKept(page) {
  return page.evaluate(async () => {
    let text = "";
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const response of await cache.matchAll()) text += await response.text();
    }
    return text;
  });
}

/** @param {Page} page @returns {Promise<boolean>} */
function hasWorker(page) {
  return page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
}

/** @param {string} what @param {() => Promise<boolean>} check @returns {Promise<void>} */
async function until(what, check) {
  for (let tries = 0; tries < 600; tries++) {
    if (await check()) return;
    await sleep(100);
  }
  assert.fail(`waited in vain for ${what}`);
}

test("the site opens when its host is down or in trouble, and a new version comes at once", async (t) => {
  const { page, host } = await firstVisit(t, site(TODAY, "First"));
  for (const program of [unreachable, failingWith(503)]) {
    host.program = program;
    assert.equal(await headingAt(page, `${host.address}?from=mail`), "First");
    assert.equal(await headingAt(page, `${host.address}index.html`), "First");
  }
  host.program = site(TODAY, "Second");
  assert.equal(await headingAt(page, host.address), "Second");
  await until("the new version to be kept", async () => (await everythingKept(page)).includes("Second"));
  host.program = unreachable;
  assert.equal(await headingAt(page, host.address), "Second");
});

test("a picture that was published with a sketch is fetched, and kept for offline", async (t) => {
  const { page, host } = await firstVisit(t, site(TODAY, "Ours"));
  const openCat = () => page.evaluate(async () => {
    const { fetchNamedFiles, keepForOffline } = await import("./loader.js");
    const [{ name, bytes }] = await fetchNamedFiles({ "my cat.jpg": "build-1.dat" });
    await keepForOffline("build-2");
    return `${name}: ${new TextDecoder().decode(bytes)}`;
  });
  assert.equal(await openCat(), "my cat.jpg: cat");
  host.program = unreachable;
  await page.reload();
  assert.equal(await openCat(), "my cat.jpg: cat");
});

test("what is not ours goes straight to the host, with its query and its headers, and is not kept", needing("DevTools"), async (t) => {
  const { page, host } = await firstVisit(t, site(TODAY, "Ours"));
  const response = await page.goto(`${host.address}search?q=frogs`);
  assert.equal(response.fromServiceWorker(), false);
  assert.match(await response.text(), /\/search\?q=frogs/);
  const fetched = await page.evaluate(async () => (await fetch("/marks?of=4b", { headers: { "x-pupil": "Ada" } })).text());
  assert.match(fetched, /\/marks\?of=4b Ada/);
  assert.doesNotMatch(await everythingKept(page), /frogs|Ada/);
  assert.ok(await hasWorker(page));
});

test("once another program has the address, it gets its own requests and the worker goes", async (t) => {
  /** @type {Program} */
  const brokenAtTheFront = (request, response) => failingWith(request.url === "/" ? 500 : 404)(request, response);
  const cases = [
    [echo, "?q=frogs", "/?q=frogs"],
    [echo, "search?q=frogs", "/search?q=frogs"],
    [failingWith(404), "", "404"],
    [brokenAtTheFront, "", "500"],
  ];
  for (const [program, path, heading] of cases) {
    const { page, host } = await firstVisit(t, site(TODAY, "Ours"));
    host.program = program;
    assert.equal(await headingAt(page, host.address + path), heading);
    await until("the worker to go", async () => !(await hasWorker(page)));
    assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  }
});

test("it replaces the last release's worker, and drops the other pages which that one kept", async (t) => {
  const { page, host } = await firstVisit(t, site(RELEASE, "Old"));
  assert.equal(await headingAt(page, `${host.address}search?q=frogs`), "/search");
  assert.match(await everythingKept(page), /\/search/);

  host.program = site(TODAY, "New");
  assert.equal(await headingAt(page, host.address), "New");
  await until("the old cache to go", async () => !(await everythingKept(page)).includes("/search"));
  await until("the new version to be kept", async () => (await everythingKept(page)).includes("New"));
  assert.equal(await headingAt(page, `${host.address}search?q=frogs`), "/search?q=frogs");
  host.program = unreachable;
  assert.equal(await headingAt(page, host.address), "New");
});
