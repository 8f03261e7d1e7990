import { effect } from "@preact/signals";
import { render } from "preact";

import type { Host } from "../api/host";
import { lasting } from "../ui/storage";
import { words } from "../ui/words";
import { refusalOf } from "../ui/work";
import { App } from "./app";
import { SessionContext } from "./context";
import { Session } from "./session";

export async function start(host: Host): Promise<void> {
  const session = new Session(host);
  const chosen = lasting.get("language") as string | null;
  // A device that has not been let in keeps the words that came with the page.
  const first = words.value;
  if (chosen || !host.isServed) await session.speak(chosen ?? navigator.language).catch(() => (words.value = first));
  await session.resume().catch((error: unknown) => (session.failure.value = refusalOf(error)));
  effect(() => void (document.documentElement.lang = words.value.language));
  // A file that is dropped beside its box would otherwise replace the page.
  for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
  const app = (
    <SessionContext.Provider value={session}>
      <App />
    </SessionContext.Provider>
  );
  render(app, document.getElementById("app") ?? document.body);
}
