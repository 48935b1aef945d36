// What a form is about: a thing, or a part of the ruleset such as its turn. Its fields are keys.

import { outline } from "../engine/results";
import {
  type Draft,
  type Section,
  type Thing,
  edit,
  keysOf,
  longForm,
  own,
  textOf,
} from "./things";
import { type Data, type Keys, type Path, dataAt, isKeys } from "./yaml_data";

export interface Subject {
  /** Its own, over those that it inherits. */
  keys: Keys;
  inherited: Keys;
  /** With no value, the key is no longer written, so what is inherited holds again. */
  set(key: string, value: Data | undefined): void;
}

function subject(
  path: Path,
  keys: Keys,
  inherited: Keys,
  write: (draft: Draft, key: string, value: Data | undefined) => void,
): Subject {
  return {
    keys,
    inherited,
    set(key, value) {
      const isAsInherited = JSON.stringify(value) === JSON.stringify(inherited[key]);
      // Only typing runs together in Undo. Each choice from a list is a step of its own.
      const isTyped = document.activeElement?.matches("[type=text], textarea, .cm-content");
      edit(
        (draft) => write(draft, key, isAsInherited ? undefined : value),
        isTyped ? [...path, key].join(" ") : "",
      );
    },
  };
}

export function thingSubject(section: Section, { id, isInherited }: Thing): Subject {
  const older = isInherited
    ? longForm(section, dataAt(outline.value?.inherited, [section, id]))
    : {};
  const written = longForm(section, dataAt(own.value ?? {}, [section, id]));
  const inherited = { ...older };
  if (section === "tables" && (written.rows || written.file)) {
    // These say how rows are written, so new rows do not inherit them.
    delete inherited.weights;
    if (isYes(inherited.links)) delete inherited.links;
  }
  const keys = { ...inherited, ...written };
  return subject([section, id], keys, inherited, (draft, key, value) => {
    const isLastOverride = isInherited && value === undefined && `${Object.keys(written)}` === key;
    if (isLastOverride) draft.set([section, id], undefined);
    else draft.setKeys(section, id, { [key]: value });
  });
}

/** The keys at a path, which may lead inside a thing only if that thing is not inherited. */
export function partSubject(path: Path, inherits = true): Subject {
  const inherited = inherits ? keysOf(dataAt(outline.value?.inherited, path)) : {};
  const keys = { ...inherited, ...keysOf(dataAt(own.value ?? {}, path)) };
  return subject(path, keys, inherited, (draft, key, value) => draft.set([...path, key], value));
}

/** Empty text or an empty list is written only where it has something inherited to override. */
export function setOrClear(subject: Subject, key: string, value: Data) {
  const isEmpty = (isKeys(value) ? Object.keys(value) : value).length === 0;
  subject.set(key, isEmpty && !(key in subject.inherited) ? undefined : value);
}

export function isYes(data: Data | undefined, usual = false): boolean {
  return data === undefined ? usual : /^(yes|true)$/i.test(textOf(data));
}

/** What readers call it. */
export function titleOfThing({ id, keys }: Pick<Thing, "id" | "keys">): string {
  const words = id.replaceAll("_", " ").trim();
  return textOf(keys.title).trim() || words.charAt(0).toUpperCase() + words.slice(1);
}

/** The key `title`, unless the id says the same. */
export function titleKeys(id: string, title: string): Keys {
  return titleOfThing({ id, keys: {} }) === title.trim() ? {} : { title: title.trim() };
}
