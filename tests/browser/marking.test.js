// The two marking screens.

import assert from "node:assert/strict";
import { once } from "node:events";

import { visit } from "./harness.js";

const NAMES = ["Ada Alder", "Bram Birch", "Cleo Cedar", "Dev Dogwood", "Esme Elm"];

const control = (row, value) => `[data-row="${row}"] [value="${value}"]`;
const column = ({ bytes }, at) =>
  String(bytes)
    .trimEnd()
    .split("\r\n")
    .slice(1)
    .map((line) => line.split(",")[at]);
const marks = async (teacher) => column(await teacher.download('[name="download"]'), 5);

async function startRoll(teacher, names = NAMES) {
  await teacher.open("take-roll");
  await teacher.fill({ text: names.join("\n"), "assume-class": "7A" });
  await teacher.run();
}

async function startTally(teacher, names = NAMES) {
  teacher.command("make", "circle", teacher.write("names.txt", names.join("\n")), "--format", "csv");
  await teacher.open("mark-circle");
  await teacher.choose([`${teacher.folder}/tally.csv`]);
  await teacher.run();
}

visit("keys act on the focused row, which a reload keeps", async (teacher) => {
  await startRoll(teacher);
  await teacher.accessible();
  await teacher.keys("y y y y");
  await teacher.click(control(0, "a"));
  await teacher.keys("Delete ArrowDown Delete");
  await teacher.reload();
  await teacher.keys("n y");
  assert.deepEqual(await marks(teacher), ["", "ny", "y", "y", ""]);
});

visit("giving up has a key, an ignored key says so, and X does nothing", async (teacher) => {
  await startRoll(teacher);
  await teacher.keys("n n a");
  await teacher.sees(/Nothing was changed for Ada Alder/, ".bar");
  await teacher.keys("g a x");
  await teacher.sees(/Nothing was changed for Cleo Cedar/, ".bar");
  await teacher.keys("l y e -");
  assert.deepEqual(await marks(teacher), ["nn", "a", "late y", "excused", "n/a"]);
});

