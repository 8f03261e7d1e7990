// The screens of a school's day, one rule at a time.

import assert from "node:assert/strict";

import { commandSays, failNextSave, inFolder, listFolder, openFolder, outcomes, tile } from "./folder.js";
import { visit } from "./harness.js";

const ROSTER = "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n7B,Cleo Cedar\n";
const TODAY = new Date().toLocaleDateString("sv");
const ROLL = `rolls/${TODAY}/7A.csv`;
const SETTINGS = 'roster = "roster.csv"\n';
const QUESTIONS = `[questions]\nfrom = "${TODAY}"\nsecret = "s"\n`;

const NEXT = '[name="next"]';
const SAVE = 'dialog [name="save"]';

const marks = async (teacher) =>
  outcomes(await commandSays(teacher, "roll-call", "--class", "7A", "--format", "csv", "--details"));
const history = async (teacher) => JSON.parse(await commandSays(teacher, "history", "--format", "json")).entries;

/** Runs a command on the folder, as a colleague at another computer does. */
async function colleagueRecords(teacher, kind, ...words) {
  await commandSays(teacher, "history");
  const [shelf, writer] = teacher.command("record", kind, "School", ...words, "--by", "Colleague").split(".");
  for (const path of [`journal/${shelf}/${writer}.jsonl`, "roster.csv"])
    await inFolder(teacher, path, String(teacher.read(`School/${path}`)));
}

async function openSchool(teacher, files = {}, ...user) {
  for (const [path, text] of Object.entries({ "homeroom.toml": SETTINGS, "roster.csv": ROSTER, ...files })) {
    await inFolder(teacher, path, text);
  }
  await openFolder(teacher, ...user);
}

/** Settings that keep a schedule of questions. */
function withQuestions(teacher) {
  const words = ["make", "questions", "--from", TODAY, "--on", TODAY, "--secret", "s", "--format", "json"];
  return `${SETTINGS}${QUESTIONS}deal = "${JSON.parse(teacher.command(...words)).deal}"\n`;
}

async function setInMenu(teacher, name, status, note) {
  await teacher.click(`.tile[data-name="${name}"] .more`);
  await teacher.click(`dialog [value="${status}"]`);
  if (note) await teacher.set('dialog [name="note"]', note);
  await teacher.click('dialog [name="save"]');
}

const inChromium = (name, steps) => visit(name, steps, ["served"]);

inChromium("an empty folder is set up, a roll is taken, and the office mends it", async (teacher) => {
  await openFolder(teacher);
  await teacher.fill({ school: "Test School", level: "" });
  await teacher.choose([teacher.write("pupils.csv", ROSTER)], "roster");
  await teacher.click('[name="weekdays"]');
  await teacher.accessible();
  await teacher.run();
  assert.deepEqual(
    (await listFolder(teacher)).filter((path) => !path.startsWith("journal/")),
    ["homeroom.toml", "roster.csv"],
  );
  await teacher.open("roll");
  await teacher.click('.class[value="7A"]');
  await teacher.click(tile("Bram Birch"));
  await teacher.press("The other 1 is here →");
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,0,,", "Bram Birch,absent,0,,"]);
  assert.doesNotMatch(await teacher.stored(), /Alder/);

  await teacher.open("home");
  await teacher.reload();
  await teacher.open("today");
  await teacher.sees(/7A ✓ 1 of 2.*7B Not taken.*no reason given · 1Bram Birch/s);
  await teacher.click('[data-name="Bram Birch"] [name="arrived"]');
  await teacher.sees(/7A ✓ 2 of 2.*Late · 1Bram Birch/s);
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,0,,", "Bram Birch,present,0,late,"]);
  await teacher.click('[name="morning"]');
  await teacher.sees(/Not taken: 7B.*Bram Birch/s, "#preview");
});

inChromium("a class of 30 is taken with no scrolling, and the command agrees", async (teacher) => {
  const names = Array.from({ length: 30 }, (_, at) => `Pupil ${at}`);
  const roster = `Class,Name\n${names.map((name) => `7A,${name}\n`).join("")}`;
  await teacher.page.setViewport({ width: 1366, height: 657 });
  await openSchool(teacher, { "homeroom.toml": withQuestions(teacher), "roster.csv": roster });
  const presses = ['header a[href="#/roll"]'];
  for (const tapped of [names.slice(28), names.slice(0, 8), names.slice(0, 3), names.slice(0, 1), []]) {
    presses.push(...tapped.map(tile), '[name="next"]');
  }
  for (const selector of presses) {
    await teacher.click(selector);
    assert.ok(await teacher.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "it scrolls");
  }
  assert.match(await commandSays(teacher, "roll-call"), /Present: 20 .*home: 8 .*school: 0 .*Absent: 2 /s);
});

