// Which cells are selected, and where each key moves to.

import type { Cell, Range } from "./changes";

const ROWS_IN_A_PAGE = 12;

export interface Selection {
  /** The cell that typing goes into. */
  active: Cell;
  /** The opposite corner. */
  end: Cell;
  /** The column where a run of Tabs began, to which Enter returns. */
  home?: number;
}

export const only = (cell: Cell): Selection => ({ active: cell, end: cell });

export function rangeOf({ active, end }: Selection): Range {
  return {
    top: Math.min(active.row, end.row),
    left: Math.min(active.column, end.column),
    bottom: Math.max(active.row, end.row),
    right: Math.max(active.column, end.column),
  };
}

export function within({ active, end, home }: Selection, last: Cell): Selection {
  const held = ({ row, column }: Cell) => ({
    row: Math.max(0, Math.min(row, last.row)),
    column: Math.max(0, Math.min(column, last.column)),
  });
  return { active: held(active), end: held(end), home };
}

export function shiftedBy({ active, end }: Selection, rows: number, columns: number): Selection {
  const shifted = ({ row, column }: Cell) => ({ row: row + rows, column: column + columns });
  return { active: shifted(active), end: shifted(end) };
}

/** `last` is in the empty row under the table. There is no answer if the key is not a move. */
export function afterKey(now: Selection, event: KeyboardEvent, last: Cell): Selection | undefined {
  const { key, shiftKey } = event;
  const isFar = event.ctrlKey || event.metaKey;
  const { active } = now;
  if (key === "Enter")
    return only({ row: active.row + (shiftKey ? -1 : 1), column: now.home ?? active.column });
  if (key === "Tab") {
    const width = last.column + 1;
    const next = active.row * width + active.column + (shiftKey ? -1 : 1);
    if (next < 0 || next >= (last.row + 1) * width) return undefined;
    const cell = { row: Math.floor(next / width), column: next % width };
    return {
      ...only(cell),
      home: cell.row === active.row ? (now.home ?? active.column) : undefined,
    };
  }
  const lastFilled = { ...last, row: last.row - 1 };
  if (isFar && key.toLowerCase() === "a") return { active: { row: 0, column: 0 }, end: lastFilled };
  const { row, column } = shiftKey ? now.end : active;
  const to = {
    ArrowUp: { row: isFar ? 0 : row - 1, column },
    ArrowDown: { row: isFar ? lastFilled.row : row + 1, column },
    ArrowLeft: { row, column: isFar ? 0 : column - 1 },
    ArrowRight: { row, column: isFar ? last.column : column + 1 },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: isFar ? lastFilled : { row, column: last.column },
    PageUp: { row: row - ROWS_IN_A_PAGE, column },
    PageDown: { row: row + ROWS_IN_A_PAGE, column },
  }[key];
  return to && (shiftKey ? { active, end: to } : only(to));
}
