// Files as the browser hands them over, from a drop or a chooser.

import { checkSize, contentOf, safePath } from "../project/archives";
import type { Files } from "../project/types";

export async function filesChosen(chosen: Iterable<File>): Promise<Files> {
  return read([...chosen].map((file) => [file.webkitRelativePath || file.name, file]));
}

/** With all that is in any folder. */
export async function filesDropped(dropped: DataTransfer): Promise<Files> {
  const entries = [...dropped.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return filesChosen(dropped.files);
  const found: [string, File][] = [];
  for (let entry; (entry = entries.pop()) !== undefined;) {
    if (!entry || !safePath(entry.fullPath)) continue;
    if (entry.isFile)
      found.push([
        entry.fullPath,
        await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      ]);
    else entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    checkSize(0, found.length);
  }
  return read(found);
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return entries;
    entries.push(...some);
  }
}

async function read(files: [string, File][]): Promise<Files> {
  const wanted = files.filter(([path]) => safePath(path));
  checkSize(
    wanted.reduce((sum, [, file]) => sum + file.size, 0),
    wanted.length,
  );
  const contents = wanted.map(
    async ([path, file]) =>
      [safePath(path), contentOf(path, new Uint8Array(await file.arrayBuffer()))] as const,
  );
  return new Map(await Promise.all(contents));
}
