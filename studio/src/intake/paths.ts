// Files' names and folders.

import type { Files } from "../project/types";

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string) => nameOf(path).replace(/(?<=.)\.[^.]*$/, "");

/** `vale.txt`, or else `vale 2.txt`, and so on. Some systems take no notice of case. */
export function freeName(name: string, paths: Iterable<string>): string {
  const taken = new Set([...paths].map((path) => path.split("/")[0].toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++)
    free = `${stemOf(name)} ${number}${name.slice(stemOf(name).length)}`;
  return free;
}

/** Whether a ruleset among these files names that one. */
export function isNamedIn(files: Files, path: string): boolean {
  const name = [path, encodeURI(path)].map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const mention = new RegExp(
    `^(?!\\s*#).*(?:: +["']?|\\]\\(<?)(?:\\./)?(?:${name.join("|")})(?![\\w.])`,
    "m",
  );
  return [...files].some(
    ([other, text]) => /\.ya?ml$/i.test(other) && typeof text === "string" && mention.test(text),
  );
}
