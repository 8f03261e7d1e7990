// Runs each test against `serve` in Chromium and in Firefox, and against the single file with a real folder.
// ONLY=chromium, ONLY=firefox or ONLY=single chooses one. SHOTS=FOLDER saves each screen that axe-core checks.

import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { SCRATCH, Served, Single } from "./hosts.js";
import { Teacher } from "./teacher.js";

export const HOSTS = ["chromium", "firefox", "single"].filter((host) => host === (process.env.ONLY ?? host));

/** `steps` is given a teacher who has not opened the school yet. Any script error or outside request fails it. */
export function visit(name, steps, { hosts = HOSTS, args = [] } = {}) {
  for (const kind of hosts.filter((host) => HOSTS.includes(host))) {
    test(`${kind}: ${name}`, async () => {
      const [folder, faults] = [mkdtempSync(join(SCRATCH, "test-")), []];
      const host = kind === "single" ? new Single(folder, args) : new Served(kind, folder, args);
      async function newTeacher() {
        const page = await host.newPage();
        const teacher = Object.assign(new Teacher(page, folder), { host, kind, newTeacher });
        const isOwn = (address) => [host.address, "blob:", "data:"].some((own) => address.startsWith(own));
        page.on("pageerror", (error) => faults.push(error));
        page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
        page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
        page.on("dialog", (dialog) => teacher.answer(dialog, faults));
        page.setDefaultTimeout(20_000);
        await page.setViewport({ width: 1280, height: 800 });
        if (kind === "single") await teacher.ready();
        return teacher;
      }
      const teacher = await newTeacher();
      try {
        await steps(teacher);
        assert.deepEqual(faults, []);
      } catch (error) {
        console.log(faults, await teacher.text().catch(() => ""));
        throw error;
      } finally {
        await host.end();
      }
    });
  }
}
