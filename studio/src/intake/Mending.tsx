// A bad table's cells, to mend in place.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { FoundTable } from "./findings";
import { Field } from "./parts";
import type { TableChoice } from "./review";

/** A table with more cells waits to be asked for, as there may be many such tables. */
const MOST_CELLS_AT_ONCE = 300;

interface Props {
  table: FoundTable;
  said: TableChoice;
  choose(choice: TableChoice): void;
}

export function Mending({ table, said, choose }: Props) {
  const cells = said.cells ?? table.rows.map((row) => row.cells);
  const firstLine = said.firstLine ?? table.rows[0].line;
  const lineOf = (at: number) => (said.cells ? firstLine + at : table.rows[at].line);
  const wrongLines = new Set(table.errors.map(({ line }) => line));
  const change = (next: string[][]) => choose({ cells: next, firstLine });
  const isOpen = useSignal(cells.length * cells[0].length <= MOST_CELLS_AT_ONCE);
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const row = box.current?.querySelector<HTMLElement>(".is-wrong");
    if (row) box.current!.scrollTop = row.offsetTop - box.current!.clientHeight / 2;
  }, [isOpen.value]);

  if (!isOpen.value) return <button onClick={() => (isOpen.value = true)}>Mend it here</button>;
  return (
    <>
      <div class="brought-rows brought-mending" ref={box}>
        <table>
          {cells.map((row, at) => {
            const name = at ? `line ${lineOf(at)}` : "the header";
            return (
              <tr class={wrongLines.has(lineOf(at)) ? "is-wrong" : ""}>
                <th scope="row">{at ? lineOf(at) : "Header"}</th>
                {row.map((cell, column) => (
                  <td>
                    <Field
                      label={`Column ${column + 1} of ${name}`}
                      value={cell}
                      onDone={(text) => change(cells.with(at, row.with(column, text)))}
                    />
                  </td>
                ))}
                <td class="brought-row-buttons">
                  <button
                    class="quiet"
                    aria-label={`Add a row below ${name}`}
                    title="Add a row below"
                    onClick={() =>
                      change(
                        cells.toSpliced(
                          at + 1,
                          0,
                          row.map(() => ""),
                        ),
                      )
                    }
                  >
                    +
                  </button>
                  {at > 0 && (
                    <button
                      class="quiet"
                      aria-label={`Remove ${name}`}
                      title="Remove this row"
                      onClick={() => change(cells.toSpliced(at, 1))}
                    >
                      ×
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </table>
      </div>
      {said.cells && (
        <button onClick={() => choose({ cells: undefined, firstLine: undefined })}>
          Take back my changes
        </button>
      )}
    </>
  );
}