inChromium("a half-taken roll is carried on, and undoing its first step leaves it not taken", async (teacher) => {
  await openSchool(teacher, { "homeroom.toml": withQuestions(teacher) });
  await teacher.click('.class[value="7A"]');
  await teacher.click('[name="next"]');
  await teacher.click('[name="undo"]');
  await teacher.open("today");
  await teacher.sees(/7A Not taken/);
  await teacher.open("roll");
  await teacher.click('[name="next"]');
  await (await teacher.page.$(tile("Ada Alder"))).click({ count: 2 });
  await teacher.page.waitForSelector(`${NEXT}:not([aria-disabled])`);
  // A bounce is two presses, and no double click.
  await teacher.page.$eval(NEXT, (it) => [it.click(), document.querySelector('[name="next"]').click()]);
  await teacher.idle();
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,0,,", "Bram Birch,present,1,,"]);
  await teacher.open("today");
  await teacher.sees(/still asking.*Stay after school · 0/s);
  await teacher.open("roll");
  await teacher.sees(/^Try 2$/, '[aria-current="step"]');
  await teacher.click('[name="finish"]');
  await teacher.click('[name="stay"]');
  await teacher.page.waitForSelector("dialog", { hidden: true });
  assert.deepEqual(await marks(teacher), ["Ada Alder,remedial,1,,", "Bram Birch,present,1,,"]);
});

inChromium("a colleague's marks appear, and only a pupil whom both changed unseen is asked about", async (teacher) => {
  const table = "Name,Lunch,Marks\nAda Alder,soup,y\nBram Birch,=1,a\n";
  await openSchool(teacher, { [ROLL]: table });
  await teacher.click('.class[value="7A"]');
  await colleagueRecords(teacher, "roll", "--on", TODAY, "--class", "7A", "Bram Birch=late");
  await setInMenu(teacher, "Ada Alder", "late", "bus");
  await teacher.sees(/Late/, tile("Bram Birch"));

  await teacher.click('.tile[data-name="Bram Birch"] .more');
  await colleagueRecords(teacher, "roll", "--on", TODAY, "--class", "7A", "Bram Birch=ny");
  await teacher.click('dialog [value="absent"]');
  await teacher.click(SAVE);
  assert.doesNotMatch(await teacher.text(".disputes"), /Ada/);
  await teacher.click('.disputes [value="absent"]');
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,1,late,bus", "Bram Birch,absent,0,,"]);
  assert.equal(await inFolder(teacher, ROLL), table);
});

inChromium("a reload loses no tap, no unsaved step and no undo, and a rename meanwhile drops none", async (teacher) => {
  await openSchool(teacher, { "homeroom.toml": withQuestions(teacher) }, "Ms Maple", "7A");
  assert.deepEqual(await teacher.page.$$eval("header nav a", (all) => all.map((it) => it.textContent)), [
    "Roll",
    "Questions",
    "Circle",
  ]);
  await teacher.open("today");
  assert.ok(await teacher.has(".screen-roll"));
  await teacher.click(tile("Bram Birch"));
  await colleagueRecords(
    teacher,
    "roster",
    teacher.write("list.csv", "Class,Name,Formerly\n7A,Ada Alder,\n7A,Bram Beech,Bram Birch\n7B,Cleo Cedar,\n"),
    "--on",
    TODAY,
  );
  await teacher.reload();
  await failNextSave(teacher);
  await teacher.click(NEXT);
  await teacher.sees(/could not be saved.*not saved/is, ".roll-bar");
  await teacher.reload();
  await teacher.click(tile("Ada Alder"));
  await teacher.click('[name="finish"]');
  await teacher.click('[name="stay"]');
  assert.deepEqual(await marks(teacher), ["Ada Alder,remedial,1,,", "Bram Beech,absent,0,,"]);
  await teacher.reload();
  await teacher.click('[name="undo"]');
  await teacher.sees(/^Try 2$/, '[aria-current="step"]');
  const entries = await history(teacher);
  assert.deepEqual(
    entries.slice(1).map(({ by, kind }) => `${by} ${kind}`),
    ["roll", "roll", "roll", "undo"].map((kind) => `Ms Maple ${kind}`),
  );
  assert.doesNotMatch(await teacher.stored(), /Alder|Beech/);
});

