// The rules: each a formula, with its value.

import { isRefreshing, outline } from "../engine/results";
import { Adding } from "../forms/Adding";
import { Flag, NamesField, TextField } from "../forms/fields";
import { TitleField, addThing } from "../forms/things";
import { thingSubject, titleOfThing } from "../ruleset/subjects";
import { type Thing, textOf } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import { Entries, Entry } from "./Entry";
import { Formula } from "./Formula";
import { rulingChoices } from "./Rulings";

export function Formulas() {
  const add = (title: string) => addThing("rules", title, { is: "" });
  return (
    <>
      <p class="hint">
        A rule is a formula, as in a spreadsheet: <code>party.speed * terrain.pace</code>. Names are
        offered as you type. Each value is for the usual row of every table and input.
      </p>
      <Adding kinds={[{ name: "a rule", example: "Miles in a day", add }]} />
      <Entries section="rules" draw={(rule) => <RuleEntry key={rule.id} rule={rule} />} />
    </>
  );
}

function RuleEntry({ rule }: { rule: Thing }) {
  const of = thingSubject("rules", rule);
  const details = (
    <>
      <TitleField of={of} thing={rule} />
      <TextField of={of} name="unit" label="Unit" usual="km, % or h:mm" />
      <TextField of={of} name="round" label="Round to the nearest" usual="1, 0.5, 5% or 10/60" />
      <TextField of={of} name="label" label="Short heading in grids" />
      <NamesField of={of} name="ruling" label="Rests on these rulings" choices={rulingChoices()} />
      <div class="row wide">
        <Flag of={of} name="signed" label="Print a plus, as in +1" />
        <Flag of={of} name="pips" label="Draw 1 to 6 as squares" />
      </div>
    </>
  );
  return (
    <Entry section="rules" thing={rule} details={details}>
      <div class="formula-line">
        <Formula
          label={`Formula of ${titleOfThing(rule)}`}
          value={textOf(of.keys.is)}
          onText={(text) => of.set("is", text)}
          usual="Type a formula"
        />
        <LiveValue id={rule.id} />
      </div>
    </Entry>
  );
}

function LiveValue({ id }: { id: string }) {
  const value = outline.value?.rules.find((each) => sameKey(each.id, id))?.value;
  return (
    <p class="live-value" aria-busy={isRefreshing.value}>
      = <b>{value ?? "?"}</b>
    </p>
  );
}
