// The words in which turns, rolls and moves are logged. Dice in a table's row are rolled as the
// row is put into words.

/** @import { LinkedRoll } from "../web/links.js" */
/** @import { Flower, Hexes, Rolled, Row, Table } from "../web/types.js" */
import { hexNumberOf, hexOf } from "../web/flowers.js";
import { answerOf } from "../web/lookup.js";
import { data, turn, words } from "./data.js";
import { withDiceRolled } from "./dice.js";
import { detailHtml, textOf } from "./dom.js";

/**
 * Such as "Day 2, Watch 1".
 * @type {(turns: number) => string}
 */
export function turnTitle(turns) {
  if (!turns) return words.start;
  if (data.perDay === 1) return `${turn.title.text} ${turns}`;
  const [day, part] = [Math.ceil(turns / data.perDay), ((turns - 1) % data.perDay) + 1];
  return `${words.day} ${day}, ${turn.title.text} ${part}`;
}

/**
 * A new turn: its rolls, the land, the choices that are not the default, and every answer.
 * @type {(chosen: number[], rolled: Map<number, Rolled>) => string[]}
 */
export function newTurnLines(chosen, rolled) {
  const usual = turn.questions.map((each, at) => (data.legs.includes(at) ? null : each.default));
  const answers = turn.answers.flatMap((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    return shown && shown.html !== "–" ? [`${answer.title.text}: ${textOf(shown.html)}`] : [];
  });
  return [...choiceLines(usual, chosen, rolled), ...answers];
}

/**
 * A change within a turn: what was rolled or differs, and answers whose own dice were rolled.
 * @type {(before: number[], chosen: number[], rolled?: Map<number, Rolled>) => string[]}
 */
export function changeLines(before, chosen, rolled = new Map()) {
  const answers = turn.answers.flatMap((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    const rolledFor = answer.reads.some((at) => rolled.has(at) && turn.questions[at].onRequest);
    const isNews = rolledFor || shown?.html !== answerOf(turn, answer, before).shown?.html;
    return shown && isNews ? [`${answer.title.text}: ${textOf(shown.html)}`] : [];
  });
  return [...choiceLines(before, chosen, rolled), ...answers];
}

/**
 * The questions that were rolled, then the others whose option is not the one in `unremarkable`.
 * @type {(unremarkable: (number | null)[], chosen: number[], rolled: Map<number, Rolled>) => string[]}
 */
function choiceLines(unremarkable, chosen, rolled) {
  const every = [...turn.questions.keys()];
  return [
    ...every.filter((at) => rolled.has(at)),
    ...every.filter((at) => !rolled.has(at) && chosen[at] !== unremarkable[at]),
  ].flatMap((at) => questionLines(at, chosen, rolled.get(at)));
}

/** @type {(at: number, chosen: number[], roll: Rolled | undefined) => string[]} */
function questionLines(at, chosen, roll) {
  const question = turn.questions[at];
  const option = question.options[chosen[at]];
  if (!option) return [];
  if (!roll) return [`${question.title.text}: ${option.name.text}`];
  const how = question.isDice && !roll.missed ? textOf(roll.dice) : rollText(roll);
  const cited = roll.step ? [] : turn.rulings.filter(({ number }) => roll.rulings.includes(number));
  return [
    `${question.title.text}: ${option.name.text} (${how})`,
    ...option.details.map((detail) => textOf(detailHtml(detail))),
    ...cited.map(rulingLine),
  ];
}

/**
 * The hex that a roll has moved a flower to, and then its effects.
 * @type {(flower: Flower, hexes: Hexes, roll: Rolled) => string[]}
 */
export function rolledFlowerLines(flower, hexes, roll) {
  const { name, details } = hexOf(flower, hexes);
  const effects = details.map((detail) => withDiceRolled(detailHtml(detail)));
  return [`${name.text} (${rollText(roll)})`, ...effects];
}

/**
 * The flowers that were put on another hex.
 * @type {(before: Hexes, hexes: Hexes) => string[]}
 */
export function placedFlowerLines(before, hexes) {
  return data.flowers.flatMap((flower) => {
    const number = hexNumberOf(flower, hexes);
    if (number === hexNumberOf(flower, before)) return [];
    return [`${flower.title.text}: ${hexOf(flower, hexes).name.text} (${words.hex} ${number})`];
  });
}

/**
 * `total` includes the modifier.
 * @type {(table: Table, row: Row, total: number, modifier?: number) => string[]}
 */
export function rowLines(table, row, total, modifier = 0) {
  const dice = table.dice.text + (modifier ? `${modifier > 0 ? "+" : ""}${modifier}` : "");
  return [
    `${table.title.text}: ${withDiceRolled(row.html)} (${dice}: ${total})`,
    ...row.details.map((detail) => withDiceRolled(detailHtml(detail))),
    ...row.rulings.map(rulingLine),
  ];
}

/** @type {(rolls: AsyncIterable<LinkedRoll>) => Promise<string[]>} */
export async function linkedLines(rolls) {
  const lines = [];
  for await (const { table, result } of rolls) {
    if (result) lines.push(...rowLines(table, result.row, result.total));
    else lines.push(`${words.roll_on} ${table.title.text}`);
  }
  return lines;
}

/**
 * Such as "2d6: 7", or for a flower "d8: 1, N → Hex 15".
 * @type {(roll: Rolled) => string}
 */
function rollText({ dice, total, step, missed }) {
  const move = step ? `, ${textOf(step.move)} → ${words.hex} ${step.hex}` : "";
  return `${textOf(dice)}: ${total}${move}${missed ? " → –" : ""}`;
}

/** @type {(ruling: {html: string}) => string} */
function rulingLine({ html }) {
  return `${words.ruling}: ${textOf(html)}`;
}
