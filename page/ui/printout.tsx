// Pages as they will be printed.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import { download } from "../api/bytes";
import type { Doc } from "../api/types";
import { Button } from "./controls";
import { useShadow } from "./layout";
import { say, words } from "./words";

/** A browser would take minutes to lay out more, such as a year of slips. */
const MOST_CHARACTERS = 4_000_000;

const titleOf = ({ name }: Doc): string => words.value.messages[`page-sheet-${name.replace(/\.\w+$/, "")}`] ?? name;

/** It lies in the page itself, where the browser's own Print finds all of it. The program has escaped its text. */
function Preview({ html }: { html: string }): JSX.Element {
  function fill(root: ShadowRoot): void {
    const page = new DOMParser().parseFromString(html, "text/html");
    const body = Object.assign(document.createElement("div"), { className: "report" });
    body.append(...(page.querySelector("main")?.childNodes ?? []));
    root.host.classList.toggle("slides", Boolean(body.querySelector(".slide")));
    root.replaceChildren(...page.querySelectorAll("style"), body);
  }
  return <div id="preview" tabIndex={0} ref={useShadow(fill, html)} />;
}

interface Props {
  pages: Doc[];
  /** The name of the one to show first. */
  first?: string;
  /** It is only laid out. */
  isUnseen?: boolean;
  /** Called when it is printed or downloaded. */
  used?: () => unknown;
  /** Further downloads. */
  children?: ComponentChildren;
}

export function Printout({ pages, first, isUnseen, used, children }: Props): JSX.Element | null {
  const chosen = useSignal(first);
  const page = pages.find(({ name }) => name === chosen.value) ?? pages[0];
  if (!page || !("html" in page.content)) return null;
  const isTooLong = page.content.html.length > MOST_CHARACTERS;
  const using = (act: () => void) => (): void => {
    used?.();
    act();
  };
  const tab = (own: Doc): JSX.Element => (
    <Button key={own.name} name={own.name} aria-pressed={own === page} press={() => (chosen.value = own.name)}>
      {titleOf(own)}
    </Button>
  );
  return (
    <section id="result" class={isUnseen ? "unseen" : undefined} aria-label={say("page-result")}>
      <div class="actions">
        {pages.length > 1 && <span>{pages.map(tab)}</span>}
        <Button class="primary" name="print" disabled={isTooLong} press={using(() => print())}>
          {say("page-print")}
        </Button>
        <span class="downloads">
          <Button value="html" press={using(() => download(page))}>
            {say("page-download", { what: pages.length > 1 ? titleOf(page) : say("page-format-html") })}
          </Button>
          {children}
        </span>
      </div>
      {isTooLong ? <p class="notice">{say("page-too-long")}</p> : <Preview html={page.content.html} />}
    </section>
  );
}
