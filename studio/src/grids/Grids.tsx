// The tab Grids: rules worked out for every combination of some inputs.

import { useState } from "preact/hooks";
import { outline } from "../engine/results";
import { Adding, type Kind } from "../forms/Adding";
import {
  type Choice,
  Field,
  NamesField,
  Problems,
  Select,
  TextField,
  labelOf,
} from "../forms/fields";
import {
  PrintedFields,
  ThingCards,
  ThingPage,
  addThing,
  inputCalled,
  inputChoices,
  ruleChoices,
  thingAtSpot,
} from "../forms/things";
import { thingSubject } from "../ruleset/subjects";
import { type Thing, namesOf, problemsAt, thingsIn } from "../ruleset/things";
import { type Keys, sameKey } from "../ruleset/yaml_data";
import { goTo } from "../shell/navigation";
import { Given } from "./Given";

const AXES = { rows: "Rows", columns: "Columns", each: "One insert for each" };

const GRID: Kind = {
  name: "a grid",
  example: "A day's travel",
  fields: <NewGridFields />,
  add: (title, keys) =>
    addThing("grids", title, Object.fromEntries(Object.entries(keys).filter(([, value]) => value))),
};

export function Grids() {
  const grid = thingAtSpot("grids");
  if (grid) return <GridEditor key={grid.id} grid={grid} />;
  const choices = [...inputChoices(), ...ruleChoices()];
  const summary = ({ keys }: Thing) =>
    [keys.rows, keys.columns]
      .flatMap(namesOf)
      .map((id) => labelOf(choices, id))
      .join(" × ");
  return (
    <div class="sheet form">
      <p class="hint">
        A grid prints a rule for every combination, such as a day's miles for each terrain in each
        weather, so that nobody does sums at the table.
      </p>
      {thingsIn("rules").length ? (
        <Adding kinds={[GRID]} />
      ) : (
        <div class="row">
          <button onClick={() => goTo({ tab: "Rules" })}>First add a rule for it to show</button>
        </div>
      )}
      <ThingCards section="grids" about={summary} />
    </div>
  );
}

/** What changes these rules comes first, as any other axis would print the same values again. */
function axisChoices(shown: string[]): { read: Choice[]; all: Choice[] } {
  const rules =
    outline.value?.rules.filter(({ id }) => shown.some((each) => sameKey(each, id))) ?? [];
  const isRead = ([id]: Choice) =>
    rules.some(({ reads }) => reads.some((each) => sameKey(each, id)));
  const [read, others] = [inputChoices().filter(isRead), inputChoices().filter((x) => !isRead(x))];
  const unread = others.map(([id, label]): Choice => [
    id,
    rules.length === shown.length ? `${label} (has no effect)` : label,
  ]);
  return { read, all: [...read, ...unread] };
}

function NewGridFields() {
  const rules = ruleChoices();
  const mostRead = outline.value?.rules.toSorted((a, b) => a.reads.length - b.reads.length).at(-1);
  const suggested = (show: string): Record<string, string> => {
    const { read, all } = axisChoices([show]);
    // A page has room for more rows than columns.
    const size = ([id]: Choice) => inputCalled(id)?.options.length ?? 0;
    const [rows = all[0], columns] = read.sort((a, b) => size(b) - size(a));
    return { show, rows: rows?.[0] ?? "", columns: columns?.[0] ?? "", each: "" };
  };
  const [keys, setKeys] = useState(() => suggested(mostRead?.id ?? rules[0][0]));
  return (
    <>
      <Field label="Show">
        <Select
          name="show"
          value={keys.show}
          choices={rules}
          onChoose={(id) => setKeys(suggested(id))}
        />
      </Field>
      {Object.entries(AXES).map(([name, label]) => (
        <Field label={label}>
          <Select
            name={name}
            value={keys[name]}
            choices={[["", "–"], ...axisChoices([keys.show]).all]}
            onChoose={(id) => setKeys(withAxis(keys, name, id))}
          />
        </Field>
      ))}
    </>
  );
}

/** An input that heads another axis changes places with this one's. */
function withAxis(keys: Record<string, string>, name: string, id: string) {
  const rival = id && Object.keys(AXES).find((other) => keys[other] === id);
  return { ...keys, ...(rival && { [rival]: keys[name] }), [name]: id };
}

/** Rules, and then the columns of lists and roll tables. */
function shownChoices(): Choice[] {
  const cells = (outline.value?.inputs ?? []).flatMap(({ id, title, columns }) =>
    columns.map((column): Choice => [
      `${id}.${column}`,
      `${title}: ${column.replaceAll("_", " ")}`,
    ]),
  );
  return [...ruleChoices(), ...cells];
}

const axesOf = (keys: Keys) => Object.keys(AXES).flatMap((name) => namesOf(keys[name]));

function GridEditor({ grid }: { grid: Thing }) {
  const of = thingSubject("grids", grid);
  const axes = axesOf(of.keys);
  const { all } = axisChoices(namesOf(of.keys.show));
  const isOn = (names: string[], id: string) => names.some((each) => sameKey(each, id));
  // A rule can head an axis once it is given values.
  const givenRules = ruleChoices().filter(([id]) => isOn(Object.keys(of.keys.given ?? {}), id));
  const freeFor = (name: string) =>
    [...all, ...givenRules].filter(([id]) => !isOn(axes, id) || isOn(namesOf(of.keys[name]), id));
  const shown = shownChoices();
  return (
    <ThingPage section="grids" thing={grid} back="Grids">
      <div class="fields">
        <NamesField of={of} name="show" label="Show" choices={shown} />
        {Object.entries(AXES).map(([name, label]) => (
          <NamesField of={of} name={name} label={label} choices={freeFor(name)} />
        ))}
      </div>
      <Problems of={problemsAt(["grids", grid.id])} />
      <Given of={of} axes={axes} />
      <h3>On the page</h3>
      <div class="fields">
        <PrintedFields of={of} thing={grid} />
        <TextField
          of={of}
          name="subtitle"
          label="Words beside the title"
          usual="What it shows and assumes"
          wide
        />
        <NamesField of={of} name="facts" label="Extra rows at the foot" choices={shown} />
        {of.keys.each && (
          <NamesField of={of} name="marker" label="Each insert is marked with" choices={shown} />
        )}
        {of.keys.tint && !of.inherited.tint && (
          <button onClick={() => of.set("tint", undefined)}>Remove its shading</button>
        )}
      </div>
    </ThingPage>
  );
}
