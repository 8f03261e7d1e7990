import assert from "node:assert/strict";

import { visit } from "./harness.js";

const SCRIPT = "<script>document.title='run'</script>";

/** Presses Tab until the control with this text or label has the focus. */
async function tabTo(page, text) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    const label = await page.evaluate(() => (document.activeElement.labels?.[0] ?? document.activeElement).textContent);
    if (label.trim().startsWith(text) && label.length < 80) return;
  }
  assert.fail(`the keyboard cannot reach ${text}`);
}

/** Reloads, and returns the kinds of dialog that asked first. */
async function reload(page) {
  const asked = [];
  const accept = (dialog) => asked.push(dialog.type()) && dialog.accept();
  page.on("dialog", accept);
  await page.reload();
  page.off("dialog", accept);
  return asked;
}

visit("a roll is taken by keyboard, survives a reload, and is read by term", async (teacher) => {
  const { page } = teacher;
  const { keyboard } = page;
  await tabTo(page, "Take the roll");
  await Promise.all([page.waitForURL("**/take-roll"), keyboard.press("Enter")]);
  await tabTo(page, "Or paste");
  await keyboard.type(`Ada Alder\n${SCRIPT}\n=Cleo\nDev Dogwood\nEsme Elm\nFinn Fir`);
  await tabTo(page, "Class, if");
  await keyboard.type("7A");
  await page.getByLabel("Day", { exact: true }).fill("2026-09-14");
  await keyboard.press("Enter");
  await page.getByRole("listitem").getByText(SCRIPT).waitFor();

  await keyboard.type("ynyn");
  assert.deepEqual(await reload(page), ["beforeunload"]);
  assert.deepEqual(await page.locator(".counts dd").allTextContents(), ["1", "1", "1", "3"]);
  await keyboard.type("nnnnyuax");
  assert.deepEqual(await page.locator(".counts dd").allTextContents(), ["1", "1", "1", "2"]);
  await teacher.accessible();

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  assert.ok(await otherTab.locator("#board").isHidden());
  await otherTab.close();

  await tabTo(page, "Download the roll");
  const { name } = await teacher.download(() => keyboard.press("Enter"));
  assert.equal(name, "7A-2026-09-14.csv");
  const { pupils } = JSON.parse(teacher.command("term", name, "--strict", "--format", "json"));
  const outcome = (pupil) => ["present", "study_at_home", "remedial", "absent"].find((key) => pupil[key] === 1);
  assert.deepEqual(Object.fromEntries(pupils.map((pupil) => [pupil.name, outcome(pupil)])), {
    "Ada Alder": "present",
    [SCRIPT]: "study_at_home",
    "=Cleo": "remedial",
    "Dev Dogwood": "absent",
    "Finn Fir": "absent",
  });
  await teacher.press("Show the report");
  await teacher.downloadsEqual(["Web page"], "roll-call", name);
  assert.deepEqual(await reload(page), []);
});

visit("a roll is taken by tap, from one class of a roster", async (teacher) => {
  const { page } = teacher;
  await teacher.open("Take the roll");
  await teacher.press("Try the example");
  await teacher.press("7B");
  const row = page.getByRole("listitem").filter({ hasText: "Nia Nutmeg" });
  for (const name of ["Right", "Clear", "Wrong", "Right"]) await row.getByRole("button", { name }).click();
  assert.match(await row.innerText(), /✗✓ Needs to study at home/);
  assert.match(String((await teacher.download("Download the roll")).bytes), /,7B,114,,Nia Nutmeg,ny\n/);
});

visit("a circle is made, marked and reported", async (teacher) => {
  const { page } = teacher;
  const names = `Ada\nBram\nCleo\n${SCRIPT}\nEsme\nFinn`;
  await teacher.open("Make the sheets");
  await page.getByLabel("Or paste").fill(names);
  await page.getByLabel("Away today").fill("Bram\nFinn\n");
  await teacher.press("Make the sheets");
  teacher.command("make", "circle", teacher.write("names.txt", names), "--absent", "Bram", "--absent", "Finn", "--out-dir", "out");
  for (const name of ["sheets.html", "tally.xlsx"]) {
    assert.deepEqual((await teacher.download(`Download ${name}`)).bytes, teacher.read(`out/${name}`));
  }
  await teacher.accessible();

  await teacher.open("Mark the circle");
  await page.getByLabel("Tally", { exact: true }).setInputFiles(`${teacher.folder}/tally.xlsx`);
  await teacher.press("Start");
  const slot = (child, name) => page.getByRole("group", { name: `sheet of ${child}` }).getByRole("button", { name, exact: true });
  await slot("Ada", "2").click();
  await slot("Ada", "3").click();
  await teacher.press("Undo");
  await slot("Cleo", "None").click();
  await teacher.press("Show the report");
  await page.getByText(`have not been read yet: ${SCRIPT}, Esme`).waitFor();

  assert.deepEqual(await reload(page), ["beforeunload"]);
  for (const key of ["ArrowDown", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await teacher.press("Show the report");
  await teacher.preview.getByText("Hold back 2 sheets").waitFor();
  await teacher.accessible();
  const { name } = await teacher.download("Download the tally");
  assert.equal(teacher.command("messages", name), `Group 1\n${SCRIPT} was nasty about Ada\n${SCRIPT} was nasty about Esme\n\n`);
  await teacher.downloadsEqual(["Web page", "Text"], "messages", name);
});
