// Work is kept in the browser, and a link tells only what pupils need.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";

import { needing } from "./rig.js";
import { control, hasAddress, hears, picture, pressButton, reload, scratch, server, status, until, visit } from "./visiting.js";

const caughtUp = (page) => until("the replay", async () => !(await status(page)).includes("Catching up"));
const hasRecord = (page) => until("a record", () => page.evaluate(() => history.state?.record));
const shows = (page, expected) => until("the same picture", async () => (await picture(page)) === expected);

async function open(page, name, text, folder = scratch) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  await (await page.$("#file")).uploadFile(join(folder, name));
}

/** All that anyone could read in the address, with its files unpacked. */
function allInAddress(page) {
  const fields = [...new URLSearchParams(new URL(page.url()).hash.slice(1))];
  const read = ([name, value]) => (name.startsWith("file.") ? inflateSync(Buffer.from(value, "base64url")) : value);
  return fields.map((field) => `${field[0]}=${read(field)}`).join("\n");
}

/** One drag of so many stretches, far quicker than the driver's own mouse could send them. */
async function dragInSpiral(page, stretches) {
  await page.mouse.move(320, 290);
  await page.mouse.down();
  await page.$eval("#stage", (stage, stretches) => {
    for (let index = 0; index < stretches; index++) {
      const [angle, radius] = [index / 20, 40 + index / 30];
      const place = { clientX: 320 + radius * Math.cos(angle), clientY: 290 + radius * Math.sin(angle) };
      stage.dispatchEvent(new PointerEvent("pointermove", { ...place, isPrimary: true }));
    }
  }, stretches);
  await page.mouse.up();
  await page.hover("#help");
}

test("a painting too long for the address outlasts a reload", async (t) => {
  const page = await visit(t, "paint/#seed=1&mirrors=1");
  await dragInSpiral(page, 4500);
  await hasAddress(page, "work=");
  const painted = await picture(page);
  await reload(page);
  await caughtUp(page);
  await shows(page, painted);

  const elsewhere = await visit(t, page.url().slice(server.site.length), { works: false });
  await until("the message", () => elsewhere.$eval("#message", (message) => message.textContent.includes("only the browser")));

  await page.goto(`${server.site}paint/#seed=2`);
  await hasAddress(page, "seed=2&mirrors");
  await page.keyboard.down("Control");
  await page.keyboard.press("e");
  await page.keyboard.up("Control");
  await control(page, "1 step");
  await page.keyboard.press("Enter");
  await caughtUp(page);
  await shows(page, painted);
});

test("it outlasts a change of dark mode too", needing("media features"), async (t) => {
  const page = await visit(t, "paint/#seed=1&mirrors=1");
  await dragInSpiral(page, 4500);
  await hasAddress(page, "work=");
  const painted = await picture(page);
  for (const value of ["dark", "light"]) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  await shows(page, painted);
});

test("a replay never writes a slider's passing value, however often it is reloaded", async (t) => {
  const page = await visit(t, "flock/#seed=1&at=20&paused");
  await caughtUp(page);
  for (const key of ["F2", "Tab", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  await hasAddress(page, "apart=1.01");
  await hasRecord(page);
  for (let reloads = 0; reloads < 2; reloads++) {
    await reload(page);
    assert.match(page.url(), /apart=1\.01.*at=20/);
  }
  await caughtUp(page);
  assert.match(page.url(), /apart=1\.01.*at=20/);
});

test("a link that is pasted into a running simulation is the one that opens", async (t) => {
  const page = await visit(t, "flock/#seed=1");
  for (const seed of [2, 3, 4, 5]) {
    // A key has the page write its address in the very moment that the link waits to be read.
    await page.evaluate((seed) => {
      location.hash = `seed=${seed}`;
      dispatchEvent(new Event("beforeunload"));
    }, seed);
    await hears(page, `seed ${seed}`);
  }
});

test("a scene's blanks are still filled after going on, a reload and going back", async (t) => {
  const page = await visit(t, "just_to_say/#worksheet");
  await open(page, "two.txt", "title: Fill\nresume: --worksheet\ntitle: Read");
  await hears(page, "Fill");
  for (const key of ["Tab", "t"]) await page.keyboard.press(key);
  await page.keyboard.type("socks");
  await page.keyboard.press("PageDown");
  await hasAddress(page, "scene=2");
  await reload(page);
  await page.keyboard.press("PageUp");
  await hears(page, "the socks");
});

test("a photo leaves the sliders and the seed, and outlasts a reload and a bad file of its name", async (t) => {
  const page = await visit(t, "pointillism/#seed=9&finest=5&paused");
  await page.keyboard.press("x");
  const coffee = await picture(page);
  copyFileSync("docs/pictures/flow.png", join(scratch, "photo.png"));
  await (await page.$("#file")).uploadFile(join(scratch, "photo.png"));
  await hasAddress(page, "work=");
  await until("the photo", async () => (await picture(page)) !== coffee);
  const mine = await picture(page);
  await open(page, "photo.png", "not a picture", join(scratch, "other"));
  await hears(page, "photo.png");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  await reload(page);
  await page.keyboard.press("x");
  await shows(page, mine);
  await page.keyboard.press("F2");
  await hears(page, "Finest\n5");
  assert.equal(await page.title(), "pointillism: seed 9");
});

test("the address has a list's words and a lesson's scenes, and no name, note or answer", async (t) => {
  const poem = await visit(t, "just_to_say/#template=haiku&vocabulary=easy");
  await open(poem, "marks.csv", "word,pupil\nlantern,Amira\nharbor,Ben\n");
  await until("the list", async () => (await status(poem)).includes("Open marks") || poem.url().includes("words-"));
  if ((await status(poem)).includes("Open marks")) await pressButton(poem, "Words");
  await hasAddress(poem, "file.words-1.csv=");
  assert.match(allInAddress(poem), /template=haiku[^]*lantern/);
  assert.doesNotMatch(allInAddress(poem), /Amira|Ben|marks/);

  const game = await visit(t, "hoppers/");
  await open(game, "monday.txt", "# Amira first\ntitle: A\nanswer: Seven\nresume: --jumps 3,4\ntitle: B\nresume: --jumps 11,2");
  await hasAddress(game, "file.lesson.txt=");
  assert.match(allInAddress(game), /title: B/);
  assert.doesNotMatch(allInAddress(game), /Amira|Seven|jumps|monday/);
});

test("a word that is pasted, and is still in its field, is taken by Share", async (t) => {
  const page = await visit(t, "just_to_say/#worksheet");
  for (const key of ["Tab", "t"]) await page.keyboard.press(key);
  await page.evaluate(() => document.execCommand("insertText", false, "socks"));
  await page.click("#share");
  await hasAddress(page, "fill=socks");
});

test("a lesson is made and saved on the page, and one that names a missing file says so", needing("downloads"), async (t) => {
  const page = await visit(t, "just_to_say/#seed=3");
  await page.keyboard.down("Control");
  await page.keyboard.press("l");
  await page.keyboard.up("Control");
  await page.keyboard.type("Warm up\nWhich word?\n");
  await hears(page, "1. Warm up");
  await hasAddress(page, "lesson=lesson.txt");
  await page.keyboard.press("Enter");
  await until("the download", () => readdirSync(scratch).includes("just_to_say-lesson.txt"));
  assert.match(readFileSync(join(scratch, "just_to_say-lesson.txt"), "utf8"), /^title: Warm up\nquestion: Which word\?\nresume: --/);

  await open(page, "needs.txt", "title: A\nresume: --template trip.txt");
  await hears(page, "the file trip.txt is not there");
});
