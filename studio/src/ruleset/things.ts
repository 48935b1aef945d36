// The ruleset as the forms see it: sections of things, each with keys. They read and write its text
// through this alone, so the forms and the text view are always in step.

import { computed } from "@preact/signals";
import { isMap } from "yaml";
import type { Problem } from "../engine/messages";
import { outline, report } from "../engine/results";
import { changeFiles, rulesetText } from "../project/current";
import { type Content, RULESET } from "../project/types";
import {
  type Data,
  type Keys,
  type Path,
  dataAt,
  dataOf,
  isKeys,
  parsed,
  sameKey,
} from "./yaml_data";
import { linesAt, withValue } from "./yaml_edits";

/** The key that a thing of each section may be written as, alone: `speed: 3` is `speed: {is: 3}`. */
const SHORT_KEYS = {
  tables: "rows",
  inputs: "values",
  rules: "is",
  notes: "text",
  maps: "file",
  grids: "",
  flowers: "",
  forms: "",
};
export type Section = keyof typeof SHORT_KEYS;
const RESERVED = ["and", "or", "not", "is", "yes", "no", "na", "any", "otherwise"];

export interface Thing {
  id: string;
  /** Its own, over those that it inherits. */
  keys: Keys;
  isInherited: boolean;
}

/** The ruleset's own keys. While its text cannot be read, no form can be used. */
export const own = computed(() => {
  const { contents, errors } = parsed(rulesetText.value);
  return errors.length || !isMap(contents) ? null : (dataOf(contents) as Keys);
});

/** The value at a path, in this ruleset or else in what it extends. */
export function valueAt(path: Path): Data | undefined {
  return dataAt(own.value ?? {}, path) ?? dataAt(outline.value?.inherited, path);
}

export const textOf = (data: Data | undefined) => (typeof data === "string" ? data : "");

/** Names, whether they were written `[a, b]` or `a, b`. */
export function namesOf(data: Data | undefined): string[] {
  return [data ?? []]
    .flat()
    .flatMap((each) => textOf(each).split(","))
    .map((name) => name.trim())
    .filter(Boolean);
}

/** A mapping's entries, with their keys in lower case. */
export function keysOf(data: Data | undefined): Keys {
  const entries = Object.entries(isKeys(data) ? data : {});
  return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
}

export function longForm(section: Section, data: Data | undefined): Keys {
  const isShort = data !== undefined && !isKeys(data) && SHORT_KEYS[section];
  return isShort ? { [SHORT_KEYS[section]]: data } : keysOf(data);
}

/** What is inherited comes first. */
export function thingsIn(section: Section): Thing[] {
  const [inherited, written] = [
    dataAt(outline.value?.inherited, [section]),
    dataAt(own.value ?? {}, [section]),
  ].map((each) => (isKeys(each) ? each : {}));
  const removed = namesOf(dataAt(own.value ?? {}, ["remove"]));
  const things = new Map<string, Thing>();
  for (const [id, keys] of Object.entries(inherited)) {
    if (!removed.some((each) => sameKey(each, id)))
      things.set(id.toLowerCase(), { id, keys: longForm(section, keys), isInherited: true });
  }
  for (const [id, keys] of Object.entries(written)) {
    const older = things.get(id.toLowerCase());
    things.set(id.toLowerCase(), {
      id,
      keys: { ...older?.keys, ...longForm(section, keys) },
      isInherited: Boolean(older),
    });
  }
  return [...things.values()];
}

