// Starting a browser, and choosing a real folder in Chromium's own picker. The tests and the benchmarks share this.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** @import {LaunchOptions, Page} from "puppeteer-core" */

export const SINGLE_FILE = pathToFileURL(resolve("dist/homeroom.html")).href;

/** Nothing tells when the browser's own dialogs are ready for a key, so each try waits longer than the last. */
const PAUSES = [1000, 3000, 8000];

/**
 * @param {"chromium" | "firefox"} name
 * @param {LaunchOptions} options
 */
export function launch(name, options = {}) {
  const program = name === "firefox" ? "firefox-esr" : "chromium";
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  if (name === "firefox") return puppeteer.launch({ executablePath, browser: "firefox", ...options });
  // Chromium will not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--disable-quic", ...asRoot, ...(options.args ?? [])];
  return puppeteer.launch({ executablePath, ...options, args });
}

/**
 * They give Chromium a film as its camera.
 * @param {string} film JPEG frames, end to end.
 */
export const cameraFlags = (film) => [
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];

/** The picker needs a screen, so this starts one under Xvfb. */
export async function startScreen() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const number = String(await once(screen.stdout, "data")).trim();
  return { env: { ...process.env, DISPLAY: `:${number}` }, stop: () => screen.kill() };
}

/**
 * Presses the first page's button, types the path into the picker, and allows the page to edit the folder.
 * @param {Page} page
 * @param {NodeJS.ProcessEnv} env
 * @param {string} path No name beside it may begin with its own, or the picker offers a list.
 */
export async function pickFolder(page, env, path) {
  const xdotool = (/** @type {string[]} */ ...words) => execFileSync("xdotool", words, { env, timeout: 60_000 });
  const focus = (/** @type {string} */ title) =>
    xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus");
  for (const pause of PAUSES) {
    await page.click('[name="open"]');
    focus("^Select");
    await sleep(pause);
    xdotool("key", "ctrl+l", "type", path);
    await sleep(pause);
    xdotool("key", "alt+o");
    await sleep(3 * pause);
    focus("homeroom");
    xdotool("key", "Tab", "Return");
    const opened = page.waitForSelector('.class, [name="close"], [name="school"], [name="user"]', {
      timeout: 10 * pause,
    });
    if (await opened.catch(() => null)) return;
    xdotool("key", "Escape");
  }
  throw new Error("the picker gave no folder");
}
