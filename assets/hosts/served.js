// The page under `homeroom serve`, whose jobs run in the program.

import { start } from "../app.js";
import { decode } from "../jobs.js";

start(async (job, entries, signal) => {
  const body = new FormData();
  for (const [field, value] of entries) {
    if (typeof value === "string") body.append(field, value);
    else body.append(field, value.blob, value.name);
  }
  const reply = await (await fetch(`/run/${job}`, { method: "POST", body, signal })).json();
  /** @type {{name: string, base64: string}[]} */
  const files = reply.files ?? [];
  return { ...reply, files: files.map(({ name, base64 }) => ({ name, blob: decode(base64) })) };
});