/** An id made from a title, which nothing in the ruleset has. */
export function freeId(title: string): string {
  const words = title
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  const stem = words.join("_").replace(/^(?=\p{N})/u, "n");
  const taken = new Set([
    ...RESERVED,
    ...Object.keys(outline.value?.functions ?? {}),
    ...Object.keys(keysOf(dataAt(own.value ?? {}, ["rulings"]))),
    ...Object.keys(keysOf(outline.value?.inherited.rulings)),
    ...namesOf(dataAt(own.value ?? {}, ["remove"])).map((id) => id.toLowerCase()),
    ...(Object.keys(SHORT_KEYS) as Section[]).flatMap(thingsIn).map(({ id }) => id.toLowerCase()),
  ]);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}_${number}`;
  return id;
}

/** Several changes to the ruleset, which `edit` makes one step. */
export class Draft {
  text = rulesetText.peek();
  /** Other files to change with it. One with no content is removed. */
  readonly files = new Map<string, Content | null>();

  #ownAt(path: Path): Data | undefined {
    return dataAt(dataOf(parsed(this.text).contents), path);
  }

  /** With no value, the key is removed. */
  set(path: Path, value: Data | undefined) {
    this.text = withValue(this.text, path, value);
  }

  /** Sets or removes some keys of a thing, which is made if it is new or only inherited. */
  setKeys(section: Section, id: string, keys: Record<string, Data | undefined>) {
    const written = this.#ownAt([section, id]);
    if (isKeys(written)) {
      for (const [key, value] of Object.entries(keys)) this.set([section, id, key], value);
      return;
    }
    if (Object.values(keys).every((value) => value === undefined) && written === undefined) return;
    const entries = Object.entries({ ...longForm(section, written), ...keys }).filter(
      (entry): entry is [string, Data] => entry[1] !== undefined,
    );
    const isShort = entries.length === 1 && entries[0][0] === SHORT_KEYS[section];
    this.set([section, id], isShort ? entries[0][1] : Object.fromEntries(entries));
  }

  /** It leaves the screen's panels, the sheet and the turn too. */
  remove(section: Section | "rulings", { id, isInherited }: Omit<Thing, "keys">) {
    this.set([section, id], undefined);
    if (isInherited) this.set(["remove"], [...namesOf(this.#ownAt(["remove"])), id]);
    const leave = (path: Path) => {
      const names = namesOf(this.#ownAt(path));
      const others = names.filter((name) => !sameKey(name, id));
      if (others.length < names.length) this.set(path, others);
      return names.length > 0 && !others.length;
    };
    // A grid may share its id with a rule.
    if (["tables", "inputs", "rules"].includes(section)) {
      for (const key of ["roll", "reset", "show", "almanac"]) leave(["turn", key]);
      leave(["trip", "totals"]);
    }
    if (["inputs", "rules", "rulings"].includes(section)) return;
    leave(["sheet"]);
    const screen = this.#ownAt(["screen"]);
    for (const [at, panel] of Array.isArray(screen) ? [...screen.entries()].reverse() : []) {
      if (leave(isKeys(panel) ? ["screen", at, "show"] : ["screen", at]))
        this.set(["screen", at], undefined);
    }
  }

  /** Where a ruleset lays out its own pages, a new thing prints only if it is listed. */
  print(ids: string[]) {
    const [sheet, screen] = [this.#ownAt(["sheet"]), this.#ownAt(["screen"])];
    if (sheet !== undefined) this.set(["sheet"], [...namesOf(sheet), ...ids]);
    if (Array.isArray(screen) && screen.length)
      this.set(["screen"], [...screen, ...ids.map((id) => [id])]);
  }
}

/** Quick edits with the same `run`, such as the letters typed in one field, are undone together. */
export function edit(change: (draft: Draft) => void, run = "") {
  const draft = new Draft();
  change(draft);
  changeFiles([...draft.files, [RULESET, draft.text]], run);
}

export type Marked = Problem & { isError: boolean };

/** All that `check` says, the errors first. */
export const allProblems = computed<Marked[]>(() => [
  ...report.value.errors.map((each) => ({ ...each, isError: true })),
  ...report.value.warnings.map((each) => ({ ...each, isError: false })),
]);

/** What `check` says about the lines at a path. */
export function problemsAt(path: Path): Marked[] {
  const all = allProblems.value;
  const [first, last] = (all.length && linesAt(rulesetText.value, path)) || [0, -1];
  return all.filter(({ file, line }) => file === RULESET && first <= line && line <= last);
}
