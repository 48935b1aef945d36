// The tab Tables: the project's tables and notes, or the one that is open.

import { ask } from "../engine/python";
import { Adding, type Kind } from "../forms/Adding";
import { Field, Problems, TextField } from "../forms/fields";
import {
  PrintedFields,
  ThingCards,
  ThingPage,
  addThing,
  printedKind,
  thingAtSpot,
} from "../forms/things";
import { thingSubject } from "../ruleset/subjects";
import { type Thing, problemsAt, thingsIn } from "../ruleset/things";
import { tableOf, tableText } from "./pipe_text";
import { TableEditor } from "./TableEditor";
import "./tables.css";

const KIND_NAMES: Record<string, string> = {
  RollTable: "Roll table",
  ListTable: "List",
  MatchTable: "Match table",
};

const addTable = (title: string, cells: string[][]) =>
  addThing("tables", title, { rows: tableText(tableOf(cells)) });

const KINDS: Kind[] = [
  {
    name: "a roll table",
    example: "Encounters",
    fields: (
      <Field label="Dice">
        <input name="dice" required defaultValue="d6" autocomplete="off" />
      </Field>
    ),
    async add(title, { dice }) {
      const ranges = await ask<string[]>("tables.even_ranges", { dice });
      addTable(title, [[dice, "Result"], ...ranges.map((each, at) => [each, `Result ${at + 1}`])]);
    },
  },
  {
    name: "a list",
    example: "Mounts",
    add: (title) =>
      addTable(title, [
        ["Name", "Value"],
        ["First", "1"],
        ["Second", "2"],
      ]),
  },
  {
    name: "a note",
    example: "Making camp",
    add: (title) => addThing("notes", title, { text: "Write here." }),
  },
];

export function Tables() {
  const [table, note] = [thingAtSpot("tables"), thingAtSpot("notes")];
  if (table) return <TableEditor key={table.id} thing={table} />;
  if (note) return <NoteEditor key={note.id} thing={note} />;
  return (
    <div class="sheet form">
      <Adding kinds={KINDS} />
      <h2>Tables</h2>
      {!thingsIn("tables").length && (
        <p class="hint">
          There are none yet. A roll table gives a result for each roll of its dice. A list has a
          row for each terrain, mount or season, with figures that rules can use.
        </p>
      )}
      <ThingCards section="tables" about={({ id }) => KIND_NAMES[printedKind(id)!] ?? "Table"} />
      {thingsIn("notes").length > 0 && <h2>Notes</h2>}
      <ThingCards section="notes" about={() => "Note"} />
    </div>
  );
}

function NoteEditor({ thing }: { thing: Thing }) {
  const subject = thingSubject("notes", thing);
  return (
    <ThingPage section="notes" thing={thing} back="Tables">
      <TextField of={subject} name="text" label="Text" lines={10} />
      <Problems of={problemsAt(["notes", thing.id])} />
      <p class="hint">
        Write <code>**bold**</code> and <code>*italics*</code>, and start a list's lines with{" "}
        <code>-</code> or <code>1.</code> A rule's name in double braces, as in{" "}
        <code>{`{{ ${thingsIn("rules")[0]?.id ?? "speed"} }}`}</code>, prints its value.
      </p>
      <div class="fields">
        <PrintedFields of={subject} thing={thing} />
      </div>
    </ThingPage>
  );
}
