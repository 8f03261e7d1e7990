// Runs each test against `serve` in Chromium, and against the single file in Chromium and Firefox.
// ONLY=served, ONLY=chromium or ONLY=firefox chooses one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { SINGLE_FILE, launch, launchWithCamera } from "../../tools/browser.js";

import { PROGRAM, Teacher } from "./teacher.js";

export const HOSTS = ["served", "chromium", "firefox"].filter((host) => host === (process.env.ONLY ?? host));
const browsers = new Map();
const servers = [];

after(async () => {
  for (const browser of browsers.values()) await browser.close();
  for (const server of servers) server.kill();
});

async function serve() {
  const server = spawn(PROGRAM, ["serve", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  servers.push(server);
  return { server, address: String(await once(server.stdout, "data")).match(/http\S+/)[0] };
}

/** A test that starts on the first page, and fails on any script error or request to another address. */
export function visit(name, steps, hosts = HOSTS, film = "") {
  for (const host of hosts.filter((host) => HOSTS.includes(host))) {
    test(`${host}: ${name}`, async () => {
      const kind = host === "firefox" ? host : "chromium";
      if (!browsers.has(film || kind)) browsers.set(film || kind, await (film ? launchWithCamera(film) : launch(kind)));
      const { server, address } = host === "served" ? await serve() : { address: SINGLE_FILE };
      const [context, folder] = [
        await browsers.get(film || kind).createBrowserContext(),
        mkdtempSync(join(tmpdir(), "homeroom-")),
      ];
      const [page, faults] = [await context.newPage(), []];
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => faults.push(error));
      let teacher;
      page.on("dialog", (dialog) => (teacher?.declines ? dialog.dismiss() : dialog.accept()).catch(() => {}));
      page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      page.on(
        "request",
        (request) =>
          [address, "blob:", "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
      );
      try {
        await page.setViewport({ width: 1280, height: 800 });
        await page.goto(address);
        teacher = Object.assign(new Teacher(page, folder), { host, server, address });
        await teacher.ready();
        await steps(teacher);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
        server?.kill();
        rmSync(folder, { recursive: true });
      }
    });
  }
}
