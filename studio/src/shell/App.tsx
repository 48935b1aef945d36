import { useEffect } from "preact/hooks";
import { listenForFiles } from "../intake/arrivals";
import { openedId, project, redo, undo } from "../project/current";
import { dismiss, notices } from "./notices";
import { Start } from "./Start";
import { Workbench } from "./Workbench";

export function App() {
  useEffect(() => {
    addEventListener("keydown", undoByItsKeys);
    listenForFiles();
  }, []);
  return (
    <>
      {project.value ? <Workbench key={openedId.value} /> : <Start />}
      <div class="notices" role="alert">
        {notices.value.map((words) => (
          <p key={words}>
            <span>{words}</span>
            <button onClick={() => dismiss(words)}>Dismiss</button>
          </p>
        ))}
      </div>
    </>
  );
}

/** A field that is not part of the project, marked `data-own-undo`, keeps the browser's undo. */
function undoByItsKeys(event: KeyboardEvent) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if (!project.peek() || (event.target as Element).closest?.("[data-own-undo], dialog")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
