// The parts that the forms of tables, notes and grids share.

import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { outline } from "../engine/results";
import { type Subject, isYes, titleKeys, titleOfThing } from "../ruleset/subjects";
import {
  type Section,
  type Thing,
  edit,
  freeId,
  own,
  problemsAt,
  thingsIn,
} from "../ruleset/things";
import { type Keys, dataAt, sameKey } from "../ruleset/yaml_data";
import { goTo, spot } from "../shell/navigation";
import { type Choice, Flag, TextField } from "./fields";

export function thingAtSpot(section: Section): Thing | undefined {
  const { section: open, id } = spot.value;
  return open === section ? thingsIn(section).find((each) => sameKey(each.id, id)) : undefined;
}

export const open = (section?: string, id?: string) => goTo({ tab: spot.peek().tab, section, id });

/** For when the control that had the focus is gone. */
export const focusTab = () =>
  document.querySelector<HTMLElement>("[role=tab][aria-selected=true]")?.focus();

/** Adds a thing with an id made from its title, and opens it. */
export function addThing(section: Section, title: string, keys: Keys) {
  const id = freeId(title);
  edit((draft) => {
    draft.setKeys(section, id, { ...titleKeys(id, title), ...keys });
    if (section !== "rules" && section !== "inputs") draft.print([id]);
  });
  open(section, id);
}

/** One of the views of a tab, with the top-level keys that it edits. */
interface Part {
  name: string;
  View: FunctionComponent;
  sections: string[];
}

export const partAtSpot = (parts: Part[]) =>
  parts.find(({ sections }) => sections.includes(spot.value.section!)) ?? parts[0];

export function Parts({ label, parts }: { label: string; parts: Part[] }) {
  const current = partAtSpot(parts);
  return (
    <>
      <nav class="parts" aria-label={label}>
        {parts.map(({ name, sections }) => (
          <button aria-current={name === current.name} onClick={() => open(sections[0])}>
            {name}
            {sections.some((each) => problemsAt([each]).some(({ isError }) => isError)) && (
              <b aria-label="has a mistake"> !</b>
            )}
          </button>
        ))}
      </nav>
      <h2 class="unseen">{current.name}</h2>
    </>
  );
}

/** Two things may have one title, and are then told apart by their ids. */
export function choicesOf(things: Thing[]): Choice[] {
  const counts = new Map<string, number>();
  for (const title of things.map(titleOfThing)) counts.set(title, (counts.get(title) ?? 0) + 1);
  return things.map((thing) => {
    const title = titleOfThing(thing);
    return [thing.id, counts.get(title)! > 1 ? `${title} (${thing.id})` : title];
  });
}

export const ruleChoices = () => choicesOf(thingsIn("rules"));

/** Whatever can vary: inputs, lists and roll tables. */
export function inputChoices(): Choice[] {
  const isMatchTable = ({ id }: Thing) => printedKind(id) === "MatchTable";
  const tables = thingsIn("tables").filter((each) => !each.keys.match && !isMatchTable(each));
  return choicesOf([...tables, ...thingsIn("inputs")]);
}

export const inputCalled = (id: string) => outline.value?.inputs.find((x) => sameKey(x.id, id));
export const printedKind = (id: string) =>
  outline.value?.printed.find((each) => each.id === id)?.kind;

export function ThingCards(props: { section: Section; about(thing: Thing): string }) {
  const { section, about } = props;
  const ownFirst = thingsIn(section).toSorted((a, b) => +a.isInherited - +b.isInherited);
  return (
    <ul class="cards thing-cards">
      {ownFirst.map((thing) => {
        const problem = problemsAt([section, thing.id]).find(({ isError }) => isError);
        const marks = [
          about(thing),
          isYes(thing.keys.secret) && "secret",
          !isYes(thing.keys.print, true) && "not printed",
          thing.isInherited && (isOverridden(section, thing) ? "changed" : "inherited"),
        ];
        return (
          <li key={thing.id}>
            <button onClick={() => open(section, thing.id)}>
              <b>{titleOfThing(thing)}</b>
              <span>{marks.filter(Boolean).join(" · ")}</span>
              {problem && <span class="has-mistake">Has a mistake</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

const isOverridden = (section: Section, { id }: Thing) =>
  dataAt(own.value ?? {}, [section, id]) !== undefined;

/** Remove, and for what house rules have changed, a way back. */
export function ThingButtons({ section, thing }: { section: Section; thing: Thing }) {
  const title = titleOfThing(thing);
  function remove() {
    edit((draft) => draft.remove(section, thing));
    open(section);
    focusTab();
  }
  return (
    <>
      {thing.isInherited && isOverridden(section, thing) && (
        <button class="quiet" onClick={() => edit((x) => x.set([section, thing.id], undefined))}>
          Restore the original
        </button>
      )}
      <button class="quiet" aria-label={`Remove ${title}`} onClick={remove}>
        Remove
      </button>
    </>
  );
}

interface PageProps {
  section: Section;
  thing: Thing;
  /** The words on the way back to the list. */
  back: string;
  children: ComponentChildren;
}

/** One thing, open in place of the list. */
export function ThingPage({ section, thing, back, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.closest(".tab-panel")!.scrollTop = 0;
    if (!document.activeElement?.closest("[role=tab]")) heading.current!.focus();
  }, []);
  function leave() {
    open();
    focusTab();
  }
  return (
    <div class="sheet form">
      <div class="row thing-head">
        <button onClick={leave}>
          <span aria-hidden="true">‹ </span>
          {back}
        </button>
        <h2 ref={heading} tabIndex={-1}>
          {titleOfThing(thing)}
        </h2>
        <ThingButtons section={section} thing={thing} />
      </div>
      {children}
    </div>
  );
}

export function TitleField({ of, thing }: { of: Subject; thing: Thing }) {
  const usual = titleOfThing({ ...thing, keys: {} });
  return <TextField of={of} name="title" label="Title" usual={usual} wide />;
}

export function PrintedFields({ of, thing }: { of: Subject; thing: Thing }) {
  const { secret } = of.keys;
  const hasSecretColumns = secret && !/^(yes|no|true|false)$/i.test(`${secret}`);
  return (
    <>
      <TitleField of={of} thing={thing} />
      <TextField of={of} name="note" label="A line beneath it" wide />
      <div class="row wide">
        {!hasSecretColumns && (
          <Flag of={of} name="secret" label="Secret: keep it from the players" />
        )}
        <Flag of={of} name="print" label="Print it when the layout is automatic" usual />
      </div>
    </>
  );
}
