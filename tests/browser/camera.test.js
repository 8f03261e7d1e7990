// Answer cards. The camera is a film of the cards that `make cards` prints.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { cameraFlags } from "../../tools/browser.js";
import { visit } from "./harness.js";
import { SCRATCH } from "./hosts.js";
import { NEXT, TODAY, marks, record, tile } from "./school.js";

const CARDS = { Ada: 1, Bram: 2, Cleo: 3, Dev: 4, Esme: 5, Finn: 6, Gita: 17 };
const STRANGER = 40;
const SECOND = 30;

const film = join(SCRATCH, "film.mjpeg");
const FILMED = { hosts: ["chromium", "single"], args: cameraFlags(film) };

/** Prints the cards, opens the roll, and gives each try's right letter. */
async function openSchool(teacher) {
  const rows = Object.entries(CARDS).map(([name, card]) => `7A,${name},${card}\n`);
  teacher.write("School/roster.csv", `Class,Name,Card\n${rows.join("")}7B,Zed,${STRANGER}\n`);
  teacher.write("School/homeroom.toml", 'roster = "roster.csv"\n');
  record(teacher, "questions", "--from", TODAY, "--level", "middle", "--secret", "s");
  const { days } = JSON.parse(teacher.command("make", "questions", "School", "--on", TODAY, "--format", "json"));
  await teacher.enter();
  await teacher.open("questions");
  await teacher.click('[name="cards"]');
  await teacher.download('.downloads [value="html"]');
  await teacher.open("roll?class=7A");
  return days[0].tries.map(({ letter }) => letter);
}

/** Each shot has the letter that each card shows. The shade of its wall tells the test which pause is playing. */
async function shoot(teacher, shots) {
  teacher.command("make", "cards", "School", "--out-dir", "all");
  const markers = [...String(teacher.read("all/cards.html")).matchAll(/<path fill="#fff" d="(.*?)"/g)];
  const frames = await teacher.page.evaluate(
    (shots, markers, order) =>
      shots.map(({ shown = {}, wall = 220 }) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 360 });
        const drawing = canvas.getContext("2d");
        drawing.fillStyle = `rgb(${wall} ${wall} ${wall})`;
        drawing.fillRect(0, 0, 640, 360);
        for (const [name, letter] of Object.entries(shown)) {
          const seat = order.indexOf(name);
          drawing.resetTransform();
          drawing.translate(90 + (seat % 4) * 150, 100 + Math.floor(seat / 4) * 160);
          drawing.rotate(0.1 - ("ABCD".indexOf(letter) * Math.PI) / 2);
          drawing.scale(10, 10);
          drawing.translate(-3, -3);
          drawing.fillStyle = "#111";
          drawing.fillRect(0, 0, 6, 6);
          drawing.fillStyle = "#ddd";
          drawing.fill(new Path2D(markers[seat]));
        }
        return canvas.toDataURL("image/jpeg").split(",")[1];
      }),
    shots,
    markers.map((match) => match[1]),
    [...Object.keys(CARDS), "Zed"],
  );
  const stills = shots.map(({ frames: count }, at) => Array(count).fill(Buffer.from(frames[at], "base64")));
  writeFileSync(film, Buffer.concat(stills.flat()));
}

const wallOf = (pause) => 20 + 40 * pause;

const waitForPause = (teacher, pause) =>
  teacher.page.waitForFunction(
    (wall) => {
      const drawing = new OffscreenCanvas(1, 1).getContext("2d");
      const video = document.querySelector("video");
      if (video) drawing.drawImage(video, 0, 0);
      const [shade, , , opacity] = drawing.getImageData(0, 0, 1, 1).data;
      return opacity && Math.abs(shade - wall) < 18;
    },
    { polling: 50, timeout: 90_000 },
    wallOf(pause),
  );

function script(letters) {
  const [first, second, third] = letters.map((right) => ({ right, wrong: right === "A" ? "C" : "A" }));
  const held = (shown, seconds = 3) => ({ shown, frames: seconds * SECOND });
  const pause = (number) => ({ wall: wallOf(number), frames: 5 * SECOND });
  const steady = { Ada: first.right, Dev: first.wrong, Zed: first.right };
  const changed = { ...steady, Bram: first.right, Gita: first.wrong };
  return [
    pause(0),
    held({ ...steady, Bram: first.wrong, Gita: first.right }),
    held(changed),
    { shown: { ...changed, Cleo: first.right, Dev: first.right }, frames: 1 },
    pause(1),
    held({ Ada: second.wrong, Cleo: second.wrong, Dev: second.wrong, Esme: second.right }),
    pause(2),
    held({ Cleo: third.right, Dev: third.right }),
    pause(3),
  ];
}

// Chromium has no camera unless the film is there when it starts.
writeFileSync(film, "");

visit(
  "three tries record themselves, with a hidden card, changed minds and a flicker",
  async (teacher) => {
    await teacher.page.setViewport({ width: 1366, height: 657 });
    await shoot(teacher, script(await openSchool(teacher)));
    await teacher.click(tile("Esme"), tile("Finn"), NEXT, '[name="camera"]');
    await waitForPause(teacher, 0);
    await teacher.click(NEXT);
    await teacher.click('[name="show"]');
    await waitForPause(teacher, 1);
    await teacher.keys("Escape");
    await teacher.sees(/Card not seen/, tile("Cleo"));
    await teacher.sees(/4 of 5 read.*2 right, 2 wrong/s, ".roll-bar");
    await teacher.click(NEXT, NEXT);

    await teacher.click('.roll-bar [name="late"]');
    await teacher.click(tile("Gita"), tile("Gita"));
    await waitForPause(teacher, 2);
    await teacher.click(NEXT, NEXT);

    await waitForPause(teacher, 3);
    const track = await teacher.page.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
    await teacher.click(NEXT);
    assert.equal(await track.evaluate((it) => it.readyState), "ended");
    assert.deepEqual(marks(teacher), [
      "Ada,present,1,,",
      "Bram,present,1,,",
      "Cleo,study_at_home,2,,",
      "Dev,study_at_home,3,,",
      "Esme,present,1,late,",
      "Finn,absent,0,,",
      "Gita,study_at_home,2,,",
    ]);
  },
  FILMED,
);

visit(
  "the camera stops with the screen, and a card that it did not see is not among the right",
  async (teacher) => {
    await shoot(teacher, script(await openSchool(teacher)).slice(0, 1));
    await teacher.click(NEXT, '[name="camera"]');
    await waitForPause(teacher, 0);
    await teacher.click(NEXT);
    await teacher.accessible("camera");
    const track = await teacher.page.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
    await teacher.open("today");
    assert.equal(await track.evaluate((it) => it.readyState), "ended");
    await teacher.open("roll");
    await teacher.sees(/Card not seen/, tile("Ada"));
    await teacher.sees(/Nobody else is right/, ".roll-bar");
  },
  FILMED,
);

visit(
  "with no camera the roll says so, and tapping works; the cards are the command's",
  async (teacher) => {
    await openSchool(teacher);
    await teacher.click(NEXT, '[name="camera"]', ".roll-bar .problems", tile("Ada"));
    await teacher.sees(/camera.*The other 6 are right/s, ".roll-bar");
    teacher.command("make", "cards", "School", "--class", "7A");
    assert.ok(teacher.read("downloads/cards.html").equals(teacher.read("cards.html")));
  },
  { hosts: ["chromium", "single"] },
);
