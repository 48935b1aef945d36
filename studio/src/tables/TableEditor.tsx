// One table: its cells, what is wrong with them, and its settings.

import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../engine/python";
import {
  type Choice,
  ChoiceField,
  Field,
  Flag,
  NamesField,
  Problems,
  Select,
  TextField,
  asChoices,
} from "../forms/fields";
import { PrintedFields, ThingPage, inputChoices, printedKind } from "../forms/things";
import { rulesetText } from "../project/current";
import { RULESET } from "../project/types";
import { type Subject, isYes, thingSubject, titleOfThing } from "../ruleset/subjects";
import { type Marked, type Thing, allProblems, problemsAt, textOf } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import { linesAt } from "../ruleset/yaml_edits";
import { goTo, spot } from "../shell/navigation";
import { attempt } from "../shell/notices";
import { put } from "./changes";
import type { Table } from "./pipe_text";
import { type Source, useSource } from "./source";
import { Spreadsheet } from "./Spreadsheet";

const MOST_MARKED = 500;
const MOST_LISTED = 20;

export function TableEditor({ thing }: { thing: Thing }) {
  const source = useSource(thing);
  const { table, refusal } = source;
  const subject = thingSubject("tables", thing);
  // A table with a mistake is not in the outline, and should keep its controls meanwhile.
  const kind = useRef("RollTable");
  kind.current = printedKind(thing.id) ?? kind.current;
  const [wanted, setWanted] = useState<{ row: number }>();
  useEffect(() => {
    const row = table && spot.value.line ? source.rowAt(RULESET, spot.value.line) : -1;
    if (row >= 0) setWanted({ row });
  }, [spot.value, Boolean(table)]);

  const byRow = new Map<number, Marked[]>();
  for (const problem of table ? allProblems.value.slice(0, MOST_MARKED) : []) {
    const row = source.rowAt(problem.file, problem.line);
    if (row >= 0) byRow.set(row, [...(byRow.get(row) ?? []), problem]);
  }
  const onRows = [...byRow].flatMap(([row, own]) => own.map((problem) => ({ row, problem })));
  const elsewhere = problemsAt(["tables", thing.id])
    .slice(0, MOST_LISTED)
    .filter(({ file, line }) => !table || source.rowAt(file, line) < 0);

  return (
    <ThingPage section="tables" thing={thing} back="Tables">
      {table && !source.isWritten && <p class="hint">{originOf(thing)}</p>}
      {table ? (
        <Spreadsheet
          label={titleOfThing(thing)}
          table={table}
          onChange={source.write}
          problems={byRow}
          wanted={wanted}
        />
      ) : refusal ? (
        <Unreadable thing={thing} source={source} />
      ) : (
        <p class="empty">Reading its rows…</p>
      )}
      {onRows.slice(0, MOST_LISTED).map(({ row, problem }) => (
        <p class={`problem ${problem.isError ? "error" : "warning"}`}>
          <button class="link" onClick={() => setWanted({ row })}>
            <b>{row ? `Row ${row}` : "Header"}</b>
          </button>
          : {problem.message}
        </p>
      ))}
      {!refusal && <Problems of={elsewhere} />}
      <p class="hint" id="spreadsheet-keys" hidden={!table}>
        Type over a cell, or press F2 or click it again to change its text. Type in the last row to
        add one. Paste from any spreadsheet. Esc and then Tab leaves the table.
      </p>
      <div class="fields">
        {table && kind.current === "RollTable" && <RollFields of={subject} source={source} />}
        <PrintedFields of={subject} thing={thing} />
      </div>
      {table && <MoreFields of={subject} thing={thing} table={table} kind={kind.current} />}
    </ThingPage>
  );
}

function originOf({ keys, isInherited }: Thing): string {
  const copied = "Your first edit copies them into this game, and from then on";
  return keys.file && !keys.rows
    ? `These rows come from ${textOf(keys.file)}. ${copied} that file is not read.`
    : isInherited
      ? `These rows come from the game that you extend. ${copied} they are yours.`
      : "These rows are shown with their changes. Your first edit writes them out as they are here.";
}

