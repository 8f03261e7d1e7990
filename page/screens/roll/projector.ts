// The question in a window of its own, for a second screen. It is never given a name, a mark or an answer.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { words } from "../../ui/words";

const NAME = "homeroom-class";
const STYLE = `
  html { display: grid; place-items: center; height: 100%; color: #1c2a30; font: 1em/1.4 system-ui, sans-serif; }
  h1 { margin: 0 0 .6em; color: #50616a; font-size: 2.4vw; }`;

/** A size of type at which the whole question fits a screen. */
export function boardSize(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const room = (body.textContent?.length ?? 0) + 30 * body.querySelectorAll("li, br, p, tr").length;
  return `min(4.8vw, ${(110 / Math.sqrt(Math.max(room, 160))).toFixed(1)}vh)`;
}

const open = (): Window | null => window.open("", NAME, "popup,width=1024,height=640");

/** Returns what opens the window. It closes with the roll's screen, so it never has an old question. */
export function useProjector(heading: string, html: string): () => boolean {
  const shown = useSignal<Window | null>(null);
  useEffect(() => {
    const close = (): void => shown.value?.close();
    addEventListener("pagehide", close);
    return () => {
      removeEventListener("pagehide", close);
      close();
    };
  }, []);
  useEffect(() => {
    if (!shown.value || shown.value.closed) return;
    const { documentElement, head, body } = shown.value.document;
    documentElement.lang = words.value.language;
    head.innerHTML = `<title>homeroom</title><style>${words.value.question_style}${STYLE}</style>`;
    body.style.fontSize = boardSize(html);
    body.innerHTML = html;
    body.prepend(Object.assign(document.createElement("h1"), { textContent: heading }));
  }, [shown.value, heading, html]);
  return () => Boolean((shown.value = open()));
}
