// A school's folder. Under `serve`, the browser's private file system stands in for the one that its picker gives.

export const tile = (name) => `.tile[data-name="${name}"] .face`;

/** Reads a file of the stand-in folder, after writing it if there is text. */
export const inFolder = (teacher, path, text) =>
  teacher.page.evaluate(
    async (path, text) => {
      let handle = await navigator.storage.getDirectory();
      for (const name of ["School", ...path.split("/").slice(0, -1)])
        handle = await handle.getDirectoryHandle(name, { create: true });
      const file = await handle.getFileHandle(path.split("/").pop(), { create: Boolean(text) });
      if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await (await file.getFile()).arrayBuffer());
    },
    path,
    text,
  );

export const listFolder = (teacher) =>
  teacher.page.evaluate(async () => {
    async function* walk(handle, folder) {
      for await (const entry of handle.values()) {
        if (entry.kind === "file") yield folder + entry.name;
        else yield* walk(entry, `${folder}${entry.name}/`);
      }
    }
    const root = await navigator.storage.getDirectory();
    return (await Array.fromAsync(walk(await root.getDirectoryHandle("School"), ""))).sort();
  });

/** Copies the stand-in to School/ on the disk, where the commands can read it. */
export async function copyFolderOut(teacher) {
  for (const path of await listFolder(teacher)) teacher.write(`School/${path}`, await inFolder(teacher, path));
}

/** What the command line makes of the stand-in. */
export async function commandSays(teacher, command, ...words) {
  await copyFolderOut(teacher);
  return teacher.command(command, "School", ...words);
}

/** Each pupil's name, outcome, attempts, status and note. */
export const outcomes = (csv) =>
  csv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(",").slice(3).join());

export async function openFolder(teacher, ...user) {
  await teacher.page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getDirectoryHandle("School", { create: true });
    window.showDirectoryPicker = async () => handle;
  });
  await teacher.open("home");
  await teacher.click('[name="open"]');
  await teacher.introduce(...user);
}

/** After this many saves have succeeded. */
export const failNextSave = (teacher, after = 0) =>
  teacher.page.evaluate((after) => {
    const { createWritable } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.createWritable = function (options) {
      if (after-- > 0) return createWritable.call(this, options);
      FileSystemFileHandle.prototype.createWritable = createWritable;
      return Promise.reject(new Error("full"));
    };
  }, after);
