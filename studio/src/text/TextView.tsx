// The project's files as text, with what is wrong marked on its lines.

import { indentLess, indentMore } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../engine/messages";
import { report } from "../engine/results";
import { changeFiles, project, textOf } from "../project/current";
import { RULESET } from "../project/types";
import { goTo, spot } from "../shell/navigation";
import { mountEditor, showText } from "./editor";

export function TextView() {
  const { files } = project.value!;
  const path = files.has(spot.value.id ?? "") ? spot.value.id! : RULESET;
  return (
    <div class="text-view">
      <div class="row toolbar">
        <label>
          File{" "}
          <select
            value={path}
            onChange={({ currentTarget }) => goTo({ tab: "Text", id: currentTarget.value })}
          >
            {[...files.keys()].sort().map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        {path !== RULESET && (
          <button onClick={() => changeFiles([[path, null]])}>Remove this file</button>
        )}
      </div>
      {typeof files.get(path) === "string" ? (
        <FileEditor key={path} path={path} />
      ) : (
        <p class="empty">This file is not text, so it cannot be edited here.</p>
      )}
    </div>
  );
}

function FileEditor({ path }: { path: string }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const text = () => textOf(project.value?.files.get(path));
    const indenting = keymap.of([
      { key: "Mod-]", run: indentMore },
      { key: "Mod-[", run: indentLess },
    ]);
    const extras = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      indenting,
      /\.ya?ml$/i.test(path) ? yaml() : [],
    ];
    const view = mountEditor(
      element.current!,
      text(),
      path,
      (typed) => changeFiles([[path, typed]], `text ${path}`),
      extras,
    );
    const lineAt = (line: number) =>
      view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));

    function marks(problems: Problem[], severity: Diagnostic["severity"]): Diagnostic[] {
      return problems
        .filter(({ file, line }) => file === path && line)
        .map(({ line, message }) => ({
          from: lineAt(line).from + lineAt(line).text.search(/\S|$/),
          to: lineAt(line).to,
          severity,
          message,
        }));
    }

    function showLine(line: number) {
      const { to } = lineAt(line);
      view.dispatch({
        selection: { anchor: to },
        effects: EditorView.scrollIntoView(lineAt(line).from, { y: "center" }),
      });
      view.focus();
    }

    const stops = [
      effect(() => showText(view, text())),
      effect(() =>
        view.dispatch(
          setDiagnostics(view.state, [
            ...marks(report.value.errors, "error"),
            ...marks(report.value.warnings, "warning"),
          ]),
        ),
      ),
      effect(() => void (spot.value.line && showLine(spot.value.line))),
      () => view.destroy(),
    ];
    return () => stops.forEach((stop) => stop());
  }, [path]);
  return <div ref={element} class="text-editor" />;
}
