// Times a school's screens in Chromium, with real folders from its own picker.
// `node benches/school.js EARLY_FOLDER EARLY_DAY LATE_FOLDER LATE_DAY `

import { SINGLE_FILE, launch, pickFolder, startScreen } from "../tools/browser.js";

/** @import {Page} from "puppeteer-core" */

const ROUNDS = 11;
const TERM_ROUNDS = 3;
const [early, earlyDay, late, lateDay] = process.argv.slice(2);
const { env, stop } = await startScreen();

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[Math.floor(times.length / 2)];

/**
 * Seconds from asking for a screen until its work has ended, and it has been painted.
 * @param {Page} page
 * @param {string} screen
 * @param {string} shown Text that it must then have.
 */
async function timeScreen(page, screen, shown) {
  const { seconds, text } = await page.evaluate(async (screen) => {
    const pause = () => new Promise((done) => setTimeout(done, 2));
    location.hash = "#/home";
    await new Promise((done) => setTimeout(done, 500));
    const start = performance.now();
    location.hash = `#/${screen}`;
    await pause();
    while (document.querySelector("progress")) await pause();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const report = document.querySelector("#preview")?.shadowRoot ?? document.querySelector("main");
    return { seconds: (performance.now() - start) / 1000, text: report?.textContent ?? "" };
  }, screen);
  if (!text.includes(shown)) throw new Error(`${screen} does not show "${shown}"`);
  return seconds;
}

/**
 * @param {{address: string, folder: string, day: string}} school
 * @param {[screen: string, shown: string, rounds: number][]} screens
 */
async function timeScreens({ address, folder, day }, screens) {
  const browser = await launch("chromium", { headless: false, env, defaultViewport: { width: 1366, height: 657 } });
  const [page] = await browser.pages();
  await page.evaluateOnNewDocument((moment) => {
    localStorage.setItem("homeroom-class", '"C0"');
    localStorage.setItem("homeroom-user", '{"name": "Office", "class": ""}');
    const isFixed = (/** @type {unknown[]} */ given) => (given.length ? given : [moment]);
    window.Date = new Proxy(Date, { construct: (Real, given) => Reflect.construct(Real, isFixed(given)) });
  }, `${day}T09:00`);
  await page.goto(address);
  await page.waitForSelector("h1");
  await pickFolder(page, env, folder);
  const medians = [];
  for (const [screen, shown, rounds] of screens) {
    const times = [];
    for (let round = 0; round < rounds; round++) times.push(await timeScreen(page, screen, shown));
    medians.push(median(times));
  }
  await browser.close();
  return medians;
}

/**
 * @param {string} what
 * @param {number} seconds
 * @param {string} rival
 * @param {number} rivals
 */
const report = (what, seconds, rival, rivals) =>
  console.log(
    `${what}: ${seconds.toFixed(2)} s, ${rival} ${rivals.toFixed(2)} s; ${(seconds / rivals).toFixed(2)}x the time`,
  );

/** @type {[string, string, number][]} */
const daily = [
  ["today", "C23 ✓", ROUNDS],
  ["roll", "Right", ROUNDS],
];
try {
  const inWeek4 = await timeScreens({ address: SINGLE_FILE, folder: early, day: earlyDay }, daily);
  const atEnd = await timeScreens({ address: SINGLE_FILE, folder: late, day: lateDay }, [
    ...daily,
    ["reports", "Need help", TERM_ROUNDS],
  ]);
  report("Today on the year's last day", atEnd[0], "in week 4", inWeek4[0]);
  report("the roll on the year's last day", atEnd[1], "in week 4", inWeek4[1]);
  console.log(`the year's term report: ${atEnd[2].toFixed(2)} s`);
} finally {
  stop();
}
