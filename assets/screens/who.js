// Who is using this? Each entry has its author's name, and a tutor is shown only a tutor's screens.

import { h, select, typed } from "../dom.js";
import { Refusal } from "../jobs.js";
import { Work, labelled, submitting, title } from "../parts.js";
import { readEnrolled } from "../records/roster.js";
import { schoolToday, setUser } from "../records/school.js";
import { go } from "../route.js";
import { say } from "../words.js";

const blank = () => ({ name: "", class: "", classes: /** @type {string[]} */ ([]) });

const work = new Work();
let draft = blank();

async function save() {
  const name = draft.name.trim();
  if (!name) throw new Refusal([{ what: say("page-who-needed") }]);
  setUser({ name, class: draft.class });
  go(draft.class ? "roll" : "today");
}

export const whoScreen = {
  enter() {
    draft = blank();
    // A folder that is not yet set up has no classes, and only the office.
    const listed = readEnrolled(schoolToday()).catch(() => null);
    return work.run(
      async () => (draft.classes = (await listed)?.classes.map(({ name }) => name).filter(Boolean) ?? []),
    );
  },
  clear: () => (draft = blank()),
  view() {
    const oninput = (/** @type {Event} */ event) => (draft.name = typed(event));
    /** @type {[string, string][]} */
    const tutors = draft.classes.map((name) => [name, say("page-who-tutor", { name })]);
    const role = select([["", say("page-who-office")], ...tutors], draft.class, (name) => (draft.class = name), {
      name: "role",
    });
    const name = h("input", { name: "user", value: draft.name, oninput, maxlength: 100, autocomplete: "name" });
    return [
      title("page-who", work.progress()),
      submitting(
        () => work.run(save),
        h(
          "section",
          { class: "panel stack" },
          h("p", { class: "quiet" }, say("page-about-who")),
          h("div", { class: "pair" }, labelled("page-who-name", name), labelled("page-who-role", role)),
          work.problems(),
          h("div", { class: "actions" }, h("button", { class: "primary", name: "save" }, say("page-save"))),
        ),
      ),
    ];
  },
};
