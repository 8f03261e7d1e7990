// Whatever runs the program for the page: a server, or a worker.

import type { Call, Fault, Frame, Refusal, Reply, Way } from "./types";

export interface Host {
  isServed: boolean;
  /** Rejects if the program cannot be reached. */
  send(call: Call): Promise<Reply>;
  /** Nothing of the frame is kept. */
  cardsIn(frame: OffscreenCanvas, way: Way | null): Promise<Frame>;
  /** A server has its own. */
  useFolder(folder: FileSystemDirectoryHandle | null): void;
}

export class Refused extends Error {
  constructor(
    readonly why: Refusal | "unreachable",
    readonly faults: Fault[],
    readonly more = 0,
  ) {
    super(faults[0]?.what);
  }
}

/** One of the page's own. */
export function plainFault(what: string, place: string | null = null): Fault {
  return { place, what, remedy: "", excerpt: null, is_note: false, file: null, doubts: [], flaw: null };
}
