// Changing one value in a ruleset's text. Every other line stays as it is, and so does every comment.

import { CST, Lexer, type Node, type Pair, type YAMLMap, type YAMLSeq } from "yaml";
import { isCollection, isMap, isPair, isSeq } from "yaml";
import { type Data, type Path, dataAt, dataOf, parsed, sameKey } from "./yaml_data";
import { type Tree, entryText, itemText, linesOf } from "./yaml_writing";
import { treeOf, treeOfNode, withTree } from "./yaml_writing";

type Entry = Pair<Node, Node | null>;
/** Whole lines of the text, from one offset up to another. */
type Span = [number, number];

interface Splice {
  span: Span;
  lines: string;
  /** What the changed key or item is indented by. */
  margin: string;
}

/** With no value, the key or item is removed, with the comments inside it. */
export function withValue(text: string, path: Path, value: Data | undefined): string {
  const whole = text.endsWith("\n") ? text : `${text}\n`;
  const { contents, errors } = parsed(whole);
  if (errors.length || !isMap(contents))
    throw new Error("The ruleset's text has a mistake. Mend it in Text first.");
  const old = dataAt(dataOf(contents), path);
  if (JSON.stringify(old) === JSON.stringify(value)) return text;
  if (Array.isArray(old) && Array.isArray(value) && isOnLines(located(whole, path)?.node)) {
    // Item by item and the last first, so that the comments between them stay where they are.
    const removed = [...old.keys()].slice(value.length).reverse();
    const places = [...removed, ...value.keys()];
    return places.reduce((edited, at) => withValue(edited, [...path, at], value[at]), whole);
  }
  const tree = value === undefined ? value : treeOf(value);
  const wanted = withTree(treeOfNode(contents), path, tree)!;
  if (contents.flow) return [...commentsIn(whole), linesOf(wanted, "")].join("\n");

  const { span, lines, margin } = inMap(whole, contents, path, tree);
  const before = whole.slice(0, span[0]) + lines;
  const after = whole.slice(span[1]);
  if (!lines && before.endsWith("\n\n") && /^\n|^$/.test(after))
    return settled(before.slice(0, -1), after, margin, wanted);
  return settled(before, after, margin, wanted);
}

