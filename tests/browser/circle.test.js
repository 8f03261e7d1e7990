// Message circles.

import assert from "node:assert/strict";

import { visit } from "./harness.js";
import { entries, openSchool } from "./school.js";

const BACK = '.title a[href*="circle"]';

async function seat(teacher) {
  await teacher.open("circle");
  await teacher.click('[name="seat"]', BACK);
}

visit("a reprint replaces the day's circle, and marks are kept only if the teacher agrees", async (teacher) => {
  await openSchool(teacher);
  await seat(teacher);
  await teacher.click('[data-name="Bram Birch"] input', '[name="seat"]', BACK);
  assert.equal((await teacher.page.$$('[name="mark"]')).length, 1);
  await teacher.accessible("circles");
  await teacher.click('[name="mark"]');
  await teacher.keys("1 ArrowDown n");
  await teacher.click('[name="report"]');
  await teacher.sees(/1 sheet is not read/);
  await teacher.reload();
  await teacher.sees(/^1\. Ada Alder1.*2\. Cleo CedarNone/s, ".sheets");
  await teacher.accessible("marking");
  await teacher.keys("n");
  await teacher.click('[name="report"]');
  await teacher.sees(/Dev Dogwood/, "#preview");
  const kept = entries(teacher, "circle").length;
  assert.match(await teacher.confirming(false, '[name="keep"]'), /does not erase/);
  assert.equal(entries(teacher, "circle").length, kept);
  await teacher.confirming(true, '[name="keep"]');
  assert.match(teacher.command("messages", "School"), /Dev Dogwood was nasty about Ada Alder/);
  await teacher.accessible("follow-up");
  const clerk = await teacher.colleague("Clerk");
  await clerk.open("history");
  await clerk.sees(/Circle · 7A/, ".entries");

  await teacher.click(BACK);
  await teacher.confirming(false, '[name="forget"]');
  assert.ok(await teacher.has('[name="follow-up"]'));
  await teacher.confirming(true, '[name="forget"]');
  assert.ok(!(await teacher.has('[name="follow-up"]')));
});

visit("1 and then 2 are two messages, Korean's own word is read, and two tabs both keep theirs", async (teacher) => {
  await openSchool(teacher, { "7A": Array.from({ length: 14 }, (_, at) => `Pupil ${at}`) });
  await seat(teacher);
  const other = await teacher.colleague("Clerk");
  await other.open("circle");
  await other.fill({ speak: "ko" });
  for (const [tutor, keys] of [
    [teacher, "1 2"],
    [other, "3 l"],
  ]) {
    await tutor.click('[name="mark"]');
    await tutor.keys(`${keys} ArrowDown${" n".repeat(13)}`);
  }
  assert.equal(await teacher.text(".state"), "1, 2");
  for (const tutor of [teacher, other]) await tutor.confirming(true, '[name="keep"]');
  await other.sees(/Pupil 0/, "#preview");
  await teacher.click(BACK);
  assert.equal((await teacher.page.$$('[name="follow-up"]')).length, 2);
});

visit("the example's marks stay with it, and closing the school closes every tab's", async (teacher) => {
  await openSchool(teacher);
  await seat(teacher);
  await teacher.open("home");
  await teacher.click('[name="try-circle"]', '[name="seat"]', BACK, '[name="mark"]');
  await teacher.keys("1");
  await teacher.open("home");
  await teacher.click('[name="open"]');
  await teacher.open("circle");
  await teacher.click('[name="mark"]');
  assert.equal(await teacher.text(".state"), "Not read yet");
  await teacher.keys("1");

  const second = await teacher.secondTab();
  await second.open("pupils");
  await second.sees(/Ada Alder/);
  await second.click('[name="close"]');
  await teacher.comesTo(/Know by nine/);
  for (const tab of [teacher, second]) assert.doesNotMatch((await tab.text()) + (await tab.stored()), /Ada|"hurtful"/);
});
