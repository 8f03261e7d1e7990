// Times the single file in Chromium, in turn with the command: `node benches/page.js PROGRAM SCHOOL DATE YEAR_CSV`.
// A report is timed from the press of its button until it has been laid out and painted.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { SINGLE_FILE, launch } from "../tools/browser.js";

const ROUNDS = 11;
const [program, school, date, year] = process.argv.slice(2);
const browser = await launch("chromium");
const page = await browser.newPage();

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[Math.floor(times.length / 2)] / 1000;

/** @param {string} screen */
async function open(screen) {
  await page.goto("about:blank");
  await page.goto(`${SINGLE_FILE}#/${screen}`);
  await page.waitForSelector("h1");
  return page.evaluate(() => performance.now());
}

/**
 * Each round is the first job after opening the file, so nothing is warm.
 * @param {string} screen
 * @param {Record<string, string[]>} files
 * @param {string[]} words The command's, for the same report.
 * @param {string} shown Text that the report must have.
 */
async function time(screen, files, words, shown) {
  const [times, commands] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    await open(screen);
    for (const [name, paths] of Object.entries(files)) {
      await (await page.$(`input[name="${name}"]`).then((it) => it?.toElement("input")))?.uploadFile(...paths);
      await page.waitForFunction((last) => document.body.textContent?.includes(last), {}, paths[0].replace(/.*\//, ""));
    }
    const [milliseconds, text] = await page.evaluate(async () => {
      const [start, frame] = [
        performance.now(),
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      ];
      document.querySelector("form")?.requestSubmit();
      while (!document.querySelector("#preview, .problems")) await new Promise((done) => setTimeout(done, 2));
      await frame();
      return /** @type {const} */ ([
        performance.now() - start,
        document.querySelector("#preview")?.shadowRoot?.textContent ?? "",
      ]);
    });
    if (!text.includes(shown)) throw new Error(`${screen} gave the wrong report`);
    times.push(milliseconds);
    // The command waits until the browser has fallen idle.
    await sleep(1000);
    const start = performance.now();
    execFileSync(program, [screen, ...words, "--format", "html"], { stdio: "ignore" });
    commands.push(performance.now() - start);
  }
  const [ours, command] = [median(times), median(commands)];
  console.log(
    `${screen} in Chromium: ${ours.toFixed(3)} s, the command ${command.toFixed(3)} s; ${(ours / command).toFixed(1)}x the time`,
  );
}

const opening = [];
for (let round = 0; round < ROUNDS; round++) opening.push(await open("home"));
const registers = readdirSync(`${school}/registers`).map((name) => `${school}/registers/${name}`);
const day = new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
const roster = `${school}/roster.csv`;
console.log(`the single file opens in ${median(opening).toFixed(2)} s`);
await time("roll-call", { files: registers, roster: [roster] }, [...registers, "--roster", roster, "--on", date], day);
await time("term", { files: [year] }, [year], "Flagged pupils");
await browser.close();
