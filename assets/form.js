// The page's form: dropping files on it, its example, and sending it.

import { Refusal, ask, toFile } from "./api.js";
import { find } from "./dom.js";
import { attempt } from "./problems.js";
import { hideResult } from "./result.js";

export const form = find("form", HTMLFormElement);

/**
 * The controls that still hold the example, which must not be mixed into a real report.
 * @type {Set<HTMLInputElement>}
 */
const fromExample = new Set();

/**
 * @param {(job: string, fields: FormData) => Promise<void>} work What to do with the form once it is sent.
 * @returns {void}
 */
export function onSend(work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    hideResult();
    attempt(form, async () => work(chosenJob(), await snapshot()));
  });
  form.addEventListener("input", changed);
  form.querySelectorAll(".drop").forEach(acceptDrops);
  // A file that misses its box would otherwise replace the page.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  find("#try", HTMLButtonElement).onclick = tryExample;
  refresh();
  if (location.hash === "#example") {
    history.replaceState(null, "", location.pathname);
    tryExample();
  }
}

/** @returns {string} */
function chosenJob() {
  return String(new FormData(form).get("job") ?? form.dataset.job);
}

/**
 * The form with its files read now, so that later downloads match the report that was shown.
 * @returns {Promise<FormData>}
 */
async function snapshot() {
  const entries = [...new FormData(form)].filter(([name, value]) => name !== "job" && (typeof value === "string" || value.name));
  const size = entries.reduce((sum, [, value]) => sum + new Blob([value]).size, 0);
  if (size > Number(document.body.dataset.uploadLimit)) {
    throw new Refusal([{ what: "the upload is larger than the limit of 64 MiB", remedy: "choose fewer or smaller files" }]);
  }
  const fields = new FormData();
  for (const [name, value] of entries) fields.append(name, typeof value === "string" ? value : await reread(value));
  return fields;
}

/**
 * @param {File} file
 * @returns {Promise<File>}
 */
async function reread(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    const what = "this has changed since you chose it, or is a folder";
    throw new Refusal([{ place: file.name, what, remedy: "choose the file again" }]);
  });
  return new File([bytes], file.name);
}

/**
 * @param {Event} event
 * @returns {void}
 */
function changed({ target }) {
  if (target instanceof HTMLInputElement) fromExample.delete(target);
  if (target instanceof Element && target.matches("[type=file], [name=text]")) {
    for (const input of fromExample) input.value = input.defaultValue;
    fromExample.clear();
  }
  refresh();
}

/** @returns {void} */
function refresh() {
  for (const fieldset of form.querySelectorAll("fieldset")) {
    if (fieldset.dataset.for) fieldset.disabled = fieldset.dataset.for !== chosenJob();
  }
  for (const zone of form.querySelectorAll(".drop")) {
    const names = [...(find("input", HTMLInputElement, zone).files ?? [])].map((file) => file.name);
    find(".chosen", HTMLElement, zone).hidden = names.length === 0;
    find(".chosen span", HTMLElement, zone).textContent = names.slice(0, 12).join(", ") + (names.length > 12 ? ", …" : "");
  }
}

/**
 * @param {Element} zone
 * @returns {void}
 */
function acceptDrops(zone) {
  const input = find("input", HTMLInputElement, zone);
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    if (!(event instanceof DragEvent) || !event.dataTransfer?.files.length) return;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  find("button", HTMLButtonElement, zone).onclick = () => {
    input.value = "";
    input.focus();
    refresh();
  };
}

/** @returns {Promise<void>} */
async function tryExample() {
  const entered = [...new FormData(form)].some(([name, value]) => (typeof value === "string" ? name === "text" && value : value.name));
  if (entered && fromExample.size === 0 && !confirm("Replace what you have entered with the example?")) return;
  await attempt(form, async () => {
    /** @type {{files: Record<string, import("./api.js").Download[]>, settings: Record<string, string>}} */
    const { files, settings } = await ask(`/example/${form.dataset.job}`);
    form.reset();
    for (const name of [...Object.keys(files), ...Object.keys(settings)]) {
      const input = find(`[name="${name}"]`, HTMLInputElement, form);
      const transfer = new DataTransfer();
      files[name]?.forEach((file) => transfer.items.add(toFile(file)));
      Object.assign(input, name in files ? { files: transfer.files } : { value: settings[name] });
      fromExample.add(input);
    }
    refresh();
  });
  if (fromExample.size > 0) form.requestSubmit();
}
