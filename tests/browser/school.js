// A small school to test on, and what the commands make of it.

export const TODAY = new Date().toLocaleDateString("sv");
export const SEVEN_A = ["Ada Alder", "Bram Birch", "Cleo Cedar", "Dev Dogwood"];
export const SEVEN_B = ["Esme Elm", "Finn Fir"];
export const NEXT = '[name="next"]';
export const SAVE = 'dialog [name="save"]';

export const tile = (name) => `.tile[data-name="${name}"] .face`;
export const row = (name, button) => `[data-name="${name}"] [name="${button}"]`;
export const daysAgo = (days) => new Date(Date.parse(TODAY) - days * 86_400_000).toISOString().slice(0, 10);

export function listOf(classes) {
  const rows = Object.entries(classes).flatMap(([name, pupils]) =>
    pupils.map((pupil) => `${name},${pupil},555 0100\n`),
  );
  return `Class,Name,Phone\n${rows.join("")}`;
}

export const record = (teacher, kind, ...words) =>
  teacher.command("record", kind, "School", ...words, "--by", "Colleague");

export function makeSchool(teacher, classes = { "7A": SEVEN_A, "7B": SEVEN_B }) {
  teacher.write("School/homeroom.toml", 'school = "Test School"\nroster = "roster.csv"\n');
  teacher.write("School/roster.csv", listOf(classes));
}

/** It has a question each day, with five tries. */
export async function openSchool(teacher, classes) {
  makeSchool(teacher, classes);
  record(teacher, "questions", "--from", daysAgo(30), "--level", "middle", "--secret", "s");
  await teacher.enter();
}

/** Each step is the pupils who are tapped in it. */
export async function take(tutor, ...steps) {
  for (const tapped of steps) await tutor.click(...tapped.map(tile), NEXT);
}

/** Each pupil's name, outcome, attempts, status and note. */
export function marks(teacher, ownClass = "7A", folder = "School") {
  const csv = teacher.command("roll-call", folder, "--class", ownClass, "--on", TODAY, "--format", "csv", "--details");
  return csv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(",").slice(3).join());
}

export function entries(teacher, kind) {
  const { entries } = JSON.parse(teacher.command("history", "School", "--format", "json"));
  return entries.filter((entry) => entry.kind === kind);
}
