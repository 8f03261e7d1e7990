// What a teacher can do on the page, and see there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

  async goTo(address) {
    await this.page.goto(address);
    await this.ready();
  }

  /** Opens the school, as the office or as the tutor of a class. */
  enter(name = "Office", ownClass = "") {
    return this.host.enter(this, name, ownClass);
  }

  async reload() {
    // Firefox's driver cannot answer the question that unsaved marks bring up.
    await this.page.evaluate(() => addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true));
    await this.page.reload();
    await this.ready();
    await this.host.resume(this);
  }

  /** A question that no test expects is a fault. */
  answer(dialog, faults) {
    if (dialog.type() !== "beforeunload" && !this.question) faults.push(dialog.message());
    if (this.question) this.question.text = dialog.message();
    return (this.question?.isAccepted === false ? dialog.dismiss() : dialog.accept()).catch(() => {});
  }

  /** Presses a button that must ask first, and gives what it asked. */
  async confirming(isAccepted, selector) {
    const question = (this.question = { isAccepted });
    await this.click(selector);
    this.question = null;
    assert.ok(question.text, "nothing was asked");
    return question.text;
  }

  failSaves(isOn) {
    return this.host.failSaves(this.page, isOn);
  }

  /** One piece of work may start another, so it waits for a few quiet moments running. */
  idle() {
    return this.page.evaluate(async () => {
      for (let [quiet, left] = [0, 3000]; quiet < 3; left--) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        quiet = document.querySelector("progress") ? 0 : quiet + 1;
        if (!left) throw new Error("the page is still working");
      }
    });
  }

  async open(screen) {
    await this.page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
    await this.idle();
  }

  async click(...selectors) {
    for (const selector of selectors) {
      const element = await this.page.waitForSelector(selector);
      await this.page.waitForFunction((it) => !it.matches("[aria-disabled]"), { polling: 20 }, element);
      await element.evaluate((it) => it.scrollIntoView({ block: "center" }));
      await (this.touches ? element.tap() : element.click());
      await this.idle();
    }
  }

  press(label) {
    return this.click(`::-p-xpath(//*[self::button or self::summary][normalize-space()="${label}"])`);
  }

  async fill(values) {
    for (const [name, value] of Object.entries(values)) await this.set(`[name="${name}"]`, value);
  }

  async set(selector, value) {
    await this.page.$eval(
      selector,
      (input, value) => {
        input.value = value;
        for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
      },
      value,
    );
    await this.idle();
  }

  async choose(paths, name = "files") {
    await (await this.page.$(`input[name="${name}"]`)).uploadFile(...paths);
    await this.page.waitForFunction(
      (name) => [...document.querySelectorAll(".drop, .problems, h2")].some((it) => it.textContent.includes(name)),
      {},
      basename(paths[0]),
    );
    await this.idle();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key === "Space" ? " " : key);
      await this.idle();
    }
  }

  /** An element's text, seen or hidden. That of a printout is in a tree of its own. */
  text(selector = "#app") {
    const text = (it) => (it.shadowRoot?.querySelector(".report") ?? it).textContent;
    return this.page.$eval(selector, text);
  }

  async sees(pattern, selector) {
    assert.match(await this.text(selector), pattern);
  }

  async has(selector) {
    return Boolean(await this.page.$(selector));
  }

  /** The text of a question, which is in a tree of its own. */
  markup(selector) {
    const text = (it) => [...it.shadowRoot.childNodes].slice(1).map((node) => node.textContent);
    return this.page.$eval(selector, text).then(String);
  }

  /** Answers "Who is using this?". */
  async introduce(user = "Office", role = "") {
    await this.page.waitForSelector('[name="user"]');
    await this.fill({ user, role });
    await this.click('[name="save"]');
  }

  /** Adds a tutor's device, and gives its link. */
  async linkFor(name, ownClass) {
    await this.open("devices");
    await this.fill({ name });
    await this.click(`[name="class-${ownClass}"]`, '[name="save"]');
    await this.shoot("link");
    const link = await this.text(".address");
    await this.click('[name="cancel"]');
    return link;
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

  /** Someone else, at another computer, with the same school. */
  async colleague(name, ownClass) {
    const colleague = await this.newTeacher();
    await colleague.enter(name, ownClass);
    return colleague;
  }

  async secondTab() {
    if (!this.host.isServed) return this.colleague("Office");
    const tab = new Teacher(await this.page.browserContext().newPage(), this.folder);
    await tab.goTo(this.host.address);
    return tab;
  }

  /** Moves the clock of the single file. */
  async travel(days) {
    await this.page.evaluate((days) => {
      const real = (window.realNow ??= Date.now);
      Date.now = () => real() + days * 86_400_000;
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

  /** The text of each sheet that the browser's own Print gives. */
  async printed(name) {
    const path = join(process.env.SHOTS ?? this.folder, `${this.kind}-${name}.pdf`);
    await this.page.pdf({ path, format: "a4", preferCSSPageSize: true });
    return execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  }

  async shoot(name) {
    if (process.env.SHOTS) await this.page.screenshot({ path: join(process.env.SHOTS, `${this.kind}-${name}.png`) });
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

  /** At a phone's width and a laptop's. */
  async accessible(name) {
    await this.page.evaluate(axe.source);
    for (const width of [360, 1280]) {
      await this.page.setViewport({ width, height: 800 });
      assert.ok(
        await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        `${name} scrolls sideways`,
      );
      const found = await this.page.evaluate(async () =>
        (await window.axe.run({ preload: false })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
      assert.deepEqual(found, [], `${name}: ${found}`);
    }
    await this.shoot(name);
  }
}
