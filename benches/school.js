// Times a school's screens in Chromium: the single file with real folders from its own picker, and then the server.
// `node benches/school.js PROGRAM EARLY_FOLDER EARLY_DAY LATE_FOLDER LATE_DAY`

import { execFileSync } from "node:child_process";
import { utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { SINGLE_FILE, launch, pickFolder, startScreen } from "../tools/browser.js";
import { serve } from "../tools/server.js";

/** @import {Page} from "puppeteer-core" */
/** @typedef {{folder: string, day: string}} School */

const ROUNDS = 11;
const FRESH_ROUNDS = 7;
const TERM = "Need help";
const [program = "", earlyFolder = "", earlyDay = "", lateFolder = "", lateDay = ""] = process.argv.slice(2);
const [early, late] = [
  { folder: earlyFolder, day: earlyDay },
  { folder: lateFolder, day: lateDay },
];
const { env, stop } = await startScreen();
const browser = await launch("chromium", { headless: false, env, defaultViewport: { width: 1366, height: 657 } });

/** @param {number[]} times */
const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)] ?? NaN;

/**
 * So that no earlier reply still holds.
 * @param {School} school
 */
const touch = ({ folder, day }) => utimesSync(`${folder}/journal/${day}/t0000000.jsonl`, new Date(), new Date());

/**
 * Seconds from asking for a screen until its work has ended, and it has been painted.
 * @param {Page} page
 * @param {string} screen
 * @param {string} shown Text that it must then have.
 */
async function timeScreen(page, screen, shown) {
  await page.bringToFront();
  const { seconds, text } = await page.evaluate(async (screen) => {
    const pause = () => new Promise((done) => setTimeout(done, 2));
    location.hash = "#/home";
    await new Promise((done) => setTimeout(done, 700));
    const start = performance.now();
    location.hash = `#/${screen}`;
    while (document.querySelector("progress, .screen-home")) await pause();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const report = document.querySelector("#preview")?.shadowRoot ?? document.querySelector("main");
    return { seconds: (performance.now() - start) / 1000, text: report?.textContent ?? "" };
  }, screen);
  if (!text.includes(shown)) throw new Error(`${screen} does not show "${shown}"`);
  return seconds;
}

/** @param {School} school */
async function openSingle({ folder, day }) {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument((moment) => {
    localStorage.setItem("homeroom-user", '{"name": "Office", "role": "office"}');
    Date.now = () => Date.parse(moment);
  }, `${day}T09:00`);
  await page.goto(SINGLE_FILE);
  await page.waitForSelector("h1");
  await pickFolder(page, env, folder);
  return page;
}

/**
 * @param {string} what
 * @param {number[]} own
 * @param {string} rival
 * @param {number[]} rivals
 */
function report(what, own, rival, rivals) {
  const [ours, theirs] = [median(own), median(rivals)];
  console.log(
    `${what}: ${ours.toFixed(3)} s, ${rival} ${theirs.toFixed(3)} s; ${(ours / theirs).toFixed(2)}x the time`,
  );
}

async function timeDailyScreens() {
  const [inWeek4, atEnd] = [await openSingle(early), await openSingle(late)];
  for (const [screen, shown] of Object.entries({ today: "24 of 24 in", "roll?class=C0": "Right" })) {
    const [first, last] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < ROUNDS; round++) {
      [early, late].forEach(touch);
      first.push(await timeScreen(inWeek4, screen, shown));
      last.push(await timeScreen(atEnd, screen, shown));
    }
    report(`${screen} on the year's last day`, last, "in week 4", first);
  }
  await Promise.all([inWeek4.close(), atEnd.close()]);
}

async function timeSecondReport() {
  const [first, second, changed] = [0, 1, 2].map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < FRESH_ROUNDS; round++) {
    const page = await openSingle(late);
    first?.push(await timeScreen(page, "reports", TERM));
    second?.push(await timeScreen(page, "reports", TERM));
    touch(late);
    changed?.push(await timeScreen(page, "reports", TERM));
    await page.close();
  }
  report("a second term report", second ?? [], "the first", first ?? []);
  report("one after a file has changed", changed ?? [], "the first", first ?? []);
}

async function timeServedReport() {
  const server = await serve(program, [late.folder], `${late.folder}/../home`);
  try {
    const page = await browser.newPage();
    await page.goto(server.link);
    await page.locator('[name="user"]').fill("Office");
    await page.locator('[name="join"]').click();
    await page.waitForSelector(".screen-today");
    const [served, commands] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < ROUNDS; round++) {
      touch(late);
      served.push(await timeScreen(page, "reports", TERM));
      await sleep(700);
      const start = performance.now();
      execFileSync(program, ["term", late.folder, "--format", "html"], { stdio: "ignore" });
      commands.push((performance.now() - start) / 1000);
    }
    report("the term report, served", served, "the command", commands);
  } finally {
    await server.stop();
  }
}

try {
  await timeDailyScreens();
  await timeSecondReport();
  await timeServedReport();
} finally {
  await browser.close();
  stop();
}