inChromium(
  "one latecomer does not take the roll, and Today keeps itself fresh, also over midnight",
  async (teacher) => {
    await openSchool(teacher);
    await teacher.click('.class[value="7A"]');
    await setInMenu(teacher, "Ada Alder", "late");
    await teacher.open("today");
    await teacher.sees(/7A Not taken/);
    await teacher.open("roll");
    await teacher.click(NEXT);
    await teacher.open("today");
    await colleagueRecords(teacher, "roll", "--on", TODAY, "--class", "7B", "--rest", "a");
    await teacher.page.waitForSelector('[data-name="Cleo Cedar"]', { timeout: 15_000 });
    await teacher.sees(/7A ✓ 2 of 2 in/);
    await failNextSave(teacher);
    await teacher.click('[data-name="Cleo Cedar"] [name="arrived"]');
    await teacher.click('[name="again"]');
    await teacher.sees(/7B ✓ 1 of 1 in/);
    await teacher.click('[data-name="Cleo Cedar"] [name="change"]');
    await teacher.fill({ note: "dentist" });
    await teacher.click(SAVE);
    await teacher.sees(/Late · 2.*Cleo Cedar7B\d\d:\d\ddentist/s);
    await teacher.travel(1);
    await teacher.comesTo(/7A Not taken.*7B Not taken/);
  },
);

inChromium("a trip, signing out, and undoing them in the history; a backup brings entries back", async (teacher) => {
  await openSchool(teacher);
  await teacher.click('[name="class-away"]');
  await teacher.accessible();
  await teacher.fill({ from: "0027-01-01" });
  await teacher.click(SAVE);
  assert.ok(await teacher.has("dialog .problems"));
  await teacher.fill({ from: TODAY });
  await teacher.click(SAVE);
  await teacher.sees(/7A ✓ 2 of 2 in.*Off site · 2/s);
  await teacher.open("pupils");
  await teacher.click('[data-name="Ada Alder"] button');
  await teacher.click('[name="out"]');
  await teacher.fill({ time: "11:05" });
  await teacher.click(SAVE);
  await teacher.open("today");
  await teacher.sees(/Signed out · 1Ada Alder7A11:05/);
  await teacher.open("history");
  await teacher.accessible();
  const backup = await teacher.download('[name="backup"]');
  await teacher.click('.entries li:last-child [name="undo"]');
  await teacher.sees(/Off siteOffice, .*Undone/s, ".entries");
  await teacher.open("today");
  await teacher.sees(/7A Not taken/);

  await teacher.page.evaluate(async () => {
    const school = await (await navigator.storage.getDirectory()).getDirectoryHandle("School");
    await school.removeEntry("journal", { recursive: true });
  });
  await teacher.open("history");
  await teacher.choose([backup.path], "zip");
  await teacher.click('[name="add"]');
  await teacher.sees(/Entries added: 2/);
  await teacher.open("today");
  await teacher.sees(/7A ✓ 2 of 2 in.*Signed out · 1/s);
});

inChromium("questions that are planned for later leave today's, and cards are given only if asked", async (teacher) => {
  await openSchool(teacher, { "homeroom.toml": withQuestions(teacher) });
  await teacher.open("school-questions");
  const asked = () => teacher.page.$eval(".asked", (it) => it.shadowRoot.innerHTML);
  const before = await asked();
  await teacher.click('[name="choose"]');
  await teacher.fill({ level: "primary", for: "7A", topic: "fractions", from: "2099-09-07" });
  await teacher.click(SAVE);
  await teacher.sees(/2099.*Primary.*Fractions7A/s, ".plans");
  assert.equal(await asked(), before);
  teacher.declines = true;
  await teacher.click('[name="cards"]');
  assert.equal(await inFolder(teacher, "roster.csv"), ROSTER);
  teacher.declines = false;
  await teacher.click('[name="cards"]');
  await teacher.sees(/Ada Alder/, "#preview");
});

