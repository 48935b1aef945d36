// The known answers, which an edit of a table or a rule may well have outdated.

import { Problems, TextField } from "../forms/fields";
import { focusTab } from "../forms/things";
import { partSubject, titleOfThing } from "../ruleset/subjects";
import { edit, namesOf, own, problemsAt, textOf } from "../ruleset/things";
import { dataAt } from "../ruleset/yaml_data";
import { FormulaField } from "./Formula";

const nameOf = (id: string) => titleOfThing({ id, keys: {} });

export function Examples() {
  const examples = dataAt(own.value ?? {}, ["examples"]);
  const count = Array.isArray(examples) ? examples.length : 0;
  return (
    <>
      <p class="hint">
        These are tried after every edit, and the pages wait while one is wrong. If you meant to
        change the game, correct the answer or remove it. Add more under <code>examples</code> in
        Text.
      </p>
      <ul class="entries">
        {Array.from({ length: count }, (_, at) => (
          <Example at={at} isLast={count === 1} />
        ))}
      </ul>
    </>
  );
}

function Example({ at, isLast }: { at: number; isLast: boolean }) {
  const path = ["examples", at];
  const [of, given, expected] = [[], ["given"], ["expect"]].map((key) =>
    partSubject([...path, ...key], false),
  );
  const situation = [
    ...namesOf(of.keys.over).map((id) => `Every ${nameOf(id).toLowerCase()}`),
    ...Object.entries(given.keys).map(([id, value]) => `${nameOf(id)}: ${value}`),
  ];
  function remove() {
    edit((draft) => draft.set(isLast ? ["examples"] : path, undefined));
    focusTab();
  }
  return (
    <li>
      <div class="entry-head">
        <h3>{textOf(of.keys.title) || situation.join(" · ") || "With everything as usual"}</h3>
        <button class="quiet" aria-label={`Remove answer ${at + 1}`} onClick={remove}>
          Remove
        </button>
      </div>
      <div class="fields">
        {Object.keys(expected.keys).map((id) => (
          // A field that is emptied keeps its key, or it would vanish under the cursor.
          <TextField of={{ ...expected, inherited: expected.keys }} name={id} label={nameOf(id)} />
        ))}
        {"holds" in of.keys && (
          <FormulaField of={{ ...of, inherited: of.keys }} name="holds" label="This must hold" />
        )}
      </div>
      <Problems of={problemsAt(path)} />
    </li>
  );
}
