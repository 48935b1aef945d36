// The controls of the forms. Each shows one key of a subject, and changes it at once.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Subject, isYes, setOrClear } from "../ruleset/subjects";
import { type Marked, namesOf, textOf } from "../ruleset/things";
import { type Data, sameKey } from "../ruleset/yaml_data";
import "./forms.css";

const MOST_CHOICES = 1000;

export interface FieldProps {
  of: Subject;
  /** The key. */
  name: string;
  label: string;
  /** What holds while the field is empty. */
  usual?: string;
}

/** A value as the ruleset writes it, and as the user reads it. */
export type Choice = [value: string, label: string];

export function Field(props: { label: string; wide?: boolean; children: ComponentChildren }) {
  return (
    <label class={props.wide ? "field wide" : "field"}>
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

interface TypingProps {
  value: string;
  onText(text: string): void;
  lines?: number;
  placeholder?: string;
  "aria-label"?: string;
}

/** While the user types, it shows their own text, of which the ruleset may keep a tidier form. */
export function Typing({ value, onText, lines, ...more }: TypingProps) {
  const [typed, setTyped] = useState<{ text: string; kept?: string } | null>(null);
  if (typed) typed.kept ??= value;
  const props = {
    ...more,
    value: typed?.kept === value ? typed.text : value,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      onText(currentTarget.value);
      setTyped({ text: currentTarget.value });
    },
    onBlur: () => setTyped(null),
  };
  return lines ? <textarea rows={lines} {...props} /> : <input type="text" {...props} />;
}

export function TextField(props: FieldProps & { wide?: boolean; lines?: number }) {
  const { of, name, label, usual, wide, lines } = props;
  const kept = (text: string) => text.trim() + (text.trim().includes("\n") ? "\n" : "");
  return (
    <Field label={label} wide={wide || Boolean(lines)}>
      <Typing
        value={lines ? textOf(of.keys[name]).trim() : textOf(of.keys[name]).replace(/\n/g, " ")}
        onText={(text) => setOrClear(of, name, kept(text))}
        lines={lines}
        placeholder={usual}
      />
    </Field>
  );
}

export function Flag(props: Omit<FieldProps, "usual"> & { usual?: boolean }) {
  const { of, name, label, usual = false } = props;
  const set = (isOn: boolean) =>
    of.set(name, isOn === isYes(of.inherited[name], usual) ? undefined : isOn ? "yes" : "no");
  return (
    <label class="flag">
      <input
        type="checkbox"
        checked={isYes(of.keys[name], usual)}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />{" "}
      {label}
    </label>
  );
}

interface SelectProps {
  value: string;
  choices: Choice[];
  onChoose(value: string): void;
  name?: string;
  /** A choice does something, so an arrow key opens the list in place of choosing the next. */
  acts?: boolean;
  "aria-label"?: string;
}

/** A value that is none of the choices is shown too, since it is what the ruleset says. */
export function Select({ value, choices, onChoose, acts, ...more }: SelectProps) {
  function openByArrows(event: KeyboardEvent) {
    const select = event.currentTarget as HTMLSelectElement;
    if (!acts || !select.showPicker || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    select.showPicker();
  }
  const chosen = choices.find(([each]) => sameKey(each, value));
  return (
    <select
      {...more}
      value={chosen?.[0] ?? value}
      onKeyDown={openByArrows}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    >
      {(chosen ? choices : [[value, value], ...choices]).map(([each, label]) => (
        <option value={each}>{label}</option>
      ))}
    </select>
  );
}

/** An inherited choice can be changed, but the format has no way to take it back. */
export function ChoiceField({
  of,
  name,
  label,
  usual,
  choices,
}: FieldProps & { choices: Choice[] }) {
  const none: Choice[] = usual && !(name in of.inherited) ? [["", usual]] : [];
  return (
    <Field label={label}>
      <Select
        value={textOf(of.keys[name])}
        choices={[...none, ...choices]}
        onChoose={(value) => of.set(name, value || undefined)}
      />
    </Field>
  );
}

interface ChipsProps {
  label: string;
  names: string[];
  choices: Choice[];
  onNames(names: string[]): void;
  usual?: string;
  children?: ComponentChildren;
}

export const labelOf = (choices: Choice[], name: string) =>
  choices.find(([each]) => sameKey(each, name))?.[1] ?? name;

/** Several choices, in order. */
export function Chips({ label, names, choices, onNames, usual, children }: ChipsProps) {
  const others = choices.filter(([each]) => !names.some((name) => sameKey(name, each)));
  function remove(button: HTMLElement, at: number) {
    button.parentElement!.querySelector("select")!.focus();
    onNames(names.toSpliced(at, 1));
  }
  return (
    <div class="field wide" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="chips">
        {names.map((name, at) => (
          <button
            type="button"
            class="chip"
            aria-label={`Take ${labelOf(choices, name)} out`}
            onClick={({ currentTarget }) => remove(currentTarget, at)}
          >
            {labelOf(choices, name)} <span aria-hidden="true">×</span>
          </button>
        ))}
        <Select
          aria-label={`Add to ${label}`}
          acts
          value=""
          choices={[["", "Add…"], ...others]}
          onChoose={(name) => name && onNames([...names, name])}
        />
        {!names.length && usual && <span class="hint">{usual}</span>}
        {children}
      </div>
    </div>
  );
}

export function NamesField({ of, name, ...props }: FieldProps & { choices: Choice[] }) {
  const set = (names: string[]) => setOrClear(of, name, names.length === 1 ? names[0] : names);
  return <Chips {...props} names={namesOf(of.keys[name])} onNames={set} />;
}

export function Problems({ of }: { of: Marked[] }) {
  return (
    <>
      {of.slice(0, 20).map(({ message, isError }) => (
        <p class={`problem ${isError ? "error" : "warning"}`}>{message}</p>
      ))}
    </>
  );
}

/** Values with commas between them, or semicolons if one has a comma. Without either, it is text. */
export function valuesIn(text: string): Data {
  const parts = text.split(text.includes(";") ? ";" : ",").map((each) => each.trim());
  return parts.length > 1 ? parts.filter(Boolean) : parts[0];
}

export function ValuesTyping(props: {
  value?: Data;
  onValue(value: Data): void;
  "aria-label"?: string;
}) {
  const { value, onValue, ...more } = props;
  const values = Array.isArray(value) ? value.map(textOf) : undefined;
  const mark = values?.some((each) => each.includes(",")) ? ";" : ",";
  const shown = values
    ? values.join(`${mark} `) + (values.length === 1 ? mark : "")
    : textOf(value);
  return <Typing {...more} value={shown} onText={(text) => onValue(valuesIn(text))} />;
}

export const asChoices = (names: string[]): Choice[] =>
  [...new Set(names)]
    .filter(Boolean)
    .slice(0, MOST_CHOICES)
    .map((name) => [name, name]);
