// Folders as schools really have them: from an earlier release, or with other files lying about.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";

import { visit } from "./harness.js";
import { NEXT, SAVE, TODAY, listOf, marks, openSchool, take, tile } from "./school.js";

visit("release 3's folder opens with no step, and its marks and entries can be corrected", async (teacher) => {
  cpSync("tests/released/3/school", `${teacher.folder}/School`, { recursive: true });
  const tables = () => ["rolls/2026-11-09/7A.csv", "office/2026-11.csv"].map((it) => teacher.read(`School/${it}`));
  const before = tables();
  await teacher.enter();
  await teacher.open("today?day=2026-11-09");
  await teacher.sees(/7A ✓ 2 of 3.*Zoë Birch.*Flu/s);
  await teacher.click('[data-name="Zoë Birch"] [name="change"]');
  await teacher.fill({ status: "late" });
  await teacher.click(SAVE, '.class[value="7A"]', tile("Addie Alder"), 'dialog [value="absent"]', SAVE);
  await teacher.comesTo(/Saved/, ".roll-bar");
  const day = teacher.command("roll-call", "School", "--on", "2026-11-09", "--format", "csv", "--details", "--strict");
  assert.match(day, /Addie Alder,absent,0,,\s.*Zoë Birch,present,0,late,.*Cleo Cedar,present,0,late,/s);
  assert.deepEqual(tables(), before);
});

visit("a huge workbook, or a sync client's copies arriving in mid-roll, stop no save", async (teacher) => {
  teacher.write("School/photos/Sports day.xlsx", Buffer.alloc(65 << 20));
  await openSchool(teacher);
  await teacher.click('.class[value="7A"]');
  await take(teacher, ["Dev Dogwood"]);
  await teacher.click(tile("Ada Alder"));
  const day = `${teacher.folder}/School/journal/${TODAY}`;
  cpSync(day, `${day} (1)`, { recursive: true });
  teacher.write("School/roster-PC.csv", listOf({ "7A": ["Ada Alder"] }));
  teacher.write("School/registers/Old.xlsx", Buffer.alloc(65 << 20));
  await teacher.click(NEXT, NEXT);
  await teacher.comesTo(/Saved/, ".roll-bar");
  teacher.remove("School/registers");
  assert.deepEqual(marks(teacher), [
    "Ada Alder,study_at_home,2,,",
    "Bram Birch,present,1,,",
    "Cleo Cedar,present,1,,",
    "Dev Dogwood,absent,0,,",
  ]);
});

visit("a register that lacks its month needs mending, and is mended from the roll", async (teacher) => {
  teacher.write("School/homeroom.toml", 'roster = "roster.csv"\n');
  teacher.write("School/roster.csv", listOf({ "7A": ["Ada Alder", "Bram Birch"] }));
  teacher.write("School/registers/7A.csv", "Name,21,22,23\nAda Alder,y,a,y\nBram Birch,y,y,y\n");
  await teacher.enter();
  await teacher.open("today?day=2025-09-22");
  await teacher.sees(/7A Needs mending/);
  await teacher.click('.class[value="7A"]');
  await teacher.fill({ month: "2025-09" });
  await teacher.click('[name="settle"]');
  await teacher.open("today?day=2025-09-22");
  await teacher.sees(/7A ✓ 1 of 2/);
});
