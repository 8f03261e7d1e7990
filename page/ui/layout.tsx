// What screens are built of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { say, words } from "./words";
import type { Work } from "./work";

export function Progress({ of }: { of: Pick<Work, "isBusy">[] }): JSX.Element | null {
  return of.some(({ isBusy }) => isBusy) ? <progress aria-label={say("page-working")} /> : null;
}

interface TitleProps {
  text: string;
  /** What the screen is waiting for. */
  work?: Work[];
  beside?: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Title({ text, work = [], beside, children }: TitleProps): JSX.Element {
  return (
    <div class="title">
      <h1 tabIndex={-1}>{text}</h1>
      {beside}
      <Progress of={work} />
      {children && <span class="actions end">{children}</span>}
    </div>
  );
}

export function Panel({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Its content is in a tree of its own, so that its style and the page's leave each other alone. */
export function useShadow(fill: (root: ShadowRoot) => void, content: string): { current: HTMLDivElement | null } {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) fill(element.current.shadowRoot ?? element.current.attachShadow({ mode: "open" }));
  }, [content]);
  return element;
}

/** A question or an answer, in which the program has escaped the bank's text. */
export function Markup({ html, kind }: { html: string; kind?: string }): JSX.Element {
  const fill = (root: ShadowRoot): void =>
    void (root.innerHTML = `<style>${words.value.question_style}</style>${html}`);
  return <div class={kind} ref={useShadow(fill, html)} />;
}

/** It is folded until it is pressed, since a screen may be seen by others. */
export function Note({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <details class="note">
      <summary>{say("column-note")}</summary>
      <bdi>{text}</bdi>
    </details>
  );
}
