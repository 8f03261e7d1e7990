// The screens of a school's day, one rule at a time.

import assert from "node:assert/strict";

import { failNextSave, inFolder, listFolder, openFolder, tile } from "./folder.js";
import { visit } from "./harness.js";

const ROSTER = "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n7B,Cleo Cedar\n";
const TODAY = new Date().toLocaleDateString("sv");
const ROLL = `rolls/${TODAY}/7A.csv`;
const SETTINGS = 'roster = "roster.csv"\n';
const QUESTIONS = `[questions]\nfrom = "${TODAY}"\nsecret = "s"\n`;

const marks = async (teacher) => (await inFolder(teacher, ROLL)).trimEnd().split("\n").slice(1);

async function openSchool(teacher, files = {}) {
  for (const [path, text] of Object.entries({ "homeroom.toml": SETTINGS, "roster.csv": ROSTER, ...files })) {
    await inFolder(teacher, path, text);
  }
  await openFolder(teacher);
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
  assert.deepEqual(await listFolder(teacher), ["homeroom.toml", "roster.csv"]);
  await teacher.open("roll");
  await teacher.click('.class[value="7A"]');
  await teacher.click(tile("Bram Birch"));
  await teacher.press("The other 1 is here →");
  assert.deepEqual(await marks(teacher), ["7A,,Ada Alder,p,", "7A,,Bram Birch,a,"]);
  assert.doesNotMatch(await teacher.stored(), /Alder/);

  await teacher.open("home");
  await teacher.reload();
  await teacher.open("today");
  await teacher.sees(/7A ✓ 1 of 2.*7B Not taken.*no reason given · 1Bram Birch/s);
  await teacher.click('[data-name="Bram Birch"] [name="arrived"]');
  await teacher.sees(/7A ✓ 2 of 2.*Late · 1Bram Birch/s);
  assert.deepEqual(await marks(teacher), ["7A,,Ada Alder,p,", "7A,,Bram Birch,a,"]);
  await teacher.click('[name="morning"]');
  await teacher.sees(/Not taken: 7B.*Bram Birch/s, "#preview");
});

inChromium("a class of 30 takes 20 presses with no scrolling, and the command agrees", async (teacher) => {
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
  assert.equal(presses.length, 20);
  teacher.write("7A.csv", await inFolder(teacher, ROLL));
  assert.match(teacher.command("roll-call", "7A.csv"), /Present: 20 .*home: 8 .*school: 0 .*Absent: 2 /s);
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
  await (await teacher.page.$('[name="next"]')).click({ count: 2 });
  await teacher.idle();
  assert.deepEqual(await marks(teacher), ["7A,,Ada Alder,p,,1", "7A,,Bram Birch,y,,"]);
  await teacher.open("today");
  await teacher.sees(/still asking.*Stay after school · 0/s);
  await teacher.open("roll");
  await teacher.sees(/^Try 2$/, '[aria-current="step"]');
  await teacher.click('[name="finish"]');
  await teacher.click('[name="stay"]');
  await teacher.page.waitForSelector("dialog", { hidden: true });
  assert.deepEqual(await marks(teacher), ["7A,,Ada Alder,n,,", "7A,,Bram Birch,y,,"]);
});

inChromium("saving keeps what others changed, and asks only about a pupil whom both did", async (teacher) => {
  await openSchool(teacher, { [ROLL]: "Name,Marks\nAda Alder,y\nBram Birch,a\n" });
  await teacher.click('.class[value="7A"]');
  await inFolder(teacher, ROLL, "Name,Lunch,Marks\nBram Birch,=1,late\nAda Alder,soup,y\n");
  await setInMenu(teacher, "Ada Alder", "late", "bus, again");
  assert.deepEqual(await marks(teacher), ["Bram Birch,'=1,late,", 'Ada Alder,soup,late y,"bus, again"']);
  await teacher.sees(/Late/, tile("Bram Birch"));

  await inFolder(teacher, ROLL, "Name,Marks\nAda Alder,y\nBram Birch,excused\n");
  await setInMenu(teacher, "Bram Birch", "absent");
  await teacher.sees(/Someone else has changed Bram Birch/, ".problems");
  await teacher.click('[name="own"]');
  assert.deepEqual(await marks(teacher), ["Ada Alder,y", "Bram Birch,a"]);
});

inChromium("a save that fails loses nothing, and blocks nothing", async (teacher) => {
  await openSchool(teacher, { "office/calls.csv": `From,Name,Status\n${TODAY},Bram Birch,excused\n` });
  await teacher.click('.class[value="7A"]');
  await failNextSave(teacher);
  await teacher.click('[name="next"]');
  await teacher.sees(/could not be saved/, ".problems");
  await teacher.click('[name="again"]');
  assert.deepEqual(await marks(teacher), ["7A,,Ada Alder,p,", "7A,,Bram Birch,a,"]);
  await teacher.sees(/Excused/, tile("Bram Birch"));
});

