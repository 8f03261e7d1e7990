// The office's screens: Today, a pupil, the roster, History and the settings.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";

import { visit } from "./harness.js";
import {
  SAVE,
  SEVEN_B,
  TODAY,
  daysAgo,
  entries,
  listOf,
  makeSchool,
  marks,
  openSchool,
  record,
  row,
  tile,
} from "./school.js";

async function openAfterRoll(teacher) {
  makeSchool(teacher);
  record(
    teacher,
    "roll",
    "--on",
    TODAY,
    "--class",
    "7A",
    "Ada Alder=a",
    "Bram Birch=nnnnn",
    "Cleo Cedar=a",
    "--rest",
    "y",
  );
  await teacher.enter();
}

async function openPupil(teacher, name) {
  await teacher.open("pupils");
  await teacher.fill({ search: name });
  await teacher.click(`[data-name="${name}"] a`);
}

visit("Today keeps itself fresh with no press, and a failed Arrived is tried again", async (teacher) => {
  await openAfterRoll(teacher);
  await teacher.sees(/1 of 2 in.*Ada Alder.*555 0100/s);
  await teacher.accessible("today");
  record(teacher, "roll", "--on", TODAY, "--class", "7B", "--rest", "y");
  await teacher.page.waitForFunction(() => document.body.textContent.includes("2 of 2 in"), { timeout: 15_000 });
  await teacher.failSaves(true);
  await teacher.click(row("Ada Alder", "arrived"));
  await teacher.failSaves(false);
  await teacher.click('[name="again"]');
  assert.equal(marks(teacher)[0], "Ada Alder,present,0,late,");
  assert.equal(entries(teacher, "office").length, 1);
});

visit("Change opens on what is true, and undoing a note leaves a colleague's entry", async (teacher) => {
  await openAfterRoll(teacher);
  record(teacher, "office", "note", "--pupil", "Cleo Cedar", "--on", TODAY, "--note", "rang twice");
  await teacher.click(row("Ada Alder", "excused"), SAVE, row("Ada Alder", "change"));
  await teacher.fill({ note: "dentist" });
  await teacher.accessible("entry");
  await teacher.keys("Enter");
  await teacher.comesTo(/dentist/, '[data-name="Ada Alder"]');
  assert.equal(marks(teacher)[0], "Ada Alder,absent,0,excused,dentist");
  assert.ok(await teacher.has(".note:not([open])"));

  await teacher.click('[data-name="Cleo Cedar"] .name');
  await teacher.sees(/Colleague.*rang twice.*Colleague/s, "dialog");
  await teacher.accessible("pupil-day");
  record(teacher, "office", "late", "--pupil", "Cleo Cedar", "--on", TODAY);
  await teacher.click('dialog li:last-child [name="undo"]');
  assert.equal(marks(teacher)[2], "Cleo Cedar,present,0,late,");
});

visit("a trip takes three presses, a pupil signs out and is back, and after school is ticked", async (teacher) => {
  await openAfterRoll(teacher);
  await teacher.click('[name="away"]');
  await teacher.fill({ class: "7B" });
  await teacher.accessible("away");
  await teacher.click(SAVE);
  await teacher.sees(/2 of 2 in.*Off site · 2/s);
  await openPupil(teacher, "Dev Dogwood");
  await teacher.click('[name="out"]');
  await teacher.fill({ time: "00:00" });
  await teacher.click(SAVE);
  await teacher.sees(/Signed out · 00:00/, ".entries");
  await teacher.accessible("pupil");
  await teacher.open("today");
  await teacher.sees(/Out since 00:00/, '[data-name="Dev Dogwood"]');
  await teacher.click(row("Dev Dogwood", "back"));
  assert.doesNotMatch(await teacher.text(), /Out since/);
  await teacher.open("after-school");
  await teacher.click(row("Bram Birch", "came"));
  await teacher.accessible("after-school");
  await teacher.open("today");
  await teacher.sees(/Came so far: 1/);
});

