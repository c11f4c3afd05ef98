// Prints what a visit to nine circles in p5.js costs, as JSON. P5 names the library's file.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launch } from "../../tests/web/rig.js";

const ROUNDS = 7;
const PAGE = `<!doctype html><meta charset="utf-8"><script src="p5.min.js"></script><script>
function setup() {
  createCanvas(900, 100);
  noLoop();
}
function draw() {
  background(250, 245, 233);
  fill(11, 140, 99);
  for (let index = 0; index < 9; index++) circle(50 + 100 * index, 50, 70);
  performance.mark("picture");
}
</script>`;

const html = gzipSync(PAGE);
const library = gzipSync(readFileSync(process.env.P5 ?? ""));
const server = createServer((request, response) => {
  const isLibrary = request.url === "/p5.min.js";
  const type = isLibrary ? "text/javascript" : "text/html";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=3600" });
  response.end(isLibrary ? library : html);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const browser = await launch();
const page = await browser.newPage();
/** @type {number[]} */
const seconds = [];
for (let visit = 0; visit <= ROUNDS; visit++) {
  await page.goto("about:blank");
  await sleep(1000);
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.waitForFunction(() => performance.getEntriesByName("picture").length > 0);
  seconds.push(await page.evaluate(() => performance.getEntriesByName("picture")[0].startTime / 1000));
}
// Only the repeat visits count, as for our own pages.
console.log(JSON.stringify({ bytes: html.length + library.length, seconds: seconds.slice(1) }));
await browser.close();
server.close();
