// Runs the studio's text editing in Node for test_text_edits.py: a job in, and its answers out.

import { readFileSync } from "node:fs";
import { parsed } from "../../studio/src/ruleset/yaml_data";
import { withValue } from "../../studio/src/ruleset/yaml_edits";
import { copiedText, pastedCells } from "../../studio/src/tables/clipboard";
import { readTable, tableOf, tableText } from "../../studio/src/tables/pipe_text";

const JOBS = {
  edits: ([text, edits]) =>
    edits.map(([path, value]) => {
      text = withValue(text, path, value ?? undefined);
      const [error] = parsed(text).errors;
      if (error) throw new Error(`${JSON.stringify([path, value])} gave ${error.message}`);
      return text;
    }),
  rewrite: (text) => ({ rows: readTable(text).rows, text: tableText(readTable(text)) }),
  write: (cells) => tableText(tableOf(cells)),
  paste: pastedCells,
  copy: copiedText,
};

const [job, cases] = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(cases.map(JOBS[job])));
