// Every format that needs no PDF engine, and the project itself.

import { useSignal } from "@preact/signals";
import type { Problem } from "../engine/messages";
import { ask } from "../engine/python";
import { project } from "../project/current";
import { saveFile, saveProjectZip } from "./saving";

/** By their names on the command line, each with its title and what to do with it. */
const FORMATS = {
  html: [
    "Phone companion",
    "Send this one page to your phone, and open it in the browser. It needs no network.",
  ],
  "foundry-module": [
    "Foundry module",
    "Unzip it into Foundry's Data/modules folder, restart Foundry, and tick it under Manage Modules.",
  ],
  foundry: [
    "Foundry roll tables",
    "Make an empty roll table, right-click it, choose Import Data, and pick one of these files.",
  ],
  roll20: [
    "Roll20 tables",
    "With the TableExport script installed, paste this text into the game's chat.",
  ],
  obsidian: [
    "Obsidian notes",
    "Put the notes in your vault, where the Dice Roller plugin rolls them.",
  ],
  pages: [
    "Screen and sheet",
    "Two pages that any browser prints at true size. For a PDF, press Print beside the pages.",
  ],
  markdown: ["Markdown reference", "The whole sheet, for a wiki or your notes."],
  homebrewery: ["Homebrewery", "Paste this text into a new brew, or into GM Binder."],
  csv: ["Spreadsheets", "Every grid and roll table as a CSV file."],
};
type Format = keyof typeof FORMATS;

interface Built {
  file: { name: string; base64: string } | null;
  lacking: Record<string, string>;
  warnings: Problem[];
}

export function Downloads() {
  const { players } = project.value!.settings;
  return (
    <div class="sheet">
      <h2>{players ? "Download the players' edition" : "Download"}</h2>
      <ul class="downloads">
        {Object.entries(FORMATS).map(([format, [title, help]]) => (
          <Download key={format} formats={[format as Format]} title={title} help={help} />
        ))}
        <Download
          formats={Object.keys(FORMATS) as Format[]}
          title="Everything"
          help="All of these in one zip."
        />
      </ul>
      <h2>Keep a copy</h2>
      <ul class="downloads">
        <li>
          <button onClick={saveProjectZip}>The project</button>
          <p>
            A zip of your own files, secrets included. Drop it on the studio to open it again, on
            any computer. Clearing this browser's data erases what is saved here.
          </p>
        </li>
      </ul>
    </div>
  );
}

function Download({ formats, title, help }: { formats: Format[]; title: string; help: string }) {
  const isWorking = useSignal(false);
  const remarks = useSignal<{ words: string; kind: string }[]>([]);

  async function download() {
    if (isWorking.value) return;
    const { settings } = project.peek()!;
    [isWorking.value, remarks.value] = [true, []];
    try {
      const built = await ask<Built>("downloads.build", { formats, settings });
      const lacking =
        formats.length === 1
          ? Object.values(built.lacking).map(
              (what) => `There is nothing to download: this project has ${what}.`,
            )
          : [];
      remarks.value = [...lacking, ...built.warnings.map(({ message }) => message)].map(
        (words) => ({ words, kind: "warning" }),
      );
      if (built.file) saveFile(built.file.name, bytesOf(built.file.base64));
    } catch (error) {
      remarks.value = [{ words: (error as Error).message, kind: "error" }];
    }
    isWorking.value = false;
  }

  return (
    <li>
      <button
        class={formats.length > 1 ? "primary" : ""}
        onClick={download}
        aria-busy={isWorking.value}
      >
        {title}
      </button>
      <p>{isWorking.value ? "Making it…" : help}</p>
      <div role="status">
        {remarks.value.map(({ words, kind }) => (
          <p key={words} class={`problem ${kind}`}>
            {words}
          </p>
        ))}
      </div>
    </li>
  );
}

function bytesOf(base64: string): Uint8Array {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}
