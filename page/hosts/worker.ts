// Runs the program in WebAssembly, with this computer's time zone and chance.

import load, { Program, cards_in } from "#bindings";

import { Failure } from "../folder/failure";
import { Folder, type Wanted } from "../folder/folder";
import type { Message, Task, Worked } from "./tasks";

let open: { program: Program; folder: Folder } | null = null;

async function answer(task: Task): Promise<string> {
  if ("pixels" in task) return cards_in(task.pixels.width, new Uint8Array(task.pixels.data.buffer), task.way);
  const { program, folder } = (open ??= { program: new Program(), folder: new Folder(task.folder) });
  program.begin(task.now, Intl.DateTimeFormat().resolvedOptions().timeZone, crypto.getRandomValues(new Uint8Array(20)));
  for (;;) {
    const reply = program.answer(task.call);
    const wanted = JSON.parse(program.wanted()) as Wanted;
    if (wanted.folders.length + wanted.files.length > 0) {
      await folder.fetch(wanted, program);
      continue;
    }
    await folder.write(wanted.writes, program).catch((error: unknown) => {
      program.take_new_name();
      throw error;
    });
    return reply;
  }
}

async function work({ task, module, forgets }: Message): Promise<Worked> {
  if (module) await load({ module_or_path: module });
  if (forgets) {
    open?.program.free();
    open = null;
  }
  return answer(task);
}

onmessage = async ({ data }: MessageEvent<Message>) => {
  const failed = (error: unknown): Worked =>
    error instanceof Failure ? { failure: error.failure, path: error.path } : null;
  postMessage(await work(data).catch(failed));
};