inChromium(
  "a roll that release 2 saved is corrected where it lies, and alike classes have two files",
  async (teacher) => {
    const old = `registers/7A-${TODAY}.csv`;
    const lines = (mark) =>
      `Date,Class,ID,Email,Name,Marks,Note\n${TODAY},7A,,,Ada Alder,y,\n${TODAY},7A,,,Bram Birch,${mark},\n`;
    await openSchool(teacher, { [old]: lines("a"), "roster.csv": `${ROSTER}7/A,Dev Dogwood\n7:A,Esme Elm\n` });
    await teacher.click('.class[value="7A"]');
    await setInMenu(teacher, "Bram Birch", "late");
    assert.equal(await inFolder(teacher, old), lines("late"));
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
  assert.equal(await inFolder(teacher, "roster.csv.bak"), ROSTER);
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

inChromium("a sync client's copy of a roll is merged and set by", async (teacher) => {
  const copy = ROLL.replace(".csv", " (conflicted copy).csv");
  await openSchool(teacher, {
    [ROLL]: "Class,Name,Marks\n7A,Ada Alder,\n7A,Bram Birch,a\n",
    [copy]: "Class,Name,Marks\n7A,Ada Alder,ny\n7A,Bram Birch,late\n",
  });
  await teacher.click('.class[value="7A"]');
  assert.doesNotMatch(await teacher.text(".warnings"), /Ada/);
  await teacher.click('.warnings [value="late"]');
  assert.deepEqual(await marks(teacher), ["7A,Ada Alder,ny", "7A,Bram Birch,late"]);
  assert.deepEqual((await listFolder(teacher)).slice(1, 3), [`${copy}.bak`, ROLL]);
});

inChromium("a list with no classes sets nothing up, and says why", async (teacher) => {
  await openFolder(teacher);
  await teacher.fill({ school: "Test School" });
  await teacher.choose([teacher.write("names.csv", "Name\nAda Alder\nBram Birch\n")], "roster");
  await teacher.run();
  await teacher.sees(/Add a column headed Class/, ".problems");
  assert.deepEqual(await listFolder(teacher), []);
});

inChromium("a mark that is settled beside its message is kept for the school", async (teacher) => {
  await openSchool(teacher, {
    "homeroom.toml": `# Ours.\n${SETTINGS}`,
    [ROLL]: "Name,Marks\nAda Alder,y\nBram Birch,L\n",
  });
  await teacher.sees(/7A Needs mending/);
  await teacher.set(".warnings select", "late");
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
  assert.ok((await listFolder(teacher)).includes("banks/ours.gift"));
  await teacher.open("roll");
  await teacher.click('.class[value="7B"]');
  await teacher.click('[name="next"]');
  assert.match(await teacher.page.$eval(".asked", (it) => it.shadowRoot.textContent), /legs has a spider/);
});

visit("in the example school, a roll reaches Today, and a week's absence is entered and withdrawn", async (teacher) => {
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
    ["", "2026-11-10", "rang home"],
  ]) {
    await teacher.click('[name="away"]');
    await teacher.fill({ status, until, note });
    await teacher.click('dialog [name="save"]');
  }
  await teacher.sees(/rang home.*10 Nov – 13 NovExcused: flu/s, ".entries");
  await teacher.accessible();
  await teacher.click('.entries li:last-child [name="withdraw"]');
  await teacher.sees(/^10 Novrang homeWithdraw$/, ".entries");
  await teacher.click('[name="letter"]');
  await teacher.sees(/Dear family of Milo Maple/, "#preview");
  for (const screen of ["reports", "school-questions", "school-wifi", "school-circle", "settings"]) {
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
  "a browser with no picker reads the folder, and saves by download",
  async (teacher) => {
    await teacher.page.evaluate(() => (window.showDirectoryPicker = undefined));
    await teacher.open("wifi");
    await teacher.open("home");
    teacher.write("School/homeroom.toml", SETTINGS);
    teacher.write("School/roster.csv", ROSTER);
    await (await teacher.page.$('[name="folder"]')).uploadFile(`${teacher.folder}/School`);
    await teacher.click('.class[value="7A"]');
    await teacher.click('[name="next"]');
    assert.match(String((await teacher.download('[name="deliver"]')).bytes), /7A,,Ada Alder,p,/);
    await teacher.sees(new RegExp(`Put it in the school's folder, as ${ROLL}`));
  },
  ["chromium"],
);

inChromium(
  "set-up leaves private columns out, each page has its own office file, and no footer prints",
  async (teacher) => {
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
    assert.equal((await listFolder(teacher)).filter((path) => path.startsWith("office/")).length, 2);
    await teacher.click('[name="morning"]');
    await teacher.page.emulateMediaType("print");
    assert.equal(await teacher.page.$eval("footer", (footer) => footer.checkVisibility()), false);
  },
);
