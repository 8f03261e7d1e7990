// Retakes the manual's pictures from the program's own page: `cargo build && npm run pictures`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "./browser.js";
import { serve } from "./server.js";

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 375, height: 667 };

const scratch = mkdtempSync(join(tmpdir(), "homeroom-"));
const browser = await launch("chromium", { defaultViewport: LAPTOP });
const page = await browser.newPage();

async function settle() {
  await sleep(700);
  await page.waitForFunction(() => !document.querySelector("progress"));
}

/** @param {string[]} selectors */
async function press(...selectors) {
  for (const selector of selectors) {
    await page.locator(selector).click();
    await settle();
  }
}

/** @param {string} screen */
async function open(screen) {
  await page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
  await settle();
}

/** @param {string} name */
async function take(name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `docs/pictures/${name}.png` });
}

/** @param {number} place */
const tileAt = (place) => `.tile:nth-child(${place}) .face`;

async function takeSetUp() {
  await page.type('[name="school"]', "Greenwood Example School");
  await (await page.$('input[name="roster"]'))?.uploadFile("examples/school/roster.csv");
  await page.waitForSelector(".found");
  await take("set-up");
}

async function takeExampleSchool() {
  await take("today");
  await press('[data-name="Dev Dogwood"] .name', 'dialog a[href*="/pupil"]');
  await take("pupil");
  for (const screen of ["needs", "wifi"]) {
    await open(screen);
    await take(screen);
  }
  await open("circle?class=8A");
  await press('[name="mark"]');
  await take("circle");
  await open("reports?report=morning");
  await take("morning");
  await open("roll?class=7B");
  await press(tileAt(4), '[name="next"]', ...[2, 9, 13, 22].map(tileAt));
  await take("roll");
  await open("devices");
  await page.type('[name="name"]', "7B tutor");
  await press('[name="class-7B"]', '[name="save"]');
  await page.goto(await page.$eval(".address", (it) => it.textContent));
  await page.setViewport(PHONE);
  await press('[name="join"]', ...[2, 9].map(tileAt));
  await take("phone");
}

try {
  for (const [school, takeSome] of /** @type {const} */ ([
    [[join(scratch, "Greenwood")], takeSetUp],
    [[], takeExampleSchool],
  ])) {
    const server = await serve("target/debug/homeroom", [...school], join(scratch, "home"));
    await page.goto(server.link);
    await page.locator('[name="user"]').fill("Office");
    await press('[name="join"]');
    await takeSome().finally(server.stop);
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
