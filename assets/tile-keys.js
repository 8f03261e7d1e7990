// Moving among the roll's tiles, with the arrows or by typing the start of a name.

/** A pause this long between letters begins another name. */
const TYPING_PAUSE = 1000;

let typing = { text: "", at: 0 };

/** @param {KeyboardEvent} event */
export function moveAmongTiles(event) {
  const faces = [...document.querySelectorAll(".tile .face")].map((face) => /** @type {HTMLElement} */ (face));
  const at = faces.findIndex((face) => face.parentElement?.contains(document.activeElement));
  const across = faces.filter((face) => face.parentElement?.offsetTop === faces[0].parentElement?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (step) {
    event.preventDefault();
    faces[at < 0 ? 0 : at + step]?.focus();
  } else if (/^\S$/u.test(event.key)) {
    const text = (event.timeStamp - typing.at < TYPING_PAUSE ? typing.text : "") + event.key;
    const isStart = (/** @type {string} */ name) =>
      name.slice(0, text.length).localeCompare(text, undefined, { sensitivity: "base" }) === 0;
    typing = { text, at: event.timeStamp };
    faces.find((face) => isStart(face.parentElement?.dataset.name ?? ""))?.focus();
  }
}
