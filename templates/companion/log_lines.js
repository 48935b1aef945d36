// The words in which turns, rolls and moves are logged. Dice in a table's row are rolled as the
// row is put into words.

/** @import { LinkedRoll } from "../web/links.js" */
/** @import { Detail, Flower, Hexes, Name, Rolled, Row, Table } from "../web/types.js" */
/** @import { Line } from "./journey.js" */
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
 * What a new turn logs after its rolls: the land, choices that are not the default, every answer.
 * @type {(chosen: number[], rolled: Map<number, Rolled>) => Line[]}
 */
export function newTurnLines(chosen, rolled) {
  const usual = turn.questions.map((each, at) => (data.legs.includes(at) ? null : each.default));
  const answers = turn.answers.flatMap((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    return shown && shown.html !== "–" ? [labelled(answer.title, textOf(shown.html))] : [];
  });
  return [...choiceLines(usual, chosen, rolled), ...answers];
}

/**
 * A change within a turn: the choices and answers that differ, and answers whose own dice were
 * rolled.
 * @type {(before: number[], chosen: number[], rolled?: Map<number, Rolled>) => Line[]}
 */
export function changeLines(before, chosen, rolled = new Map()) {
  const answers = turn.answers.flatMap((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    const rolledFor = answer.reads.some((at) => rolled.has(at) && turn.questions[at].onRequest);
    const isNews = rolledFor || shown?.html !== answerOf(turn, answer, before).shown?.html;
    return shown && isNews ? [labelled(answer.title, textOf(shown.html))] : [];
  });
  return [...choiceLines(before, chosen, rolled), ...answers];
}

/**
 * The questions that were not rolled, and whose option is not the one in `unremarkable`.
 * @type {(unremarkable: (number | null)[], chosen: number[], rolled: Map<number, Rolled>) => Line[]}
 */
function choiceLines(unremarkable, chosen, rolled) {
  return turn.questions.flatMap(({ title, options }, at) => {
    const option = options[chosen[at]];
    const isNews = option && !rolled.has(at) && chosen[at] !== unremarkable[at];
    return isNews ? [labelled(title, option.name.text)] : [];
  });
}

/**
 * Each question that was rolled, with its effects and rulings.
 * @type {(chosen: number[], rolled: Map<number, Rolled>) => Line[]}
 */
export function rolledQuestionLines(chosen, rolled) {
  return turn.questions.flatMap((question, at) => {
    const [option, roll] = [question.options[chosen[at]], rolled.get(at)];
    if (!option || !roll) return [];
    const how = question.isDice && !roll.missed ? textOf(roll.dice) : rollText(roll);
    const cited = turn.rulings.filter(({ number }) => !roll.step && roll.rulings.includes(number));
    return [
      rolledLine(option.name.html, (name) => `${question.title.text}: ${name} (${how})`),
      ...option.details.map(detailLine),
      ...cited.map(rulingLine),
    ];
  });
}

/**
 * The hex that a roll has moved a flower to, and then its effects.
 * @type {(flower: Flower, hexes: Hexes, roll: Rolled) => Line[]}
 */
export function rolledFlowerLines(flower, hexes, roll) {
  const { name, details } = hexOf(flower, hexes);
  const move = rolledLine(name.html, (text) => `${text} (${rollText(roll)})`);
  return [move, ...details.map(detailLine)];
}

/**
 * The flowers that were put on another hex.
 * @type {(before: Hexes, hexes: Hexes) => Line[]}
 */
export function placedFlowerLines(before, hexes) {
  return data.flowers.flatMap((flower) => {
    const number = hexNumberOf(flower, hexes);
    if (number === hexNumberOf(flower, before)) return [];
    return [labelled(flower.title, `${hexOf(flower, hexes).name.text} (${words.hex} ${number})`)];
  });
}

/**
 * `total` includes the modifier.
 * @type {(table: Table, row: Row, total: number, modifier?: number) => Line[]}
 */
export function rowLines(table, row, total, modifier = 0) {
  const dice = table.dice.text + (modifier ? `${modifier > 0 ? "+" : ""}${modifier}` : "");
  return [
    labelled(table.title, `${withDiceRolled(row.html)} (${dice}: ${total})`),
    ...row.details.map((detail) => ({ text: withDiceRolled(detailHtml(detail)) })),
    ...row.rulings.map(rulingLine),
  ];
}

/** @type {(rolls: AsyncIterable<LinkedRoll>) => Promise<Line[]>} */
export async function linkedLines(rolls) {
  const lines = [];
  for await (const { table, result } of rolls) {
    if (result) lines.push(...rowLines(table, result.row, result.total));
    else lines.push({ text: `${words.roll_on} ${table.title.text}` });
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

/**
 * Rolls any dice in the HTML, whose totals then stand aside, since nothing else shows them.
 * @type {(html: string, worded: (text: string) => string) => Line}
 */
function rolledLine(html, worded) {
  const text = withDiceRolled(html);
  return { text: worded(text), aside: text !== textOf(html) };
}

/** @type {(detail: Detail) => Line} */
function detailLine(detail) {
  return rolledLine(detailHtml(detail), (text) => text);
}

/** @type {(title: Name, text: string) => Line} */
function labelled(title, text) {
  return { text: `${title.text}: ${text}` };
}

/** @type {(ruling: {html: string}) => Line} */
function rulingLine({ html }) {
  return { text: `${words.ruling}: ${textOf(html)}` };
}
