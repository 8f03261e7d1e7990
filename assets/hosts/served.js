// The page under `homeroom serve`, whose jobs run in the program.

import { start } from "../app.js";

start(async (job, entries, signal) => {
  const body = new FormData();
  for (const [field, value] of entries) {
    if (typeof value === "string") body.append(field, value);
    else body.append(field, value.blob, value.name);
  }
  return (await fetch(`/run/${job}`, { method: "POST", body, signal })).text();
});
