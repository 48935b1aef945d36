// Where a table's rows come from, and how they are written once they are edited.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal, ask } from "../engine/python";
import { project, rulesetText } from "../project/current";
import { RULESET } from "../project/types";
import { type Thing, edit, longForm, own, textOf } from "../ruleset/things";
import { type Keys, dataAt } from "../ruleset/yaml_data";
import { linesAt } from "../ruleset/yaml_edits";
import { type Table, readTable, tableOf, tableText } from "./pipe_text";

const ROW_EDITS = ["change", "add", "remove"];

/** See tables.py. */
interface Effective {
  rows: { cells: string[]; file: string; line: number }[];
  keys: Keys;
  companions: string[];
}

export interface Source {
  table?: Table;
  /** Why there is no table. With neither, Python is still at work. */
  refusal?: Refusal;
  /** Whether the rows are written out in this ruleset. If not, the first edit writes them there. */
  isWritten: boolean;
  /** The row that is written on a line of a file, or else -1. */
  rowAt(file: string, line: number): number;
  write(table: Table): void;
}

export function useSource({ id, keys }: Thing): Source {
  const written = longForm("tables", dataAt(own.value ?? {}, ["tables", id]));
  const isWritten = "rows" in written && !ROW_EDITS.some((key) => key in written);
  const text = isWritten ? textOf(written.rows) : "";
  const { files } = project.value!;

  // An answer holds for as long as what it was worked out from is the same.
  const basis = JSON.stringify(
    isWritten || [own.value?.extends, keys.rows, keys.file, ...ROW_EDITS.map((x) => written[x])],
  );
  const file = files.get(textOf(keys.file));
  const [answer, setAnswer] = useState<[string, unknown, Effective | Refusal]>();
  useEffect(() => {
    let isWanted = !isWritten;
    const hear = (found: Effective | Refusal) => isWanted && setAnswer([basis, file, found]);
    if (isWanted) ask<Effective>("tables.effective_rows", { id }).then(hear, hear);
    return () => void (isWanted = false);
  }, [basis, files]);
  const found = answer?.[0] === basis && answer[1] === file ? answer[2] : undefined;
  const effective = found instanceof Refusal ? undefined : found;

  const table = useMemo(
    () => (isWritten ? readTable(text) : effective && tableOf(effective.rows.map((x) => x.cells))),
    [isWritten, text, effective],
  );

  let firstLine: number | undefined;
  function rowAt(file: string, line: number): number {
    if (!isWritten)
      return effective?.rows.findIndex((x) => x.file === file && x.line === line) ?? -1;
    firstLine ??= (linesAt(rulesetText.value, ["tables", id, "rows"])?.[0] ?? 0) + 1;
    return file === RULESET ? table!.rows.findIndex((row) => row.line === line - firstLine!) : -1;
  }

  function write(next: Table) {
    edit((draft) => {
      if (!effective) return draft.setKeys("tables", id, { rows: tableText(next) });
      const comments = ["rows", ...ROW_EDITS]
        .map((key) => textOf(written[key]))
        .filter((each) => each.includes("\n"))
        .map(readTable)
        .flatMap(({ rows, below }) => [...rows.flatMap(({ above }) => above), ...below]);
      const rows = tableText({ ...next, below: comments.filter((x) => /^\s*#/.test(x)) });
      const gone = Object.fromEntries(["file", ...ROW_EDITS].map((key) => [key, undefined]));
      draft.setKeys("tables", id, { ...effective.keys, rows, ...gone });
      for (const other of effective.companions) draft.set(["tables", other], {});
    });
  }

  return { table, refusal: found instanceof Refusal ? found : undefined, isWritten, rowAt, write };
}
