// A page as a screen reader has it: by the accessibility tree, with no pixel and no pointer.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { needing } from "./rig.js";
import { PHONE, control, hasAddress, hears, native, status, until, visit } from "./visiting.js";

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const tree = async (page) => flatten(await page.accessibility.snapshot({ interestingOnly: false }));
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("aria-label"));

async function find(page, role, name) {
  let found;
  await until(`the ${role} ${name}`, async () => (found = (await tree(page)).find((node) => node.role === role && name.test(node.name))));
  return found;
}

/** A screen reader sends a click, and moves no pointer. */
async function press(page, role, name) {
  const element = await (await find(page, role, name)).elementHandle();
  await element.evaluate((element) => element.click());
}

async function pressChord(page, chord) {
  const keys = chord.split("+");
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 200))}`);
}

const SCREENS = [
  ["toads_and_frogs/", [], ["F1"], ["F2"], ["F4"], ["F8"]],
  ["toads_and_frogs/#lesson=values&scene=3", []],
  ["just_to_say/", [], ["Tab", "t"], ["Tab", "Shift+Enter"]],
  ["hoppers/#level=1", [], ["F3"]],
  ["paint/", ["Tab"], ["F2"]],
];

test("axe-core finds nothing wrong on the front page or in the notes", async (t) => {
  for (const link of ["", "hoppers/intro-notes.html", "accessibility.html"]) {
    assert.deepEqual(await violations(await visit(t, link, { works: false })), [], link);
  }
});

test("axe-core finds nothing wrong on any kind of screen", async (t) => {
  for (const [link, ...ways] of SCREENS) {
    const page = await visit(t, link);
    for (const keys of ways) {
      for (const chord of keys) await pressChord(page, chord);
      assert.deepEqual(await violations(page), [], `${link} after ${keys}`);
      for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
    }
    await page.click("#source");
    assert.deepEqual(await violations(page), [], `the source of ${link}`);
  }
});

test("axe-core sees a control that has lost its name", async (t) => {
  const page = await visit(t, "hoppers/");
  await page.$eval("button.control", (button) => button.removeAttribute("aria-label"));
  assert.match((await violations(page)).join(), /^button-name/);
});

test("Toads and Frogs is played to its end from the tree alone", needing("DevTools"), async (t) => {
  const page = await visit(t, "toads_and_frogs/#board=TT_FF&no-animation");
  let moves = 0;
  while (!/wins?\b/.test(await status(page))) {
    const before = await status(page);
    await press(page, "button", /^Square \d+, .*can (step|hop)/);
    await until("the move to be announced", async () => (await status(page)) !== before);
    moves += 1;
  }
  assert.ok(moves >= 3);
  await hasAddress(page, "moves=");
});

test("Hoppers is played to its end from the tree alone", needing("DevTools"), async (t) => {
  const { path } = native("hoppers", `--seed 9 --level 2 --guesses ${Array(12).fill("hop")}`);
  const page = await visit(t, "hoppers/#seed=9&level=2&no-animation");
  const wrong = (path[1] % 25) + 1;
  await press(page, "button", new RegExp(`^\\D*${wrong}\\b`));
  await hears(page, `Wrong. You guessed ${wrong}, and it landed on ${path[1]}.`);
  await press(page, "button", new RegExp(`^\\D*${path[2]}\\b`));
  await find(page, "dialog", /^Correct/);
  await press(page, "button", /^OK$/);
  await until("the alert to close", async () => !(await tree(page)).some((node) => node.role === "dialog"));
});

test("a poem is written from the tree alone", needing("DevTools"), async (t) => {
  const page = await visit(t, "just_to_say/#seed=1");
  const word = await (await page.$("button.control")).evaluate((button) => (button.focus(), button.ariaLabel));
  await page.keyboard.press("ContextMenu");
  await press(page, "menuitem", /^Type/);
  await find(page, "textbox", /./);
  await page.keyboard.type("quince\n");
  await hears(page, "quince");
  await page.keyboard.press("Escape");
  await find(page, "button", /quince/);
  assert.ok(!(await tree(page)).some((node) => node.name === word));
});

test("the focus is shared with the picture, and a slider says its value", needing("DevTools"), async (t) => {
  const page = await visit(t, "toads_and_frogs/#board=TT_FF");
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  assert.match(await focused(page), /^Square 2\b/);
  await page.keyboard.press("F2");
  const { value } = await find(page, "slider", /^Hop height/);
  await (await control(page, "Hop height")).focus();
  await page.keyboard.press("ArrowRight");
  assert.ok((await find(page, "slider", /^Hop height/)).value > value);
  await page.keyboard.press("Escape");
  assert.match(await focused(page), /^Square 2\b/);
});

test("a control that is clicked or tapped acts once", needing("touch"), async (t) => {
  const page = await visit(t, "toads_and_frogs/#lesson=intro&scene=2", { viewport: PHONE });
  const more = await control(page, "More");
  for (const [way, expected] of [["tap", "true"], ["click", "false"]]) {
    await more[way]();
    await until(way, async () => (await more.evaluate((button) => button.ariaPressed)) === expected);
  }
});

test("a paused sketch says so, its button says Play, and Home leads to the front page", async (t) => {
  const page = await visit(t, "flock/#paused");
  await hears(page, "Paused");
  const label = () => page.$eval("#pause", (button) => button.textContent);
  assert.equal(await label(), "Play");
  await page.click("#pause");
  assert.equal(await label(), "Pause");
  await page.click("#home");
  await page.waitForSelector(".cards");
});