/** Text beneath a `|` swallows the comments that follow it, unless they are indented less. */
function settled(before: string, after: string, margin: string, wanted: Tree): string {
  const asJson = (tree: Tree) =>
    JSON.stringify(tree, (_, each) => (each instanceof Map ? [...each] : each));
  const { contents, errors } = parsed(before + after);
  if (!errors.length && asJson(treeOfNode(contents)) === asJson(wanted)) return before + after;
  const moved = (gap: string) =>
    gap.replace(/^[ \t]+(#?)/gm, (_, hash) => hash && `${margin}${hash}`);
  return before + after.replace(/^(?:[ \t]*(?:#.*)?\r?\n)*/, moved);
}

const isOnLines = (node: unknown): node is YAMLMap | YAMLSeq => isCollection(node) && !node.flow;
const lineStart = (text: string, at: number) => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);
const entryOf = (map: YAMLMap, key: unknown) =>
  (map.items as Entry[]).find((each) => sameKey(dataOf(each.key), key));

/** The change within a collection's own lines. There is none if it must be written afresh. */
function inside(text: string, node: unknown, path: Path, value?: Tree): Splice | undefined {
  if (!path.length || !isOnLines(node)) return undefined;
  if (value === undefined && path.length === 1 && node.items.length === 1) return undefined;
  if (isMap(node) === (typeof path[0] === "number")) return undefined;
  return isMap(node) ? inMap(text, node, path, value) : inList(text, node, path, value);
}

function inMap(text: string, map: YAMLMap, [key, ...rest]: Path, value?: Tree): Splice {
  const entries = map.items as Entry[];
  const margin = marginAt(text, entries[0].key.range![0]);
  const entry = entryOf(map, key);
  if (!entry) {
    const added = entryText(`${key}`, withTree(undefined, rest, value)!, margin);
    const end = entrySpan(text, entries.at(-1)!)[1];
    // A blank line stands before each section, and before each table.
    const gap = added.trim().includes("\n") && margin.length <= 2 ? "\n" : "";
    return { span: [end, end], lines: gap + added, margin };
  }
  const within = inside(text, entry.value, rest, value);
  if (within) return within;
  const span = entrySpan(text, entry);
  const tree = withTree(treeOfNode(entry.value), rest, value);
  const lines = tree === undefined ? "" : entryText(`${dataOf(entry.key)}`, tree, margin);
  return rewritten(text, { span, lines, margin });
}

function inList(text: string, list: YAMLSeq, [at, ...rest]: Path, value?: Tree): Splice {
  const items = list.items as Node[];
  const item = items[at as number];
  const span = itemSpan(text, list, item ?? items.at(-1));
  const margin = marginAt(text, list.range![0]);
  const within = inside(text, item, rest, value);
  if (within) return within;
  const tree = withTree(item && treeOfNode(item), rest, value);
  const lines = tree === undefined ? "" : itemText(tree, margin);
  return item
    ? rewritten(text, { span, lines, margin })
    : { span: [span[1], span[1]], lines, margin };
}

const marginAt = (text: string, at: number) => " ".repeat(at - lineStart(text, at));

/** A comment on the first line stays there, and the others go above it. */
function rewritten(text: string, { span, lines, margin }: Splice): Splice {
  const old = text.slice(...span);
  // The first key or item within a list's item shares its line with the dash.
  const lead = old.slice(0, margin.length);
  if (!lines) return { span, lines: lead.trim() && `${lead.trimEnd()}\n`, margin };
  const comments = commentsIn(old);
  const firstLine = old.slice(0, old.search(/\r?\n/));
  // After plain text, Python takes `#this` for a mistake.
  const staysBeside = comments[0]?.startsWith("# ") && firstLine.endsWith(comments[0]);
  const beside = staysBeside
    ? firstLine.slice(firstLine.slice(0, -comments.shift()!.length).trimEnd().length)
    : "";
  const above = comments.map((comment) => `${/^ */.exec(lead)}${comment}\n`).join("");
  const own = lines.slice(margin.length).replace("\n", () => `${beside}\n`);
  return { span, lines: above + lead + own, margin };
}

/** Where the last thing that is written in a node ends. It is 0 if nothing is. */
function endOf(node: unknown): number {
  if (isPair(node)) return endOf(node.value) || endOf(node.key);
  if (isOnLines(node) && isMap(node)) return endOf(node.items.at(-1));
  const last = (isOnLines(node) ? node.items.at(-1) : node) as Node | null;
  if (last !== node) return endOf(last) || last!.range![0];
  const [start, end] = last?.range ?? [0, 0];
  return start < end ? end : 0;
}

const lineEnd = (text: string, at: number) =>
  text.indexOf("\n", text.slice(0, at).trimEnd().length) + 1;

/** Without the blank lines and comments that follow. */
function entrySpan(text: string, entry: Entry): Span {
  return [lineStart(text, entry.key.range![0]), lineEnd(text, endOf(entry))];
}

function itemSpan(text: string, list: YAMLSeq, item: Node): Span {
  const dashed = new RegExp(`^[ -]{${marginAt(text, list.range![0]).length}}-\\s`);
  let start = lineStart(text, item.range![0]);
  while (start && !dashed.test(text.slice(start))) start = lineStart(text, start - 1);
  return [start, lineEnd(text, endOf(item) || item.range![0])];
}

function commentsIn(source: string): string[] {
  const tokens = [...new Lexer().lex(source)];
  return tokens
    .filter((token, at) => tokens[at - 1] !== CST.SCALAR && CST.tokenType(token) === "comment")
    .map((comment) => comment.replace(/\r$/, ""));
}

/** What is at a path, or else the nearest thing that holds it and is only text. */
function located(text: string, path: Path): { node: unknown; span: Span } | undefined {
  const whole = text.endsWith("\n") ? text : `${text}\n`;
  let node: unknown = parsed(whole).contents;
  let span: Span | undefined;
  for (const step of path) {
    if (isMap(node)) {
      const entry = entryOf(node, step);
      if (!entry?.key?.range) return undefined;
      [node, span] = [entry.value, entrySpan(whole, entry)];
    } else if (isSeq(node) && !node.flow && typeof step === "number") {
      const item = node.items[step] as Node | undefined;
      if (!item) return undefined;
      [node, span] = [item, itemSpan(whole, node, item)];
    } else break;
  }
  return span && { node, span };
}

/** The first and last line of the value at a path, or of the nearest thing that holds it. */
export function linesAt(text: string, path: Path): [number, number] | undefined {
  const span = located(text, path)?.span;
  if (!span) return undefined;
  const first = text.slice(0, span[0]).split("\n").length;
  return [
    first,
    first +
      text
        .slice(...span)
        .trimEnd()
        .split("\n").length -
      1,
  ];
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
