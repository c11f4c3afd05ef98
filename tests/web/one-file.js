// A page that is whole in one file, opened from the disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";

import { needing } from "./rig.js";
import { hasAddress, hears, pressButton, reload, scratch, until, visit } from "./visiting.js";

const CLASSROOM = ["toads_and_frogs", "just_to_say", "hoppers"];
const MOST_BYTES = 7e6;
const disk = { site: `${pathToFileURL(scratch)}/` };

function writePages(names) {
  execFileSync("cargo", ["run", "--quiet", "--", "web", ...names, "--single", "--out", scratch]);
}

/** Gives the file's name, which is another each time. */
async function saveForPupils(page, sketch, name) {
  await page.click("#share");
  await pressButton(page, "Save a file for pupils");
  const file = join(scratch, `${sketch}-for-pupils.html`);
  await until("the download", () => existsSync(file) && readFileSync(file, "utf8").endsWith("</aside>\n"));
  renameSync(file, join(scratch, name));
  return name;
}

test("from a disk, a page takes a move, keeps it in its address, and runs a lesson", async (t) => {
  writePages(CLASSROOM);
  for (const name of CLASSROOM) assert.ok(statSync(join(scratch, `${name}.html`)).size < MOST_BYTES, name);
  const page = await visit(t, "toads_and_frogs.html#board=T_F", disk);
  await page.keyboard.press("1");
  await hasAddress(page, "moves=1");
  await reload(page);
  await hears(page, "Frogs to move");
  await page.click("#share");
  await hears(page, "no link leads to it");
  await hears(await visit(t, "hoppers.html#lesson=intro", disk), "Catch the hopper");
});

test("a lesson is saved for pupils with no answer or note, and that file can be saved again", needing("downloads"), async (t) => {
  const teacher = await visit(t, "hoppers/");
  writeFileSync(join(scratch, "week.txt"), "title: Mine </body>\nanswer: Seven\nnotes: Amira\nresume: --jumps 3,4\ntitle: Last");
  await (await teacher.$("#file")).uploadFile(join(scratch, "week.txt"));
  await hears(teacher, "Mine");
  const pupil = await visit(t, await saveForPupils(teacher, "hoppers", "first.html"), disk);
  await hears(pupil, "Mine </body>");
  const start = new URLSearchParams(await pupil.evaluate(() => document.body.dataset.start));
  const lesson = inflateSync(Buffer.from(start.get("file.lesson.txt"), "base64url")).toString();
  assert.match(lesson, /title: Last/);
  assert.doesNotMatch(lesson + start, /Seven|Amira|jumps|week/);

  await pupil.keyboard.press("PageDown");
  await hears(await visit(t, await saveForPupils(pupil, "hoppers", "second.html"), disk), "Last");
  assert.ok(!readFileSync(join(scratch, "second.html"), "utf8").includes(scratch));
});