visit("a slip in a date, an ID or a class is named, and nothing is saved", async (teacher) => {
  await openAfterRoll(teacher);
  const roster = teacher.read("School/roster.csv");
  await teacher.click('[name="away"]');
  for (const until of ["0027-01-05", "20266-01-05", ""]) {
    await teacher.fill({ until });
    await teacher.click(SAVE);
    await teacher.sees(/no date/, "dialog .problems");
  }
  await teacher.click('[name="cancel"]');
  await teacher.open("pupils");
  await teacher.click('[name="new-join"]');
  await teacher.fill({ name: "Gita Gorse", class: "7 B" });
  await teacher.click(SAVE);
  await teacher.sees(/nobody else is in "7 B"/, "dialog :is(.warnings, .problems)");
  await teacher.fill({ name: "Esme Elm", class: "7B" });
  await teacher.click(SAVE);
  await teacher.sees(/Esme Elm/, "dialog :is(.warnings, .problems)");
  await teacher.click('[name="cancel"]');
  assert.deepEqual([teacher.read("School/roster.csv"), entries(teacher, "office")], [roster, []]);
  await teacher.open("reports");
  await teacher.fill({ period: "dates", until: "" });
  await teacher.sees(/no date/, ".problems");
});

visit("a new pupil cannot take another's ID", async (teacher) => {
  makeSchool(teacher);
  teacher.write("School/roster.csv", "Class,ID,Name\n7A,S1001,Ada Alder\n7B,S1002,Bram Birch\n");
  await teacher.enter();
  await teacher.open("pupils");
  await teacher.click('[name="new-join"]');
  for (const own of ["7A", "7B"]) {
    await teacher.fill({ name: "Gita Gorse", class: own, id: "S1001" });
    await teacher.click(SAVE);
    await teacher.sees(/S1001.*Ada Alder|Ada Alder.*S1001/, "dialog .problems");
  }
  assert.deepEqual(entries(teacher, "roster"), []);
});

visit("next year's list is previewed and corrected, and today goes on as it was", async (teacher) => {
  await openAfterRoll(teacher);
  await teacher.open("pupils");
  await teacher.click('[name="new-list"]');
  const list = listOf({ "8A": ["Ada Alder", "Bram Birch", "Chloe Spruce"], "8B": SEVEN_B });
  await teacher.choose([teacher.write("next.csv", list.replace("Phone", "Medical"))], "list");
  await teacher.sees(/Medical/, ".read .quiet");
  await teacher.click('[name="begins-year"]');
  await teacher.fill({ date: daysAgo(-40) });
  await teacher.click(SAVE);
  await teacher.sees(/Join · 1.*Leave · 2/s, ".changes");
  await teacher.accessible("new-list");
  const cleo = await teacher.page.$$eval('[name="same"] option', (all) => all.find((it) => /Cleo/.test(it.text)).value);
  await teacher.fill({ same: cleo });
  await teacher.sees(/^Leave · 1Dev Dogwood/s, ".changes");
  await teacher.click(SAVE);
  assert.equal(String(teacher.read("School/roster.csv")).split(cleo).length, 3);

  await openPupil(teacher, "Finn Fir");
  await teacher.click('[name="edit"]');
  await teacher.fill({ class: "7A", date: daysAgo(-1) });
  await teacher.click(SAVE, SAVE);
  assert.ok(!(await teacher.has("dialog")));
  await teacher.open("reports");
  await teacher.sees(/7A.*7B.*8A/, '[name="class"]');
  await teacher.open("settings");
  for (const isAccepted of [false, true]) {
    await teacher.confirming(isAccepted, `.entries button[value="${daysAgo(-40)}"]`);
    assert.equal(String(teacher.read("School/homeroom.toml")).includes(daysAgo(-40)), !isAccepted);
  }
});

visit("what is unclear in a register is settled by a button, for that file alone", async (teacher) => {
  makeSchool(teacher);
  const register = `Name,${daysAgo(2)},${daysAgo(1)}\nAda Alder,y,Q\nBram Birch,y,y\nCleo Cedar,y,y\nDev Dogwood,y,y\n`;
  teacher.write("School/registers/7A.csv", register);
  await teacher.enter();
  await teacher.open(`today?day=${daysAgo(1)}`);
  await teacher.sees(/7A Needs mending/);
  await teacher.click('.class[value="7A"]');
  await teacher.fill({ mark: "right" });
  await teacher.fill({ mark: "late" });
  assert.doesNotMatch(String(teacher.read("School/homeroom.toml")), /Q/);
  await teacher.accessible("settle");
  await teacher.click('[name="settle"]');
  await teacher.sees(/Late/, tile("Ada Alder"));
  await openPupil(teacher, "Ada Alder");
  assert.ok(await teacher.has(".squares .late"));
});

