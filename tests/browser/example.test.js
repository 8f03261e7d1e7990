// Every screen and printout, with the example school.

import assert from "node:assert/strict";

import { visit } from "./harness.js";
import { TODAY, makeSchool, openSchool, record } from "./school.js";

const SCREENS = ["today", "needs", "roll", "pupils", "reports", "questions", "wifi", "circle", "history", "settings"];

async function openExample(teacher) {
  await openSchool(teacher);
  await teacher.open("home");
  await teacher.accessible("home");
  await teacher.click('[name="example"]');
}

visit("each screen is accessible, and has all its words in each language", async (teacher) => {
  await openExample(teacher);
  for (const screen of SCREENS) {
    await teacher.open(screen);
    assert.ok(!(await teacher.has(".problems")), screen);
    await teacher.accessible(`example-${screen}`);
  }
  for (const speak of ["es", "ko", "zh"]) {
    await teacher.fill({ speak });
    for (const screen of SCREENS) {
      await teacher.open(screen);
      assert.doesNotMatch(await teacher.text(), /\b(page|column|list|term)-[a-z]|undefined|\b(the|and|ANSWER)\b/);
      await teacher.shoot(`${speak}-${screen}`);
    }
  }
});

visit("each of the first page's cards opens its routine", async (teacher) => {
  await openExample(teacher);
  for (const name of ["roll", "wifi", "circle"]) {
    await teacher.open("home");
    await teacher.click(`[name="try-${name}"]`);
    assert.ok(await teacher.has(`.screen-${name}`));
  }
});

visit("nothing of the page prints round a printout", async (teacher) => {
  await openExample(teacher);
  const reports = ["term", "first-page", "letters", "morning", "actions", "registers"];
  const screens = [...reports.map((report) => [`reports?report=${report}`]), ["wifi"], ["questions"]];
  const pressed = [
    ["questions", '[name="slips.html"]'],
    ["questions", '[name="cards"]'],
    ["circle?class=8A", '[name="follow-up"]'],
    ["circle", '[name="seat"]'],
  ];
  for (const [at, [screen, ...presses]] of [...screens, ...pressed].entries()) {
    await teacher.open(screen);
    await teacher.click(...presses);
    const pages = await teacher.printed(`print-${at}`);
    assert.ok(
      pages.every((page) => page.trim()),
      screen,
    );
    assert.doesNotMatch(pages.join(), /Close the school|Download|made up|Español|Wi-Fi\s+Circle/, screen);
    if (screen.endsWith("first-page")) assert.equal(pages.length, 1);
  }
});

visit("the reports are the commands' own", async (teacher) => {
  makeSchool(teacher);
  record(teacher, "roll", "--on", TODAY, "--class", "7A", "Ada Alder=a", "Bram Birch=ny", "--rest", "y");
  await teacher.enter();
  await teacher.click('[name="morning"]');
  await teacher.downloadsEqual(["html", "csv"], "roll-call", "School", "--on", TODAY, "--keep-going");
  await teacher.click('[name="term"]');
  await teacher.downloadsEqual(["csv"], "term", "School", "--keep-going");

  await teacher.open("today");
  record(teacher, "roll", "--on", TODAY, "--class", "7B", "--rest", "y");
  await teacher.open("reports");
  await teacher.sees(/Esme Elm/, "#preview");
  assert.ok(await teacher.page.$eval("#preview", (it) => it.checkVisibility({ visibilityProperty: true })));
});
