// The screens that are a form and its result.

import assert from "node:assert/strict";

import { visit } from "./harness.js";

const SEVEN_A = "Name,2026-09-14,2026-09-15\nAda Alder,y,ny\nBram Birch,y,a\n";
const SEVEN_B = "Name,2026-09-14,2026-09-15\nCleo Cedar,y,y\n";

visit("reports are the commands' own, and every screen is accessible", async (teacher) => {
  await teacher.accessible();
  const [a, roster] = [
    teacher.write("7A.csv", SEVEN_A),
    teacher.write("roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n"),
  ];
  const all = ["html", "xlsx", "csv", "json", "text"];
  for (const [screen, file, formats, ...words] of [
    ["roll-call", a, all, "7A.csv", "--roster", "roster.csv", "--on", "2026-09-15"],
    ["term", a, all, "7A.csv", "--roster", "roster.csv"],
    ["wifi", teacher.copy("examples/wifi.txt"), ["html", "json", "text"], "wifi.txt"],
    ["messages", teacher.copy("examples/tally.csv"), ["html", "csv", "json", "text"], "tally.csv", "--cautions"],
  ]) {
    await teacher.open(screen);
    await teacher.choose([file]);
    if (file === a) await teacher.choose([roster], "roster");
    await teacher.run();
    await teacher.downloadsEqual(formats, screen, ...words);
    await teacher.accessible();
  }
});

visit("printouts are the commands' own", async (teacher) => {
  const dates = { from: "2026-09-14", until: "2026-09-16" };
  const [names, bank] = [teacher.copy("examples/names.txt"), teacher.copy("examples/maths.gift")];
  for (const [screen, file, values] of [
    ["register", names, dates],
    ["puzzles", bank, { ...dates, secret: "s", ssid: "School" }],
    ["questions", bank, { ...dates, secret: "s" }],
    ["circle", names, { on: "2026-09-14" }],
  ]) {
    await teacher.open(screen);
    await teacher.choose([file]);
    await teacher.fill(values);
    await teacher.run();
    const flags = Object.entries(values).flatMap(([name, value]) => [`--${name}`, value]);
    await teacher.filesEqual(screen, file.split("/").pop(), ...flags);
    await teacher.accessible();
    teacher.remove("made");
  }
});

visit("a change hides the result, files are added, and one of the same name is replaced", async (teacher) => {
  await teacher.open("roll-call");
  await teacher.choose([teacher.write("7A.csv", SEVEN_A)]);
  await teacher.run();
  await teacher.choose([teacher.write("7B.csv", SEVEN_B)]);
  assert.ok(!(await teacher.has("#result")));
  await teacher.choose([teacher.write("mended/7A.csv", SEVEN_A.replace("Bram Birch", "Bram Beech"))]);
  await teacher.run();
  await teacher.sees(/Files read: 2.*Bram Beech/s);
  assert.doesNotMatch(await teacher.text(), /Bram Birch/);
  await teacher.fill({ "by-class": true });
  assert.ok(!(await teacher.has("#result")));
});

visit(
  "with no day, the morning report is the latest; with a class missing, every download has its warning",
  async (teacher) => {
    await teacher.open("roll-call");
    await teacher.choose([teacher.write("7A.csv", SEVEN_A)]);
    await teacher.choose([teacher.write("roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n8C,Elm\n")], "roster");
    await teacher.run();
    assert.doesNotMatch(await teacher.text("#preview"), /14 September/);
    await teacher.sees(/15 September/, "#preview");
    await teacher.download('[value="csv"]');
    assert.match(await teacher.page.$eval(".warnings", (it) => it.innerText), /8C was not taken/);
  },
);

visit("each file has its own encoding, in view", async (teacher) => {
  await teacher.open("roll-call");
  await teacher.choose([teacher.write("7A.csv", Buffer.from("Name,Marks\nZoë,ny\nAl,y\n", "latin1"))]);
  await teacher.choose([teacher.write("roster.csv", "Class,Name\n7A,Zoë\n7A,Al\n7A,李雷\n")], "roster");
  await teacher.run();
  await teacher.set(".problems select", "windows-1252");
  await teacher.sees(/李雷.*Zoë/s, "#preview");
  assert.deepEqual(await teacher.page.$$eval(".drop select", (all) => all.map((it) => it.value)), ["windows-1252", ""]);
});

visit("an unknown mark, month and column are each settled beside the message", async (teacher) => {
  await teacher.open("term");
  await teacher.choose([teacher.write("7A.csv", "Kid,14,15,16,17,18,21\nAda Alder,P,L,P,P,P,P\n")]);
  await teacher.run();
  await teacher.set(".problems select", "name");
  await teacher.set('.problems [name="month"]', "2026-09");
  await teacher.accessible();
  await teacher.set(".problems select", "late");
  await teacher.sees(/Term report/, "#preview");
  await teacher.sees(/name=Kid.*2026-09.*L=late/, ".in-force");
});

