// What a spreadsheet does to a table. Each gives a new table, and no comment is lost.

import { type Row, type Table, tidied } from "./pipe_text";

export interface Cell {
  /** 0 is the header. */
  row: number;
  column: number;
}

/** Both ends are included. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const widthOf = (table: Table) => table.rows[0].cells.length;
const blanks = (count: number) => Array<string>(Math.max(count, 0)).fill("");
const blankRows = (count: number, width: number): Row[] =>
  blanks(count).map(() => ({ cells: blanks(width), above: [] }));

const withCells = (table: Table, change: (cells: string[], row: number) => string[]): Table => ({
  ...table,
  rows: table.rows.map((row, at) => ({ ...row, cells: change(row.cells, at) })),
});

export function cellsIn({ rows }: Table, { top, left, bottom, right }: Range): string[][] {
  return rows.slice(top, bottom + 1).map(({ cells }) => cells.slice(left, right + 1));
}

/** Writes cells from a corner. The table grows to hold them. */
export function put(table: Table, { row, column }: Cell, cells: string[][]): Table {
  const width = cells.reduce((most, each) => Math.max(most, column + each.length), widthOf(table));
  const wider = insertColumns(table, widthOf(table), width - widthOf(table));
  const rows = [...wider.rows, ...blankRows(row + cells.length - wider.rows.length, width)];
  return withCells({ ...wider, rows }, (old, at) => {
    const own = cells[at - row];
    return own ? old.map((cell, x) => (x - column in own ? tidied(own[x - column]) : cell)) : old;
  });
}

export function fill(table: Table, { top, left, bottom, right }: Range, text: string): Table {
  const last = text ? bottom : Math.min(bottom, table.rows.length - 1);
  const row = blanks(right - left + 1).fill(text);
  return put(
    table,
    { row: top, column: left },
    blanks(last - top + 1).map(() => row),
  );
}

export function insertRows(table: Table, at: number, count: number): Table {
  const { rows } = table;
  return {
    ...table,
    rows: [...rows.slice(0, at), ...blankRows(count, widthOf(table)), ...rows.slice(at)],
  };
}

export function deleteRows(table: Table, top: number, bottom: number): Table {
  const comments = table.rows.slice(top, bottom + 1).flatMap(({ above }) => above);
  const rows = table.rows.toSpliced(top, bottom - top + 1);
  if (!rows[top]) return { ...table, rows, below: [...comments, ...table.below] };
  return {
    ...table,
    rows: rows.with(top, { ...rows[top], above: [...comments, ...rows[top].above] }),
  };
}

/** The items from `first` to `last` change places with the one before them, or after. */
function shifted<Item>(items: Item[], first: number, last: number, by: 1 | -1): Item[] {
  const [from, to] = by > 0 ? [last + 1, first] : [first - 1, last];
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

export function moveRows(table: Table, top: number, bottom: number, by: 1 | -1): Table {
  return { ...table, rows: shifted(table.rows, top, bottom, by) };
}

/** Each gets a header that no other column has. */
export function insertColumns(table: Table, at: number, count: number): Table {
  if (count < 1) return table;
  const [headers, taken] = [[] as string[], new Set(table.rows[0].cells)];
  for (let number = at + 1; headers.length < count; number++)
    if (!taken.has(`Column ${number}`)) headers.push(`Column ${number}`);
  return withCells(table, (cells, row) =>
    cells.toSpliced(at, 0, ...(row ? blanks(count) : headers)),
  );
}

export function deleteColumns(table: Table, left: number, right: number): Table {
  return withCells(table, (cells) => cells.toSpliced(left, right - left + 1));
}

export function moveColumns(table: Table, left: number, right: number, by: 1 | -1): Table {
  return withCells(table, (cells) => shifted(cells, left, right, by));
}
