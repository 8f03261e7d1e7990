// A folder that the browser can write to. It lists, reads and writes what the program names, and knows no rule.

import type { Program } from "#bindings";

import { Failure } from "./failure";

export interface Wanted {
  folders: string[];
  /** Each with the stamp of the content that the program has. */
  files: [string, string | null][];
  writes: Write[];
}

interface Write {
  path: string;
  how: "add" | "create" | "replace";
  stamp: string | null;
  may_fail: boolean;
}

/** A file that someone is saving cannot be had for a moment. */
const PAUSES = [0, 100, 400];

const stampOf = (file: File): string => `${file.size} ${file.lastModified}`;

const isMissing = (error: unknown): boolean =>
  error instanceof TypeError || (error instanceof DOMException && /^(NotFound|TypeMismatch)Error$/.test(error.name));

function split(path: string): [folder: string, name: string] {
  const at = path.lastIndexOf("/");
  return [path.slice(0, Math.max(at, 0)), path.slice(at + 1)];
}

export class Folder {
  /** A handle names a path, whatever lies there by now, so each needs finding only once. */
  private readonly folders = new Map<string, FileSystemDirectoryHandle>();
  private readonly files = new Map<string, FileSystemFileHandle>();

  constructor(private readonly root: FileSystemDirectoryHandle | null) {}

  async fetch({ folders, files }: Wanted, program: Program): Promise<void> {
    const listed = folders.map(async (path) => program.add_listing(path, JSON.stringify(await this.list(path))));
    const read = files.map(async ([path, held]) => program.add_file(path, ...(await this.read(path, held))));
    const failed = (await Promise.allSettled([...listed, ...read])).find((it) => it.status === "rejected");
    if (failed) throw failed.reason;
  }

  async write(writes: Write[], program: Program): Promise<void> {
    // A file that has changed since it was read must refuse the change before its entry is made.
    for (const write of writes.filter(({ may_fail }) => !may_fail)) await this.check(write);
    let hasFailed = false;
    for (const [at, write] of writes.entries()) {
      if (write.may_fail && hasFailed) continue;
      try {
        await this.check(write);
        await this.put(write, program.bytes_to_write(at));
      } catch (error) {
        if (!write.may_fail) throw error instanceof Failure ? error : new Failure("unwritable", write.path);
        hasFailed = true;
      }
    }
  }

  private async folderAt(path: string, create = false): Promise<FileSystemDirectoryHandle> {
    const known = path ? !create && this.folders.get(path) : this.root;
    if (known) return known;
    if (!path) throw new DOMException("", "NotFoundError");
    const [parent, name] = split(path);
    return (await this.folderAt(parent, create)).getDirectoryHandle(name, { create });
  }

  private async fileAt(path: string): Promise<File> {
    const [parent, name] = split(path);
    const handle = this.files.get(path) ?? (await (await this.folderAt(parent)).getFileHandle(name));
    this.files.set(path, handle);
    return handle.getFile();
  }

  private async list(path: string): Promise<[string, boolean][] | null> {
    const listing: [string, boolean][] = [];
    try {
      for await (const entry of (await this.folderAt(path)).values()) {
        const own = path ? `${path}/${entry.name}` : entry.name;
        if (entry instanceof FileSystemFileHandle) this.files.set(own, entry);
        else this.folders.set(own, entry as FileSystemDirectoryHandle);
        listing.push([entry.name, entry.kind === "directory"]);
      }
    } catch (error) {
      if (isMissing(error) && (path || !this.root)) return null;
      throw new Failure("folder-unreadable", path);
    }
    return listing;
  }

  /** Its content is read only if its stamp is not the one that is `held`. */
  private async read(path: string, held: string | null): Promise<[string | undefined, Uint8Array | undefined]> {
    for (const pause of PAUSES) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      try {
        const file = await this.fileAt(path);
        return [stampOf(file), stampOf(file) === held ? undefined : new Uint8Array(await file.arrayBuffer())];
      } catch (error) {
        if (isMissing(error)) return [undefined, undefined];
      }
    }
    return ["unreadable", undefined];
  }

  private async check({ path, how, stamp }: Write): Promise<void> {
    if (how !== "replace") return;
    const now = await this.fileAt(path).then(stampOf, () => null);
    if (now !== stamp) throw new Failure("changed", path);
  }

  /** The browser writes to a copy, and moves it into place on closing. So a failure leaves the file as it was. */
  private async put({ path, how }: Write, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const old = await this.fileAt(path).catch((error: unknown) => {
      if (!isMissing(error)) throw error;
    });
    if (how === "create" && old?.size) return;
    const [parent, name] = split(path);
    const folder = await this.folderAt(parent, true);
    const handle = await folder.getFileHandle(name, { create: true });
    try {
      const stream = await handle.createWritable({ keepExistingData: how === "add" });
      if (how === "add") await stream.seek(old?.size ?? 0);
      await new Blob([bytes]).stream().pipeTo(stream);
    } catch (error) {
      // An empty file in the journal would be awaited for ever.
      if (!old) await folder.removeEntry(name).catch(() => undefined);
      throw error;
    }
  }
}
