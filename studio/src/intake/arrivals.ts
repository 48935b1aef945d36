// The three ways in which files arrive: dropped, chosen and pasted.

import { attempt } from "../shell/notices";
import { filesChosen, filesDropped } from "./dropped";
import { takeFiles, takeText } from "./take_files";

export function listenForFiles() {
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", takeDropped, { capture: true });
  addEventListener("paste", (event) => {
    const target = event.target as Element;
    const isForAField = target.closest?.("input, textarea, [contenteditable], [role=grid], dialog");
    if (!isForAField && !event.defaultPrevented) takePasted(event);
  });
}

export function takeChosen(files: File[]) {
  void attempt(async () => takeFiles(await filesChosen(files)));
}

export function takePasted(event: ClipboardEvent) {
  const { files, types } = event.clipboardData!;
  const text = event.clipboardData!.getData("text/plain");
  // A spreadsheet adds a picture of the cells, and a file manager adds the files' names.
  const isText = text.trim() && (!files.length || types.includes("text/html"));
  if (!isText && !files.length) return;
  event.preventDefault();
  if (isText) void attempt(() => takeText(text));
  else takeChosen([...files]);
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

function takeDropped(event: DragEvent) {
  if (!hasFiles(event)) return;
  event.preventDefault();
  event.stopPropagation();
  void attempt(async () => takeFiles(await filesDropped(event.dataTransfer!)));
}
