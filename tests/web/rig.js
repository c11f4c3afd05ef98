// The site, served as `serve` serves it, and a browser to open it in.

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

/** A name for our own server, which unlike 127.0.0.1 a browser does not count as secure. */
export const SCHOOL_HOST = "school.test";
/** chromium, firefox or webkit. */
export const ENGINE = process.env.SKETCHBOOK_BROWSER ?? "chromium";
/** What the driver of each browser cannot do, and so which tests it skips. @type {Record<string, string[]>} */
const LACKING = {
  chromium: [],
  firefox: ["DevTools", "media features"],
  webkit: ["DevTools", "media features", "touch", "downloads", "early scripts", "host names"],
};

/** The options of a test. @param {...string} abilities @returns {{ skip: string | false }} */
export function needing(...abilities) {
  const lacking = abilities.filter((ability) => LACKING[ENGINE].includes(ability));
  return { skip: lacking.length > 0 && `the driver of ${ENGINE} has no ${lacking.join(" or ")}` };
}

/** @returns {Promise<import("puppeteer-core").Browser>} */
export async function launch() {
  if (ENGINE === "webkit") return (await import(new URL("webkit.js", import.meta.url).href)).launchWebKit();
  if (ENGINE === "firefox") {
    // It has WebGL only on a display.
    const extraPrefsFirefox = { "network.dns.localDomains": SCHOOL_HOST, "webgl.force-enabled": true };
    return puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", headless: false, extraPrefsFirefox });
  }
  const args = ["--enable-unsafe-swiftshader", `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`];
  // Chromium has no sandbox for root, which a container's user often is.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

/** @param {import("puppeteer-core").Page} page @returns {Promise<unknown>} */
export function firstPicture(page) {
  return page.waitForSelector("#cover", { hidden: true, timeout: 90_000 });
}
