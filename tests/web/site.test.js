// The sketches in a real browser, by touch, mouse and keys.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

import { firstPicture, needing, serve } from "./rig.js";
import { PHONE, SERVED, hasAddress, hears, native, picture, reload, scratch, server, status, until, visit } from "./visiting.js";
import "./accessibility.js";
import "./one-file.js";
import "./records.js";
import "./touch.js";
import "./work.js";

test("a game is played by touch on a phone, and a reload loses nothing", needing("touch"), async (t) => {
  const page = await visit(t, "toads_and_frogs/#board=T_F", { viewport: PHONE });
  await page.tap('[aria-label^="Square 1"]');
  await hears(page, "Frogs to move");
  await page.tap('[aria-label^="Square 3"]');
  await hasAddress(page, "moves=1,3");
  await reload(page);
  await hears(page, "Squares: frog, toad, empty");
  assert.equal(await page.title(), "Toads and Frogs: Toads to move");
  await page.tap("#back");
  await hears(page, "Squares: empty, toad, frog");
});

test("no module names the home folder of whoever built it", async () => {
  for (const name of SERVED) {
    const page = await (await fetch(`${server.site}${name}/`)).text();
    const [path] = page.match(`${name}/build-\\w+\\.bin`);
    const module = gunzipSync(await (await fetch(server.site + path)).arrayBuffer());
    assert.ok(module.includes("src/stage/"), `${name} has no paths at all`);
    assert.ok(!module.includes(`${homedir()}/`), name);
  }
});

test("the same seed gives the same poems as the native program", async (t) => {
  const page = await visit(t, "just_to_say/#seed=18446744073709551615");
  for (const number of [1, 2, 3]) {
    await hears(page, native("just_to_say", `--seed 18446744073709551615 --poem ${number}`).text);
    await page.keyboard.press("x");
  }
  await page.goto(`${server.site}just_to_say/#seed=5&template=limerick`);
  await hears(page, native("just_to_say", "--seed 5 --template limerick").text);
});

