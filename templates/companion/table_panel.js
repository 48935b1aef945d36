// The roll tables' part of the page: a button for each, and the last result.

/** @import { Table } from "../web/types.js" */
import { holds } from "../web/totals.js";
import { rollTable } from "./actions.js";
import { data, words } from "./data.js";
import { find, findAll, findInputs, lineElement } from "./dom.js";
import { logEntries } from "./journey.js";
import { numberIn, refuse } from "./typed_totals.js";

export function connectTables() {
  for (const button of findAll("[data-table]")) {
    button.onclick = () => rollAsTyped(data.tables[Number(button.dataset.table)]);
  }
}

export function showTableResult() {
  const result = find("#result");
  const last = logEntries().at(-1);
  result.hidden = last?.kind !== "table";
  result.replaceChildren(...(last?.kind === "table" ? last.lines.map(lineElement) : []));
}

/**
 * The modifier and the total that are typed apply to this roll alone.
 * @type {(table: Table) => void}
 */
function rollAsTyped(table) {
  const [modifierInput, totalInput] = findInputs("#modifier, #own-total");
  const [modifier, total] = [numberIn(modifierInput), numberIn(totalInput)];
  if (Number.isNaN(modifier) || Number.isNaN(total)) return;
  if (total !== null && !table.rows.some((row) => holds(row, total))) {
    return refuse(totalInput, `${words.no_such_total} (${table.dice.text})`);
  }
  modifierInput.value = totalInput.value = "";
  rollTable(table, total, modifier ?? 0);
}
