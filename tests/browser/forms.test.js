import assert from "node:assert/strict";

import { visit } from "./harness.js";

const REGISTERS = ["7A.csv", "7B.csv", "8A.csv"];

visit("every page is accessible, with its settings open", async (teacher) => {
  const { page } = teacher;
  await teacher.accessible();
  const links = await page.locator("main li a").allTextContents();
  assert.equal(links.length, 8);
  for (const link of links) {
    await teacher.open(link);
    await page.getByText("More settings").click();
    await teacher.accessible();
    await teacher.open("homeroom");
  }
});

visit("the roll-call example gives the commands' morning and term reports", async (teacher) => {
  const formats = ["Web page", "Excel", "CSV", "JSON", "Text"];
  REGISTERS.forEach((name) => teacher.copy(`examples/school/registers/${name}`));
  const inputs = [...REGISTERS, "--roster", teacher.copy("examples/school/roster.csv")];
  await teacher.open("Try the example: Roll-call question");
  await teacher.preview.getByText("Friday 9 October 2026").waitFor();
  await teacher.accessible();
  await teacher.downloadsEqual(formats, "roll-call", ...inputs, "--on", "2026-10-09");

  await teacher.page.getByLabel("Term report").check();
  await teacher.press("Show the report");
  await teacher.preview.getByText("absent at the last 3 roll-calls").waitFor();
  await teacher.accessible();
  await teacher.downloadsEqual(formats, "term", ...inputs);
});

visit("an uploaded workbook takes the place of the whole example", async (teacher) => {
  await teacher.open("Try the example: Roll-call question");
  await teacher.preview.getByText("Classes received").waitFor();
  await teacher.page.getByLabel("Registers or quiz exports", { exact: true }).setInputFiles(teacher.copy("tests/workbooks/untidy.xlsx"));
  await teacher.press("Show the report");
  await teacher.preview.getByText("this worksheet is skipped").waitFor();
  await teacher.downloadsEqual(["Web page", "Excel"], "roll-call", "untidy.xlsx");
});

visit("a dropped file's encoding and ambiguous date are mended on the page", async (teacher) => {
  const { page } = teacher;
  const bytes = Buffer.from("Date,Name,Marks\n03/09/2026,Søren,nn\n", "latin1");
  teacher.write("7A.csv", bytes);
  await teacher.open("Morning and term reports");
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "7A.csv"));
    return transfer;
  }, [...bytes]);
  await page.locator(".drop").first().dispatchEvent("drop", { dataTransfer });

  const problems = page.getByRole("region", { name: "What needs mending" });
  for (const [control, value] of [["letters are saved as", "Western European"], ["3/9/2026 means", "3 September (day first)"]]) {
    await teacher.press("Show the report");
    await problems.getByLabel(control).selectOption(value);
    assert.match(await problems.innerText(), /7A\.csv, line 2/);
    assert.doesNotMatch(await problems.innerText(), /--/);
    await teacher.accessible();
  }
  await teacher.press("Show the report");
  await teacher.preview.getByText("Thursday 3 September 2026").waitFor();
  await teacher.downloadsEqual(["CSV"], "roll-call", "7A.csv", "--date-order", "dmy", "--encoding", "windows-1252");
});

visit("a pupil named like a script stays text, in errors and in reports", async (teacher) => {
  const { page } = teacher;
  const name = "<script>document.title='run'</script>";
  await teacher.open("Morning and term reports");
  await page.getByLabel("Or paste").fill(`Name\tMarks\n${name}\tlate`);
  await teacher.press("Show the report");
  await page.locator(".problems pre").getByText(name).waitFor();
  assert.ok((await page.getByLabel("Or paste").inputValue()).includes(name));
  await page.getByLabel("Or paste").fill(`Name\tMarks\n${name}\tnn`);
  await teacher.press("Show the report");
  await teacher.preview.getByText(name).waitFor();
  assert.equal(await teacher.preview.locator("script").count(), 0);
  assert.notEqual(await page.title(), "run");
});

visit("the Wi-Fi example gives the command's sheets, key and passwords", async (teacher) => {
  await teacher.open("Try the example: Wi-Fi quiz");
  await teacher.preview.getByText("Wi-Fi puzzle for").waitFor();
  await teacher.accessible();
  await teacher.press("Show key");
  await teacher.preview.getByText("For the teacher only").waitFor();
  await teacher.accessible();
  teacher.copy("examples/maths.gift");
  const secret = await teacher.page.locator(".secret code").textContent();
  const from = (await teacher.preview.locator("pre").textContent()).match(/--from (\S+)/)[1];
  const make = ["make", "puzzles", "maths.gift", "--secret", secret, "--from", from, "--ssid", "Example School"];
  teacher.command(...make, "--out-dir", "out");
  for (const name of ["sheets.html", "key.html"]) {
    assert.deepEqual((await teacher.download(`Download ${name}`)).bytes, teacher.read(`out/${name}`));
  }
  await teacher.downloadsEqual(["Text", "JSON"], ...make);

  await teacher.page.getByLabel("Questions in each").fill("7");
  await teacher.press("Make the puzzles");
  await teacher.page.locator(".problems").getByLabel("Questions in each").waitFor();
});

visit("a quiz's own password comes on a card that can be printed", async (teacher) => {
  await teacher.open("Password of your own quiz");
  await teacher.press("Try the example");
  await teacher.preview.getByText("31412423").waitFor();
  await teacher.accessible();
  await teacher.downloadsEqual(["Web page", "JSON", "Text"], "wifi", teacher.copy("examples/wifi.txt"), "--ssid", "Example School");
  await teacher.page.evaluate(() => (document.querySelector("iframe").contentWindow.print = () => (document.title = "printed")));
  await teacher.press("Print");
  assert.equal(await teacher.page.title(), "printed");
});

visit("the circle example gives the command's report", async (teacher) => {
  await teacher.open("Try the example: Message circle");
  await teacher.preview.getByText("Confidential").waitFor();
  await teacher.accessible();
  await teacher.downloadsEqual(["Web page", "CSV", "JSON", "Text"], "messages", teacher.copy("examples/tally.csv"));
});

visit("blank registers are the command's, singly or as one archive", async (teacher) => {
  await teacher.open("Make blank registers");
  await teacher.press("Try the example");
  const { bytes } = await teacher.download("Download 7B.xlsx");
  teacher.command("make", "register", teacher.copy("examples/school/roster.csv"), "--from", "2026-09-14", "--until", "2026-10-09", "--out-dir", "out");
  assert.deepEqual(bytes, teacher.read("out/7B.xlsx"));
  assert.match(String((await teacher.download("Download registers.zip")).bytes), /^PK.*7A\.xlsx.*8A\.xlsx/s);
});
