// One load of the page: its language, its screen, and opening and closing a school.

import { signal } from "@preact/signals";

import { Client } from "../api/client";
import type { Host, Refused } from "../api/host";
import { TabClient, type TabSchool } from "../api/tab-client";
import type { Upload, User } from "../api/types";
import { forTab, lasting } from "../ui/storage";
import { say, words } from "../ui/words";
import { currentRoute, go } from "./route";
import { School } from "./school";

const OFFICE: User = { name: "homeroom", role: "office" };

/** A school's own records, whose entries need their authors. */
const isWholeSchool = (files: Upload[]): boolean => files.some(({ name }) => /homeroom\.toml$|\.zip$/i.test(name));

export class Session {
  readonly route = signal(currentRoute());
  readonly school = signal<School | null>(null);
  /** Why the school could not be opened when the page was loaded. */
  readonly failure = signal<Refused | null>(null);
  readonly user = signal(lasting.get("user") as User | null);
  /** For what needs no school. */
  readonly client: Client;
  private readonly otherTabs = new BroadcastChannel("homeroom");

  constructor(readonly host: Host) {
    this.client = new Client(host);
    addEventListener("popstate", () => (this.route.value = currentRoute()));
    addEventListener("beforeunload", (event) => this.school.value?.isUnsaved && event.preventDefault());
    // A tab with something unsaved keeps that, and shows only the first page.
    this.otherTabs.onmessage = () => (this.school.value?.isUnsaved ? go("home") : this.forget());
  }

  /** A language with no catalogue gives English. */
  async speak(language: string): Promise<void> {
    words.value = { ...words.value, language };
    words.value = (await this.client.general({ kind: "words" })).value;
  }

  /** Opens again what was open before a reload. The single file may not remember a folder. */
  async resume(): Promise<void> {
    const inTab = forTab.get("school") as TabSchool | null;
    if (inTab) await this.openIn(new TabClient(this.host, inTab));
    else if (this.host.isServed && !forTab.get("closed")) await this.openServed();
  }

  async openServed(): Promise<void> {
    await this.leaveTab();
    await this.open(new Client(this.host), "the server", false);
  }

  async openFolder(folder: FileSystemDirectoryHandle): Promise<void> {
    if (!this.mayLeave()) return;
    await this.leaveTab();
    this.host.useFolder(folder);
    await this.open(new Client(this.host), `folder ${folder.name}`, true);
  }

  /** With no files, it is the example. */
  async openFiles(files: Upload[], screen?: string): Promise<void> {
    if (!this.mayLeave()) return;
    const opened = await this.openIn(TabClient.of(this.host, files));
    go(screen ?? opened.screen, { day: opened.day });
  }

  async introduce(user: User | null): Promise<void> {
    const school = this.school.value;
    if (school) school.client.user = user;
    await school?.refresh();
    lasting.set("user", user);
    this.user.value = user;
  }

  /** Leaves nothing about a child on any tab's screen, or in the browser. */
  closeEverywhere(): void {
    if (!this.mayLeave()) return;
    this.otherTabs.postMessage("close");
    this.forget();
  }

  mayLeave(): boolean {
    return !this.school.value?.isUnsaved || confirm(say("page-discard"));
  }

  private forget(): void {
    void this.leaveTab();
    this.host.useFolder(null);
    forTab.clear();
    forTab.set("closed", true);
    go("home");
  }

  private async leaveTab(): Promise<void> {
    const school = this.school.value;
    school?.outbox.stop();
    this.school.value = null;
    forTab.set("school", null);
    if (school?.client instanceof TabClient) await school.client.general({ kind: "close" }).catch(() => undefined);
  }

  private async openIn(client: TabClient): ReturnType<TabClient["open"]> {
    const asksWho = !this.host.isServed && isWholeSchool(client.school.files);
    client.user = (asksWho && this.user.value) || OFFICE;
    const opened = await client.open();
    await this.open(client, client.school.id, asksWho);
    return opened;
  }

  private async open(client: Client, id: string, asksWho: boolean): Promise<void> {
    if (asksWho) client.user = this.user.value;
    const { value: summary } = await client.general({ kind: "school" });
    if (summary.language && !lasting.get("language")) await this.speak(summary.language);
    this.school.value?.outbox.stop();
    this.school.value = new School(client, summary, `${id} ${summary.kept}`, asksWho);
    this.failure.value = null;
    forTab.set("closed", null);
  }
}