visit(
  "letters are in the school's language, and a setting that would break the reports is refused",
  async (teacher) => {
    makeSchool(teacher);
    for (const day of [4, 3, 2, 1, 0])
      record(teacher, "roll", "--on", daysAgo(day), "--class", "7A", "Ada Alder=a", "--rest", "y");
    await teacher.enter();
    await teacher.fill({ speak: "en" });
    await teacher.open("settings");
    await teacher.fill({ language: "es" });
    await teacher.sees(/Saved/, ".title");
    await teacher.press("More settings");
    await teacher.fill({ "repeated-remedial": "12" });
    await teacher.sees(/12/, ".problems");
    await teacher.accessible("settings");
    await teacher.open("needs");
    await teacher.click(row("Ada Alder", "contacted"));
    assert.equal(entries(teacher, "office").length, 1);
    await teacher.open("reports?report=letters");
    await teacher.sees(/familia.*Ada Alder/s, "#preview");
  },
);

visit("a backup brings back what is missing, and History undoes an entry", async (teacher) => {
  await openAfterRoll(teacher);
  await teacher.open("history");
  const { path } = await teacher.download('[name="backup"]');
  teacher.remove(`School/journal/${TODAY}`);
  await teacher.choose([path], "zip");
  await teacher.sees(/lacks: 1/);
  await teacher.accessible("history");
  await teacher.click('[name="add"]');
  assert.equal(marks(teacher)[0], "Ada Alder,absent,0,,");
  await teacher.click('::-p-xpath(//li[contains(., "7A")]/button[@name="undo"])');
  await teacher.open("today");
  await teacher.sees(/7A Not taken/);
});

visit("a differing copy of the roster is shown, and the office chooses", async (teacher) => {
  await openSchool(teacher);
  teacher.write("School/roster-PC.csv", String(teacher.read("School/roster.csv")).replace("Finn Fir", "Finn Fern"));
  await teacher.comesTo(/Finn Fir.*roster-PC.csv.*Finn Fern/s, ".rivals");
  await teacher.accessible("rivals");
  await teacher.click('.rivals .pair > :last-child [name="version"]');
  assert.match(String(teacher.read("School/roster.csv")), /Finn Fern/);
});

visit("set-up takes no private column, and a second set-up replaces nothing", async (teacher) => {
  await teacher.enter();
  const other = await teacher.colleague("Clerk");
  const list = teacher.write("list.csv", "Name,Class,Medical,Mobile\nAda Alder,7A,asthma,555 0100\n");
  for (const [clerk, school] of [
    [teacher, "First"],
    [other, "Second"],
  ]) {
    await clerk.fill({ school });
    await clerk.choose([list], "roster");
  }
  assert.ok(!existsSync(`${teacher.folder}/School/roster.csv`));
  await teacher.click('[name="save"]');
  await other.click('[name="save"]');
  assert.ok(await other.has(".problems"));
  assert.match(String(teacher.read("School/homeroom.toml")), /First/);
  assert.doesNotMatch(String(teacher.read("School/roster.csv")), /asthma|Medical/);
});

visit(
  "Today, the circle and the password go over midnight by themselves",
  async (teacher) => {
    makeSchool(teacher);
    record(teacher, "puzzles", "--from", TODAY, "--every", "1", "--level", "primary");
    record(teacher, "roll", "--on", TODAY, "--class", "7A", "Ada Alder=a", "--rest", "y");
    await teacher.enter();
    await teacher.travel(1);
    await teacher.comesTo(/0 of 2 in/);
    await teacher.travel(0);
    await teacher.open("circle");
    await teacher.sees(/sheets for 3 children/);
    await teacher.travel(1);
    await teacher.comesTo(/sheets for 4 children/);
    await teacher.open("wifi");
    const next = await teacher.text(".figures > :last-child .password");
    await teacher.travel(2);
    await teacher.comesTo(new RegExp(`password now${next}`));
  },
  { hosts: ["single"] },
);
