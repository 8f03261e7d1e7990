// Retakes the manual's pictures from dist/homeroom.html: `npm run pictures`.

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { SINGLE_FILE, launch, pickFolder, startScreen } from "./browser.js";

const LAPTOP = { width: 1366, height: 657 };

const { env, stop } = await startScreen();
const scratch = mkdtempSync(join(tmpdir(), "homeroom-"));
const browser = await launch("chromium", { headless: false, env, defaultViewport: LAPTOP });
const [page] = await browser.pages();

async function settle() {
  await sleep(1000);
  await page.waitForFunction(() => !document.querySelector("progress"));
}

/** @param {string[]} selectors */
async function press(...selectors) {
  for (const selector of selectors) {
    await page.locator(selector).click();
    await settle();
  }
}

/** @param {string} name */
async function take(name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `docs/pictures/${name}.png` });
}

/** @param {string} screen */
const linkTo = (screen) => `a[href="#/${screen}"]`;

/** @param {number} place */
const tileAt = (place) => `.tile:nth-child(${place}) .face`;

async function takeSetUp() {
  const folder = join(scratch, "Greenwood");
  mkdirSync(folder);
  await pickFolder(page, env, folder);
  await page.locator('[name="user"]').fill("Office");
  await press('[name="save"]');
  await page.type('[name="school"]', "Greenwood Example School");
  await (await page.$('input[name="roster"]'))?.uploadFile("examples/school/roster.csv");
  await page.waitForSelector(".found");
  await take("set-up");
}

async function takeExampleSchool() {
  await press('[name="example"]');
  await page.waitForSelector(`main ${linkTo("school-wifi")}`);
  await take("today");
  await press('[data-name="Dev Dogwood"] .name');
  await take("pupil");
  await press(linkTo("reports"));
  await take("reports");
  await press(linkTo("school-wifi"));
  await take("wifi");
  await press(linkTo("school-circle"));
  await page.select('[name="class"]', "8A");
  await settle();
  await press('[name="mark"]');
  await take("circle");
  await press(linkTo("today"), '[name="morning"]');
  await take("morning");
  await press(linkTo("today"), '.class[value="7B"]', tileAt(4), '[name="next"]', ...[2, 9, 13, 22].map(tileAt));
  await take("roll");
}

try {
  for (const takeSome of [takeSetUp, takeExampleSchool]) {
    await page.goto("about:blank");
    await page.goto(SINGLE_FILE);
    await page.waitForSelector("h1");
    await takeSome();
  }
} finally {
  await browser.close();
  stop();
  rmSync(scratch, { recursive: true });
}
