// The roll tables' part of the page: a button for each, and the last result.

/** @import { Table } from "../web/types.js" */
import { rollTable } from "./actions.js";
import { data, words } from "./data.js";
import { canGive } from "./dice.js";
import { find, findAll, findInputs, lineElement } from "./dom.js";
import { logEntries } from "./journey.js";
import { numberIn, refuse } from "./typed_totals.js";

export function connectTables() {
  const buttons = findAll("[data-table]");
  /** @type {(button: HTMLElement) => void} */
  const markForEnter = (button) => {
    for (const each of buttons) each.setAttribute("aria-current", `${each === button}`);
  };
  if (buttons.length === 1) markForEnter(buttons[0]);
  for (const button of buttons) {
    button.onclick = () => {
      markForEnter(button);
      rollAsTyped(tableOf(button));
    };
  }
  for (const input of findInputs("#modifier, #own-total")) {
    input.addEventListener("keydown", ({ key, repeat }) => {
      if (key !== "Enter" || repeat) return;
      const marked = findAll("[data-table][aria-current=true]").at(0);
      if (marked) rollAsTyped(tableOf(marked));
      else refuse(input, words.tap_a_table);
    });
  }
}

/** @type {(button: HTMLElement) => Table} */
function tableOf(button) {
  return data.tables[Number(button.dataset.table)];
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
  if (total !== null && !canGive(table.formula, total)) {
    return refuse(totalInput, `${words.no_such_total} (${table.dice.text})`);
  }
  modifierInput.value = totalInput.value = "";
  rollTable(table, total, modifier ?? 0);
}