visit("nothing moves under the pointer", async (teacher) => {
  const many = Array.from({ length: 20 }, (_, number) => `Child ${String.fromCharCode(65 + number)}x`);
  const places = () =>
    teacher.page.$$eval(".rows button", (all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  await teacher.page.setViewport({ width: 768, height: 700 });
  for (const [start, value, count, at, expected] of [
    [startRoll, "n", 2, 5, "n"],
    [startTally, "none", 2, 3, "none"],
  ]) {
    await start(teacher, many);
    const { x, y, row } = await teacher.page.$$eval(`.rows [value="${value}"]`, (all) => {
      all[5].scrollIntoView({ block: "center" });
      const row = all.findLastIndex(
        (it) => it.getBoundingClientRect().bottom < document.querySelector(".bar").getBoundingClientRect().top,
      );
      const { x, y } = all[row].getBoundingClientRect();
      return { x: Math.round(x + 9), y: Math.round(y + 9), row };
    });
    const before = await places();
    await teacher.page.mouse.click(x, y, { count });
    assert.deepEqual(await places(), before);
    assert.deepEqual(
      column(await teacher.download('[name="download"]'), at),
      many.map((_, other) => (other === row ? expected : "")),
    );
  }
});

visit("a roll left open overnight says so, and the next is today's", async (teacher) => {
  await teacher.open("take-roll");
  await teacher.fill({ text: NAMES.join("\n"), "assume-class": "7A", on: "2026-09-14" });
  await teacher.run();
  await teacher.press("Take today's roll");
  assert.doesNotMatch(await teacher.text(), /not for today/);
  assert.equal((await teacher.download('[name="download"]')).name, `7A-${new Date().toLocaleDateString("sv")}.csv`);
  await teacher.travel(1);
  await teacher.sees(/This roll is not for today/);
});

visit("a saved roll opens with its marks and notes, which stay text", async (teacher) => {
  await startRoll(teacher);
  await teacher.keys("y a");
  await teacher.set('[data-row="1"] input', '=SUM(1), "ill"');
  const saved = await teacher.download('[name="download"]');
  assert.match(String(saved.bytes), /,a,"'=SUM\(1\), ""ill"""/);
  await teacher.click('[name="clear"]');
  await teacher.open("take-roll");
  await teacher.choose([saved.path]);
  await teacher.run();
  assert.deepEqual((await teacher.download('[name="download"]')).bytes, saved.bytes);
  await teacher.click('[name="report"]');
  await teacher.sees(/Bram Birch.*=SUM/s, "#preview");
});

visit("a half-marked tally is carried on, and remembers which way it was written", async (teacher) => {
  await startTally(teacher);
  await teacher.accessible();
  await teacher.fill({ written: "top-down" });
  await teacher.click(control(0, "1"));
  await teacher.keys("ArrowDown n");
  const half = await teacher.download('[name="download"]');
  await teacher.click('[name="another"]');
  await teacher.choose([half.path]);
  await teacher.run();
  await teacher.keys("n n n");
  assert.match(
    teacher.command("messages", (await teacher.download('[name="download"]')).path),
    /Bram Birch was nasty about Ada Alder/,
  );
});

visit("names in place of a tally need the sheets' code, and a report waits for every sheet", async (teacher) => {
  await teacher.open("mark-circle");
  await teacher.choose([teacher.write("names.txt", NAMES.join("\n"))]);
  await teacher.run();
  assert.ok(await teacher.has('.problems [name="code"]'));
  await startTally(teacher);
  await teacher.keys("n n");
  await teacher.click('[name="report"]');
  await teacher.sees(/3 sheets/, ".bar");
});

visit(
  "marks can be saved after the program has stopped",
  async (teacher) => {
    await startRoll(teacher);
    await teacher.keys("y n y");
    teacher.server.kill();
    await once(teacher.server, "exit");
    assert.deepEqual(await marks(teacher), ["y", "ny", "", "", ""]);
  },
  ["served"],
);

visit("a class that only the file's name gives is asked for, and a web page is no class list", async (teacher) => {
  teacher.command("make", "circle", teacher.write("8A class list.txt", NAMES.join("\n")));
  await teacher.open("take-roll");
  await teacher.choose([`${teacher.folder}/sheets.html`]);
  await teacher.run();
  await teacher.sees(/this is a web page/, ".problems");
  await teacher.choose([`${teacher.folder}/8A class list.txt`]);
  await teacher.run();
  await teacher.sees(/8A class list.*only the file's name/, ".classes");
  await teacher.fill({ "assume-class": "8A" });
  await teacher.run();
  await teacher.sees(/^8A ·/, "h2");
});

visit("one control leaves nothing about a child, in the document or in storage", async (teacher) => {
  await startRoll(teacher);
  await teacher.keys("y");
  await startTally(teacher);
  await teacher.keys("n n n n n");
  await teacher.click('[name="report"]');
  await teacher.sees(/Confidential/);
  assert.match(await teacher.stored(), /Alder/);
  await teacher.click('[name="clear"]');
  for (const screen of ["take-roll", "mark-circle", "messages"]) {
    await teacher.open(screen);
    const typed = await teacher.page.$$eval("input, textarea", (all) => all.map((it) => it.value).join());
    assert.doesNotMatch((await teacher.text()) + typed + (await teacher.stored()), /Alder|tally\.csv/);
  }
});

/** The roll, as the manual describes it. Each returns whether a key moves on. */
const ROLL = {
  start: startRoll,
  column: 5,
  presses: { y: "y", n: "n", p: "p", l: "late", a: "a", e: "excused", "-": "n/a", Delete: "", g: null, x: null },
  fresh: () => ({ word: "", tries: "" }),
  written: ({ word, tries }) => `${word} ${tries}`.trim(),
  apply(row, key) {
    const isOver = row.tries.includes("y") || row.tries.length === 5;
    if (key === "Delete") Object.assign(row, this.fresh());
    if (key === "l") row.word = row.word !== "late" ? "late" : row.tries ? "" : "p";
    if ("yn".includes(key) && !isOver) {
      Object.assign(row, { tries: row.tries + key, word: row.word === "late" ? "late" : "" });
      return key === "y" || row.tries.length === 5;
    }
    if ("pae-".includes(key) && !row.tries) return Boolean((row.word = this.presses[key]));
    return key === "g" && row.tries.endsWith("n");
  },
};

const TALLY = {
  start: startTally,
  column: 3,
  presses: { n: "none", l: "left", Delete: "", 1: "1", 2: "2", 4: "4" },
  fresh: () => ({ found: new Set(), isRead: false }),
  written: ({ found, isRead }) => (isRead ? "none" : ["left", "1", "2", "4"].filter((it) => found.has(it)).join(" ")),
  apply(row, key) {
    if (key === "Delete") Object.assign(row, this.fresh());
    else if (key === "n") return (row.isRead = row.found.size === 0);
    else {
      if (!row.found.delete(this.presses[key])) row.found.add(this.presses[key]);
      row.isRead = false;
    }
    return false;
  },
};

for (const [name, model] of Object.entries({ roll: ROLL, tally: TALLY })) {
  visit(`random keys, buttons and reloads on the ${name} save what a plain model says`, async (teacher) => {
    let [seed, cursor] = [7, 0];
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const [rows, keys] = [NAMES.map(model.fresh), Object.keys(model.presses)];
    await model.start(teacher);
    let isUnsaved = false;
    for (let step = 1; step <= 120; step++) {
      const [key, act, before] = [keys[random(keys.length)], random(20), rows.map(model.written).join()];
      if (act < 10) {
        await teacher.keys(key);
        if (model.apply(rows[cursor], key)) cursor = Math.min(cursor + 1, NAMES.length - 1);
      } else if (act < 15 && model.presses[key] !== null) {
        cursor = random(NAMES.length);
        await teacher.click(control(cursor, model.presses[key]));
        model.apply(rows[cursor], key);
      } else if (act < 19) {
        await teacher.keys("ArrowUp");
        cursor = Math.max(cursor - 1, 0);
      } else if (isUnsaved) {
        await teacher.reload();
      }
      isUnsaved ||= before !== rows.map(model.written).join();
      if (step % 20) continue;
      assert.deepEqual(
        column(await teacher.download('[name="download"]'), model.column),
        rows.map(model.written),
        `step ${step}`,
      );
      isUnsaved = false;
      await teacher.page.focus(`[data-row="${cursor}"]`);
    }
  });
}
