// The page as one file, which holds its worker's script and the program.

import { blobOf } from "../api/bytes";
import { type Host, Refused, plainFault } from "../api/host";
import type { Frame, Reply } from "../api/types";
import { start } from "../app/start";
import { say } from "../ui/words";
import type { Task, Worked } from "./tasks";

function packed(id: string): Response {
  const bytes = blobOf(document.getElementById(id)?.textContent ?? "").stream();
  return new Response(bytes.pipeThrough(new DecompressionStream("gzip")));
}

class InWorker implements Host {
  readonly isServed = false;
  private readonly parts = Promise.all([packed("worker").text(), packed("module").arrayBuffer()]);
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private folder: FileSystemDirectoryHandle | null = null;
  private isFolderNew = false;

  async send(call: Parameters<Host["send"]>[0]): Promise<Reply> {
    const folder = this.folder;
    return JSON.parse(await this.run(() => ({ call: JSON.stringify(call), now: Date.now(), folder }))) as Reply;
  }

  async cardsIn(frame: OffscreenCanvas, way: Frame["way"]): Promise<Frame> {
    const pixels = frame.getContext("2d")?.getImageData(0, 0, frame.width, frame.height);
    if (!pixels) throw new Error("no frame");
    return JSON.parse(await this.run(() => ({ pixels, way: JSON.stringify(way) }))) as Frame;
  }

  useFolder(folder: FileSystemDirectoryHandle | null): void {
    this.queue = this.queue.then(() => (this.isFolderNew = true));
    this.folder = folder;
  }

  /** One at a time. */
  private run(task: () => Task): Promise<string> {
    const answer = this.queue.then(() => this.runNow(task()));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async runNow(task: Task): Promise<string> {
    const [script, module] = await this.parts;
    const isNew = !this.worker;
    const worker = (this.worker ??= new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
    const worked = await new Promise<Worked>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Worked>) => resolve(data);
      worker.onerror = () => resolve(null);
      worker.postMessage({ task, module: isNew ? module : null, forgets: this.isFolderNew });
      this.isFolderNew = false;
    });
    if (typeof worked === "string") return worked;
    if (worked) throw new Refused("unsaved", [plainFault(say(`page-${worked.failure}`), worked.path || null)]);
    // A program that has failed may have left its memory in any state.
    worker.terminate();
    this.worker = null;
    throw new Error("the worker failed");
  }
}

void start(new InWorker());
