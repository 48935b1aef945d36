// One table that was found, with the menus that correct its reading.

import { useSignal } from "@preact/signals";
import type { FoundTable, Source } from "./findings";
import { Mending } from "./Mending";
import { Card, Field, FileText, Menu, RemarkList, counted } from "./parts";
import { type TableChoice, chooseForTable, review } from "./review";

const USUAL_DICE = "d4 d6 d8 d10 d12 d20 d100 2d4 2d6 2d8 2d10 3d6 d66".split(" ");
const OTHER = "other";

export function TableCard({ source, table }: { source: Source; table: FoundTable }) {
  const said = review.value!.tables[source.path]?.[table.key] ?? {};
  const choose = (choice: TableChoice) => chooseForTable(source.path, table.key, choice);
  const isBad = table.errors.length > 0;
  const about = isBad ? "Left out until it is mended" : counted(table.rowCount, "row");
  return (
    <Card {...{ title: table.title, about, said, choose, isBad, clash: table.clash }}>
      {!said.cells && (
        <div class="row">
          <DiceMenu
            found={table.dice}
            said={said.dice ?? ""}
            onChoose={(dice) => choose({ dice })}
          />
          {(table.columns || said.columns) && (
            <Menu
              label="Columns"
              value={said.columns || table.columns}
              options={[
                ["together", "One result with its details"],
                ["separate", "A table for each column"],
              ]}
              onChoose={(columns) => choose({ columns })}
            />
          )}
          {!source.statesItsRows && (
            <Menu
              label="First row"
              value={said.first_row ?? ""}
              options={[
                ["", "As found"],
                ["header", "A header"],
                ["result", "A result"],
              ]}
              onChoose={(first_row) => choose({ first_row })}
            />
          )}
        </div>
      )}
      <div class="brought-remarks" aria-live="polite">
        <RemarkList path={source.path} of={table} />
        {said.cells && !isBad && <p class="hint">Mended. Your own file is not changed.</p>}
      </div>
      {said.cells || (isBad && table.rows.length) ? (
        <Mending {...{ table, said, choose }} />
      ) : isBad ? (
        <FileText path={source.path} />
      ) : (
        table.rows.length > 0 && <FirstRows table={table} />
      )}
    </Card>
  );
}

function DiceMenu(props: { found: string; said: string; onChoose(dice: string): void }) {
  const { found, said, onChoose } = props;
  const isTyping = useSignal(false);
  const now = (said || found).replace(/^1d(?=\d+$)(?!0*66$)/, "d");
  const options: [string, string][] = [
    ...(said || !found ? [["", "As found"] as [string, string]] : []),
    ...[...new Set([now, ...USUAL_DICE])]
      .filter((dice) => dice && dice !== "none")
      .map((dice): [string, string] => [dice, dice]),
    ["none", "Not rolled"],
    [OTHER, "Other dice…"],
  ];
  return (
    <>
      <Menu
        label="Dice"
        value={isTyping.value ? OTHER : now}
        options={options}
        onChoose={(dice) => (isTyping.value = dice === OTHER) || onChoose(dice)}
      />
      {isTyping.value && (
        <Field
          class="brought-short"
          label="Other dice, such as 1d30 or 2d6+1"
          value={said}
          onDone={(dice) => onChoose(dice.trim())}
        />
      )}
    </>
  );
}

function FirstRows({ table: { rows, rowCount, title } }: { table: FoundTable }) {
  const [header, ...body] = rows;
  return (
    <div class="brought-rows" tabIndex={0} role="group" aria-label={`First rows of ${title}`}>
      <table>
        <thead>
          <tr>{header.cells.map((cell) => (cell ? <th>{cell}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {body.map(({ cells }) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rowCount > body.length && (
        <p class="hint">And {counted(rowCount - body.length, "more row")}</p>
      )}
    </div>
  );
}