test("a word is typed through a field that brings up a phone's keyboard", async (t) => {
  const page = await visit(t, "just_to_say/#worksheet");
  for (const key of ["Tab", "t"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "input");
  await page.keyboard.type("<b>cafés");
  for (const key of ["Backspace", "Enter", "Escape"]) await page.keyboard.press(key);
  await hears(page, "the <b>café\n");
});

test("a hop is guessed, and neither the link nor the status gives the answer", async (t) => {
  const { path } = native("hoppers", "--seed 9 --level 4 --guesses hop,hop");
  const page = await visit(t, "hoppers/#seed=9&level=4");
  await page.keyboard.type(`${path[1]}\n`);
  await hears(page, "Correct!");
  await hasAddress(page, `guesses=${path[1]}`);
  assert.doesNotMatch(page.url() + (await status(page)), /jumps|order/);
  const pupil = await visit(t, page.url().slice(server.site.length));
  await pupil.click("#next");
  await hears(pupil, `landed on ${path[2]}.`);
});

test("a painting comes back after a reload and a lost context", async (t) => {
  const page = await visit(t, "paint/#seed=1");
  await page.keyboard.press("x");
  const blank = await picture(page);
  await page.mouse.move(520, 200);
  await page.mouse.down();
  await page.mouse.move(640, 260, { steps: 4 });
  await page.mouse.up();
  await page.hover("#help");
  await hasAddress(page, "input=");
  await sleep(1000);
  const painted = await picture(page);
  assert.notEqual(painted, blank);
  await reload(page);
  await until("the painting", async () => (await page.keyboard.press("x"), (await picture(page)) === painted));
  await page.$eval("canvas", (canvas) => {
    canvas.className = "lost";
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await until("a new canvas", async () => (await page.evaluate(() => !document.querySelector(".lost"))) && (await picture(page)) === painted);
});

test("Save offers a picture at the sketch's own shape, an SVG and a PDF", needing("downloads"), async (t) => {
  const page = await visit(t, "ripples/#paused");
  const saved = {};
  for (const [ending, end] of [["png", "IEND"], ["svg", "</svg>"], ["pdf", "%%EOF"]]) {
    await page.click("#save");
    await page.click(`[role=menuitem][aria-label^=${ending.toUpperCase()}]`);
    const file = join(scratch, `ripples.${ending}`);
    await until(file, () => existsSync(file) && (saved[ending] = readFileSync(file)).includes(end));
    assert.ok(saved[ending].length > 100_000, ending);
  }
  const [width, height] = [16, 20].map((offset) => saved.png.readUInt32BE(offset));
  const [, ownWidth, ownHeight] = saved.svg.toString().match(/viewBox="0 0 (\d+) (\d+)"/);
  assert.ok(width >= 1800 && width * ownHeight === height * ownWidth);
});

test("a shader follows its parameters, and a sheet of seeds gives another", async (t) => {
  const page = await visit(t, "ripples/#seed=1&paused&water=ff0000");
  const red = await picture(page);
  await page.goto(`${server.site}ripples/#seed=1&paused&water=00ff00`);
  await until("another colour", async () => (await picture(page)) !== red);
  await page.keyboard.press("F3");
  await hears(page, "Pick a seed");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await hasAddress(page, "seed=2&");
});

test("a second sketch fetches no font again", async (t) => {
  const page = await visit(t, "hoppers/");
  const fonts = () => page.evaluate(() => [...new Set(performance.getEntriesByType("resource").map(({ name }) => name))].filter((name) => name.includes("/fonts/")).sort());
  const first = await fonts();
  assert.equal(first.length, 3);
  await page.goto(`${server.site}toads_and_frogs/`);
  await firstPicture(page);
  assert.deepEqual((await fonts()).filter((font) => !first.includes(font)), []);
});

test("a browser that cannot unpack is told that it is too old", needing("early scripts"), async (t) => {
  const prepare = (page) => page.evaluateOnNewDocument(() => delete globalThis.DecompressionStream);
  const page = await visit(t, "hoppers/", { prepare, works: false });
  await until("the message", () => page.$eval("#message", (message) => message.textContent.includes("Safari 16.4")));
});

test("a file from the picker goes into the link", async (t) => {
  const page = await visit(t, "just_to_say/");
  writeFileSync(join(scratch, "mine.txt"), "Our class found a {noun} today");
  await (await page.$("#file")).uploadFile(join(scratch, "mine.txt"));
  await until("the file", async () => /Our class|Open mine/.test(await status(page)));
  await page.keyboard.press("Enter");
  await hasAddress(page, "file.template-1.txt=");
  await hears(await visit(t, page.url().slice(server.site.length)), "Our class found a");
});

test("a site that is served to a class has no notes, keys or answers", async (t) => {
  const forClass = await serve(["--class", "toads_and_frogs"]);
  t.after(forClass.stop);
  const linksOf = async (site) => [...(await (await fetch(site)).text()).matchAll(/href="(toads_and_frogs\/[^"]*)">([^<]*)/g)];
  const forTeachers = (await linksOf(server.site)).filter(([, , label]) => /notes|key/.test(label));
  assert.ok(forTeachers.length >= 4);
  for (const [, path] of forTeachers) assert.equal((await fetch(forClass.site + path)).status, 404, path);
  for (const [, path] of await linksOf(forClass.site)) assert.match(path, /for-pupils$|\.pdf$/);
});

test("a plus that is typed in a link joins the rows of a sum", async (t) => {
  await hasAddress(await visit(t, "toads_and_frogs/#board=T_TF+T_F"), "board=T_TF%2BT_F");
});

test("a bad link gets a plain message and a way on", async (t) => {
  for (const link of ["board=<img src=x>", "export=a.png", "theme=other/file.toml", "solve=-", "file.a=!"]) {
    const page = await visit(t, `toads_and_frogs/#${link}`, { works: false });
    await page.waitForSelector("#afresh", { visible: true });
    assert.match(await page.$eval("#message", (message) => message.children.length + message.textContent), /^0This link does not work/);
    await page.click("#afresh");
    await until("the game", () => status(page).then((text) => text.includes("Toads to move"), () => false));
  }
});

test("the browser keeps its keys, Tab leaves the picture, and nothing is drawn at rest", async (t) => {
  const page = await visit(t, "paint/");
  const isTaken = (init) => page.$eval("#stage", (stage, init) => !stage.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
  const keys = [{ key: "F5" }, { key: "t", ctrlKey: true }, { key: "r", ctrlKey: true }, { key: "z", ctrlKey: true }];
  assert.deepEqual(await Promise.all(keys.map(isTaken)), [false, false, false, true]);
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.id), "home");
  await sleep(1000);
  await page.evaluate(() => (globalThis.requestAnimationFrame = () => (globalThis.wasDrawn = true)));
  await sleep(1000);
  assert.equal(await page.evaluate(() => "wasDrawn" in globalThis), false);
});

test("the page answers while the computer thinks", async (t) => {
  const page = await visit(t, "toads_and_frogs/#board=T_TTTTTT_T_T______F_FFFFFFF&computer=toads");
  await hears(page, "Thinking");
  await page.keyboard.press("F1");
  await hears(page, "Whoever cannot move loses");
  await page.keyboard.press("Escape");
  await hears(page, "Thinking");
});

test("it follows the dark setting, and says when there is no WebGL2", needing("media features"), async (t) => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }, { name: "prefers-reduced-motion", value: "reduce" }]);
  const dark = await picture(await visit(t, "hoppers/#seed=1", { prepare }));
  assert.ok(dark === (await picture(await visit(t, "hoppers/#seed=1&theme=dark"))) && dark !== (await picture(await visit(t, "hoppers/#seed=1"))));
  const without = (page) => page.evaluateOnNewDocument(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await visit(t, "hoppers/", { prepare: without, works: false });
  await until("the message", () => page.$eval("#message", (message) => message.textContent.includes("no WebGL2")));
});

test("under a subfolder it works offline after one visit, and still picks up a new version", async (t) => {
  let [isDown, heading] = [false, "<h2>"];
  const host = createServer(async (request, response) => {
    if (isDown) return request.destroy();
    const original = await fetch(server.site + request.url.replace("/class/4/", ""));
    const [type, body] = [original.headers.get("content-type") ?? "text/plain", Buffer.from(await original.arrayBuffer())];
    response.writeHead(original.status, { "content-type": type, "cache-control": "no-store" });
    response.end(type.includes("html") ? body.toString().replaceAll("<h2>", heading) : body);
  }).listen(0, "127.0.0.1");
  t.after(() => host.close().closeAllConnections());
  await new Promise((listening) => host.once("listening", listening));
  const page = await visit(t, "hoppers/#level=1", { site: `http://127.0.0.1:${host.address().port}/class/4/` });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  isDown = true;
  await reload(page);
  await hears(page, "Level 1");
  [isDown, heading] = [false, "<h2>New "];
  await reload(page);
  assert.equal(await page.$eval("aside h2", (h2) => h2.textContent), "New Hoppers");
});

test("the server has the site and nothing beside it", async () => {
  assert.match(await (await fetch(server.site)).text(), /href="hoppers\/"/);
  assert.equal((await fetch(`${server.site}%2e%2e%2fweb-profile.toml`)).status, 404);
});
