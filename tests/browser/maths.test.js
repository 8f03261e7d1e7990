// Printed maths, on a computer whose only font has no maths in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { launch } from "../../tools/browser.js";
import { Teacher } from "./teacher.js";

test("a root sign is drawn with Noto Sans as the only font", async (context) => {
  const teacher = new Teacher(null, mkdtempSync(join(tmpdir(), "homeroom-")));
  const font = teacher.copy(
    execFileSync("fc-match", ["-f", "%{file}", "Noto Sans:style=Regular"], { encoding: "utf8" }),
  );
  assert.match(font, /NotoSans-Regular/);
  const FONTCONFIG_FILE = teacher.write("fonts.conf", `<fontconfig><dir>${teacher.folder}</dir></fontconfig>`);
  const browser = await launch("chromium", { env: { ...process.env, FONTCONFIG_FILE } });
  context.after(() => browser.close().then(() => rmSync(teacher.folder, { recursive: true })));
  teacher.write("bank.csv", "Question,Answer\n\\(\\sqrt{\\frac{81}{4}}\\),4.5\n");
  teacher.command("make", "questions", "bank.csv", "--from", "2026-09-14", "--until", "2026-09-14", "--out-dir", ".");
  const page = await browser.newPage();
  await page.goto(`file://${teacher.folder}/slides.html`);
  const [whole, inner] = await Promise.all(["math", "mfrac"].map(async (tag) => (await page.$(tag)).boundingBox()));
  const picture = await (await page.$("math")).screenshot({ encoding: "base64" });

  // The share of the picture's rows that have ink to the left of the fraction, and its longest line of ink in the top fifth.
  const [height, bar] = await page.evaluate(
    async (picture, left) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const ink = (y, width) =>
        canvas.getImageData(0, y, width, 1).data.filter((value, at) => at % 4 === 0 && value < 160).length;
      const rows = [...Array(image.height).keys()];
      return [
        rows.filter((y) => ink(y, left)).length / image.height,
        Math.max(...rows.slice(0, image.height / 5).map((y) => ink(y, image.width))),
      ];
    },
    picture,
    Math.floor(inner.x - whole.x),
  );
  assert.ok(height > 0.8 && bar >= inner.width, `the sign covers ${height} of the height, and its bar ${bar} pixels`);
});

test("a practice question's root keeps its upstroke in a PDF, however coarsely that is shown", async (context) => {
  const teacher = new Teacher(null, mkdtempSync(join(tmpdir(), "homeroom-")));
  const browser = await launch("chromium");
  context.after(() => browser.close().then(() => rmSync(teacher.folder, { recursive: true })));
  teacher.write("bank.csv", "Question,Answer\n\\(\\sqrt{128}\\),11.3\n");
  teacher.command("make", "questions", "bank.csv", "--from", "2026-09-14", "--until", "2026-09-14", "--out-dir", ".");
  const page = await browser.newPage();
  await page.goto(`file://${teacher.folder}/slides.html`);
  await page.evaluate(() => {
    document.body.replaceChildren(document.querySelector("math"));
    document.head.insertAdjacentHTML("beforeend", "<style>@page { margin: 0 }</style>");
    document.body.style = "margin: 0; padding: 20px; font-size: 1.1rem";
  });
  const [root, inner] = await Promise.all([".root", "mn"].map(async (it) => (await page.$(it)).boundingBox()));
  const pdf = teacher.write("root.pdf", await page.pdf());
  for (let dots = 60; dots <= 120; dots += 3) {
    const scaled = (pixels) => Math.round((pixels * dots) / 96);
    const [left, top] = [root.x + (inner.x - root.x) / 3, root.y + root.height / 5].map(scaled);
    const [width, height] = [scaled(inner.x) - left, scaled(root.height / 4)];
    const crop = ["-r", dots, "-x", left, "-y", top, "-W", width, "-H", height].map(String);
    const grey = execFileSync("pdftoppm", ["-gray", "-singlefile", ...crop, pdf]).subarray(-width * height);
    for (let y = 0; y < height; y++) assert.ok(Math.min(...grey.subarray(y * width, (y + 1) * width)) < 230, `${dots}`);
  }
});
