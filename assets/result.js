// A job's result: its preview, and buttons to print and download it.

import { run, save } from "./api.js";
import { button, find, make } from "./dom.js";
import { attempt } from "./problems.js";

/** @type {Record<string, string>} */
const FORMAT_NAMES = { html: "Web page", xlsx: "Excel", csv: "CSV", json: "JSON", text: "Text" };

const result = find("#result", HTMLElement);
const frame = find("iframe", HTMLIFrameElement, result);
const print = find(".print", HTMLButtonElement, result);
print.onclick = () => frame.contentWindow?.print();

/** @returns {void} */
export function hideResult() {
  result.hidden = true;
}

/**
 * Runs a job and shows what it made.
 * @param {HTMLElement} panel Where any problem is shown.
 * @param {string} job
 * @param {FormData} fields
 * @param {string[]} formats Those that the job's report comes in; none if it only makes files.
 * @returns {Promise<void>}
 */
export async function showResult(panel, job, fields, formats) {
  if (formats.length > 0) fields.set("format", formats[0]);
  const { files, warnings, secret } = await run(job, fields);
  if (secret) {
    // Asking again, perhaps for more days, must deal the same puzzles.
    fields.set("secret", secret);
    find("[name=secret]", HTMLInputElement, panel).value = secret;
  }
  find(".secret", HTMLElement, result).hidden = !secret;
  find(".secret code", HTMLElement, result).textContent = secret;

  // A report carries its own warnings.
  const isReport = formats[0] === "html";
  const list = find(".warnings", HTMLElement, result);
  list.replaceChildren(...warnings.map((warning) => make("li", warning)));
  Object.assign(list, { hidden: isReport || warnings.length === 0, tabIndex: 0 });

  const made = formats.length > 0 ? files.slice(0, -1) : files;
  const inFormat = formats.map((format) =>
    button(FORMAT_NAMES[format], () =>
      attempt(panel, async () => {
        fields.set("format", format);
        (await run(job, fields)).files.slice(-1).forEach(save);
      }),
    ),
  );
  const downloads = [...made.map((file) => button(file.name, () => save(file))), ...inFormat];
  downloads.forEach((each) => each.setAttribute("aria-label", `Download ${each.textContent}`));
  find(".downloads", HTMLElement, result).replaceChildren("Download:", ...downloads);

  await offerViews(files.filter((file) => file.name.endsWith(".html")));
  result.hidden = false;
  result.focus({ preventScroll: true });
  result.scrollIntoView();
}

/**
 * Previews the first page, with a button for each if there are several.
 * @param {File[]} pages
 * @returns {Promise<void>}
 */
async function offerViews(pages) {
  /** @type {(chosen: number) => Promise<void>} */
  const view = async (chosen) => {
    views.forEach((each, index) => each.setAttribute("aria-pressed", String(index === chosen)));
    frame.srcdoc = (await pages[chosen]?.text()) ?? "";
  };
  const views = pages.map((page, index) => button(`Show ${page.name.replace(/\.html$/, "")}`, () => view(index)));
  find(".views", HTMLElement, result).replaceChildren(...(pages.length > 1 ? views : []));
  frame.hidden = print.hidden = pages.length === 0;
  await view(0);
}
