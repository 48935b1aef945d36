// The chat card of a turn that has been played.

/** @import { LinkedRoll } from "../web/links.js" */
/** @import { Flower, Rolled, Turn } from "../web/types.js" */
/** @import { Words } from "./card.js" */
import { UNKNOWN } from "../web/choices.js";
import { answerOf } from "../web/lookup.js";
import { canRoll } from "../web/turn.js";
import { cardHtml, diceHtml, marksHtml, resultHtml } from "./card.js";

/**
 * @typedef {{flower: Flower, hex: number, roll: Rolled | null}} LoneFlowerResult
 * @typedef {{chosen: number[], rolled: Map<number, Rolled>, linked: Map<number, LinkedRoll[]>,
 *   flowers: LoneFlowerResult[]}} PlayedTurn The maps go by a question's position.
 * @typedef {(rulings?: number[]) => string} Cite Gives rulings' marks, and adds them to the card.
 */

/** @type {(turn: Turn, played: PlayedTurn, words: Words) => string} */
export function turnCard(turn, { chosen, rolled, linked, flowers }, words) {
  /** @type {number[]} */
  const cited = [];
  /** @type {Cite} */
  const cite = (rulings = []) => {
    cited.push(...rulings);
    return marksHtml(rulings, turn.rulings);
  };
  const results = [];
  const givens = [];
  for (const [at, question] of turn.questions.entries()) {
    if (chosen[at] === UNKNOWN) continue;
    const { name, details } = question.options[chosen[at]];
    const roll = rolled.get(at);
    if (canRoll(question)) {
      const heading = `${question.title.html}: <strong>${name.html}</strong>${cite(roll?.rulings)}`;
      results.push(resultHtml(heading, roll ? diceHtml(roll, words) : "", details));
      results.push(...(linked.get(at) ?? []).map((each) => linkedHtml(each, words)));
    } else {
      givens.push(`${question.title.html}: ${name.html}`);
    }
  }
  const body = [
    ...flowers.map((each) => loneFlowerHtml(each, cite, words)),
    ...results,
    answersHtml(turn, chosen, cite),
    givens.length ? `<p style="font-size:0.85em">${givens.join(" · ")}</p>` : "",
  ];
  return cardHtml(turn.title, body.join(""), cited, turn.rulings, words);
}

/** @type {(linked: LinkedRoll, words: Words) => string} */
function linkedHtml({ table, result }, words) {
  if (!result) return `<p>${words.roll_on.html} ${table.title.html}</p>`;
  const { row, total } = result;
  const rulings = row.rulings.map(({ html }) => ({ header: words.ruling.html, html }));
  const heading = `${table.title.html}: <strong>${row.html}</strong>`;
  return resultHtml(heading, `${table.dice.html}: ${total}`, [...row.details, ...rulings]);
}

/** @type {(result: LoneFlowerResult, cite: Cite, words: Words) => string} */
function loneFlowerHtml({ flower, hex, roll }, cite, words) {
  const { name, details, rulings } = flower.hexes[hex - 1];
  const heading = `${flower.title.html}: <strong>${name.html}</strong>${cite(rulings)}`;
  return resultHtml(heading, roll ? diceHtml(roll, words) : `${words.hex.html} ${hex}`, details);
}

/** @type {(turn: Turn, chosen: number[], cite: Cite) => string} */
function answersHtml(turn, chosen, cite) {
  const rows = turn.answers.map((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    const cell = '<td style="padding:0.15em 0.4em">';
    const value = shown ? `<strong>${shown.html}</strong>${cite(shown.rulings)}` : "–";
    return `<tr>${cell}${answer.title.html}</td>${cell}${value}</td></tr>`;
  });
  return rows.length ? `<table style="margin:0.4em 0"><tbody>${rows.join("")}</tbody></table>` : "";
}
