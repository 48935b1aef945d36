// The fields in which a GM types a modifier, or the total of dice rolled at the table.

/** @import { Totals } from "../web/types.js" */
import { holds } from "../web/totals.js";
import { words } from "./data.js";
import { findAll, findInputs } from "./dom.js";

/**
 * Shows a message at a field, until it is next changed.
 * @type {(input: HTMLInputElement, message: string) => void}
 */
export function refuse(input, message) {
  input.setCustomValidity(message);
  input.reportValidity();
  input.addEventListener("input", () => input.setCustomValidity(""), { once: true });
}

/**
 * A field's whole number, null if it is empty, or NaN once the user is told what is wrong.
 * @type {(input: HTMLInputElement) => number | null}
 */
export function numberIn(input) {
  input.setCustomValidity("");
  if (!input.reportValidity()) return NaN;
  return input.value === "" ? null : input.valueAsNumber;
}

/**
 * Makes a Roll button call `roll`, with the total that is typed beside it or else with null.
 * @type {(field: HTMLElement, allowedTotals: () => Totals[],
 *   roll: (typedTotal: number | null) => void) => void}
 */
export function connectRollButton(field, allowedTotals, roll) {
  const input = findInputs(".own", field).at(0);
  function submit() {
    if (!input) return roll(null);
    const total = numberIn(input);
    if (Number.isNaN(total)) return;
    if (total !== null && !allowedTotals().some((each) => holds(each, total))) {
      return refuse(input, words.no_such_total);
    }
    input.value = "";
    roll(total);
  }
  for (const button of findAll(".roll", field)) button.addEventListener("click", submit);
  input?.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && input.value) submit();
  });
}
