// The three ways in which the page is run. Each holds the real folder School, in a test's own folder.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after } from "node:test";

import { SINGLE_FILE, launch, pickFolder, startScreen } from "../../tools/browser.js";
import { serve } from "../../tools/server.js";
import { PROGRAM } from "./teacher.js";

export const SCRATCH = mkdtempSync(join(tmpdir(), "homeroom-"));
const browsers = new Map();
const endings = [() => rmSync(SCRATCH, { recursive: true, maxRetries: 5 })];

after(async () => {
  for (const end of endings.reverse()) await end();
});

async function browserFor(key, start) {
  if (!browsers.has(key)) {
    browsers.set(key, await start());
    endings.push(() => browsers.get(key).close());
  }
  return browsers.get(key);
}

export class Served {
  isServed = true;
  contexts = [];

  constructor(browser, folder, args) {
    Object.assign(this, { browser, folder, args });
  }

  async start(...words) {
    this.server ??= await serve(PROGRAM, [join(this.folder, "School"), ...words], join(this.folder, "home"));
    this.address = this.server.origin;
  }

  async stopServer() {
    await this.server?.stop();
    this.server = null;
  }

  async newPage() {
    const start = () => launch(this.browser, { args: this.args, acceptInsecureCerts: true });
    this.contexts.push(await (await browserFor(this.browser + this.args, start)).createBrowserContext());
    // A tab behind another would be hidden, and slowed.
    return this.contexts.at(-1).newPage({ type: "window" });
  }

  /** The office comes in by the terminal's link, and a tutor by one that the office makes. */
  async enter(teacher, name, ownClass) {
    await this.start();
    await teacher.goTo(ownClass ? await this.office.linkFor(name, ownClass) : await this.server.newLink());
    if (!ownClass) await teacher.fill({ user: name });
    await teacher.click('[name="join"]');
    this.office ??= teacher;
  }

  async resume() {}

  /** The request arrives, and its reply is lost. */
  failSaves(page, isOn) {
    return page.evaluate((isOn) => {
      const real = (window.realFetch ??= fetch);
      const lost = (path, options) => real(path, options).then(() => Promise.reject(new TypeError("lost")));
      window.fetch = (path, options) => (isOn && options.body.includes('"press"') ? lost : real)(path, options);
    }, isOn);
  }

  async end() {
    for (const context of this.contexts) await context.close();
    await this.stopServer();
  }
}

/** In the browser. A folder passes from one tab to another through its database. */
async function shelf(use) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("tests");
  opening.onupgradeneeded = () => opening.result.createObjectStore("folders");
  return result(use((await result(opening)).transaction("folders", "readwrite").objectStore("folders")));
}

/** The picker is slow, so it is used once, for the folder that holds every test's. Its tab stays open. */
async function startWithScratch(args) {
  const { env, stop } = await startScreen();
  endings.push(stop);
  const browser = await launch("chromium", { headless: false, env, args });
  const [page] = await browser.pages();
  await page.goto(SINGLE_FILE);
  await page.waitForSelector("h1");
  await page.evaluate(`window.shelf = ${shelf}`);
  await page.evaluate(() => {
    const pick = window.showDirectoryPicker;
    window.showDirectoryPicker = async (options) => {
      const folder = await pick(options);
      await window.shelf((store) => store.put(folder, "scratch"));
      return folder;
    };
  });
  await pickFolder(page, env, SCRATCH);
  return browser;
}

export class Single {
  isServed = false;
  address = SINGLE_FILE;
  pages = [];

  constructor(folder, args) {
    Object.assign(this, { folder, args });
  }

  async newPage() {
    const browser = await browserFor(`single ${this.args}`, () => startWithScratch(this.args));
    const page = await browser.newPage({ type: "window" });
    await page.evaluateOnNewDocument(`window.shelf = ${shelf}`);
    await page.evaluateOnNewDocument((name) => {
      window.showDirectoryPicker = async () => {
        const scratch = await window.shelf((store) => store.get("scratch"));
        return (await scratch.getDirectoryHandle(name)).getDirectoryHandle("School", { create: true });
      };
    }, basename(this.folder));
    await page.goto(SINGLE_FILE);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    this.pages.push(page);
    return page;
  }

  async enter(teacher, name, ownClass) {
    await teacher.click('[name="open"]');
    await teacher.introduce(name, ownClass);
  }

  /** The single file does not remember a folder. */
  async resume(teacher) {
    if (await teacher.has('[name="set-up"]')) await teacher.click('[name="open"]');
  }

  /** As on a full disk. */
  failSaves(page, isOn) {
    return page.workers()[0].evaluate((isOn) => {
      const real = (self.realWritable ??= FileSystemFileHandle.prototype.createWritable);
      FileSystemFileHandle.prototype.createWritable = isOn ? () => Promise.reject(new Error("full")) : real;
    }, isOn);
  }

  async end() {
    for (const page of this.pages) await page.close();
  }
}
