// The chat card of a turn that has been played.

/** @import { Flower, Rolled, TableRoll, Turn } from "../web/types.js" */
/** @import { Words } from "./card.js" */
import { UNKNOWN } from "../web/choices.js";
import { answerOf } from "../web/lookup.js";
import { howHtml, rollsBehind } from "../web/rolls_behind.js";
import { canRoll } from "../web/turn.js";
import { cardHtml, diceHtml, marksHtml, resultHtml } from "./card.js";

/**
 * @typedef {{flower: Flower, hex: number, roll: Rolled | null}} LoneFlowerResult
 * @typedef {{chosen: number[], rolled: Map<number, Rolled>, tableRolls: Map<number, TableRoll>,
 *   flowers: LoneFlowerResult[]}} PlayedTurn The maps go by a question's position.
 * @typedef {(rulings?: number[]) => string} Cite Gives rulings' marks, and adds them to the card.
 */

/** @type {(turn: Turn, played: PlayedTurn, words: Words, journey: string) => string} */
export function turnCard(turn, { chosen, rolled, tableRolls, flowers }, words, journey) {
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
    const [roll, finished] = [rolled.get(at), tableRolls.get(at)];
    if (canRoll(question)) {
      const result = finished ?? { html: name.html, details };
      const heading = `${question.title.html}: <strong>${result.html}</strong>${cite(roll?.rulings)}`;
      results.push(resultHtml(heading, roll ? diceHtml(roll, words) : "", result.details));
      if (finished) results.push(behindHtml(finished, words));
    } else {
      givens.push(`${question.title.html}: ${name.html}`);
    }
  }
  const body = [
    ...flowers.map((each) => loneFlowerHtml(each, cite, words)),
    ...results,
    journey,
    answersHtml(turn, chosen, tableRolls, cite),
    givens.length ? `<p style="font-size:0.85em">${givens.join(" · ")}</p>` : "",
  ];
  return cardHtml(turn.title, body.join(""), cited, turn.rulings, words);
}

/** @type {(roll: TableRoll, words: Words) => string} */
function behindHtml(roll, words) {
  const { inFull, quietHtml } = rollsBehind(roll);
  const quiet = quietHtml && `<p style="font-size:0.85em;opacity:0.8">${quietHtml}</p>`;
  return inFull.map((each) => linkedHtml(each, words)).join("") + quiet;
}

/** @type {(roll: TableRoll, words: Words) => string} */
function linkedHtml(roll, words) {
  const { title, html, details, rulings } = roll;
  if (!roll.rolled) return `<p>${words.roll_on.html} ${title.html}</p>`;
  const notes = rulings.map((each) => ({ header: words.ruling.html, html: each.html }));
  return resultHtml(`${title.html}: <strong>${html}</strong>`, howHtml(roll), [
    ...details,
    ...notes,
  ]);
}

/** @type {(result: LoneFlowerResult, cite: Cite, words: Words) => string} */
function loneFlowerHtml({ flower, hex, roll }, cite, words) {
  const { name, details, rulings } = flower.hexes[hex - 1];
  const heading = `${flower.title.html}: <strong>${name.html}</strong>${cite(rulings)}`;
  return resultHtml(heading, roll ? diceHtml(roll, words) : `${words.hex.html} ${hex}`, details);
}

/** @type {(turn: Turn, chosen: number[], rolls: Map<number, TableRoll>, cite: Cite) => string} */
function answersHtml(turn, chosen, rolls, cite) {
  const finished = new Map([...rolls].map(([at, { html }]) => [at, html]));
  const rows = turn.answers.map((answer) => {
    const { shown } = answerOf(turn, answer, chosen, finished);
    const cell = '<td style="padding:0.15em 0.4em">';
    const value = shown ? `<strong>${shown.html}</strong>${cite(shown.rulings)}` : "–";
    return `<tr>${cell}${answer.title.html}</td>${cell}${value}</td></tr>`;
  });
  return rows.length ? `<table style="margin:0.4em 0"><tbody>${rows.join("")}</tbody></table>` : "";
}
