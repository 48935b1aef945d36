// The controls of the forms. Each shows one key of a subject, and changes it at once.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Subject, isYes, setOrClear } from "../ruleset/subjects";
import { type Marked, namesOf, textOf } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import "./forms.css";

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
  required?: boolean;
  "aria-label"?: string;
}

/** A value that is none of the choices is shown too, since it is what the ruleset says. */
export function Select({ value, choices, onChoose, ...more }: SelectProps) {
  const chosen = choices.find(([each]) => sameKey(each, value));
  return (
    <select
      {...more}
      value={chosen?.[0] ?? value}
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

/** Several choices, in order. */
export function Chips({ label, names, choices, onNames, usual, children }: ChipsProps) {
  const labelOf = (name: string) => choices.find(([each]) => sameKey(each, name))?.[1] ?? name;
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
            aria-label={`Take ${labelOf(name)} out`}
            onClick={({ currentTarget }) => remove(currentTarget, at)}
          >
            {labelOf(name)} <span aria-hidden="true">×</span>
          </button>
        ))}
        <Select
          aria-label={`Add to ${label}`}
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
