// One site and one browser for all the tests, and what a test asks of a page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { firstPicture, launch, serve } from "./rig.js";

export const PHONE = { width: 390, height: 750, hasTouch: true, isMobile: true };
export const SERVED = ["toads_and_frogs", "just_to_say", "hoppers", "paint", "flock", "pointillism", "poster", "mandelbrot", "ripples", "chart"];
export const scratch = mkdtempSync(join(tmpdir(), "site-"));
/** What Firefox says of a request that a reload or a dead host has cut short. */
const CUT_SHORT = "A ServiceWorker intercepted the request";
let browser;
export let server;

before(async () => {
  server = await serve(SERVED);
  browser = await launch();
});
after(async () => {
  await browser?.close();
  server?.stop();
  rmSync(scratch, { recursive: true });
});

/** Each visit is a new pupil's. It fails if the page has an error or asks anything of another host. */
export async function visit(t, link, { viewport = { width: 1000, height: 650 }, prepare, site = server.site, works = true } = {}) {
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: scratch } });
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => error.message.includes(CUT_SHORT) || faults.push(error.message));
  const isOwn = (url) => /^(data|blob):/.test(url) || url.startsWith(site.startsWith("file:") ? site : new URL(site).origin);
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  t.after(async () => {
    // A browser that is left open after a crash would keep the tests from ending.
    const cookies = await context.cookies().finally(() => context.close());
    assert.deepEqual([faults, cookies], [[], []]);
  });
  await page.setViewport(viewport);
  await prepare?.(page);
  await page.goto(site + link);
  if (works) await firstPicture(page);
  return page;
}

export async function until(what, check) {
  for (let tries = 0; tries < 600; tries++) {
    if (await check()) return;
    await sleep(100);
  }
  assert.fail(`waited in vain for ${what}`);
}

/** Firefox's driver takes a change of the address for the reload, and so returns too soon. */
export async function reload(page) {
  await page.evaluate(() => (globalThis.isOld = true));
  await page.reload();
  await until("the new page", () => page.evaluate(() => !globalThis.isOld && document.getElementById("cover").hidden).catch(() => false));
}

const named = (name) => `.control[aria-label*="${name}"]`;
export const control = (page, name) => page.waitForSelector(named(name));

/** Turns the pages of the open panel until it has a control with this in its name. */
export async function pressButton(page, name) {
  await until(name, async () => (await page.$(named(name))) ?? void (await (await page.$(`#panel ${named("More (")}`))?.click()));
  await page.$eval(named(name), (button) => button.click());
}

export const status = (page) => page.$eval("[role=status]", (element) => element.textContent);
export const hears = (page, text) => until(text, async () => (await status(page)).includes(text));
export const hasAddress = (page, text) => until(text, async () => (await page.evaluate(() => location.hash)).includes(text));
export const picture = async (page) => Buffer.from(await (await page.$("#stage")).screenshot({ captureBeyondViewport: false })).toString("base64");
export const native = (name, options) => JSON.parse(execFileSync("cargo", ["run", "--quiet", "--example", name, "--", ...options.split(" "), "--json"]));
