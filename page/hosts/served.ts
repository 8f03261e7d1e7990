// The page under `homeroom serve`.

import { base64Of } from "../api/bytes";
import { Client } from "../api/client";
import type { Host } from "../api/host";
import type { Reply, Words } from "../api/types";
import { start } from "../app/start";
import { words } from "../ui/words";

/** A step that has no answer by then is sent again. On a network that has gone, a request may otherwise never end. */
const PATIENCE = 15_000;

const host: Host = {
  isServed: true,
  async send(call) {
    const isStep = "change" in call.request && call.request.change.change.kind === "step";
    const signal = isStep ? AbortSignal.timeout(PATIENCE) : null;
    const response = await fetch("/api", { method: "POST", body: JSON.stringify(call), signal });
    return (await response.json()) as Reply;
  },
  async cardsIn(frame, way) {
    const photo = await base64Of(await frame.convertToBlob({ type: "image/jpeg", quality: 0.9 }));
    return (await new Client(host).general({ kind: "frame", photo, way })).value;
  },
  useFolder() {},
};

words.value = JSON.parse(document.getElementById("words")?.textContent ?? "") as Words;
void start(host);
