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
      return (await file.getFile()).text();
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

export async function openFolder(teacher) {
  await teacher.page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getDirectoryHandle("School", { create: true });
    window.showDirectoryPicker = async () => handle;
  });
  await teacher.open("home");
  await teacher.click('[name="open"]');
}

export const failNextSave = (teacher) =>
  teacher.page.evaluate(() => {
    const { createWritable } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.createWritable = () => {
      FileSystemFileHandle.prototype.createWritable = createWritable;
      return Promise.reject(new Error("full"));
    };
  });
