// The roll tables' part of the page: a button for each, and the last result.

/** @import { Link, Table } from "../web/types.js" */
import { diceLabel, wholeNumberOf } from "../web/lookup.js";
import { rollTable } from "./actions.js";
import { turn, words } from "./data.js";
import { find, findAll, findInputs, lineElements, setHtml } from "./dom.js";
import { currentState, logEntries } from "./journey.js";
import { choicesAtParty } from "./travel_state.js";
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
      rollAsTyped(linkOf(button));
    };
  }
  for (const input of findInputs("#modifier, #own-total")) {
    input.addEventListener("keydown", ({ key, repeat }) => {
      if (key !== "Enter" || repeat) return;
      const marked = findAll("[data-table][aria-current=true]").at(0);
      if (marked) rollAsTyped(linkOf(marked));
      else refuse(input, words.tap_a_table);
    });
  }
}

/** @type {(button: HTMLElement) => Table} */
function tableOf(button) {
  return turn.tables[Number(button.dataset.table)];
}

/** @type {(button: HTMLElement) => Link} */
function linkOf(button) {
  const { column } = button.dataset;
  return { table: tableOf(button).id, column: column ? Number(column) : null };
}

export function showTables() {
  const chosen = choicesAtParty(currentState());
  for (const button of findAll("[data-table]")) {
    setHtml(find("b", button), diceHtml(tableOf(button), linkOf(button).column, chosen));
  }
  const result = find("#result");
  const last = logEntries().at(-1);
  result.hidden = last?.kind !== "table";
  result.replaceChildren(...(last?.kind === "table" ? lineElements(last) : []));
}

/**
 * The dice that a button rolls, as far as they are known before anything is rolled.
 * @type {(table: Table, column: number | null, chosen: number[]) => string}
 */
function diceHtml({ columns, columnStep, modifierStep }, column, chosen) {
  /** @type {(step: number | null) => number | null} */
  const numberOf = (step) => (step === null ? null : wholeNumberOf(turn, step, chosen).number);
  const position = column ?? numberOf(columnStep);
  const possible = position === null ? columns : [columns[position]];
  const labels = possible.map(({ dice }) => diceLabel(dice, numberOf(modifierStep) ?? 0));
  return [...new Set(labels)].join(" / ");
}

/**
 * The modifier and the total that are typed apply to this roll alone.
 * @type {(link: Link) => Promise<void>}
 */
async function rollAsTyped(link) {
  const [modifierInput, totalInput] = findInputs("#modifier, #own-total");
  const [modifier, total] = [numberIn(modifierInput), numberIn(totalInput)];
  if (Number.isNaN(modifier) || Number.isNaN(total)) return;
  const refusal = await rollTable(link, total, modifier ?? 0);
  if (refusal) refuse(totalInput, refusal);
  else modifierInput.value = totalInput.value = "";
}
