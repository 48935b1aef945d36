// The values that a grid assumes, or to which it narrows its rows and columns.

import { Chips, Field, Select, ValuesTyping, asChoices, labelOf } from "../forms/fields";
import { inputCalled, inputChoices, ruleChoices } from "../forms/things";
import { type Subject, setOrClear } from "../ruleset/subjects";
import { textOf } from "../ruleset/things";
import { type Data, isKeys, sameKey, withData } from "../ruleset/yaml_data";

export function Given({ of, axes }: { of: Subject; axes: string[] }) {
  const given = isKeys(of.keys.given) ? of.keys.given : {};
  const choices = [...inputChoices(), ...ruleChoices()];
  const isAxis = (id: string) => axes.some((each) => sameKey(each, id));
  const set = (id: string, value?: Data) => setOrClear(of, "given", withData(given, [id], value)!);
  /** An axis takes several values, and anything else the last that was chosen. */
  const choose = (id: string, values: string[]) =>
    set(id, isAxis(id) && values.length ? values : values.at(-1));
  const free = choices.filter(([id]) => !Object.keys(given).some((each) => sameKey(each, id)));
  return (
    <>
      <h3>Assume or narrow</h3>
      <p class="hint">
        Whatever the grid does not name has its usual value. Here you can give it another, or print
        only some rows or columns.
      </p>
      <div class="fields">
        {Object.entries(given).map(([id, value]) => {
          const [input, label] = [inputCalled(id), labelOf(choices, id)];
          return input ? (
            <Chips
              key={id}
              label={label}
              names={[value].flat().map(textOf)}
              choices={asChoices(input.options)}
              onNames={(values) => choose(id, values)}
            />
          ) : (
            <div key={id} class="row wide">
              <Field label={label}>
                <ValuesTyping value={value} onValue={(typed) => set(id, typed)} />
              </Field>
              <button class="quiet" onClick={() => set(id)}>
                Take {label} out
              </button>
            </div>
          );
        })}
        <Select
          aria-label="Assume or narrow"
          acts
          value=""
          choices={[["", "Choose what…"], ...free]}
          onChoose={(id) => choose(id, [inputCalled(id)?.default ?? "1"])}
        />
      </div>
    </>
  );
}
