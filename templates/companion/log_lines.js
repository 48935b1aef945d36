// The words in which turns, rolls and moves are logged. Dice in a flower's hex are rolled as the
// hex is put into words.

/** @import { Detail, Flower, Hexes, Name, Rolled, TableRoll } from "../web/types.js" */
/** @import { Line, State } from "./journey.js" */
import { hexNumberOf, hexOf } from "../web/flowers.js";
import { isShownByAnswers } from "../web/lookup.js";
import { howHtml, rollsBehind } from "../web/rolls_behind.js";
import { tableAskedBy } from "../web/turn.js";
import { data, turn, words } from "./data.js";
import { withDiceRolled } from "./dice.js";
import { detailHtml, textOf } from "./dom.js";
import { shownBy } from "./rolled_rows.js";

/**
 * Such as "Day 2, Watch 1".
 * @type {(turns: number) => string}
 */
export function turnTitle(turns) {
  if (!turns) return words.start;
  if (turn.perDay === 1) return `${turn.title.text} ${turns}`;
  const [day, part] = [Math.ceil(turns / turn.perDay), ((turns - 1) % turn.perDay) + 1];
  return `${words.day} ${day}, ${turn.title.text} ${part}`;
}

/**
 * What a new turn logs after its rolls: the land, choices that are not the default, every answer.
 * @type {(state: State, rolled: Map<number, Rolled>) => Line[]}
 */
export function newTurnLines(state, rolled) {
  const usual = turn.questions.map((each, at) => (data.legs.includes(at) ? null : each.default));
  const answers = turn.answers.flatMap((answer) => {
    const shown = shownBy(answer, state);
    return shown && shown.html !== "–" ? [labelled(answer.title, textOf(shown.html))] : [];
  });
  return [...choiceLines(usual, state.chosen, rolled), ...answers];
}

/**
 * A change within a turn: the choices and answers that differ, and answers whose own dice were
 * rolled.
 * @type {(before: State, state: State, rolled?: Map<number, Rolled>) => Line[]}
 */
export function changeLines(before, state, rolled = new Map()) {
  const answers = turn.answers.flatMap((answer) => {
    const shown = shownBy(answer, state);
    const rolledFor = answer.reads.some((at) => rolled.has(at) && turn.questions[at].onRequest);
    const isNews = rolledFor || shown?.html !== shownBy(answer, before)?.html;
    return shown && isNews ? [labelled(answer.title, textOf(shown.html))] : [];
  });
  return [...choiceLines(before.chosen, state.chosen, rolled), ...answers];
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
 * @type {(state: State, rolled: Map<number, Rolled>, finished: Map<number, TableRoll>) => Line[]}
 */
export function rolledQuestionLines(state, rolled, finished) {
  return turn.questions.flatMap((question, at) => {
    const [option, roll] = [question.options[state.chosen[at]], rolled.get(at)];
    if (!option || !roll) return [];
    const how = question.isDice && !roll.missed ? textOf(roll.dice) : rollText(roll);
    /** @type {(name: string) => string} */
    const worded = (name) => `${question.title.text}: ${name} (${how})`;
    const cited = turn.rulings.filter(({ number }) => !roll.step && roll.rulings.includes(number));
    const row = finished.get(at);
    const lines = row
      ? finishedRowLines(state, at, row, worded)
      : [rolledLine(option.name.html, worded), ...option.details.map(detailLine)];
    return [...lines, ...cited.map(rulingLine)];
  });
}

/**
 * A rolled row and its effects. Those in which something was rolled stand aside.
 * @type {(state: State, at: number, roll: TableRoll, worded: (name: string) => string) => Line[]}
 */
function finishedRowLines(state, at, roll, worded) {
  const { name, details } = turn.questions[at].options[state.chosen[at]];
  const asWritten = details.map((detail) => textOf(detailHtml(detail)));
  const effects = roll.details.map((detail) => textOf(detailHtml(detail)));
  const result = textOf(roll.html);
  const isNews = tableAskedBy(turn, at)?.hasLinksInText || result !== textOf(name.html);
  const matters = !isPassedOver(state, at, roll);
  return [
    { text: worded(result), aside: isNews && !isLeftToAnswers(at) },
    ...effects.map((text) => ({ text, aside: matters && !asWritten.includes(text) })),
  ];
}

/**
 * What the links of the rolled rows led to.
 * @type {(state: State, finished: Map<number, TableRoll>) => Line[]}
 */
export function linkedLines(state, finished) {
  return [...finished].flatMap(([at, roll]) => {
    const aside = !isPassedOver(state, at, roll);
    return linesBehind(roll).map((line) => ({ ...line, aside }));
  });
}

/**
 * Whether it is for an answer to show this question's finished text.
 * @type {(at: number) => boolean}
 */
function isLeftToAnswers(at) {
  return Boolean(tableAskedBy(turn, at)?.hasLinksInText) && isShownByAnswers(turn, at);
}

/**
 * With `if(check = 1, meeting, 'Nothing')` and a check of 4, the meeting is only for the log.
 * @type {(state: State, at: number, roll: TableRoll) => boolean}
 */
function isPassedOver(state, at, roll) {
  const shown = () => turn.answers.map((answer) => textOf(shownBy(answer, state)?.html ?? ""));
  return isLeftToAnswers(at) && !shown().includes(textOf(roll.html));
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
 * A roll on a table by itself, with all that its links led to.
 * @type {(roll: TableRoll) => Line[]}
 */
export function tableLines(roll) {
  return roll.rolled ? [...rowLines(roll), ...linesBehind(roll)] : [labelled(roll.title, "–")];
}

/** @type {(roll: TableRoll) => Line[]} */
function linesBehind(roll) {
  const { inFull, quietHtml } = rollsBehind(roll);
  const quiet = quietHtml ? [{ text: textOf(quietHtml), quiet: true }] : [];
  return [...inFull.flatMap(rowLines), ...quiet];
}

/** @type {(roll: TableRoll) => Line[]} */
function rowLines(roll) {
  if (!roll.rolled) return [{ text: `${words.roll_on} ${roll.title.text}` }];
  return [
    labelled(roll.title, textOf(`${roll.html} (${howHtml(roll)})`)),
    ...roll.details.map((detail) => ({ text: textOf(detailHtml(detail)) })),
    ...roll.rulings.map(rulingLine),
  ];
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
