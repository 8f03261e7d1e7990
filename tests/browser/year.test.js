// One school, from an empty folder to its second year. The commands must agree with the files that it leaves.

import assert from "node:assert/strict";

import { commandSays, copyFolderOut, failNextSave, listFolder, openFolder, tile } from "./folder.js";
import { visit } from "./harness.js";

const SEVEN_A = ["Ada Alder", "Bram Birch", "Cleo Cedar", "Dev Dogwood"];
const SEVEN_B = ["Esme Elm", "Finn Fir", "Gita Gorse"];
const NEXT = '[name="next"]';
const SAVE = 'dialog [name="save"]';

const listOf = (classes) =>
  `Class,Name\n${Object.entries(classes)
    .flatMap(([name, pupils]) => pupils.map((pupil) => `${name},${pupil}\n`))
    .join("")}`;

async function openRoll(tutor, name) {
  await tutor.open("today");
  await tutor.click(`.class[value="${name}"]`);
}

/** Each step is the pupils who are tapped in it. */
async function take(tutor, name, ...steps) {
  await openRoll(tutor, name);
  for (const tapped of steps) for (const selector of [...tapped.map(tile), NEXT]) await tutor.click(selector);
}

async function setUp(office) {
  await office.travelTo("2025-09-01");
  await openFolder(office);
  await office.run();
  assert.ok(await office.has(".problems"));
  await office.fill({ school: "Test School" });
  await office.choose([office.write("pupils.csv", listOf({ "7A": SEVEN_A, "7B": SEVEN_B }))], "roster");
  await office.fill({ "first-day": "2025-09-01", "level-7B": "primary" });
  for (const slip of ["2025-09-02", "2025-09-02", "2025-09-12"]) await office.click(`[value="${slip}"]`);
  assert.deepEqual(await listFolder(office), []);
  await failNextSave(office, 2);
  await office.run();
  await office.sees(/could not be saved/, ".problems");
  await office.run();
  await office.sees(/7A Not taken.*7B Not taken/s);
}

async function firstMorning(office, tutors) {
  await office.open("pupils");
  await office.click('[data-name="Esme Elm"] button');
  await openRoll(tutors[0], "7A");
  await openRoll(tutors[1], "7B");
  await tutors[0].click(tile("Dev Dogwood"));
  await tutors[1].click(tile("Esme Elm"));
  await Promise.all([office.click('[name="late"]'), ...tutors.map((tutor) => tutor.click(NEXT))]);

  await tutors[0].click(tile("Ada Alder"));
  await failNextSave(tutors[0]);
  await tutors[0].click(NEXT);
  await tutors[0].click('[name="again"]');
  await tutors[0].click(NEXT);
  await tutors[1].click(tile("Finn Fir"));
  await tutors[1].click(NEXT);

  await office.open("today");
  await office.sees(/7A ✓ 3 of 4.*7B.*still asking.*given · 1Dev Dogwood.*Late · 1Esme Elm.*after school · 0/s);
}

async function moveBram(office) {
  await office.open("pupils");
  await office.click('[data-name="Bram Birch"] button');
  await office.click('[name="edit"]');
  await office.fill({ class: "7B" });
  await office.click(SAVE);
  await office.click(SAVE);
}

async function printSecondWeek(office) {
  await office.open("school-wifi");
  await office.click('[name="choose"]');
  await office.click(SAVE);
  const password = await office.text(".password");
  await office.open("settings");
  await office.click('[value="2025-09-03"]');
  await office.open("school-wifi");
  assert.equal(await office.text(".password"), password);

  await office.open("school-questions");
  await office.fill({ class: "7B" });
  await office.click('[name="later"]');
  await office.click('[name="slips.html"]');
  await office.sees(/Bram Birch.*11 Sep/s, "#preview");
  assert.doesNotMatch(await office.text("#preview"), /Ada Alder|12 Sep/);
  return (await office.download('.downloads [value="html"]')).bytes;
}

/** Whoever sits last writes something hurtful on Ada's sheet. */
async function holdCircle(tutor, date) {
  await tutor.travelTo(date);
  await tutor.open("today");
  await tutor.open("school-circle");
  await tutor.fill({ class: "7A" });
  await tutor.click('[name="seat"]');
  await tutor.click('[name="back"]');
  await tutor.click('[name="mark"]');
  await tutor.keys("1 ArrowDown n n");
  await tutor.click('[name="keep"]');
  await tutor.click('[name="another"]');
}

async function startNewYear(office) {
  await office.travelTo("2026-08-31");
  await office.open("pupils");
  await office.click('[name="new-list"]');
  const next = listOf({ "8A": ["Ada Alder", "Cleo Cedar", "Hal Hazel"], "8B": [...SEVEN_B, "Bram Birch"] });
  await office.choose([office.write("next.csv", next)], "list");
  await office.click('[name="startsYear"]');
  await office.fill({ date: "2026-09-07" });
  await office.click(SAVE);
  await office.sees(/Join · 1.*Leave · 1Dev Dogwood.*Move · 6/s, ".changes");
  await office.click(SAVE);
  await office.travelTo("2026-09-07");
  await take(office, "8A", ["Hal Hazel"], []);
  await take(office, "8B", [], []);
  await office.open("today");
  await office.sees(/8A ✓ 2 of 3.*8B ✓ 4 of 4/s);
  assert.doesNotMatch(await office.text(), /running|7A|to check/);
}

async function commandsAgree(office, ...words) {
  await copyFolderOut(office);
  await office.downloadsEqual(["html", "csv"], ...words, "--keep-going");
}

visit(
  "a school lives through a year, and begins the next",
  async (office) => {
    await setUp(office);
    const tutors = [await office.colleague(), await office.colleague()];
    for (const tutor of tutors) await tutor.travelTo("2025-09-01");
    await firstMorning(office, tutors);
    await office.click('[name="morning"]');
    await commandsAgree(office, "roll-call", "School", "--on", "2025-09-01");

    for (const person of [office, ...tutors]) await person.travelTo("2025-09-02");
    await moveBram(office);
    await take(tutors[0], "7A", ["Dev Dogwood"], []);
    await take(tutors[1], "7B", [], ...Array(5).fill(["Bram Birch"]));
    assert.match(
      await commandSays(office, "roll-call", "--on", "2025-09-02", "--format", "csv"),
      /7B,,Bram Birch,remedial,5/,
    );
    await office.open("today");
    await office.sees(/Dev Dogwood7A2 days running.*after school · 1/s);

    const slips = await printSecondWeek(office);
    await copyFolderOut(office);
    office.command("make", "questions", "School", "--class", "7B", "--week", "2025-09-08", "--out-dir", "week");
    assert.ok(slips.equals(office.read("week/slips.html")));

    for (const date of ["2025-09-15", "2025-10-15", "2025-11-14"]) await holdCircle(tutors[0], date);
    await tutors[0].click('[name="follow-up"]');
    await tutors[0].click('[name="earlier"]');
    await copyFolderOut(office);
    assert.equal(office.command("messages", "School/tallies").match(/Dev Dogwood was nasty about Ada/g).length, 3);
    await tutors[0].sees(/more than once.*Ada Alder/s, "#preview");

    await office.travelTo("2026-07-01");
    await office.open("reports");
    await commandsAgree(office, "term", "School", "--from", "2025-09-01", "--until", "2026-07-01");

    await startNewYear(office);
    await office.open("reports");
    await commandsAgree(office, "term", "School", "--from", "2026-09-07", "--until", "2026-09-07");
    assert.doesNotMatch(await office.text("#preview"), /Dogwood/);
  },
  ["served"],
);
