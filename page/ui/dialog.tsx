// A dialog, which is open for as long as it is drawn.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "./controls";
import { Progress } from "./layout";
import { say } from "./words";
import type { Work } from "./work";

interface Props {
  title: string;
  close: () => unknown;
  kind?: string;
  children: ComponentChildren;
}

export function Dialog({ title, close, kind, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={element} class={kind} aria-label={title} onClose={() => void close()}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** The end of a dialog's form. */
export function SaveOrCancel({
  id = "page-save",
  close,
  work,
}: {
  id?: string;
  close: () => unknown;
  work: Work[];
}): JSX.Element {
  return (
    <div class="actions">
      <button class="primary" name="save">
        {say(id)}
      </button>
      <Button name="cancel" press={close}>
        {say("page-cancel")}
      </Button>
      <Progress of={work} />
    </div>
  );
}
