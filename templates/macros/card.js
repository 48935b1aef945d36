// The HTML of chat cards. It sets no colours, so it suits light and dark themes.

/** @import { Detail, Name, Rolled, Ruling } from "../web/types.js" */

/**
 * @typedef {Record<"hex" | "ruling" | "roll" | "roll_on" | "post" | "show_everyone" | "go_to_hex" |
 *   "reset" | "new_journey" | "advance_clock" | "clock" | "time_route" | "destination" |
 *   "travelled" | "distance_left" | "average_time" | "arrived" | "hours" | "days" | "no_way" |
 *   "select_token" | "choose_destination", Name>} Words
 */

/** @type {(text: string) => string} */
export function escaped(text) {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @type {(cited: number[], rulings: Ruling[]) => string} */
export function marksHtml(cited, rulings) {
  const marks = rulings.filter((each) => cited.includes(each.number)).map((each) => each.mark);
  return marks.length ? `<sup>${escaped(marks.join(" "))}</sup>` : "";
}

/** @type {(rolled: Rolled, words: Words) => string} */
export function diceHtml({ dice, total, step, missed }, words) {
  const move = step ? `, ${step.move} → ${words.hex.html} ${step.hex}` : "";
  return `${dice}: ${total}${move}${missed ? " → –" : ""}`;
}

/**
 * A row that was rolled or chosen, how it came up, and its effects.
 * @type {(heading: string, how: string, details: Detail[]) => string}
 */
export function resultHtml(heading, how, details) {
  const effects = details.map(({ header, html }) =>
    header ? `<em>${header}:</em> ${html}` : html,
  );
  const first = how ? `${heading} <small>(${how})</small>` : heading;
  return `<p>${[first, ...effects].join("<br>")}</p>`;
}

/** @type {(title: Name, body: string, cited: number[], rulings: Ruling[], words: Words) => string} */
export function cardHtml(title, body, cited, rulings, words) {
  const notes = rulings
    .filter((each) => cited.includes(each.number))
    .map(
      ({ mark, html }) =>
        `<p style="font-size:0.85em">${escaped(mark)} <em>${words.ruling.html}:</em> ${html}</p>`,
    );
  const heading = `<p style="font-size:1.2em"><strong>${title.html}</strong></p>`;
  return `<div class="trekwright" dir="auto">${heading}${body}${notes.join("")}</div>`;
}
