// A ruleset's YAML as plain data. As in Python, every value is text, and a key's case does not matter.

import { type Document, isMap, isScalar, isSeq, parseDocument } from "yaml";

export type Data = string | Data[] | { [key: string]: Data };
export type Keys = Record<string, Data>;
/** Keys, and positions in lists. */
export type Path = readonly (string | number)[];

let last: { text: string; document: Document.Parsed } | undefined;

export function parsed(text: string): Document.Parsed {
  if (last?.text !== text)
    last = { text, document: parseDocument(text, { schema: "failsafe", uniqueKeys: false }) };
  return last.document;
}

export const sameKey = (a: unknown, b: unknown) =>
  `${a}`.normalize().toLowerCase() === `${b}`.normalize().toLowerCase();
export const isKeys = (data: Data | undefined): data is Keys =>
  typeof data === "object" && !Array.isArray(data);

export function dataOf(node: unknown): Data {
  if (isSeq(node)) return node.items.map(dataOf);
  if (isMap(node))
    return Object.fromEntries(node.items.map(({ key, value }) => [dataOf(key), dataOf(value)]));
  return isScalar(node) ? `${node.value ?? ""}` : "";
}

export function dataAt(data: Data | undefined, path: Path): Data | undefined {
  return path.reduce<Data | undefined>((inside, step) => {
    if (Array.isArray(inside)) return inside[step as number];
    return isKeys(inside)
      ? Object.entries(inside).find(([key]) => sameKey(key, step))?.[1]
      : undefined;
  }, data);
}

/** A copy with the value at this path. With no value, its key or item is removed. */
export function withData(
  data: Data | undefined,
  [step, ...rest]: Path,
  value: Data | undefined,
): Data | undefined {
  if (step === undefined) return value;
  const inner = withData(dataAt(data, [step]), rest, value);
  if (typeof step === "number")
    return (Array.isArray(data) ? data : []).toSpliced(
      step,
      1,
      ...(inner === undefined ? [] : [inner]),
    );
  const entries = Object.entries(isKeys(data) ? data : {});
  const at = entries.findIndex(([key]) => sameKey(key, step));
  const entry: [string, Data][] = inner === undefined ? [] : [[entries[at]?.[0] ?? step, inner]];
  return Object.fromEntries(entries.toSpliced(at < 0 ? entries.length : at, 1, ...entry));
}

export function titleOf(text: string): string {
  const { contents } = parsed(text);
  const title = isMap(contents) && contents.items.find(({ key }) => sameKey(dataOf(key), "title"));
  return title ? `${dataOf(title.value)}` : "";
}
