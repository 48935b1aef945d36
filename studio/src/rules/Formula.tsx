// A field for one formula, with completion.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FieldProps } from "../forms/fields";
import { setOrClear } from "../ruleset/subjects";
import { textOf } from "../ruleset/things";
import { mountEditor, showText } from "../text/editor";
import { completions } from "./completion";

interface Props {
  label: string;
  value: string;
  onText(text: string): void;
  usual?: string;
}

const onOneLine = (text: string) =>
  text.includes("\n") ? text.trim().replace(/\s*\n\s*/g, " ") : text;

export function Formula(props: Props) {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  const value = onOneLine(props.value);
  useLayoutEffect(() => {
    const extras = [
      autocompletion({ override: [completions], icons: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Enter", run: () => true, shift: () => true },
      ]),
      EditorView.clipboardInputFilter.of(onOneLine),
      EditorView.lineWrapping,
      props.usual ? placeholder(props.usual) : [],
    ];
    const onEdit = (text: string) => latest.current.onText(text);
    const own = (view.current = mountEditor(element.current!, value, props.label, onEdit, extras));
    return () => own.destroy();
  }, [props.label]);
  useLayoutEffect(() => showText(view.current!, value));
  return <div class="formula" ref={element} />;
}

export function FormulaField({ of, name, label, usual }: FieldProps) {
  return (
    <div class="field wide">
      <span>{label}</span>
      <Formula
        label={label}
        value={textOf(of.keys[name])}
        onText={(text) => setOrClear(of, name, text)}
        usual={usual}
      />
    </div>
  );
}
