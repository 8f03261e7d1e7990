// The roll: nothing that is tapped is lost, and nobody is marked who was not meant.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { visit } from "./harness.js";
import { NEXT, SAVE, TODAY, entries, listOf, marks, openSchool, record, row, take, tile } from "./school.js";

async function openRoll(teacher, classes) {
  await openSchool(teacher, classes);
  await teacher.click('.class[value="7A"]');
}

const STEPS = [["Dev Dogwood"], ["Ada Alder", "Bram Birch"], ["Bram Birch"], ["Bram Birch"], ["Bram Birch"], []];
const TAKEN = [
  "Ada Alder,study_at_home,2,,",
  "Bram Birch,study_at_home,5,,",
  "Cleo Cedar,present,1,,",
  "Dev Dogwood,absent,0,,",
];

visit("a teacher with only a list of names takes a roll", async (teacher) => {
  await teacher.enter();
  await teacher.click('[name="save"]');
  await teacher.sees(/Give the school's name/, ".problems");
  await teacher.fill({ school: "One Room", level: "" });
  await teacher.choose([teacher.write("names.txt", "Ada Alder\nBram Birch\nCleo Cedar\n")], "roster");
  await teacher.click('[name="weekdays"]');
  await teacher.accessible("set-up");
  await teacher.click('[name="save"]', ".class");
  await take(teacher, ["Bram Birch"]);
  await teacher.sees(/The roll is taken.*Saved/s, ".roll-bar");
  assert.match(teacher.command("roll-call", "School"), /Present: 2 out of 3.*Absent: 1 out of 3/s);
});

visit("a reload or another screen at any step loses no tap, nor the undo", async (teacher) => {
  await openRoll(teacher);
  for (const tapped of STEPS) {
    await teacher.click(...tapped.map(tile));
    if (tapped.length) assert.doesNotMatch(await teacher.text(".roll-bar"), /Saved/);
    await teacher.reload();
    await teacher.click(NEXT);
    await teacher.reload();
  }
  assert.deepEqual(marks(teacher), TAKEN);
  await teacher.open("today");
  await teacher.open("roll");
  await teacher.click('[name="undo"]', '[name="undo"]');
  await teacher.sees(/Try 4/, ".progress [aria-current]");
  await teacher.sees(/Wrong/, tile("Bram Birch"));
  await teacher.accessible("roll");
});

visit("a save that fails at any step is sent again, and entered once", async (teacher) => {
  await openRoll(teacher);
  for (const [at, tapped] of STEPS.entries()) {
    await teacher.failSaves(true);
    await take(teacher, tapped);
    await teacher.sees(/Not saved yet/, ".roll-bar");
    if (at === 1) await teacher.reload();
    else if (at !== 2) await teacher.failSaves(false);
    if (at !== 2) await teacher.comesTo(/Saved/, ".roll-bar");
  }
  assert.deepEqual(marks(teacher), TAKEN);
  assert.equal(entries(teacher, "roll").length, STEPS.length);
});

visit("a bounce or a held key marks nobody, and Finish now counts the taps", async (teacher) => {
  await openRoll(teacher);
  await teacher.page.$eval(NEXT, async (button) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 250));
    document.querySelector('[name="next"]').click();
  });
  await teacher.idle();
  await teacher.page.waitForSelector(`${NEXT}:not([aria-disabled])`);
  await teacher.sees(/Try 1/, ".progress [aria-current]");
  await teacher.page.focus(tile("Ada Alder"));
  await teacher.keys("b Space");
  await teacher.page.focus(NEXT);
  await teacher.page.keyboard.down("Enter");
  await teacher.idle();
  await teacher.page.waitForSelector(`${NEXT}:not([aria-disabled])`);
  await teacher.page.keyboard.down("Enter");
  await teacher.page.keyboard.up("Enter");
  await teacher.sees(/Try 2/, ".progress [aria-current]");
  await teacher.click('[name="undo"]', tile("Cleo Cedar"), '[name="finish"]');
  await teacher.sees(/Still trying: Bram Birch, Cleo Cedar/, "dialog");
  await teacher.click('[name="stay"]');
  assert.deepEqual(marks(teacher).slice(0, 3), [
    "Ada Alder,present,1,,",
    "Bram Birch,remedial,1,,",
    "Cleo Cedar,remedial,1,,",
  ]);
});

visit("the main button is a few Tab presses from the first tile", async (teacher) => {
  await openRoll(teacher, { "7A": Array.from({ length: 30 }, (_, at) => `Pupil ${at}`) });
  await teacher.page.focus(tile("Pupil 0"));
  await teacher.keys("Tab Tab");
  assert.ok(await teacher.has(`${NEXT}:focus`));
});

visit("a long name on a tile is whole, or ends in an ellipsis", async (teacher) => {
  await openRoll(teacher, { "7A": [`Ada ${"Alder-Aspen ".repeat(6)}Ash`, "Bram Birch"] });
  const isPlain = (it) => {
    const style = getComputedStyle(it);
    const isWhole = it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
    return isWhole || style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
  };
  assert.ok(await teacher.page.$eval(".face b", isPlain));
  await teacher.accessible("long-name");
});

