// Changing one value in a ruleset's text. Every other line stays as it is, and so does every comment.

import { CST, Lexer, type Node, type Pair, type YAMLMap, isMap, isScalar } from "yaml";
import { type Data, type Path, dataOf, isKeys, parsed, sameKey, withData } from "./yaml_data";

const WIDEST_LINE = 100;

type Entry = Pair<Node, Node | null>;

/** With no value, the key is removed, with the comments inside it. */
export function withValue(text: string, path: Path, value: Data | undefined): string {
  const whole = text.endsWith("\n") ? text : `${text}\n`;
  const { contents, errors } = parsed(whole);
  if (errors.length || !isMap(contents))
    throw new Error("The ruleset's text has a mistake. Mend it in Text first.");
  if (contents.flow) return linesOf(withData(dataOf(contents), path, value)!, "");
  return editedMap(whole, contents, path, value);
}

function editedMap(
  text: string,
  map: YAMLMap,
  [key, ...rest]: Path,
  value: Data | undefined,
): string {
  const entries = map.items as Entry[];
  const entry = entries.find((each) => sameKey(dataOf(each.key), key));
  const margin = " ".repeat(entries[0].key.range![0] - lineStart(text, entries[0].key.range![0]));
  if (!entry) {
    if (value === undefined) return text;
    const added = entryText(`${key}`, withData(undefined, rest, value)!, margin);
    const end = spanOf(text, entries.at(-1)!)[1];
    // A blank line stands before each section, and before each table.
    const gap = added.trim().includes("\n") && margin.length <= 2 ? "\n" : "";
    return text.slice(0, end) + gap + added + text.slice(end);
  }
  const inside = entry.value;
  const emptiesIt =
    value === undefined && rest.length === 1 && isMap(inside) && inside.items.length === 1;
  if (rest.length && isMap(inside) && !inside.flow && !emptiesIt)
    return editedMap(text, inside, rest, value);

  const [start, end] = spanOf(text, entry);
  const data = withData(dataOf(inside), rest, value);
  if (data === undefined) return text.slice(0, start) + text.slice(end);
  const [first, ...others] = entryText(`${dataOf(entry.key)}`, data, margin).split("\n");
  const old = text.slice(start, end);
  const comments = commentsIn(old);
  const beside =
    comments[0] && old.split("\n")[0].endsWith(comments[0])
      ? /\s*$/.exec(old.split("\n")[0].slice(0, -comments[0].length))![0] + comments.shift()
      : "";
  const lines = [...comments.map((comment) => margin + comment), first + beside, ...others];
  return text.slice(0, start) + lines.join("\n") + text.slice(end);
}

const lineStart = (text: string, at: number) => text.lastIndexOf("\n", at - 1) + 1;

/** The whole lines of a key and its value, without the blank lines and comments that follow. */
function spanOf(text: string, { key, value }: Entry): [number, number] {
  let last: Node | null = value;
  while (last && "items" in last && !last.flow && last.items.length) {
    const item = last.items.at(-1) as Entry | Node;
    last = "key" in item ? (item.value ?? item.key) : item;
  }
  const isEmpty = !last || (isScalar(last) && last.range![0] === last.range![1] && last === value);
  const end = text.slice(0, isEmpty ? key.range![1] : last!.range![1]).trimEnd().length;
  return [lineStart(text, key.range![0]), text.indexOf("\n", end) + 1];
}

function commentsIn(source: string): string[] {
  const tokens = [...new Lexer().lex(source)];
  return tokens.filter(
    (token, at) => tokens[at - 1] !== CST.SCALAR && CST.tokenType(token) === "comment",
  );
}

function scalarText(text: string, isInBrackets = false): string {
  const isPlain =
    /^(?:[\p{L}\p{N}(<+.]|-[\p{N}.])/u.test(text) &&
    !/: |:$| #|\s$|\p{C}|[\u2028\u2029]|^\.\.\./u.test(text);
  if (isPlain && !(isInBrackets && /[,[\]{}:?]/.test(text))) return text;
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** On one line, or null if it holds text of several lines. */
function bracketed(data: Data): string | null {
  if (typeof data === "string") return data.includes("\n") ? null : scalarText(data, true);
  const items = Object.entries(data).map(([key, each]) => {
    const own = bracketed(each);
    return own === null || Array.isArray(data) ? own : `${scalarText(key, true)}: ${own}`;
  });
  if (items.includes(null)) return null;
  return Array.isArray(data) ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

function entryText(key: string, data: Data, margin: string): string {
  const head = `${margin}${scalarText(key)}:`;
  if (typeof data === "string") {
    if (!data.includes("\n")) return `${head} ${scalarText(data)}\n`;
    const lines = data
      .replace(/[^\P{Cc}\n\t]|[\u2028\u2029]/gu, " ")
      .replace(/^\s*\n/, "")
      .trimEnd()
      .split("\n");
    return `${head} |${/^\s/.test(lines[0]) ? "2" : ""}\n${lines.map((line) => (line ? `${margin}  ${line}\n` : "\n")).join("")}`;
  }
  const line = bracketed(data);
  // A section always has its entries on lines of their own, to which more can be added.
  const isSection =
    !margin && Object.values(data).some((each) => isKeys(data) || typeof each !== "string");
  if (line && !isSection && head.length + line.length < WIDEST_LINE) return `${head} ${line}\n`;
  return `${head}\n${linesOf(data, `${margin}  `)}`;
}

function linesOf(data: Data, margin: string): string {
  if (isKeys(data))
    return Object.entries(data)
      .map(([key, each]) => entryText(key, each, margin))
      .join("");
  return [data]
    .flat()
    .map((each) => `${margin}- ${bracketed(each) ?? JSON.stringify(each)}\n`)
    .join("");
}

/** The first and last line of the value at a path, or of the nearest thing that holds it. */
export function linesAt(text: string, path: Path): [number, number] | undefined {
  let node: unknown = parsed(text).contents;
  let found: Entry | undefined;
  for (const key of path) {
    if (!isMap(node)) break;
    const entry = (node.items as Entry[]).find((each) => sameKey(dataOf(each.key), key));
    if (!entry) return undefined;
    [found, node] = [entry, entry.value];
  }
  if (!found?.key?.range) return undefined;
  const [start, end] = spanOf(`${text}\n`, found);
  const first = text.slice(0, start).split("\n").length;
  return [first, first + text.slice(start, end).trimEnd().split("\n").length - 1];
}

/** The keys, from the top, of what is written on a line. */
export function pathAt(text: string, line: number): string[] {
  const offset = text.split("\n", line).join("\n").length;
  const path = [];
  for (let node: unknown = parsed(text).contents; isMap(node);) {
    const entry: Entry | undefined = (node.items as Entry[]).findLast(
      ({ key }) => (key?.range?.[0] ?? 0) <= offset,
    );
    if (!entry) break;
    path.push(`${dataOf(entry.key)}`);
    node = entry.value?.["flow" as keyof Node] ? null : entry.value;
  }
  return path;
}