visit("a roster among the registers can be used as the roster", async (teacher) => {
  await teacher.open("roll-call");
  await teacher.choose([
    teacher.write("7A.csv", SEVEN_A),
    teacher.write("pupils.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n7A,Elm Extra\n"),
  ]);
  await teacher.run();
  await teacher.press("Use it as the roster");
  await teacher.sees(/Elm Extra/, "#preview");
});

visit(
  "puzzles: a ready bank, trimmed words, plain errors, and a result that lasts past midnight and other screens",
  async (teacher) => {
    await teacher.open("puzzles");
    await teacher.fill({ level: "middle", secret: " s ", ssid: "School ", every: "2.5" });
    await teacher.run();
    await teacher.sees(/write a whole number/, ".problems");
    await teacher.set('.problems [name="every"]', "0");
    assert.doesNotMatch(await teacher.text(".problems"), /18446/);
    await teacher.set('.problems [name="every"]', "3");
    await teacher.open("home");
    await teacher.travel(1);
    await teacher.open("puzzles");
    assert.equal(await teacher.page.$eval('[name="secret"]', (it) => it.value), " s ");
    await teacher.filesEqual("puzzles", "--level", "middle", "--secret", "s", "--ssid", "School", "--every", "3");
  },
);

visit("puzzles that are made again keep the passwords that were printed", async (teacher) => {
  const passwords = async () => JSON.parse((await teacher.download('[value="passwords.json"]')).bytes).puzzles;
  await teacher.open("puzzles");
  await teacher.fill({ level: "middle" });
  await teacher.run();
  const printed = await passwords();
  await teacher.fill({ ssid: "Library" });
  await teacher.run();
  assert.deepEqual(await passwords(), printed);
});

visit("trying an example keeps what was typed", async (teacher) => {
  await teacher.open("wifi");
  await teacher.fill({ ssid: "Library" });
  await teacher.press("Try an example");
  await teacher.sees(/Library/, "#preview");
});

visit("the browser's own Print gives the whole result, and nothing else", async (teacher) => {
  await teacher.open("circle");
  await teacher.press("Try an example");
  await teacher.page.pdf({ path: teacher.write("printed.pdf", ""), format: "A4" });
  const pages = teacher.printed("printed.pdf");
  assert.equal(pages.filter((page) => page.includes("start here")).length, pages.length - 1);
  assert.ok(pages.length > 8 && !pages.join().includes("Download"));
});

visit("long work can be cancelled, and the page works afterwards", async (teacher) => {
  await teacher.open("term");
  const rows = Array.from({ length: 200_000 }, (_, row) => `2026-09-${10 + (row % 20)},P${Math.floor(row / 20)},y`);
  await teacher.choose([teacher.write("big.csv", `Date,Name,Marks\n${rows.join("\n")}\n`)]);
  await teacher.page.evaluate(async () => {
    document.querySelector("form .primary").click();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.querySelector('[role="status"] button').click();
  });
  assert.ok(!(await teacher.has("#result, progress, .problems")));
  await teacher.open("wifi");
  await teacher.press("Try an example");
  await teacher.sees(/Wi-Fi password/, "#preview");
});

visit("no text on any screen is outside the catalogues", async (teacher) => {
  await teacher.page.evaluate(() => localStorage.setItem("homeroom-language", '"qps"'));
  await teacher.reload();
  await teacher.click('[name="example"]');
  // What is left is the example school's own text, the dates that the browser puts into words, and names of files.
  const dates = Array.from({ length: 365 }, (_, day) =>
    ["full", "medium"].map((dateStyle) => new Date(2026, 0, day).toLocaleDateString("en-GB", { dateStyle })),
  );
  const own = [
    teacher.command("term", teacher.copy("examples/school"), "--format", "csv"),
    teacher.read("school/homeroom.toml"),
    teacher.read("school/office/2026-11.csv"),
    dates,
    "homeroom school registers csv English Español",
  ].join();
  const ofSchool = "settings today roll pupils reports school-questions school-wifi school-circle";
  const ofFiles = "roll-call term register questions puzzles wifi circle mark-circle messages";
  for (const screen of `home files ${ofSchool} ${ofFiles}`.split(" ")) {
    await teacher.open(screen);
    const text = await teacher.page.evaluate(() => {
      document.querySelectorAll("details:not(.read)").forEach((it) => (it.open = true));
      return (
        document.querySelector("#app").innerText +
        [...document.querySelectorAll("#app *")].map((it) => it.ariaLabel ?? it.placeholder)
      );
    });
    assert.deepEqual(
      text.match(/[A-Za-z]{2,}/g).filter((word) => !own.includes(word)),
      [],
      screen,
    );
  }
});
