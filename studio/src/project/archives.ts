// A project as a zip of ordinary files, and back again.

import { unzipSync, zipSync } from "fflate";
import type { Content, Files } from "./types";
import { RULESET } from "./types";

const MOST_MEGABYTES = 100;
const MOST_FILES = 10_000;
const TEXT = /\.(ya?ml|csv|tsv|tab|md|markdown|txt|text|map|css|html|json|toml|svg)$/i;
const YAML = /\.ya?ml$/i;

export class TooLarge extends Error {
  constructor() {
    super(
      `These files pass the limit of ${MOST_MEGABYTES} MB or ${MOST_FILES.toLocaleString("en")} files.`,
    );
  }
}

/** Text if it can be edited as text. What is not UTF-8 stays as it is, for Python to say so. */
export function contentOf(path: string, bytes: Uint8Array): Content {
  if (!TEXT.test(path)) return bytes;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return bytes;
  }
}

/** A path that stays inside the project's folder, or "" for a file that no project needs. */
export function safePath(path: string): string {
  const parts = path.split(/[\\/]/).filter((part) => part && part !== ".");
  return parts.some((part) => part.startsWith(".") || part === "__MACOSX" || part.includes("\0"))
    ? ""
    : parts.join("/");
}

/** A name for a folder, on any system. */
export function folderName(words: string): string {
  return (
    words
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ["game"]
  )
    .join("-")
    .slice(0, 60);
}

export function checkSize(bytes: number, count: number) {
  if (bytes > MOST_MEGABYTES * 2 ** 20 || count > MOST_FILES) throw new TooLarge();
}

export function unzipped(archive: Uint8Array): Files {
  let [size, count] = [0, 0];
  const entries = unzipSync(archive, {
    filter({ name, originalSize }) {
      const isWanted = !name.endsWith("/") && safePath(name) !== "";
      if (isWanted) checkSize((size += originalSize), ++count);
      return isWanted;
    },
  });
  return new Map(
    Object.entries(entries).map(([path, bytes]) => [safePath(path), contentOf(path, bytes)]),
  );
}

/** Nothing is compressed, as that would hold up the page, and this must work without Python. */
export function zipped(folder: string, files: Files): Uint8Array {
  const entries = [...files].map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [`${folder}/${path}`, bytes];
  });
  return zipSync(Object.fromEntries(entries), { level: 0 });
}

/** The ruleset nearest the top of these files, with all that is in its folder, if there is one. */
export function projectAmong(
  files: Files,
  name: string,
): { main: string; folder: string; files: Files } | undefined {
  const texts = [...files].filter(
    (entry): entry is [string, string] => YAML.test(entry[0]) && typeof entry[1] === "string",
  );
  const isUsual = (path: string) => /(^|\/)ruleset\.ya?ml$/.test(path);
  const isExtended = (path: string) =>
    texts.some(([, text]) => /^extends *:(.*)/im.exec(text)?.[1].includes(path.split("/").at(-1)!));
  const rank = (path: string) =>
    4 * path.split("/").length - 2 * +isUsual(path) + +isExtended(path);
  const rulesets = texts
    .filter(([path, text]) => isUsual(path) || /^format *:/im.test(text))
    .map(([path]) => path);
  const main = rulesets.sort((a, b) => rank(a) - rank(b))[0];
  if (!main) return undefined;
  const top = main.slice(0, main.lastIndexOf("/") + 1);
  const inside = [...files].filter(([path]) => path.startsWith(top));
  // The command line names a ruleset's outputs in the same way.
  const folder = isUsual(main)
    ? top.split("/").at(-2)
    : safePath(main.slice(top.length).replace(YAML, ""));
  return {
    main,
    folder: folder || folderName(name),
    files: new Map(
      inside.map(([path, content]) => [path === main ? RULESET : path.slice(top.length), content]),
    ),
  };
}
