// What can be typed next in a formula. The names come from Python's outline.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { outline } from "../engine/results";
import { inputCalled } from "../forms/things";
import { titleOfThing } from "../ruleset/subjects";
import { thingsIn } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";

const NAME = "[\\p{L}_][\\p{L}\\p{N}_]*";
const WORDS = ["and", "or", "not", "is", "yes", "no", "na"];
const SECTIONS = { tables: "table", inputs: "input", rules: "rule" } as const;

export function completions({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(0, pos);
  const outsideText = before.replace(/'[^']*'|"[^"]*"/g, (text) => " ".repeat(text.length));
  const opened = outsideText.search(/['"]/);
  if (opened >= 0) {
    const quote = before[opened];
    const closing = state.sliceDoc(pos, pos + 1) === quote ? "" : quote;
    const options = rowNames(outsideText.slice(0, opened)).map((label) => {
      const apply = label + closing;
      return { label, apply };
    });
    return { from: opened + 1, options: options.filter(({ label }) => !label.includes(quote)) };
  }
  const word = new RegExp(`(?:${NAME})?$`, "u").exec(before)!;
  const from = word.index;
  const owner = new RegExp(`(${NAME})(?:\\[[^[\\]]*\\])?\\.$`, "u").exec(before.slice(0, from));
  if (owner) return { from, options: columnsOf(owner[1]).map((label) => ({ label })) };
  return word[0] || explicit ? { from, options: names() } : null;
}

function columnsOf(id: string): string[] {
  return (
    Object.entries(outline.peek()?.columns ?? {}).find(([each]) => sameKey(each, id))?.[1] ?? []
  );
}

/** Those of the last input that was named, or else of all. */
function rowNames(before: string): string[] {
  const named = (before.match(new RegExp(NAME, "gu")) ?? []).map(inputCalled).findLast(Boolean);
  const inputs = named ? [named] : (outline.peek()?.inputs ?? []);
  return [...new Set(inputs.flatMap(({ options }) => options))];
}

function names(): Completion[] {
  const things = Object.entries(SECTIONS).flatMap(([section, kind]) =>
    thingsIn(section as keyof typeof SECTIONS).map((thing) => ({
      label: thing.id,
      detail: thing.keys.title ? `${kind}: ${titleOfThing(thing)}` : kind,
      boost: 1,
    })),
  );
  const functions = Object.entries(outline.peek()?.functions ?? {}).map(([label, detail]) => ({
    label,
    detail,
    apply: `${label}(`,
  }));
  return [...things, ...functions, ...WORDS.map((label) => ({ label, boost: -1 }))];
}
