// Prints what a visit to each classroom sketch costs, as JSON. Its argument is how many pupils come at once.

import { setTimeout as sleep } from "node:timers/promises";

import { firstPicture, launch, serve } from "../../tests/web/rig.js";

const NAMES = ["toads_and_frogs", "just_to_say", "hoppers"];
const ROUNDS = 7;

/** @param {string} url @returns {Promise<number>} the bytes that were sent */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await response.arrayBuffer();
  return Number(response.headers.get("content-length"));
}

/** Runs in the page. Notes when the cover first comes off the picture. @returns {void} */
function noteFirstPicture() {
  const note = () => {
    if (document.getElementById("cover")?.hidden && performance.getEntriesByName("picture").length === 0) performance.mark("picture");
  };
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

const server = await serve(["--class", ...NAMES]);
const browser = await launch();
/** @type {Record<string, { bytes: number, seconds: number[] }>} */
const figures = {};
for (const name of NAMES) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const url = `${server.site}${name}/`;
  await page.evaluateOnNewDocument(noteFirstPicture);
  await page.goto(url);
  await firstPicture(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const files = [...new Set([url, `${server.site}offline.js`, ...loaded])];
  const visit = async () => (await Promise.all(files.map(download))).reduce((sum, bytes) => sum + bytes);
  const [bytes] = await Promise.all(Array.from({ length: Number(process.argv[2]) }, visit));
  figures[name] = { bytes, seconds: [] };
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await sleep(1000);
    await page.goto(url);
    await firstPicture(page);
    figures[name].seconds.push(await page.evaluate(() => performance.getEntriesByName("picture")[0].startTime / 1000));
  }
  await page.close();
}
console.log(JSON.stringify(figures));
await browser.close();
server.stop();
