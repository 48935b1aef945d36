// The place to choose files or to paste.

import "./intake.css";

import { useSignal } from "@preact/signals";
import { FileButton } from "../shell/FileButton";
import { attempt } from "../shell/notices";
import { takeChosen, takePasted } from "./arrivals";
import { takeText } from "./take_files";

export function Bring({ isMain = true }) {
  const typed = useSignal("");

  function readTyped() {
    void attempt(() => takeText(typed.value));
    typed.value = "";
  }

  return (
    <div class="bring">
      <div class="row">
        <FileButton class={isMain ? "primary" : ""} onFiles={takeChosen}>
          Choose files
        </FileButton>
        <FileButton isForFolder onFiles={takeChosen}>
          Choose a folder
        </FileButton>
      </div>
      <textarea
        aria-label="Paste a table"
        placeholder="Or paste here: cells from a spreadsheet, a table from a PDF, or a list with one result on each line."
        rows={3}
        data-own-undo
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onPaste={(event) => typed.value.trim() || takePasted(event)}
      />
      {typed.value.trim() && <button onClick={readTyped}>Read this table</button>}
    </div>
  );
}
