// What the book left open, and how this game decides it.

import { outline } from "../engine/results";
import { Adding, type Kind } from "../forms/Adding";
import { type Choice, Field, Problems, Typing } from "../forms/fields";
import { focusTab, open } from "../forms/things";
import { type Subject, partSubject, titleOfThing } from "../ruleset/subjects";
import { edit, freeId, namesOf, own, problemsAt, textOf } from "../ruleset/things";
import { dataAt, sameKey } from "../ruleset/yaml_data";
import { useArrival } from "./Entry";

const nameOf = (id: string) => titleOfThing({ id, keys: {} });

export function rulingChoices(): Choice[] {
  const removed = namesOf(dataAt(own.value ?? {}, ["remove"]));
  return Object.keys(partSubject(["rulings"]).keys)
    .filter((id) => !removed.some((each) => sameKey(each, id)))
    .map((id) => [id, nameOf(id)]);
}

const RULING: Kind = {
  name: "a ruling",
  example: "Ferries",
  fields: (
    <Field label="What you decide" wide>
      <input name="text" required autocomplete="off" placeholder="A crossing takes two hours." />
    </Field>
  ),
  add(title, { text }) {
    const id = freeId(title);
    edit((draft) => draft.set(["rulings", id], text));
    open("rulings", id);
  },
};

export function Rulings() {
  const of = partSubject(["rulings"]);
  return (
    <>
      <p class="hint">
        When the book is silent and you decide, write it here, and choose it in a rule's details. It
        is then a footnote on every result that rests on it.
      </p>
      <Adding kinds={[RULING]} />
      <ul class="entries">
        {rulingChoices().map(([id]) => (
          <Ruling key={id} of={of} id={id} />
        ))}
      </ul>
    </>
  );
}

function Ruling({ of, id }: { of: Subject; id: string }) {
  function remove() {
    const isInherited = dataAt(outline.value?.inherited, ["rulings", id]) !== undefined;
    edit((draft) => draft.remove("rulings", { id, isInherited }));
    focusTab();
  }
  return (
    <li ref={useArrival<HTMLLIElement>("rulings", id)}>
      <div class="entry-head">
        <h3>{nameOf(id)}</h3>
        <code title="What a table's Ruling column calls it">{id}</code>
        <button class="quiet" aria-label={`Remove ${nameOf(id)}`} onClick={remove}>
          Remove
        </button>
      </div>
      <Typing
        aria-label={nameOf(id)}
        lines={2}
        value={textOf(of.keys[id]).trim()}
        onText={(text) => of.set(id, text.trim())}
      />
      <Problems of={problemsAt(["rulings", id])} />
    </li>
  );
}
