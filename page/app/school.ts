// The school that is open.

import { type Signal, signal } from "@preact/signals";

import { download } from "../api/bytes";
import { type Answered, type Client, newPress } from "../api/client";
import { TabClient } from "../api/tab-client";
import type { Changing, Doc, Fault, Saved, Summary } from "../api/types";
import { Outbox } from "../screens/roll/outbox";
import { forTab, lasting } from "../ui/storage";

export class School {
  readonly summary: Signal<Summary>;
  /** Counts this page's saves, after each of which a screen reads again. */
  readonly saves = signal(0);
  readonly outbox: Outbox;
  /** What is typed in the header, to find a pupil. */
  readonly search = signal("");
  /** With the request that made it. */
  lastReport: { key: string; pages: Doc[] } | null = null;

  /** What is kept in the tab belongs to the school with this `id`. */
  constructor(
    readonly client: Client,
    summary: Summary,
    readonly id: string,
    /** Whether the page asks who is using it. */
    readonly asksWho: boolean,
  ) {
    this.summary = signal(summary);
    this.outbox = new Outbox(this);
  }

  get isOffice(): boolean {
    return this.summary.value.user.role === "office";
  }

  get isInTab(): boolean {
    return this.summary.value.kept === "in-tab";
  }

  /** The example too. */
  get isOpenedInTab(): boolean {
    return this.client instanceof TabClient;
  }

  get isUnsaved(): boolean {
    return this.outbox.isUnsaved || (this.client instanceof TabClient && this.client.isUnsaved.value);
  }

  /** The one that is `wanted`, or else the one that this browser had last. */
  classFor(wanted?: string): string {
    const { classes } = this.summary.value;
    return wanted ?? classes.find((name) => name === lasting.get("class")) ?? classes[0] ?? "";
  }

  kept(name: string): unknown {
    return forTab.get(`${name} of ${this.id}`);
  }

  keep(name: string, value: unknown): void {
    forTab.set(`${name} of ${this.id}`, value);
  }

  async refresh(): Promise<void> {
    this.summary.value = (await this.client.general({ kind: "school" })).value;
  }

  async save(press: string, change: Changing): Promise<Answered<Saved>> {
    const saved = await this.client.change(press, change);
    if (["roster", "setting", "undo", "version"].includes(change.kind)) await this.refresh().catch(() => undefined);
    this.saves.value++;
    return saved;
  }

  async saveBackup(): Promise<Fault[]> {
    const { value, faults } = await this.client.read({ kind: "backup" });
    download(value);
    await this.save(newPress(), { kind: "backed-up" });
    return faults;
  }
}
