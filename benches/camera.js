// Times the single file's reading of a film in Chromium: `node benches/camera.js FILM`.

import { setTimeout as sleep } from "node:timers/promises";

import { SINGLE_FILE, cameraFlags, launch } from "../tools/browser.js";

const SECONDS = 20;

const browser = await launch("chromium", { args: cameraFlags(process.argv[2] ?? "") });
const page = await browser.newPage();
await page.setViewport({ width: 1366, height: 657 });
await page.goto(SINGLE_FILE);
for (const selector of [
  '[name="example"]',
  '.class[value="7B"]',
  '[name="next"]',
  '[name="camera"]',
  '[name="next"]',
]) {
  await page.locator(selector).click();
  await sleep(1000);
}
const { frames, longestPause, read } = await page.evaluate(async (seconds) => {
  const { postMessage } = Worker.prototype;
  let frames = 0;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    frames += 1;
    postMessage.call(this, message);
  };
  const start = performance.now();
  let longestPause = 0;
  while (performance.now() - start < seconds * 1000) {
    const asked = performance.now();
    await new Promise((done) => setTimeout(done, 5));
    longestPause = Math.max(longestPause, performance.now() - asked);
  }
  return { frames, longestPause, read: document.querySelector(".roll-bar > p b")?.textContent ?? "" };
}, SECONDS);
await browser.close();
if (!/^[1-9]\d* of \d+ read/.test(read)) throw new Error("no card was read");
console.log(
  `in Chromium: ${(frames / SECONDS).toFixed(1)} frames a second; the screen's longest pause ${longestPause.toFixed(0)} ms`,
);
