// The way back outlasts a reload, and the browser's storage loses nothing.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { needing } from "./rig.js";
import { control, hasAddress, hears, picture, pressButton, reload, scratch, server, status, until, visit } from "./visiting.js";

const RELEASED = JSON.parse(readFileSync("tests/sketches/released/4c0d6f2/browser.json", "utf8"));

const inRecords = (page, call) => page.evaluate(async (call) => (await import("../records.js"))[call](), call);
const countRecords = async (page) => (await inRecords(page, "listRecords")).length;

async function listEarlierWork(page) {
  await page.keyboard.down("Control");
  await page.keyboard.press("e");
  await page.keyboard.up("Control");
  await hears(page, "Earlier work");
}

/** Fills the database as the release did. The site may be in a folder. */
async function storeReleasedRecords(page) {
  await countRecords(page);
  await page.evaluate(({ heads, logs, files }) => new Promise((resolve) => {
    const request = indexedDB.open("sketchbook");
    request.onsuccess = () => {
      const transaction = request.result.transaction(["heads", "logs", "files"], "readwrite");
      for (const head of heads) transaction.objectStore("heads").put({ ...head, page: new URL(`..${head.page}`, location.href).pathname });
      for (const log of logs) transaction.objectStore("logs").add(log);
      for (const [key, text] of Object.entries(files)) transaction.objectStore("files").put(new TextEncoder().encode(text), key);
      transaction.oncomplete = () => resolve(request.result.close());
    };
  }), RELEASED);
}

test("the records of the last release open, with their lesson and their other seeds", async (t) => {
  const page = await visit(t, "hoppers/");
  await storeReleasedRecords(page);
  await listEarlierWork(page);
  await control(page, "Scene 2");
  await page.keyboard.press("Enter");
  await hears(page, "Second");
  await page.keyboard.press("PageUp");
  await hears(page, "First");
  await reload(page);
  await hears(page, "First");
  assert.equal(await countRecords(page), 1);

  await page.goto(`${server.site}paint/#work=d4faf544e1d958ec`);
  await hears(page, "seed 2");
  await page.keyboard.press("PageUp");
  await hears(page, "seed 1");
  await hasAddress(page, "input=");
});

test("a move outlasts a reload that comes at once, and so does the way back and forward", async (t) => {
  const page = await visit(t, "toads_and_frogs/#no-animation");
  const moves = [];
  for (const square of ["3", "7", "4", "6"]) {
    moves.push(square);
    await page.keyboard.press(square);
    await reload(page);
    await hasAddress(page, `moves=${moves}&`);
  }
  await page.keyboard.press("PageUp");
  await hasAddress(page, "moves=3,7,4&");
  await reload(page);
  await page.keyboard.press("PageDown");
  await hasAddress(page, "moves=3,7,4,6&");
  assert.equal(await countRecords(page), 1);
});

test("what is done while the database fails is stored once it works again", async (t) => {
  const page = await visit(t, "toads_and_frogs/#no-animation");
  await page.evaluate(() => (indexedDB.open = () => { throw new DOMException("Connection lost", "UnknownError"); }));
  await page.keyboard.press("3");
  await hears(page, "not keeping your work");
  await page.keyboard.press("7");
  await page.evaluate(() => delete indexedDB.open);
  await until("the notice to go", async () => !(await status(page)).includes("not keeping your work"));
  await page.goto(`${server.site}toads_and_frogs/#board=T_F`);
  await hasAddress(page, "board=T_F&");
  await listEarlierWork(page);
  await control(page, "2 steps");
});

test("work is saved as a file, removed, and opened from the file", needing("downloads"), async (t) => {
  const page = await visit(t, "paint/#seed=1");
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 5 });
  await page.mouse.up();
  await page.hover("#help");
  await hasAddress(page, "input=");
  const painted = await picture(page);
  await page.keyboard.press("F2");
  await pressButton(page, "Work as a file");
  const saved = () => readdirSync(scratch).find((name) => name.endsWith(".work"));
  await until("the download", saved);

  await listEarlierWork(page);
  await pressButton(page, "Remove all");
  await pressButton(page, "Remove for good");
  await until("no records", async () => (await countRecords(page)) === 0);

  const elsewhere = await visit(t, "paint/");
  await (await elsewhere.$("#file")).uploadFile(join(scratch, saved()));
  await until("the painting", async () => (await picture(elsewhere)) === painted);
});
