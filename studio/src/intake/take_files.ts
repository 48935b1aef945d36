// What becomes of the files that a user brings. A saved project opens, and the rest is reviewed.

import { unzipSync } from "fflate";
import { folderName, projectAmong, unzipped } from "../project/archives";
import { project } from "../project/current";
import { startProject } from "../project/library";
import { type Content, type Files, RULESET } from "../project/types";
import { withValue } from "../ruleset/yaml_edits";
import { folderOf, freeName, isNamedIn, nameOf, stemOf } from "./paths";
import { isPicture, scaled } from "./pictures";
import { type Extra, changeReview, review } from "./review";

type Pile = Map<string, Content>;

const PASTE = "Pasted table.txt";
const FOUNDRY_MANIFEST = /(^|\/)(module|system|world)\.json$/;

export async function takeText(text: string) {
  const name = /^format *: *\d+\s*(#.*)?$/m.test(text) ? RULESET : PASTE;
  await takeFiles(new Map([[name, text.replace(/\r\n?/g, "\n")]]));
}

export async function takeFiles(brought: Files) {
  if (!brought.size) throw new Error("There is no file here. A hidden one is passed over.");
  const files = withZipsOpened(brought);
  while (openProjectAmong(files));
  if (!files.size) return;
  const title = titleFor(files);
  const extras = [...takeLooks(files), ...(await takePictures(files))];
  const isNew = !project.peek();
  if (isNew)
    startProject(folderName(title), new Map([[RULESET, withValue("format: 1", ["title"], title)]]));
  extras.push(...takeNewerCopies(files));
  const before = review.peek();
  // A file of the same name may be another paste, or come from another folder.
  const tops = new Map<string, string>();
  const renamed = [...files].map(([path, content]) => {
    const [top] = path.split("/");
    if (!tops.has(top))
      tops.set(top, freeName(top, [...(before?.files.keys() ?? []), ...tops.values()]));
    return [tops.get(top) + path.slice(top.length), content] as const;
  });
  changeReview({
    ...(isNew && { title }),
    files: new Map([...(before?.files ?? []), ...renamed]),
    extras: withUses([...(before?.extras ?? []), ...extras]),
  });
}

/** Each zip becomes a folder, unless it is Foundry's, which Python reads as it is. */
function withZipsOpened(files: Files): Pile {
  const opened: Pile = new Map();
  for (const [path, content] of files) {
    if (!/^[^/]*\.zip$/i.test(path) || typeof content === "string" || !isPlainZip(content)) {
      opened.set(path, content);
      continue;
    }
    const folder = freeName(stemOf(path), [...files.keys(), ...opened.keys()]);
    const inside = unzipped(content);
    if (!inside.size) opened.set(path, content);
    for (const [inner, own] of inside) opened.set(`${folder}/${inner}`, own);
  }
  return opened;
}

function isPlainZip(archive: Uint8Array): boolean {
  const names: string[] = [];
  try {
    unzipSync(archive, { filter: ({ name }) => !names.push(name) });
  } catch {
    // Python says what is wrong with it.
    return false;
  }
  const hasRuleset = names.some((name) => nameOf(name) === RULESET);
  return hasRuleset || !names.some((name) => FOUNDRY_MANIFEST.test(name));
}

/** A ruleset takes all of its folder. One that came loose takes only the files that it names. */
function openProjectAmong(files: Pile): boolean {
  const found = projectAmong(files, "My game");
  if (!found) return false;
  const top = folderOf(found.main);
  const own: Pile = new Map(top ? found.files : [[RULESET, found.files.get(RULESET)!]]);
  for (let count = 0; count < own.size;) {
    count = own.size;
    for (const [path, content] of found.files)
      if (!own.has(path) && isNamedIn(own, path)) own.set(path, content);
  }
  files.delete(found.main);
  for (const path of own.keys()) files.delete(top + path);
  startProject(found.folder, own);
  return true;
}

function titleFor(files: Files): string {
  const tops = new Set([...files.keys()].map((path) => path.split("/")[0]));
  const named = [...tops].filter((top) => top !== PASTE && !isPicture(top));
  const words =
    named.length === 1
      ? stemOf(named[0])
          .replace(/[-_*<>\\\s]+/g, " ")
          .trim()
      : "";
  return words ? words[0].toUpperCase() + words.slice(1) : "My game";
}

function takeLooks(files: Pile): Extra[] {
  // An Obsidian vault's themes are in a hidden folder, and so are not among these files.
  const sheets = [...files.keys()].filter((path) => nameOf(path) === "theme.css");
  return sheets.map((sheet) => {
    const folder = folderOf(sheet);
    const paths = folder ? [...files.keys()].filter((path) => path.startsWith(folder)) : [sheet];
    const inside = new Map(paths.map((path) => [path.slice(folder.length - 1), files.get(path)!]));
    for (const path of paths) files.delete(path);
    return folder
      ? { kind: "look", name: nameOf(folder.slice(0, -1)), files: inside }
      : {
          kind: "look",
          name: "My look",
          files: new Map([["/theme.css", [...inside.values()][0]]]),
        };
  });
}

/** Those in a folder of notes are passed over. */
async function takePictures(files: Pile): Promise<Extra[]> {
  const pictures: Extra[] = [];
  for (const [path, content] of [...files]) {
    if (folderOf(path) || !isPicture(path)) continue;
    files.delete(path);
    const isNamed = isNamedIn(project.peek()?.files ?? new Map(), path);
    try {
      const [name, small] = await scaled(path, content, isNamed);
      pictures.push({ kind: "picture", name, files: new Map([["", small]]), replaces: isNamed });
    } catch {
      pictures.push({ kind: "unreadable", name: path, files: new Map(), isSkipped: true });
    }
  }
  return pictures;
}

/** A file that the ruleset names already, such as a map that was edited since. */
function takeNewerCopies(files: Pile): Extra[] {
  const named = [...files].filter(
    ([path]) => !folderOf(path) && isNamedIn(project.peek()!.files, path),
  );
  return named.map(([name, content]) => {
    files.delete(name);
    return { kind: "copy", name, files: new Map([["", content]]), replaces: true };
  });
}

/** The first picture is offered as the cover, unless there is one or its name says otherwise. */
function withUses(extras: Extra[]): Extra[] {
  const text = `${project.peek()!.files.get(RULESET)}`;
  const filled = new Set(extras.map(({ use }) => use));
  return extras.map((extra) => {
    if (extra.kind !== "picture" || extra.use) return extra;
    const use = /logo|icon/i.test(extra.name) ? "logo" : "cover";
    const isFree =
      !extra.replaces && !filled.has(use) && !new RegExp(`^${use} *:`, "mi").test(text);
    if (isFree) filled.add(use);
    return { ...extra, use: isFree ? use : "notes" };
  });
}
