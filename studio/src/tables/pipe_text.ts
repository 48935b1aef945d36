// A pipe table's text as rows of cells, and back. Its comments and its title stay with their rows.
// Only where cells begin and end is known here: what they mean is Python's to say.

const WIDEST_PADDING = 60;
const COMMENT = /^(?:#\s*\|.*\||# [^|]*)$/;

export interface Row {
  cells: string[];
  /** The lines before it that are no rows. */
  above: string[];
  /** Its line in the text that was read, counting from 0. */
  line?: number;
}

/** The first row is the header, and all are as wide. */
export interface Table {
  rows: Row[];
  /** Whether a line such as `|---|---|` is under the header. */
  hasRule: boolean;
  /** The lines after the last row. */
  below: string[];
}

/** A cell is one line. */
export const tidied = (cell: string) => cell.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, " ").trim();

function cellsOf(line: string, isFramed = true): string[] {
  const cells = [""];
  for (const [part] of line.matchAll(/\\.?|\||[^\\|]+/gs)) {
    if (part === "|") cells.push("");
    else cells[cells.length - 1] += part === "\\|" ? "|" : part;
  }
  const tidy = cells.map(tidied);
  return isFramed && tidy.length > 1 ? tidy.slice(+!tidy[0], tidy.length - +!tidy.at(-1)) : tidy;
}

const RULES = { short: /^:? ?[-+–—=]+ ?:?$/, long: /^:? ?[-+–—=]{3,} ?:?$/ };
const isRule = (cells: string[], rule: RegExp) =>
  cells.length > 0 && cells.every((cell) => rule.test(cell));

export function readTable(text: string): Table {
  const lines = text.trimEnd().split("\n");
  const isWritten = lines.map((line) => /[^|\s]/.test(line) && !COMMENT.test(line.trim()));
  // Lines above the first bar are a title.
  const start = Math.max(
    0,
    lines.findIndex((line, at) => isWritten[at] && line.includes("|")),
  );
  const written = [...lines.keys()].filter((at) => at >= start && isWritten[at]);
  const table: Table = { rows: [], hasRule: false, below: [] };
  let width = 0;
  for (const [at, line] of lines.entries()) {
    let cells = cellsOf(line.trim());
    const isEmptyRow = table.rows.length > 0 && /^\s*\|[|\s]*$/.test(line);
    if (at === written[1] && isRule(cells, written.length > 2 ? RULES.short : RULES.long))
      table.hasRule = true;
    else if (!isEmptyRow && (at < start || !isWritten[at] || isRule(cells, RULES.long)))
      table.below.push(line);
    else {
      const headed = table.rows[0]?.cells.length ?? 0;
      if (cells.length < headed && !lines[start].trim().startsWith("|")) {
        const unframed = cellsOf(line.trim(), false);
        if (unframed.length === headed) cells = unframed;
      }
      // Cells past the header are a mistake, which can only be mended if they are seen.
      width = Math.max(width, headed ? cells.findLastIndex(Boolean) + 1 : cells.length);
      table.rows.push({ cells, above: table.below, line: at });
      table.below = [];
    }
  }
  if (!table.rows.length) table.rows.push({ cells: [], above: [] });
  for (const row of table.rows)
    row.cells = Array.from({ length: width || 1 }, (_, at) => row.cells[at] ?? "");
  return table;
}

/** With its bars in line. One very long cell does not widen the others. */
export function tableText({ rows, hasRule, below }: Table): string {
  const written = rows.map(({ cells }) => {
    const escaped = cells.map((cell) => cell.replace(/\\.|\|/g, (x) => (x === "|" ? "\\|" : x)));
    return isRule(cells, RULES.long) ? escaped.with(0, `\\${escaped[0]}`) : escaped;
  });
  const widths = written[0].map((_, at) =>
    written.reduce(
      (most, { [at]: { length } }) => (length > WIDEST_PADDING ? most : Math.max(most, length)),
      1,
    ),
  );
  const firstFilled = written.find((cells, at) => at && cells.some(Boolean)) ?? [];
  const rule = `|${widths.map((width) => "-".repeat(width + 2)).join("|")}|`;
  const lines = rows.flatMap(({ above }, at) => [
    ...above,
    `| ${written[at].map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`,
    // Without a rule, a first row of dashes would be taken for one.
    ...(at === 0 && (hasRule || isRule(firstFilled, RULES.short)) ? [rule] : []),
  ]);
  return `${[...lines, ...below].join("\n").replace(/^\n+/, "").trimEnd()}\n`;
}

export function tableOf(cells: string[][]): Table {
  const rows = cells.map((each) => ({ cells: each.map(tidied), above: [] }));
  return { rows, hasRule: false, below: [] };
}
