// Choosing questions and puzzles.

import assert from "node:assert/strict";

import { visit } from "./harness.js";
import { NEXT, SAVE, TODAY, daysAgo, entries, openSchool, record } from "./school.js";

const question = (at) => `${at}. Which is colour ${at}?\na) red\nb) green\nc) blue\nAnswer: b\n`;
const BANK = Array.from({ length: 30 }, (_, at) => question(at + 1)).join("\n");

visit("a later plan leaves today's question, and says whose own plan it ends", async (teacher) => {
  await openSchool(teacher);
  record(teacher, "questions", "--from", TODAY, "--class", "7B", "--level", "primary");
  await teacher.open("questions");
  const todays = await teacher.markup(".asked");
  await teacher.accessible("questions");
  await teacher.click('[name="choose"]');
  await teacher.sees(/own plans of 7B/, "dialog");
  await teacher.fill({ level: "own", from: daysAgo(-1) });
  await teacher.choose([teacher.write("bank.txt", BANK)], "bank");
  await teacher.sees(/30 questions, as read/, "dialog");
  await teacher.accessible("plan");
  await teacher.click(SAVE);
  assert.equal(await teacher.markup(".asked"), todays);
  await teacher.click('[name="later"]', '[name="key.html"]');
  await teacher.sees(/7A.*Which is colour/s, "#preview");
  assert.doesNotMatch(await teacher.text("#preview"), /homeroom make|--secret/);
});

visit("puzzles: the preview names what a puzzle cannot use, and a term can be printed", async (teacher) => {
  await openSchool(teacher);
  await teacher.open("wifi");
  await teacher.click('[name="choose"]');
  await teacher.fill({ level: "own", every: "5" });
  await teacher.choose([teacher.write("bank.txt", `${BANK}\n31. How many legs has a cat?\nAnswer: four\n`)], "bank");
  await teacher.sees(/Things to check.*30 questions, as read/s, "dialog");
  await teacher.choose([teacher.write("mended.txt", BANK)], "bank");
  await teacher.click(SAVE);
  assert.equal(entries(teacher, "puzzles").length, 1);
  assert.match(await teacher.text(".password"), /^\d{8,}$/);
  await teacher.accessible("wifi");
  await teacher.fill({ puzzle: "all" });
  await teacher.click('[name="key.html"]');
  assert.ok((await teacher.text("#preview")).match(/\d{8,}/g).length > 5);
  await teacher.click('[name="choose"]');
  assert.equal(await teacher.page.$eval('[name="level"]', (it) => it.value), "own");
});

visit("cards are numbered only when the office says so, and offered once they are printed", async (teacher) => {
  await openSchool(teacher);
  await teacher.click('.class[value="7A"]', NEXT);
  const roster = teacher.read("School/roster.csv");
  assert.ok(!(await teacher.has('[name="camera"]')));
  await teacher.open("questions");
  await teacher.click('[name="cards"]');
  assert.deepEqual(teacher.read("School/roster.csv"), roster);
  if (await teacher.has('[name="give-cards"]')) await teacher.click('[name="give-cards"]');
  await teacher.download('.downloads [value="html"]');
  await teacher.open("roll");
  assert.ok(await teacher.has('[name="camera"]'));
});
