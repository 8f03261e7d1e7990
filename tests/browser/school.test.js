// The school's folder. Under `serve`, the browser's private file system stands in for the one that its picker gives.

import assert from "node:assert/strict";

import { visit } from "./harness.js";

const ROSTER = "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n7B,Cleo Cedar\n";
const saved = () => `registers/7A-${new Date().toLocaleDateString("sv")}.csv`;

/** Reads a file of the stand-in folder, after writing it if there is text. */
const inFolder = (teacher, path, text) =>
  teacher.page.evaluate(
    async (path, text) => {
      let handle = await navigator.storage.getDirectory();
      for (const name of ["School", ...path.split("/").slice(0, -1)])
        handle = await handle.getDirectoryHandle(name, { create: true });
      const file = await handle.getFileHandle(path.split("/").pop(), { create: true });
      if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
      return (await file.getFile()).text();
    },
    path,
    text,
  );

async function openFolder(teacher) {
  await teacher.page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getDirectoryHandle("School", { create: true });
    window.showDirectoryPicker = async () => handle;
  });
  await teacher.open("home");
  await teacher.click('[name="open"]');
}

visit(
  "an empty folder is set up, and then each daily visit takes one click",
  async (teacher) => {
    await openFolder(teacher);
    await teacher.choose([teacher.write("pupils.csv", ROSTER)]);
    await teacher.click('[name="weekdays"]');
    await teacher.accessible();
    await teacher.run();
    assert.equal(await inFolder(teacher, "homeroom.toml"), 'roster = "pupils.csv"\n');
    await teacher.open("take-roll");
    await teacher.press("7A");
    await teacher.keys("y a");
    await teacher.click('[name="save"]');
    assert.match(await inFolder(teacher, saved()), /Ada Alder,y,\r\n.*Bram Birch,a,\r\n$/);
    assert.doesNotMatch(await teacher.stored(), /Alder/);

    await teacher.open("home");
    await teacher.reload();
    await teacher.click('.visit[href="#/take-roll"]');
    await teacher.click('[data-row="1"] [value="late"]');
    await teacher.click('[name="save"]');
    assert.match(await inFolder(teacher, saved()), /Ada Alder,y,\r\n.*Bram Birch,late,\r\n$/);

    await teacher.open("home");
    await teacher.reload();
    await teacher.click('.visit[href="#/roll-call"]');
    await teacher.sees(/Not taken: 7B.*Bram Birch/s, "#preview");
  },
  ["served"],
);

visit(
  "a file that has changed is never saved over, and a mended mark can be kept",
  async (teacher) => {
    await inFolder(teacher, "homeroom.toml", '# Ours.\nroster = "roster.csv"\n');
    await inFolder(teacher, "roster.csv", ROSTER);
    await openFolder(teacher);
    await teacher.open("take-roll");
    await teacher.press("7A");
    await teacher.keys("y y");
    const theirs = await inFolder(teacher, saved(), "Name,Marks\nAda Alder,y\nBram Birch,L\n");
    await teacher.click('[name="save"]');
    await teacher.sees(/has changed since it was read/, ".problems");
    assert.equal(await inFolder(teacher, saved()), theirs);
    assert.match(String((await teacher.download('[name="download"]')).bytes), /Bram Birch,y/);

    await teacher.open("roll-call");
    await teacher.set(".warnings select", "late");
    await teacher.press("Keep these settings for the school");
    assert.equal(await inFolder(teacher, "homeroom.toml"), '# Ours.\nroster = "roster.csv"\nmark = ["L=late"]\n');
  },
  ["served"],
);

visit(
  "a deal that is kept puts the day's question on the roll",
  async (teacher) => {
    await inFolder(teacher, "homeroom.toml", 'roster = "roster.csv"\n');
    await inFolder(teacher, "roster.csv", ROSTER);
    await openFolder(teacher);
    await teacher.open("questions");
    const today = new Date().toLocaleDateString("sv");
    await teacher.fill({ level: "upper", from: today, until: today });
    await teacher.run();
    await teacher.press("Keep this deal for the school");
    await teacher.open("take-roll");
    await teacher.press("7B");
    assert.ok(await teacher.has(".question >>> math"));
  },
  ["served"],
);

visit("the example school's roll reaches its morning report", async (teacher) => {
  await teacher.click('[name="example"]');
  await teacher.open("take-roll");
  await teacher.fill({ on: "2026-11-11" });
  await teacher.run();
  await teacher.accessible();
  await teacher.press("7B");
  await teacher.keys("a y");
  await teacher.accessible();
  await teacher.click('[name="save"]');
  await teacher.open("roll-call");
  await teacher.sees(/11 November 2026.*Not taken: 7A, 8A.*Milo Maple/s, "#preview");
});

visit(
  "a browser with no picker reads the folder, and saves by download",
  async (teacher) => {
    await teacher.page.evaluate(() => (window.showDirectoryPicker = undefined));
    await teacher.open("wifi");
    await teacher.open("home");
    await (await teacher.page.$('[name="folder"]')).uploadFile(teacher.copy("examples/school"));
    await teacher.page.waitForSelector('[name="close"]');
    await teacher.open("roll-call");
    await teacher.sees(/10 November 2026.*Dev Dogwood/s, "#preview");
    await teacher.open("take-roll");
    await teacher.fill({ on: "2026-11-11" });
    await teacher.run();
    await teacher.press("8A");
    await teacher.keys("y");
    assert.match(String((await teacher.download('[name="save"]')).bytes), /2026-11-11,8A,125,,Yara Yew,y,/);
    await teacher.sees(/Put it in the school's folder, as registers\/8A-2026-11-11.csv/, ".bar");
  },
  ["chromium"],
);
