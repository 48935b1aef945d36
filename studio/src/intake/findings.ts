// What Python finds in the brought files. Its side is generator/trekwright/studio/intake.py.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Problem } from "../engine/messages";
import { ask } from "../engine/python";
import { openedId, rulesetText } from "../project/current";
import type { Section } from "../ruleset/things";
import { review } from "./review";

export interface Remarks {
  errors: Problem[];
  warnings: Problem[];
}

export type Clash = { title: string; canReplace: boolean } | null;

export interface FoundTable extends Remarks {
  key: string;
  id: string;
  title: string;
  /** "none" if it is not rolled, and "" if it is rolled by weights or cannot be read. */
  dice: string;
  /** "" if it has no columns to choose about. */
  columns: string;
  rowCount: number;
  /** The header and the first rows, or all of them if it has errors. */
  rows: { cells: string[]; line: number }[];
  clash: Clash;
}

export interface Source extends Remarks {
  path: string;
  statesItsRows: boolean;
  tables: FoundTable[];
}

export interface MapProposal {
  hexCount: number;
  terrains: string[];
  legend: { words: string; terrain: string; hexCount: number; isGuess: boolean }[];
  paths: { kind: string; given: [string, string] | null }[];
  inputs: { id: string; title: string; options: string[] }[];
  /** "" if the game counts in hexes. */
  scale: string;
  unit: string;
}

export interface FoundMap extends Remarks {
  path: string;
  id: string;
  title: string;
  plainTitle: string;
  clash: Clash;
  replaces: boolean;
  proposal: MapProposal | null;
}

export interface Findings {
  /** The ruleset's, with the tables added. */
  text: string;
  newIds: string[];
  sources: Source[];
  maps: FoundMap[];
  /** If the project is to extend a game, for the sake of a map. */
  adoption: { error: string; renamed: { section: Section; old: string; new: string }[] } | null;
  unknown: string[];
}

export const findings = signal<Findings | null>(null);
/** Why there are none. */
export const refusal = signal("");
export const isReading = signal(false);

const files = computed(() => review.value?.files);
const question = computed(() => {
  if (!review.value?.files.size) return "";
  const { game, tables, maps } = review.value;
  // The rest of a map's choices need no new answer.
  const names = Object.entries(maps).map(([path, { title, isSkipped, replaces }]) => [
    path,
    { title, isSkipped, replaces },
  ]);
  return JSON.stringify({ text: rulesetText.value, game, tables, maps: Object.fromEntries(names) });
});

let reading = Promise.resolve();
let latest = 0;

/** Until the findings are those of the latest choice. */
export async function settled() {
  while (isReading.peek()) await reading;
}

export function followBroughtFiles() {
  const id = computed(() => review.value && openedId.value);
  effect(() => {
    id.value;
    findings.value = null;
  });
  effect(() => {
    files.value;
    question.value;
    untracked(readAgain);
  });
}

/** Of the questions that come while one is being answered, only the last is asked. */
export function readAgain() {
  const [own, asked] = [++latest, question.peek()];
  refusal.value = "";
  isReading.value = asked !== "";
  if (!asked) return;
  reading = reading.then(async () => {
    if (own !== latest) return;
    const answer = await ask<Findings>("intake.review", JSON.parse(asked)).catch((x: Error) => x);
    if (own !== latest) return;
    findings.value = answer instanceof Error ? null : answer;
    refusal.value = answer instanceof Error ? answer.message : "";
    isReading.value = false;
  });
}