inChromium(
  "letters are in the school's language, and a setting that would break the reports is refused",
  async (teacher) => {
    await openSchool(teacher, { [ROLL]: "Name,Marks\nAda Alder,y\nBram Birch,a\n" });
    await teacher.open("settings");
    await teacher.fill({ language: "es", "repeated-remedial": "12" });
    assert.ok(await teacher.has(".problems"));
    assert.doesNotMatch(await inFolder(teacher, "homeroom.toml"), /12/);
    await teacher.open("pupils");
    await teacher.click('[data-name="Bram Birch"] button');
    await teacher.click('[name="letter"]');
    await teacher.sees(/familia de Bram Birch/, "#preview");
  },
);

inChromium("a save that fails loses nothing, and blocks nothing", async (teacher) => {
  await openSchool(teacher, { "office/calls.csv": `From,Name,Status\n${TODAY},Bram Birch,excused\n` });
  await teacher.click('.class[value="7A"]');
  // The roster is first kept and given its Keys.
  await failNextSave(teacher, 2);
  await teacher.click('[name="next"]');
  await teacher.sees(/could not be saved/, ".problems");
  await teacher.click('[name="again"]');
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,0,,", "Bram Birch,absent,0,excused,"]);
  await teacher.sees(/Excused/, tile("Bram Birch"));
});

inChromium(
  "a roll that release 2 saved is corrected by an entry, and alike classes are kept apart",
  async (teacher) => {
    const old = `registers/7A-${TODAY}.csv`;
    const lines = (mark) =>
      `Date,Class,ID,Email,Name,Marks,Note\n${TODAY},7A,,,Ada Alder,y,\n${TODAY},7A,,,Bram Birch,${mark},\n`;
    await openSchool(teacher, { [old]: lines("a"), "roster.csv": `${ROSTER}7/A,Dev Dogwood\n7:A,Esme Elm\n` });
    await teacher.click('.class[value="7A"]');
    await setInMenu(teacher, "Bram Birch", "late");
    assert.equal(await inFolder(teacher, old), lines("a"));
    assert.equal((await marks(teacher))[1], "Bram Birch,present,0,late,");
    for (const name of ["7/A", "7:A"]) {
      await teacher.open("today");
      await teacher.click(`.class[value="${name}"]`);
      await teacher.click('[name="next"]');
    }
    await teacher.open("today");
    assert.equal((await teacher.page.$$(".class.taken")).length, 3);
  },
);

inChromium("a move, a joiner and a new year are each shown before they are saved", async (teacher) => {
  const confirm = async (pattern) => {
    await teacher.click('dialog [name="save"]');
    await teacher.sees(pattern, ".changes");
    await teacher.click('dialog [name="save"]');
  };
  await openSchool(teacher);
  await teacher.open("pupils");
  await teacher.click('[data-name="Ada Alder"] button');
  await teacher.click('[name="edit"]');
  await teacher.fill({ class: "7B", name: "Zoë Alder" });
  await confirm(/^Move · 1Zoë Alder \(7B\)New name · 1Zoë Alder \(7B\)Answer cards to take back · 1/);
  assert.deepEqual(
    (await history(teacher))[0].changes.map(({ now }) => now),
    ["7B", "Zoë Alder"],
  );
  await teacher.click('[name="new-join"]');
  await teacher.fill({ class: "7A", name: "Dev Dogwood" });
  await teacher.accessible();
  await confirm(/^Join · 1Dev Dogwood \(7A\)Answer cards to print · 1/);
  await teacher.sees(/4 pupils.*Dev Dogwood7A.*Zoë Alder7B/s);

  await teacher.click('[name="new-list"]');
  await teacher.choose([teacher.write("roster.csv", "Class,Name\n8A,Bram Birch\n")], "list");
  await teacher.click('[name="startsYear"]');
  await teacher.fill({ date: "2099-09-07" });
  await confirm(/Leave · 3.*Move · 1.*everyone in "7B" would leave/s);
  assert.match(await inFolder(teacher, "homeroom.toml"), /year-start = \["2099-09-07"\]/);
  assert.match(await inFolder(teacher, "roster.csv"), /7A,,Bram Birch,,2099-09-06,.*8A,,Bram Birch,2099-09-07,/s);
});

