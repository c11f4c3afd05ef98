// The site, served as `serve` serves it, and Chromium to open it in.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

// Whatever is started from here on neither reads nor touches the tester's settings and saved states.
const home = mkdtempSync(join(tmpdir(), "home-"));
for (const name of ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA"]) process.env[name] = home;
delete process.env.SKETCHBOOK_SITE;
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

/** @param {string[]} options @returns {Promise<{ site: string, stop: () => void }>} */
export async function serve(options) {
  const server = spawn("cargo", ["run", "--quiet", "--", "serve", "--port", "0", ...options], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    const site = line.match(/^Serving (\S+)/)?.[1];
    if (site) return { site, stop: () => void server.kill() };
  }
  throw new Error("the site was not built");
}

/** @param {string[]} [more] @returns {Promise<import("puppeteer-core").Browser>} */
export function launch(more = []) {
  // Chromium has no sandbox for root, which a container's user often is.
  const args = ["--enable-unsafe-swiftshader", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...more];
  return puppeteer.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

/** @param {import("puppeteer-core").Page} page @returns {Promise<unknown>} */
export function firstPicture(page) {
  return page.waitForSelector("#cover", { hidden: true, timeout: 90_000 });
}
