// A tutor's phone, over HTTPS.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";

import { visit } from "./harness.js";
import { NEXT, entries, makeSchool, marks, record, tile, TODAY } from "./school.js";

const NAMES = Array.from({ length: 24 }, (_, at) => `Pupil ${String.fromCharCode(65 + at)}`);

async function freeAddress() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return `127.0.0.1:${port}`;
}

visit(
  "a phone is added, takes a roll while the server stops and starts, and is removed",
  async (office) => {
    makeSchool(office, { "7A": NAMES, "7B": ["Zed Zelkova"] });
    record(office, "questions", "--from", TODAY, "--level", "middle", "--secret", "s", "--hide-options");
    const listen = ["--listen", await freeAddress()];
    await office.host.start(...listen);
    await office.enter();
    const phone = await office.newTeacher();
    await phone.page.setViewport({ width: 375, height: 667, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
    phone.touches = true;
    await phone.enter("Tutor", "7A");
    assert.match(phone.page.url(), /^https:/);
    const [cookie] = await phone.page.browserContext().cookies();
    assert.deepEqual([cookie.secure, cookie.httpOnly, cookie.sameSite], [true, true, "Strict"]);
    await assert.rejects(fetch(`http://${listen[1]}/`));

    await phone.click(tile("Pupil A"), NEXT, tile("Pupil B"), tile("Pupil C"));
    await phone.shoot("phone");
    const isAllInSight = () =>
      document.querySelector(".tiles").getBoundingClientRect().bottom <=
        document.querySelector(".roll-bar").getBoundingClientRect().top &&
      document.documentElement.scrollHeight <= innerHeight;
    assert.ok(await phone.page.evaluate(isAllInSight));
    await office.host.stopServer();
    await phone.click(NEXT, tile("Pupil C"), NEXT);
    await phone.sees(/waits on this device/, ".roll-bar");
    await phone.shoot("phone-waiting");
    await office.host.start(...listen);
    await phone.comesTo(/Saved/, ".roll-bar");
    await phone.click(NEXT);
    const taken = [
      "Pupil A,absent,0,,",
      "Pupil B,study_at_home,2,,",
      "Pupil C,study_at_home,3,,",
      "Pupil D,present,1,,",
    ];
    assert.deepEqual(marks(office).slice(0, 4), taken);
    assert.deepEqual(
      entries(office, "roll").map(({ by }) => by),
      Array(4).fill("Tutor"),
    );
    for (const screen of ["questions", "circle"]) {
      await phone.open(screen);
      await phone.shoot(`phone-${screen}`);
      assert.ok(await phone.page.evaluate(() => document.documentElement.scrollWidth <= 375));
    }

    await office.open("devices");
    await office.comesTo(/Tutor/, ".entries");
    await office.accessible("devices");
    await office.confirming(false, '[data-name="Tutor"] [name="remove"]');
    await phone.reload();
    await phone.sees(/Pupil A/);
    await office.confirming(true, '[data-name="Tutor"] [name="remove"]');
    await phone.reload();
    assert.doesNotMatch(await phone.text(), /Pupil A|Test School/);
  },
  { hosts: ["chromium"] },
);
