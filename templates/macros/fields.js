// The HTML of a dialog's fields.

/** @import { Flower, Name } from "../web/types.js" */
import { UNKNOWN } from "../web/choices.js";
import { escaped } from "./card.js";

/**
 * @type {(name: string, title: Name, labels: string[], chosen: number, extra?: string,
 *   mayBeUnknown?: boolean) => string}
 */
export function selectField(name, title, labels, chosen, extra = "", mayBeUnknown = false) {
  const options = labels.map(
    (label, at) =>
      `<option value="${at}"${at === chosen ? " selected" : ""}>${escaped(label)}</option>`,
  );
  if (chosen === UNKNOWN) options.unshift(`<option value="${UNKNOWN}" selected>–</option>`);
  else if (mayBeUnknown) options.unshift(`<option value="${UNKNOWN}">–</option>`);
  return (
    `<div class="form-group"><label>${escaped(title.text)}</label><div class="form-fields">` +
    `<select name="${name}" aria-label="${escaped(title.text)}" style="min-width:0">` +
    `${options.join("")}</select>${extra}</div></div>`
  );
}

/** @type {(name: string, label: Name, ticked: boolean) => string} */
export function checkbox(name, label, ticked) {
  return (
    '<label class="checkbox" style="flex:none;display:flex;align-items:center;gap:0.3em">' +
    `<input type="checkbox" name="${name}"${ticked ? " checked" : ""}>` +
    `${escaped(label.text)}</label>`
  );
}

/** @type {(name: string, label: Name) => string} */
export function textField(name, label) {
  const text = escaped(label.text);
  return `<input type="text" name="${name}" placeholder="${text}" aria-label="${text}" style="flex:0 0 5em;width:5em">`;
}

/**
 * A menu of a flower's hexes, which shows the one numbered `hex`.
 * @type {(name: string, title: Name, flower: Flower, hex: number, extra?: string) => string}
 */
export function hexField(name, title, flower, hex, extra = "") {
  const labels = flower.hexes.map((each, at) => `${at + 1}: ${each.name.text}`);
  return selectField(name, title, labels, hex - 1, extra);
}

/**
 * The number of the hex that was picked in a `hexField`.
 * @type {(fields: Map<string, string>, name: string) => number}
 */
export function hexPicked(fields, name) {
  return Number(fields.get(name)) + 1;
}
