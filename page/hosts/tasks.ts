// What the single file and its worker say to each other.

import type { Failure } from "../folder/failure";

export type Task =
  { call: string; now: number; folder: FileSystemDirectoryHandle | null } | { pixels: ImageData; way: string };

export interface Message {
  task: Task;
  /** The program, with a worker's first task. */
  module: ArrayBuffer | null;
  /** Another school has been opened, or none. */
  forgets: boolean;
}

/** JSON, or what the folder refused. Null if the program failed. */
export type Worked = string | Pick<Failure, "failure" | "path"> | null;
