// Values as YAML that Python reads back exactly.

import { isMap, isSeq } from "yaml";
import { type Data, type Path, dataOf, sameKey } from "./yaml_data";

const WIDEST_LINE = 100;
/** What YAML refuses, or takes for the end of a line, unless it is escaped. */
const ODD = /[^\P{Cc}\n\t]|[\u2028\u2029\ufeff\ufffe\uffff]/gu;

/** Like Data, but its keys keep their order. A plain object would sort those that are numbers. */
export type Tree = string | Tree[] | Map<string, Tree>;

export function treeOfNode(node: unknown): Tree {
  if (isSeq(node)) return node.items.map(treeOfNode);
  if (!isMap(node)) return `${dataOf(node)}`;
  return new Map(node.items.map(({ key, value }) => [`${dataOf(key)}`, treeOfNode(value)]));
}

export function treeOf(data: Data): Tree {
  // Half of a surrogate pair cannot be saved as UTF-8.
  if (typeof data === "string") return data.replace(/\p{Cs}/gu, "\ufffd");
  if (Array.isArray(data)) return data.map(treeOf);
  return new Map(Object.entries(data).map(([key, each]) => [key, treeOf(each)]));
}

/** A copy with the value at this path. With no value, its key or item is removed. */
export function withTree(tree: Tree | undefined, path: Path, value?: Tree): Tree | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  if (typeof step === "number") {
    const items = Array.isArray(tree) ? tree : [];
    const inner = withTree(items[step], rest, value);
    return items.toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }
  const entries = new Map(tree instanceof Map ? tree : []);
  const key = [...entries.keys()].find((each) => sameKey(each, step)) ?? step;
  const inner = withTree(entries.get(key), rest, value);
  if (inner === undefined) entries.delete(key);
  else entries.set(key, inner);
  return entries;
}

function scalarText(text: string, isInBrackets = false): string {
  const isPlain =
    /^(?:[\p{L}\p{N}(<+.]|-[\p{N}.])/u.test(text) &&
    !/: |:$| #|\s$|\p{C}|[\u2028\u2029]|^\.\.\./u.test(text);
  if (isPlain && !(isInBrackets && /[,[\]{}:?]/.test(text))) return text;
  const escaped = (odd: string) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(ODD, escaped);
}

function bracketed(tree: Tree): string {
  if (typeof tree === "string") return scalarText(tree, true);
  if (Array.isArray(tree)) return `[${tree.map(bracketed).join(", ")}]`;
  return `{${[...tree].map(([key, each]) => `${bracketed(key)}: ${bracketed(each)}`).join(", ")}}`;
}

const hasLines = (tree: Tree): boolean =>
  typeof tree === "string" ? tree.includes("\n") : [...tree.values()].some(hasLines);

/** Text beneath a `|`, if that holds it exactly. */
function blockText(text: string, margin: string): string | undefined {
  const lines = text.replace(/\n$/, "").split("\n");
  if (!text.includes("\n") || !lines.at(-1)!.trim() || text.search(ODD) >= 0) return undefined;
  const head = `|${/^\s/.test(text) ? "2" : ""}${text.endsWith("\n") ? "" : "-"}`;
  return [head, ...lines.map((line) => line && `${margin}  ${line}`)].join("\n");
}

/** The whole lines of a key and its value. */
export function entryText(key: string, tree: Tree, margin: string): string {
  const head = `${margin}${scalarText(key)}:`;
  if (typeof tree === "string") return `${head} ${blockText(tree, margin) ?? scalarText(tree)}\n`;
  // A section always has its entries on lines of their own, to which more can be added.
  const isSection =
    !margin && [...tree.values()].some((each) => tree instanceof Map || typeof each !== "string");
  const line = isSection || hasLines(tree) ? "" : bracketed(tree);
  const fits = line.length === 2 || (line && head.length + line.length < WIDEST_LINE);
  return fits ? `${head} ${line}\n` : `${head}\n${linesOf(tree, `${margin}  `)}`;
}

export const itemText = (tree: Tree, margin: string) => `${margin}- ${bracketed(tree)}\n`;

export function linesOf(tree: Tree, margin: string): string {
  const lines =
    tree instanceof Map
      ? [...tree].map(([key, each]) => entryText(key, each, margin))
      : (Array.isArray(tree) ? tree : [tree]).map((each) => itemText(each, margin));
  return lines.join("");
}