visit("one latecomer does not take the roll, and an arrival joins the tries", async (teacher) => {
  await openRoll(teacher);
  await teacher.click('.tile[data-name="Ada Alder"] .more', 'dialog [value="late"]');
  await teacher.fill({ note: "<b>bus</b>" });
  await teacher.accessible("mark");
  await teacher.click(SAVE);
  await teacher.open("today");
  await teacher.sees(/0 of 2 in.*7A Not taken/s);
  record(teacher, "office", "late", "--pupil", "Bram Birch", "--on", TODAY, "--at", "08:50");
  await teacher.comesTo(/Bram Birch.*08:50/);
  await teacher.open("roll");
  await take(teacher, [], ["Bram Birch"]);
  await teacher.reload();
  await teacher.sees(/Try 2/, ".progress [aria-current]");
  await take(teacher, []);
  assert.deepEqual(marks(teacher).slice(0, 2), [
    "Ada Alder,present,1,late,<b>bus</b>",
    "Bram Birch,study_at_home,2,late,",
  ]);
});

visit("a rename while the roll is open keeps the tap", async (teacher) => {
  await openRoll(teacher);
  await teacher.click(tile("Ada Alder"));
  const office = await teacher.colleague("Clerk");
  await office.open("pupils");
  await office.click('[data-name="Ada Alder"] a', '[name="edit"]');
  await office.fill({ name: "Ada Aspen" });
  await office.click(SAVE, SAVE);
  await teacher.comesTo(/Ada Aspen/);
  await take(teacher, [], []);
  assert.equal(marks(teacher)[0], "Ada Aspen,absent,0,,");
});

visit("two who mark one class unseen are both named, and the office chooses", async (teacher) => {
  await openRoll(teacher);
  await teacher.click(tile("Ada Alder"), tile("Bram Birch"));
  // The roll's own looks would show it the colleague's marks.
  await teacher.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  record(teacher, "roll", "--on", TODAY, "--class", "7A", "--rest", "y");
  await teacher.click(NEXT);
  await teacher.open("today");
  await teacher.sees(/Ada Alder.*Colleague.*Bram Birch/s, ".disputes");
  await teacher.accessible("dispute");
  await teacher.press("All as Office has them");
  assert.deepEqual(marks(teacher).slice(0, 2), ["Ada Alder,absent,0,,", "Bram Birch,absent,0,,"]);
});

visit("a tutor starts on her roll, and is shown nothing of the office's", async (office) => {
  await openSchool(office);
  record(office, "office", "excused", "--pupil", "Ada Alder", "--on", TODAY, "--note", "dentist");
  const tutor = await office.colleague("Tutor", "7A");
  assert.equal(await tutor.text("nav"), "RollQuestionsCircle");
  for (const screen of ["today", "pupils", "questions", "circle", "roll"]) {
    await tutor.open(screen);
    assert.doesNotMatch(await tutor.text(), /dentist|555|Esme/);
  }
  await take(tutor, [], []);
  await office.open("today");
  await office.comesTo(/1 of 2 in.*7A ✓ 3 of 4/);
  assert.deepEqual(
    entries(office, "roll").map(({ by }) => by),
    ["Tutor", "Tutor"],
  );
  assert.ok(await office.has(row("Ada Alder", "change")));
});

visit(
  "the class's own window follows the try and closes on a reload, and a long question fits the board",
  async (teacher) => {
    teacher.write("School/homeroom.toml", 'roster = "roster.csv"\n');
    teacher.write("School/roster.csv", listOf({ "7A": ["Ada Alder", "Bram Birch"] }));
    teacher.write("bank.csv", `Question,Answer\n${"A long question goes on. ".repeat(40)}?,1\n`);
    record(teacher, "questions", "--from", TODAY, "--bank", "bank.csv");
    await teacher.enter();
    await teacher.click(".class", NEXT, '[name="show"]');
    assert.ok(await teacher.page.$eval(".projected", (it) => it.scrollHeight <= it.clientHeight));
    await teacher.click('[name="window"]');
    await take(teacher, ["Ada Alder"]);
    const board = () => window.open("", "homeroom-class").document.body.innerText;
    await teacher.page.waitForFunction(`/^Try 2.*long question/s.test((${board})())`);
    assert.doesNotMatch(await teacher.page.evaluate(board), /Ada/);
    const popup = teacher.page
      .browser()
      .targets()
      .find((target) => target.opener() === teacher.page.target());
    const closed = new Promise((resolve) =>
      teacher.page.browser().on("targetdestroyed", (it) => it === popup && resolve(true)),
    );
    await teacher.reload();
    assert.ok(await Promise.race([closed, sleep(5000, false, { ref: false })]));
  },
  { hosts: ["chromium", "single"] },
);
