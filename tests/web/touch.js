// A page can be used with no keyboard and no manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { SCHOOL_HOST, firstPicture, needing } from "./rig.js";
import { PHONE, control, hasAddress, hears, picture, reload, scratch, server, status, until, visit } from "./visiting.js";

async function pinch(page, from, to) {
  const browser = await page.createCDPSession();
  const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: 195 + side * apart, y: 300 }));
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(from) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(to) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function readQrCode(page) {
  const file = join(scratch, "qr.png");
  await page.screenshot({ path: file });
  try {
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", file]).toString().trim();
  } catch (error) {
    const NOTHING_FOUND = 4;
    if (error.status !== NOTHING_FOUND) throw error;
  }
}

test("the front page leads to each lesson, its notes and its sheets", needing("touch"), async (t) => {
  const page = await visit(t, "", { viewport: PHONE, works: false });
  const facts = await page.$$eval(".lessons .facts", (all) => all.map((each) => each.textContent));
  assert.equal(facts.length, 4);
  for (const each of facts) assert.match(each, /^Ages \d+ to \d+ · \d+ minutes$/);
  const links = await page.$$eval(".lessons a", (all) => all.map((link) => link.href));
  const sheets = links.filter((link) => link.endsWith(".pdf"));
  assert.ok(sheets.length >= facts.length);
  for (const sheet of sheets) assert.match(await (await fetch(sheet)).text(), /^%PDF/);
  await page.goto(`${server.site}hoppers/intro-notes.html`);
  assert.doesNotMatch(await page.content(), /cargo run/);
  await Promise.all([page.waitForNavigation(), page.tap(".start")]);
  await firstPicture(page);
  await hears(page, "Catch the hopper");
});

test("the source is shown only when it is asked for", async (t) => {
  const page = await visit(t, "paint/", { viewport: { width: 1366, height: 768 } });
  const width = () => page.$eval("#stage", (stage) => stage.clientWidth);
  assert.equal(await width(), 1366);
  await page.click("#source");
  assert.ok((await width()) < 700);
  assert.equal(await page.$eval("code .keyword", (word) => word.textContent), "use");
  await page.click("#hide-source");
  assert.equal(await width(), 1366);
});

test("the tools keep to one row on a small phone", needing("touch"), async (t) => {
  const page = await visit(t, "flock/#paused", { viewport: { ...PHONE, width: 360 } });
  const boxes = await page.$$eval("nav > :not([hidden])", (all) => all.map((button) => button.getBoundingClientRect().toJSON()));
  assert.equal(new Set(boxes.map((box) => box.top)).size, 1);
  assert.ok(boxes.at(-1).right <= 360.5);
});

test("a poster takes an input method's text on a phone", needing("DevTools"), async (t) => {
  const page = await visit(t, "poster/#seed=1&text=", { viewport: PHONE });
  await (await control(page, "Text")).tap();
  await until("the field", () => page.evaluate(() => document.activeElement.localName === "input"));
  const browser = await page.createCDPSession();
  for (const text of ["Zo", "Zo¨"]) {
    await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await browser.send("Input.insertText", { text: "Zoë" });
  await hasAddress(page, `text=${encodeURIComponent("Zoë")}`);
});

test("a pinch zooms as the wheel does", needing("DevTools"), async (t) => {
  const page = await visit(t, "mandelbrot/", { viewport: PHONE });
  const before = await picture(page);
  await pinch(page, 120, 40);
  await hasAddress(page, "input=");
  await until("another picture", async () => (await picture(page)) !== before);
});

function drop(page, name, text) {
  const dropInPage = (name, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.evaluate(dropInPage, name, text);
}

test("a file that is dropped on the page is opened", async (t) => {
  const page = await visit(t, "hoppers/");
  await drop(page, "mine.txt", "title: Dropped in\nresume: --level 1\n");
  await hears(page, "Dropped in");
});

test("a dropped table is charted, and is still there after a reload", async (t) => {
  const page = await visit(t, "chart/");
  await drop(page, "pets.csv", "Pet,Homes\r\nAxolotl,3\r\nCat,12\r\n");
  await hears(page, "Axolotl: 3. Cat: 12.");
  await hasAddress(page, "data=");
  await reload(page);
  await hears(page, "Axolotl: 3. Cat: 12.");
});

test("over plain http the link is copied, and the QR code holds the same link", needing("host names"), async (t) => {
  const site = server.site.replace("127.0.0.1", SCHOOL_HOST);
  const page = await visit(t, "toads_and_frogs/#board=TT_FF", { site });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.evaluate(() => addEventListener("copy", (event) => (globalThis.copied = event.clipboardData.getData("text/plain"))));
  await page.click("#share");
  let link;
  await until("a QR code", async () => (link = await readQrCode(page)));
  assert.ok(link.startsWith(`${site}toads_and_frogs/#board=TT_FF`), link);
  assert.equal(await page.evaluate(() => globalThis.copied), link);
});

test("a remote's keys run a lesson", async (t) => {
  const page = await visit(t, "hoppers/#lesson=intro");
  await hears(page, "Catch the hopper");
  await until("the answer", async () => (await page.keyboard.press("PageDown"), (await status(page)).includes("It adds 2, then 5")));
  await page.keyboard.press("PageDown");
  await hears(page, "There is no 29");
  await page.keyboard.press(".");
  await hears(page, "The screen is blank");
  for (const key of [".", "Escape", "PageUp"]) await page.keyboard.press(key);
  await hears(page, "Catch the hopper");
});
