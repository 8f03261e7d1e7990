// Starts the debug build's server and Chromium, and gives each test a fresh tab and scratch folder.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after, before, test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/homeroom");
let server, address, browser;

before(async () => {
  server = spawn(PROGRAM, ["serve", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  address = String(await once(server.stdout, "data")).match(/http\S+/)[0];
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.kill();
});

/** A test that starts on the first page, and fails on any script error or request to another address. */
export function visit(name, steps) {
  test(name, async () => {
    const context = await browser.newContext();
    const page = await context.newPage();
    const folder = mkdtempSync(join(tmpdir(), "homeroom-"));
    const faults = [];
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    try {
      await page.goto(address);
      await steps(new Teacher(page, folder));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      rmSync(folder, { recursive: true });
    }
  });
}

class Teacher {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.preview = page.frameLocator("iframe");
  }

  async open(link) {
    await this.page.getByRole("link", { name: link, exact: true }).click();
    await this.page.waitForLoadState();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  write(name, bytes) {
    writeFileSync(join(this.folder, name), bytes);
    return join(this.folder, name);
  }

  copy(path) {
    return this.write(basename(path), readFileSync(path));
  }

  read(name) {
    return readFileSync(join(this.folder, name));
  }

  /** Presses a button, or does something else, that downloads a file, and saves it in the folder. */
  async download(how) {
    const act = typeof how === "string" ? this.press(how) : how();
    const [download] = await Promise.all([this.page.waitForEvent("download"), act]);
    const name = download.suggestedFilename();
    await download.saveAs(join(this.folder, name));
    return { name, bytes: this.read(name) };
  }

  command(...words) {
    return execFileSync(PROGRAM, words, { cwd: this.folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  }

  /** Checks each format's download against what the command saves. */
  async downloadsEqual(formats, ...words) {
    for (const format of formats) {
      const { name, bytes } = await this.download(`Download ${format}`);
      this.command(...words, "-o", `command-${name}`);
      assert.ok(bytes.equals(this.read(`command-${name}`)), `${name} differs from the command's`);
    }
  }

  /** Checks the page, wide and narrow, and then the report in its frame, which allows no script. */
  async accessible() {
    const check = async (page) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    };
    for (const width of [360, 1280]) {
      await this.page.setViewportSize({ width, height: 800 });
      assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
      await check(this.page);
    }
    const report = await this.page.evaluate(() => document.querySelector("iframe")?.srcdoc);
    if (!report) return;
    const alone = await this.page.context().newPage();
    await alone.setContent(report);
    await check(alone);
    await alone.close();
  }
}
