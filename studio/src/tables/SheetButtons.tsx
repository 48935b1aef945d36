// Inserting, moving and deleting the selected rows or columns.

import * as changes from "./changes";
import type { Table } from "./pipe_text";
import { type Selection, rangeOf, shiftedBy, only } from "./selection";

/** Its name, what its button shows, whether it can be done, and the table and selection after it. */
type Action = [name: string, shown: string, isPossible: boolean, act: () => [Table, Selection]];

function actionsOn(table: Table, selection: Selection): Record<string, Action[]> {
  const { top, left, right, ...range } = rangeOf(selection);
  const [lastRow, lastColumn] = [table.rows.length - 1, changes.widthOf(table) - 1];
  const bottom = Math.min(range.bottom, lastRow);
  const [height, width] = [Math.max(bottom - top + 1, 1), right - left + 1];
  const isInBody = top > 0 && top <= lastRow;
  const newRows = (row: number): [Table, Selection] => [
    changes.insertRows(table, row, height),
    only({ row, column: 0 }),
  ];
  const newColumns = (column: number): [Table, Selection] => [
    changes.insertColumns(table, column, width),
    only({ row: 0, column }),
  ];
  const rowsMoved = (by: 1 | -1): [Table, Selection] => [
    changes.moveRows(table, top, bottom, by),
    shiftedBy(selection, by, 0),
  ];
  const columnsMoved = (by: 1 | -1): [Table, Selection] => [
    changes.moveColumns(table, left, right, by),
    shiftedBy(selection, 0, by),
  ];
  const corner = only({ row: top, column: left });
  return {
    Row: [
      ["Insert a row above", "+ above", top > 0, () => newRows(top)],
      ["Insert a row below", "+ below", top <= lastRow, () => newRows(bottom + 1)],
      ["Move the row up", "↑", isInBody && top > 1, () => rowsMoved(-1)],
      ["Move the row down", "↓", isInBody && bottom < lastRow, () => rowsMoved(1)],
      [
        "Delete the row",
        "Delete",
        isInBody,
        () => [changes.deleteRows(table, top, bottom), corner],
      ],
    ],
    Column: [
      ["Insert a column to the left", "+ left", true, () => newColumns(left)],
      ["Insert a column to the right", "+ right", true, () => newColumns(right + 1)],
      ["Move the column left", "←", left > 0, () => columnsMoved(-1)],
      ["Move the column right", "→", right < lastColumn, () => columnsMoved(1)],
      [
        "Delete the column",
        "Delete",
        width <= lastColumn,
        () => [changes.deleteColumns(table, left, right), corner],
      ],
    ],
  };
}

interface Props {
  table: Table;
  selection: Selection;
  /** After a click, typing goes on in the table. After a key, the button can be pressed again. */
  onAct(table: Table, selection: Selection, isClick: boolean): void;
}

export function SheetButtons({ table, selection, onAct }: Props) {
  return (
    <div class="row sheet-buttons">
      {Object.entries(actionsOn(table, selection)).map(([group, actions]) => (
        <div role="group" aria-label={group}>
          <span class="hint">{group}</span>
          {actions.map(([name, shown, isPossible, act]) => (
            <button
              aria-label={name}
              title={name}
              aria-disabled={!isPossible}
              onClick={({ detail }) => isPossible && onAct(...act(), detail > 0)}
            >
              {shown}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
