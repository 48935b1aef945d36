// One of a list of rules or inputs: its name, its main field, and details that open.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Problems } from "../forms/fields";
import { ThingButtons } from "../forms/things";
import { titleOfThing } from "../ruleset/subjects";
import { type Section, type Thing, problemsAt, thingsIn } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import { spot } from "../shell/navigation";

const MOST_SHOWN = 100;

/** For an element whose first field takes the focus when a link or a new thing leads to it. */
export function useArrival<Own extends HTMLElement>(section: string, id: string) {
  const element = useRef<Own>(null);
  const isWanted = spot.value.section === section && sameKey(spot.value.id, id);
  useEffect(() => {
    if (!isWanted) return;
    element.current!.querySelector<HTMLElement>(".cm-content, input, textarea")?.focus();
    element.current!.scrollIntoView({ block: "center" });
  }, [isWanted && spot.value]);
  return element;
}

interface Props {
  section: Section;
  thing: Thing;
  children: ComponentChildren;
  details: ComponentChildren;
}

export function Entry({ section, thing, children, details }: Props) {
  const [isOpen, setOpen] = useState(false);
  const title = titleOfThing(thing);
  return (
    <li ref={useArrival<HTMLLIElement>(section, thing.id)}>
      <div class="entry-head">
        <h3>{title}</h3>
        <code title="What formulas call it">{thing.id}</code>
        <button
          class="quiet"
          aria-expanded={isOpen}
          aria-label={`Details of ${title}`}
          onClick={() => setOpen(!isOpen)}
        >
          Details
        </button>
      </div>
      {children}
      <Problems of={problemsAt([section, thing.id])} />
      {isOpen && (
        <div class="fields">
          {details}
          <div class="row wide">
            <ThingButtons section={section} thing={thing} />
          </div>
        </div>
      )}
    </li>
  );
}

/** A long list shows its first things, and can be searched for the others. */
export function Entries({
  section,
  draw,
}: {
  section: Section;
  draw(thing: Thing): ComponentChildren;
}) {
  const [sought, setSought] = useState("");
  const things = thingsIn(section);
  const isWanted = ({ id }: Thing) => sameKey(id, spot.value.id);
  const found = things.filter(
    (thing) =>
      isWanted(thing) ||
      `${thing.id} ${titleOfThing(thing)}`.toLowerCase().includes(sought.toLowerCase()),
  );
  const shown = found.filter((thing, at) => at < MOST_SHOWN || isWanted(thing));
  return (
    <>
      {(things.length > 12 || sought) && (
        <input
          type="search"
          aria-label="Find by name"
          placeholder="Find by name"
          data-own-undo
          onInput={({ currentTarget }) => setSought(currentTarget.value.trim())}
        />
      )}
      <ul class="entries">{shown.map(draw)}</ul>
      {shown.length < found.length && (
        <p class="hint">There are {found.length - shown.length} more. Find them by name.</p>
      )}
    </>
  );
}