inChromium("where a sync client's copy of a roll differs, the tutor chooses", async (teacher) => {
  const copy = ROLL.replace(".csv", " (conflicted copy).csv");
  await openSchool(teacher, {
    [ROLL]: "Class,Name,Marks\n7A,Ada Alder,p\n7A,Bram Birch,a\n",
    [copy]: "Class,Name,Marks\n7A,Ada Alder,ny\n7A,Bram Birch,late\n",
  });
  await teacher.click('.class[value="7A"]');
  assert.doesNotMatch(await teacher.text(".disputes"), /Ada/);
  await teacher.click('.disputes [value="late"]');
  assert.deepEqual(await marks(teacher), ["Ada Alder,study_at_home,2,,", "Bram Birch,present,0,late,"]);
});

inChromium("a teacher with only a list of names takes a roll", async (teacher) => {
  await openFolder(teacher);
  await teacher.fill({ school: "Test School", level: "" });
  await teacher.choose([teacher.write("7A.csv", "Name\nAda Alder\nBram Birch\n")], "roster");
  await teacher.click('[name="weekdays"]');
  await teacher.run();
  await teacher.open("roll");
  await teacher.click(tile("Bram Birch"));
  await teacher.click(NEXT);
  assert.deepEqual(await marks(teacher), ["Ada Alder,present,0,,", "Bram Birch,absent,0,,"]);
});

inChromium("a mark that is settled beside its message is kept for the school", async (teacher) => {
  await openSchool(teacher, {
    "homeroom.toml": `# Ours.\n${SETTINGS}`,
    [ROLL]: "Name,Marks\nAda Alder,y\nBram Birch,L\n",
  });
  await teacher.sees(/7A Needs mending/);
  await teacher.set(".warnings select", "right");
  assert.doesNotMatch(await inFolder(teacher, "homeroom.toml"), /mark/);
  await teacher.set(".warnings select", "late");
  await teacher.click('[name="settle"]');
  await teacher.sees(/7A ✓ 2 of 2/);
  assert.equal(await inFolder(teacher, "homeroom.toml"), `# Ours.\n${SETTINGS}mark = ["L=late"]\n`);
});

inChromium("a teacher's own bank is shown as it was read, kept, and asked on the roll", async (teacher) => {
  await openSchool(teacher);
  await teacher.open("school-questions");
  await teacher.click('[name="choose"]');
  await teacher.fill({ level: "" });
  await teacher.choose([teacher.write("ours.gift", "How many legs has a spider? {=Eight ~Six}\n")], "bank");
  await teacher.accessible();
  await teacher.click('dialog [name="save"]');
  await teacher.sees(/ours.gift/, ".plans");
  await teacher.open("roll");
  await teacher.click('.class[value="7B"]');
  await teacher.click('[name="next"]');
  assert.match(await teacher.page.$eval(".asked", (it) => it.shadowRoot.textContent), /legs has a spider/);
});

visit("in the example school, a roll reaches Today, and a week's absence is entered and undone", async (teacher) => {
  await teacher.accessible();
  await teacher.click('[name="example"]');
  await teacher.sees(/10 November.*7B Not taken.*Dev Dogwood7A4 days running07700 900104/s);
  await teacher.accessible();
  await teacher.click('.class[value="7B"]');
  await teacher.keys("m i Enter");
  await teacher.click('[name="next"]');
  await teacher.accessible();
  await teacher.open("today");
  await teacher.sees(/no reason given.*Milo Maple.*Excused.*Omar Oak/s);

  await teacher.page.type('[name="search"]', "lo map");
  await teacher.idle();
  await teacher.sees(/^1 pupilMilo Maple/, "main .panel");
  await teacher.click('[data-name="Milo Maple"] button');
  for (const [status, until, note] of [
    ["excused", "2026-11-13", "flu"],
    ["note", "2026-11-10", "rang home"],
  ]) {
    await teacher.click('[name="away"]');
    await teacher.fill({ status, until, note });
    await teacher.click('dialog [name="save"]');
  }
  await teacher.sees(/rang home.*10 Nov – 13 NovExcused · flu/s, ".entries");
  await teacher.accessible();
  await teacher.click('.entries li:nth-child(2) [name="undo"]');
  await teacher.sees(/rang homeExample, [^]*Undo10 Nov – 13 Nov.*Undone/s, ".entries");
  await teacher.click('.month [value="2026-11-10"]');
  await teacher.sees(/Roll · AbsentExample/, ".entries");
  await teacher.click('[name="letter"]');
  await teacher.sees(/Dear family of Milo Maple/, "#preview");
  for (const screen of ["reports", "school-questions", "school-wifi", "school-circle", "history", "settings"]) {
    await teacher.open(screen);
    await teacher.accessible();
  }
  await teacher.open("today");
  await teacher.click('[name="notes-home.html"]');
  await teacher.sees(/Finn Fir.*tricky/s, "#preview");
  await teacher.click('[name="clear"]');
  await teacher.open("today");
  assert.doesNotMatch(await teacher.text(), /Dogwood|Greenwood/);
});

