// The single file and a real folder, chosen in Chromium's own picker.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SINGLE_FILE, launch, pickFolder, startScreen } from "../../tools/browser.js";
import { HOSTS } from "./harness.js";
import { entries, tile } from "./school.js";
import { Teacher } from "./teacher.js";

const skip = !HOSTS.includes("single");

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

  new Teacher(null, folder).write("School/homeroom.toml", 'roster = "roster.csv"\n');
  new Teacher(null, folder).write("School/roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n");
  await visitOnce(async (teacher) => {
    await teacher.introduce();
    await teacher.click('.class[value="7A"]', tile("Bram Birch"), '[name="next"]');
    assert.match(teacher.command("roll-call", "School"), /Present: 1 out of 2.*Absent: 1 out of 2/s);
  });
  await visitOnce((teacher) => teacher.comesTo(/7A ✓ 1 of 2.*Bram Birch/));
});

test(
  "two browsers press at the same instant 20 times in one real folder, and lose nothing",
  { skip },
  async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "homeroom-"));
    const names = Array.from({ length: 40 }, (_, at) => `Pupil ${at}`);
    const office = new Teacher(null, folder);
    office.write("School/homeroom.toml", 'roster = "roster.csv"\n');
    office.write("School/roster.csv", `Class,Name\n${names.map((name) => `7A,${name}\n`).join("")}`);
    office.command("record", "roll", "School", "--on", "today", "--class", "7A", "--rest", "a");
    const [clerks, ends] = [[], []];
    context.after(async () => {
      for (const end of ends.reverse()) await end();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    });
    for (const name of ["One", "Other"]) {
      const { env, stop } = await startScreen();
      ends.push(stop);
      const browser = await launch("chromium", { headless: false, env, userDataDir: join(folder, name) });
      ends.push(() => browser.close());
      const clerk = new Teacher((await browser.pages())[0], folder);
      await clerk.page.goto(SINGLE_FILE);
      await clerk.ready();
      await pickFolder(clerk.page, env, join(folder, "School"));
      await clerk.introduce(name);
      clerks.push(clerk);
    }
    for (let turn = 0; turn < 20; turn++) {
      const press = async (clerk, at) => {
        await clerk.page.$eval(`[data-name="${names[2 * turn + at]}"] [name="arrived"]`, (it) => it.click());
        await clerk.idle();
      };
      await Promise.all(clerks.map(press));
    }
    assert.match(office.command("roll-call", "School", "--strict"), /Present: 40 out of 40/);
    assert.equal(entries(office, "office").length, 40);
  },
);
