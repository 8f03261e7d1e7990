// What a teacher can do on the page, and see there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import axe from "axe-core";

export const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/homeroom");

export class Teacher {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  /** Waits for the page, and notes each download as it is handed to the browser. */
  async ready() {
    await this.page.waitForSelector("h1");
    await this.page.evaluate(() => {
      const [create, blobs] = [URL.createObjectURL, new Map()];
      URL.createObjectURL = (blob) => {
        const address = create(blob);
        blobs.set(address, blob);
        return address;
      };
      HTMLAnchorElement.prototype.click = function () {
        window.downloaded = { name: this.download, blob: blobs.get(this.href) };
      };
    });
    await this.idle();
  }

  async reload() {
    // Firefox's driver cannot answer the question that unsaved marks bring up.
    await this.page.evaluate(() => addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true));
    await this.page.reload();
    await this.ready();
  }

  idle() {
    return this.page.waitForFunction(() => !document.querySelector("progress"), { polling: 20 });
  }

  async open(screen) {
    await this.page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
    await this.idle();
  }

  async click(selector) {
    const element = await this.page.waitForSelector(selector);
    await this.page.waitForFunction((it) => !it.matches(".roll-bar [aria-disabled]"), { polling: 20 }, element);
    await element.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await element.click();
    await this.idle();
  }

  press(label) {
    return this.click(`::-p-xpath(//*[self::button or self::summary][normalize-space()="${label}"])`);
  }

  run() {
    return this.click("form .primary");
  }

  async fill(values) {
    for (const [name, value] of Object.entries(values)) await this.set(`[name="${name}"]`, value);
  }

  async set(selector, value) {
    await this.page.$eval(
      selector,
      (input, value) => {
        input[value === true ? "checked" : "value"] = value;
        for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
      },
      value,
    );
    await this.idle();
  }

  async choose(paths, name = "files") {
    await (await this.page.$(`input[name="${name}"]`)).uploadFile(...paths);
    await this.page.waitForFunction(
      (name) => [...document.querySelectorAll(".drop, .problems")].some((it) => it.textContent.includes(name)),
      {},
      basename(paths[0]),
    );
    await this.idle();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** An element's text, seen or hidden, and then the report's. */
  text(selector = "#app") {
    return this.page.evaluate((selector) => {
      const report = document.querySelector("#preview")?.shadowRoot.querySelector(".report");
      return (document.querySelector(selector)?.textContent ?? "") + (report?.textContent ?? "");
    }, selector);
  }

  async sees(pattern, selector) {
    assert.match(await this.text(selector), pattern);
  }

  async has(selector) {
    return Boolean(await this.page.$(selector));
  }

  /** Answers "Who is using this?", if that is asked. */
  async introduce(name = "Office", role = "") {
    await this.page.waitForSelector('[name="user"], .screen-today, .screen-set-up, .screen-roll');
    await this.idle();
    if (!(await this.has('[name="user"]'))) return;
    await this.fill({ user: name, role });
    await this.run();
  }

  /** Has the screen look at the folder now, as it does by itself every few seconds, and waits until it shows this. */
  async comesTo(pattern, selector = "#app") {
    const shows = (source, selector) => {
      dispatchEvent(new Event("focus"));
      return new RegExp(source, "s").test(document.querySelector(selector)?.textContent ?? "");
    };
    await this.page.waitForFunction(shows, { polling: 200 }, pattern.source, selector);
  }

  stored() {
    return this.page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  }

  /** Someone else, at another computer, with the same folder. */
  async colleague() {
    const page = await this.page.browserContext().newPage({ type: "window" });
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(this.address);
    const colleague = new Teacher(page, this.folder);
    await colleague.ready();
    return colleague;
  }

  /** @param date A day, on which it is then half past eight. */
  travelTo(date) {
    return this.travel((new Date(`${date}T08:30`) - Date.now()) / 86_400_000);
  }

  /** Moves the page's clock, but not the program's. */
  async travel(days) {
    await this.page.evaluate((days) => {
      const Real = (window.RealDate ??= Date);
      window.Date = class extends Real {
        constructor(...given) {
          super(...(given.length ? given : [Real.now() + days * 86_400_000]));
        }
      };
      dispatchEvent(new Event("focus"));
    }, days);
  }

  write(name, bytes) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), bytes);
    return join(this.folder, name);
  }

  copy(path) {
    cpSync(path, join(this.folder, basename(path)), { recursive: true });
    return join(this.folder, basename(path));
  }

  remove(name) {
    rmSync(join(this.folder, name), { recursive: true });
  }

  /** The text of each page of a PDF. */
  printed(name) {
    return execFileSync("pdftotext", [join(this.folder, name), "-"], { encoding: "utf8" })
      .split("\f")
      .slice(0, -1);
  }

  read(name) {
    return readFileSync(join(this.folder, name));
  }

  /** Presses a button that downloads a file, and saves that under downloads/. */
  async download(selector) {
    await this.page.evaluate(() => (window.downloaded = null));
    await this.click(selector);
    await this.page.waitForFunction(() => window.downloaded);
    const [name, bytes] = await this.page.evaluate(async () => [
      window.downloaded.name,
      [...new Uint8Array(await window.downloaded.blob.arrayBuffer())],
    ]);
    return { name, bytes: Buffer.from(bytes), path: this.write(`downloads/${name}`, Buffer.from(bytes)) };
  }

  command(...words) {
    return execFileSync(PROGRAM, words, { cwd: this.folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  }

  /** Checks each format's download against what the command saves. */
  async downloadsEqual(formats, ...words) {
    for (const format of formats) {
      const { name, bytes } = await this.download(`.downloads [value="${format}"]`);
      this.command(...words, "-o", `command-${name}`);
      assert.ok(bytes.equals(this.read(`command-${name}`)), `${name} differs from the command's`);
    }
  }

  /** Checks the downloads against the files that `make` writes. */
  async filesEqual(...words) {
    this.command("make", ...words, "--out-dir", "made", "--force");
    for (const name of readdirSync(join(this.folder, "made"))) {
      const { bytes } = await this.download(`.downloads [value="${name}"]`);
      assert.ok(bytes.equals(this.read(`made/${name}`)), `${name} differs from the command's`);
    }
  }

  /** At a phone's width and a laptop's. */
  async accessible() {
    await this.page.evaluate(axe.source);
    for (const width of [360, 1280]) {
      await this.page.setViewport({ width, height: 800 });
      assert.ok(
        await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        "it scrolls sideways",
      );
      const found = await this.page.evaluate(async () =>
        (await window.axe.run({ preload: false })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
      assert.deepEqual(found, []);
    }
  }
}