function Unreadable({ thing, source }: { thing: Thing; source: Source }) {
  const { problems } = source.refusal!;
  const [{ file, line }] = problems;
  const own = linesAt(rulesetText.value, ["tables", thing.id])?.[0];
  return (
    <>
      <Problems of={problems.map((each) => ({ ...each, isError: true }))} />
      <p class="hint">
        Its rows cannot be read until this is mended.{" "}
        <button onClick={() => goTo({ tab: "Text", id: file, line: line || own })}>
          Mend it in Text
        </button>
      </p>
    </>
  );
}

function RollFields({ of, source }: { of: Subject; source: Source }) {
  const { rows } = source.table!;
  const latest = useRef(source);
  latest.current = source;
  const links = isYes(of.keys.links)
    ? "yes"
    : textOf(of.keys.links).replace(/^false$/i, "no") || "no";
  const columns = of.keys.across ? [] : rows[0].cells.slice(2);

  async function shareOut() {
    const filled = rows.filter(({ cells }, at) => at && cells.slice(1).some(Boolean));
    const asked = { dice: rows[0].cells[0], count: filled.length };
    const ranges = await ask<string[]>("tables.even_ranges", asked);
    // The ranges are for the rows as they were when Python was asked.
    const isSame = (table?: Table) => JSON.stringify(table?.rows) === JSON.stringify(rows);
    if (!isSame(latest.current.table)) return;
    const byRow = new Map(filled.map((row, at) => [row, ranges[at]]));
    const cells = rows.slice(1).map((row) => [byRow.get(row) ?? ""]);
    latest.current.write(put(source.table!, { row: 1, column: 0 }, cells));
  }

  return (
    <>
      <Field label="Links to other tables">
        <Select
          value={links}
          choices={[
            ["no", "None"],
            ["yes", "Roll a [table] in brackets"],
            ...columns.map((name): Choice => [name, `Roll those under ${name}`]),
          ]}
          onChoose={(value) =>
            of.set("links", value === "no" && !of.inherited.links ? undefined : value)
          }
        />
      </Field>
      {!isYes(of.keys.weights) && (
        <button
          title="Gives each row about as many totals of the dice in the first header"
          onClick={() => attempt(shareOut)}
        >
          Number the rows evenly
        </button>
      )}
    </>
  );
}

function MoreFields(props: { of: Subject; thing: Thing; table: Table; kind: string }) {
  const { of, thing, table, kind } = props;
  const isRolled = kind === "RollTable";
  const naming = isRolled && !isYes(of.keys.weights) ? 1 : 0;
  const names = table.rows.slice(1).map(({ cells }) => cells[naming]);
  const columns = asChoices(table.rows[0].cells.slice(naming + 1));
  const isFlag = /^(yes|no|true|false)$/i.test(`${of.keys.secret}`);
  const inputs = inputChoices().filter(([id]) => !sameKey(id, thing.id));
  return (
    <details>
      <summary>More settings</summary>
      <div class="fields">
        {kind !== "MatchTable" && (
          <ChoiceField
            of={of}
            name="default"
            label="The usual row"
            usual="The first"
            choices={asChoices(names)}
          />
        )}
        {kind !== "ListTable" && (
          <ChoiceField of={of} name="across" label="A column for each" usual="–" choices={inputs} />
        )}
        {isRolled && (
          <>
            <TextField of={of} name="modifier" label="Added to every roll" usual="Nothing" />
            <div class="row wide">
              <Flag of={of} name="repeats" label="A row may come twice" usual />
              <Flag of={of} name="chances" label="Print the chances" usual />
            </div>
          </>
        )}
        {!of.keys.across && !isYes(of.keys.secret) && (
          <NamesField
            of={isFlag ? { ...of, keys: {} } : of}
            name="secret"
            label="Secret columns"
            choices={columns}
          />
        )}
        {!of.keys.across && (
          <NamesField of={of} name="hide" label="Columns that are not printed" choices={columns} />
        )}
        <p class="hint wide">
          Formulas call this table <code>{thing.id}</code>.
        </p>
      </div>
    </details>
  );
}
