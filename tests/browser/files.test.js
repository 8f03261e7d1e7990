// Open files, and schools that live in the tab.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { visit } from "./harness.js";
import { NEXT, daysAgo, makeSchool, marks, openSchool, take } from "./school.js";

const CASES = readFileSync("tests/cases/counted.toml", "utf8").split("[[case]]");

function sample(name) {
  const found = CASES.find((own) => own.includes(`name = "${name}"`));
  const text = (part) => found.match(new RegExp(`${part} = ("""\\n|")(.*?)"`, "s"))[2].replaceAll("\\n", "\n");
  return [text("stdin"), text("stdout")];
}

async function openFiles(teacher) {
  await openSchool(teacher);
  await teacher.open("files");
}

visit("each problem's sample, pasted, gives its answer", async (teacher) => {
  await openFiles(teacher);
  for (const name of [
    "roll-call: the original sample",
    "wifi: the sample as first published",
    "messages: the published sample",
  ]) {
    const [text, answer] = sample(name);
    await teacher.fill({ text });
    await teacher.click('[name="paste"]', ".answered");
    assert.equal(await teacher.text(".answered"), answer);
    await teacher.click('[name="remove"]');
  }
  await teacher.fill({ speak: "es", text: "1\nA-T B-T C-F D-F\n" });
  await teacher.click('[name="paste"]', ".warnings, .problems");
  await teacher.sees(/segunda opción.*una sola T/, ".warnings, .problems");
});

visit("two registers of one name are both kept, and each is given its own month", async (teacher) => {
  await openFiles(teacher);
  const paths = ["Ada Alder,y,a", "Ada Alder,a,y"].map((row, at) =>
    teacher.write(`${at}/5C.csv`, `Name,21,22,23\n${row},y\nBram Birch,y,y,y\n`),
  );
  await teacher.choose(paths);
  await teacher.accessible("files");
  for (const month of ["2025-09", "2025-10"]) {
    await teacher.fill({ month });
    await teacher.click('[name="settle"]');
  }
  await teacher.click('[name="open-files"]');
  await teacher.sees(/23 October.*not saved|not saved.*23 October/s);
  await teacher.open("reports");
  await teacher.fill({ period: "dates", from: "2025-09-01", until: "2025-10-31" });
  await teacher.reload();
  await teacher.fill({ period: "dates", from: "2025-09-01", until: "2025-10-31" });
  const { bytes } = await teacher.download('.downloads [value="export"]');
  assert.deepEqual(String(bytes).match(/^[\d-]+(?=.*Ada Alder,absent)/gm), ["2025-09-22", "2025-10-21"]);
});

visit(
  "a browser that may not write reads the folder, never says Saved, and saves a copy",
  async (teacher) => {
    makeSchool(teacher);
    await teacher.page.evaluate(() => {
      window.showDirectoryPicker = () => Promise.reject(new DOMException("", "SecurityError"));
    });
    await teacher.click('[name="open"]');
    await (await teacher.page.$('[name="folder"]')).uploadFile(`${teacher.folder}/School`);
    await teacher.introduce("Tutor", "");
    await teacher.click('.class[value="7A"]');
    await take(teacher, ["Ada Alder"]);
    assert.doesNotMatch(await teacher.text(), /Saved/);
    assert.ok(!(await teacher.has(NEXT)));
    await teacher.open(`today?day=${daysAgo(0)}`);
    await teacher.confirming(false, '[name="close"]');
    await teacher.sees(/only in this tab.*7A ✓ 3 of 4/s);
    const { path } = await teacher.download('[name="save-copy"]');
    execFileSync("python3", ["-m", "zipfile", "-e", path, `${teacher.folder}/Copy`]);
    assert.equal(marks(teacher, "7A", "Copy")[0], "Ada Alder,absent,0,,");
  },
  { hosts: ["single"] },
);
