// A turn of travel, and how a trip is timed.

import {
  type Choice,
  Chips,
  ChoiceField,
  Field,
  type FieldProps,
  NamesField,
  Problems,
  Select,
  TextField,
} from "../forms/fields";
import { focusTab, inputCalled, inputChoices, ruleChoices } from "../forms/things";
import { partSubject } from "../ruleset/subjects";
import { edit, namesOf, problemsAt } from "../ruleset/things";
import { FormulaField } from "./Formula";

export function Travel() {
  const of = partSubject(["turn"]);
  const rolled = inputChoices().filter(([id]) => inputCalled(id)?.isRolled ?? true);
  return (
    <>
      <h3>A turn of travel</h3>
      <p class="hint">The phone companion and the VTT macros play one turn at a time.</p>
      <div class="fields">
        <TextField of={of} name="title" label="What a turn is called" usual="Travel" />
        <TextField of={of} name="per_day" label="Turns in a day" usual="1" />
        <TextField of={of} name="unit" label="What it is spent in" usual="Hours" />
        <FormulaField
          of={of}
          name="hours"
          label="Hours of travel in a turn"
          usual="A number or a formula"
        />
        <TurnNames
          of={of}
          name="roll"
          label="Rolled as each turn starts"
          usual="Whatever the rules need"
          choices={rolled}
        />
        <TurnNames
          of={of}
          name="show"
          label="Shown for each turn"
          usual="What the grids show"
          choices={ruleChoices()}
        />
        <TurnNames
          of={of}
          name="reset"
          label="Set back to its usual value each turn"
          usual="Checks that are Passed or Failed"
          choices={inputChoices()}
        />
      </div>
      <Problems of={problemsAt(["turn"])} />
      <h3>Timing a trip</h3>
      <Trip />
    </>
  );
}

/** Here an empty list means nothing at all, and no list leaves the choice to trekwright. */
function TurnNames({ of, name, usual, ...props }: FieldProps & { choices: Choice[] }) {
  const isChosen = name in of.keys;
  return (
    <Chips
      {...props}
      names={namesOf(of.keys[name])}
      onNames={(names) => of.set(name, names)}
      usual={isChosen ? "Nothing" : usual}
    >
      {isChosen && !(name in of.inherited) && (
        <button class="quiet" title={usual} onClick={() => of.set(name, undefined)}>
          Automatic
        </button>
      )}
    </Chips>
  );
}

const LEGS = "The list of terrains";

function Trip() {
  const of = partSubject(["trip"]);
  const lists = inputChoices().filter(([id]) => !inputCalled(id)?.isRolled);

  function start(legs: string) {
    edit((draft) => {
      if (!partSubject(["turn"]).keys.hours) draft.set(["turn", "hours"], "8");
      draft.set(["trip"], { legs, unit: "hexes", hours: "4" });
    });
  }

  function remove() {
    edit((draft) => draft.set(["trip"], undefined));
    focusTab();
  }

  if (!Object.keys(of.keys).length)
    return (
      <>
        <p class="hint">
          A map and its routes need this.{" "}
          {lists.length
            ? "Choose the list of your terrains"
            : "First add a list of your terrains under Tables"}
          . A hex then takes 4 hours of a turn's 8, until you write your own figures.
        </p>
        <div class="fields">
          <Field label={LEGS}>
            <Select acts value="" choices={[["", "Choose…"], ...lists]} onChoose={start} />
          </Field>
        </div>
      </>
    );
  return (
    <>
      <div class="fields">
        <ChoiceField of={of} name="legs" label={LEGS} choices={lists} />
        <TextField of={of} name="unit" label="Distance is counted in" usual="hexes, miles or km" />
        <FormulaField
          of={of}
          name="hours"
          label="Hours for one of those"
          usual="A formula. Where it gives N.A., none can pass."
        />
        <FormulaField of={of} name="delay" label="Hours lost as each turn starts" usual="None" />
        <NamesField of={of} name="totals" label="Added up over a trip" choices={ruleChoices()} />
      </div>
      <Problems of={problemsAt(["trip"])} />
      {!Object.keys(of.inherited).length && (
        <div class="row">
          <button class="quiet" onClick={remove}>
            Do not time trips
          </button>
        </div>
      )}
    </>
  );
}
