// The single file and a real folder, chosen in Chromium's own picker.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SINGLE_FILE, launch, pickFolder, startScreen } from "../../tools/browser.js";
import { tile } from "./folder.js";
import { HOSTS } from "./harness.js";
import { Teacher } from "./teacher.js";

const skip = !HOSTS.includes("chromium");

test("a roll is saved into a real folder, and is there after a restart", { skip }, async (context) => {
  const { env, stop } = await startScreen();
  const folder = mkdtempSync(join(tmpdir(), "homeroom-"));
  context.after(() => {
    stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  async function visitOnce(steps) {
    const browser = await launch("chromium", { headless: false, env, userDataDir: join(folder, "profile") });
    try {
      const teacher = new Teacher((await browser.pages())[0], folder);
      teacher.write("School/homeroom.toml", 'roster = "roster.csv"\n');
      teacher.write("School/roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n");
      await teacher.page.goto(SINGLE_FILE);
      await teacher.ready();
      assert.ok(await teacher.has('[name="example"]'), "a folder was remembered");
      await pickFolder(teacher.page, env, join(folder, "School"));
      await teacher.idle();
      await steps(teacher);
    } finally {
      await browser.close();
    }
  }

  await visitOnce(async (teacher) => {
    for (const selector of ['.class[value="7A"]', tile("Bram Birch"), '[name="next"]']) await teacher.click(selector);
    assert.match(teacher.command("roll-call", "School"), /Present: 1 out of 2.*Absent: 1 out of 2/s);
  });
  await visitOnce((teacher) => teacher.sees(/7A ✓ 1 of 2.*Bram Birch/s));
});
