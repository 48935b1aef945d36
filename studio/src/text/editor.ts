// CodeMirror, as the text view and the formula fields both set it up. Undo is the project's own.

import { standardKeymap } from "@codemirror/commands";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const fromElsewhere = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [tags.string, tags.punctuation, tags.separator], color: "var(--rolled)" },
]);

export function mountEditor(
  parent: HTMLElement,
  doc: string,
  label: string,
  onEdit: (text: string) => void,
  more: Extension,
): EditorView {
  return new EditorView({
    parent,
    doc,
    extensions: [
      more,
      keymap.of(standardKeymap),
      syntaxHighlighting(COLOURS),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(fromElsewhere)))
          onEdit(state.doc.toString());
      }),
    ],
  });
}

/** Changes only the part that differs, so that the view stays where it is. */
export function showText(view: EditorView, text: string) {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, to, end] = [0, old.length, text.length];
  while (from < to && old[from] === text[from]) from++;
  while (to > from && end > from && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
  const cursor = view.hasFocus ? { selection: { anchor: end }, scrollIntoView: true } : {};
  view.dispatch({
    changes: { from, to, insert: text.slice(from, end) },
    annotations: fromElsewhere.of(true),
    ...cursor,
  });
}
