// A school that lives in the tab. The program holds it in memory, so it is kept here as its files and its changes.

import { signal } from "@preact/signals";

import { forTab } from "../ui/storage";
import { type Answered, Client, newPress } from "./client";
import { type Host, Refused } from "./host";
import type { Changing, Opened, Request, Saved, Upload } from "./types";

export interface TabSchool {
  id: string;
  /** With none, it is the example. */
  files: Upload[];
  changes: { press: string; change: Changing }[];
  /** Whether any change is in no copy that has been saved. */
  isUnsaved: boolean;
}

export class TabClient extends Client {
  readonly isUnsaved = signal(false);
  private reopening: Promise<unknown> | null = null;

  constructor(
    host: Host,
    readonly school: TabSchool,
  ) {
    super(host);
    this.tab = school.id;
    this.isUnsaved.value = school.isUnsaved;
  }

  static of(host: Host, files: Upload[]): TabClient {
    return new TabClient(host, { id: newPress(), files, changes: [], isUnsaved: false });
  }

  async open(): Promise<Opened> {
    const { files, changes } = this.school;
    const opened = await super.send<Opened>({ general: { kind: "open", files } });
    for (const change of changes) await super.send({ change });
    this.keep();
    return opened.value;
  }

  override async change(press: string, change: Changing): Promise<Answered<Saved>> {
    const saved = await super.change(press, change);
    this.school.changes.push({ press, change });
    this.isUnsaved.value = this.school.isUnsaved = change.kind !== "backed-up" && this.school.files.length > 0;
    this.keep();
    return saved;
  }

  /** A browser keeps only a few megabytes for a tab, so a larger school does not outlast a reload. */
  private keep(): void {
    forTab.set("school", this.school);
  }

  protected override async send<Value>(request: Request): Promise<Answered<Value>> {
    await this.reopening;
    try {
      return await super.send(request);
    } catch (error) {
      if (!(error instanceof Refused && error.why === "closed")) throw error;
      await (this.reopening ??= this.open().finally(() => (this.reopening = null)));
      return super.send(request);
    }
  }
}