visit(
  "a browser with no picker reads the folder, says that it is not saved, and saves a copy",
  async (teacher) => {
    await teacher.page.evaluate(() => (window.showDirectoryPicker = undefined));
    await teacher.open("wifi");
    await teacher.open("home");
    teacher.write("School/homeroom.toml", SETTINGS);
    teacher.write("School/roster.csv", ROSTER);
    await (await teacher.page.$('[name="folder"]')).uploadFile(`${teacher.folder}/School`);
    await teacher.introduce();
    await teacher.click('.class[value="7A"]');
    await teacher.click('[name="next"]');
    await teacher.sees(/This is not saved/);
    assert.ok((await teacher.download('[name="save-copy"]')).bytes.includes(`journal/${TODAY}/`));
    assert.doesNotMatch(await teacher.text(), /This is not saved/);
  },
  ["chromium"],
);

inChromium("set-up leaves private columns out, each page has its own file, and no footer prints", async (teacher) => {
  await openFolder(teacher);
  await teacher.fill({ school: "Test School", level: "" });
  await teacher.choose(
    [teacher.write("pupils.csv", "Class,Name,Medical\n7A,Ada Alder,Asthma\n7A,Bram Birch,\n7A,Cleo Cedar,\n")],
    "roster",
  );
  await teacher.click('[name="weekdays"]');
  await teacher.run();
  assert.doesNotMatch(await inFolder(teacher, "roster.csv"), /Medical|Asthma/);
  await inFolder(teacher, ROLL, "Name,Marks\nAda Alder,p\nBram Birch,a\nCleo Cedar,a\n");
  for (const name of ["Bram Birch", "Cleo Cedar"]) {
    await teacher.open("home");
    await teacher.reload();
    await teacher.open("today");
    await teacher.click(`[data-name="${name}"] [name="arrived"]`);
  }
  assert.equal((await listFolder(teacher)).filter((path) => path.startsWith(`journal/${TODAY}/`)).length, 2);
  await teacher.click('[name="morning"]');
  await teacher.page.emulateMediaType("print");
  assert.equal(await teacher.page.$eval("footer", (footer) => footer.checkVisibility()), false);
});

inChromium(
  "a reprint replaces the day's circle, two tabs both keep their marks, and one tab clears both",
  async (teacher) => {
    const names = ["Ada", "Bram", "Cleo", "Dev", "Esme", "Finn"];
    await openSchool(teacher, { "roster.csv": `Class,Name\n${names.map((name) => `7A,${name}\n`).join("")}` });
    await teacher.open("school-circle");
    for (const selector of [
      '[name="seat"]',
      '[name="back"]',
      '[data-name="Finn"] input',
      '[name="seat"]',
      '[name="back"]',
    ])
      await teacher.click(selector);
    assert.equal((await teacher.page.$$('[name="mark"]')).length, 1);
    const other = await teacher.colleague();
    await other.open("school-circle");
    for (const [tutor, keys] of [
      [teacher, "1 ArrowDown n n n n"],
      [other, "n n n n n"],
    ]) {
      await tutor.click('[name="mark"]');
      await tutor.keys(keys);
    }
    for (const tutor of [teacher, other]) await tutor.click('[name="keep"]');
    const kept = (await listFolder(teacher)).filter((path) => path.startsWith("tallies/"));
    assert.equal(kept.length, 2);
    assert.doesNotMatch(await inFolder(teacher, kept[0]), /Finn/);
    await teacher.click('[name="clear"]');
    await other.page.waitForSelector('[name="example"]');
  },
);

inChromium("a circle that is marked in the example does not follow into a school", async (teacher) => {
  await teacher.click('[name="example"]');
  await teacher.open("school-circle");
  await teacher.fill({ class: "8A" });
  await teacher.click('[name="mark"]');
  await teacher.keys("1");
  await openSchool(teacher);
  await teacher.open("school-circle");
  assert.doesNotMatch(await teacher.text(), /Yara Yew/);
});
