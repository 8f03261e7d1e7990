/** Why the folder could not be used. */
export class Failure extends Error {
  constructor(
    readonly failure: "folder-unreadable" | "unwritable" | "changed",
    readonly path: string,
  ) {
    super(failure);
  }
}
