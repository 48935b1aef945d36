// What can vary and needs no table.

import { Adding, type Kind } from "../forms/Adding";
import { ChoiceField, Field, TextField, ValuesTyping, asChoices, valuesIn } from "../forms/fields";
import { TitleField, addThing, inputCalled, inputChoices, ruleChoices } from "../forms/things";
import { setOrClear, thingSubject } from "../ruleset/subjects";
import { type Thing, textOf } from "../ruleset/things";
import { Entries, Entry } from "./Entry";

const INPUT: Kind = {
  name: "an input",
  example: "Season",
  fields: (
    <Field label="Values">
      <input name="values" required autocomplete="off" placeholder="Summer, Winter" />
    </Field>
  ),
  add: (title, { values }) => addThing("inputs", title, { values: valuesIn(values) }),
};

export function Inputs() {
  return (
    <>
      <p class="hint">
        Every list and roll table can vary already. An input is anything else that does. Its values
        are names with commas between, numbers such as <code>0..20 step 5</code>, dice, or a list's
        name.
      </p>
      <Adding kinds={[INPUT]} />
      <Entries section="inputs" draw={(input) => <InputEntry key={input.id} input={input} />} />
    </>
  );
}

function InputEntry({ input }: { input: Thing }) {
  const of = thingSubject("inputs", input);
  const { values } = of.keys;
  const options = Array.isArray(values)
    ? values.map(textOf)
    : (inputCalled(input.id)?.options ?? []);
  const details = (
    <>
      <TitleField of={of} thing={input} />
      <TextField of={of} name="unit" label="Unit" />
      <ChoiceField
        of={of}
        name="previous"
        label="Holds last turn's"
        usual="–"
        choices={[...inputChoices(), ...ruleChoices()]}
      />
      <ChoiceField
        of={of}
        name="counts"
        label="Moves on by itself"
        usual="Never"
        choices={[["days", "With each day"]]}
      />
    </>
  );
  return (
    <Entry section="inputs" thing={input} details={details}>
      <div class="input-line">
        <Field label="Values">
          <ValuesTyping value={values} onValue={(typed) => setOrClear(of, "values", typed)} />
        </Field>
        <ChoiceField
          of={of}
          name="default"
          label="The usual value"
          usual="The first"
          choices={asChoices(options)}
        />
      </div>
    </Entry>
  );
}
