// The finished text of the rows that were rolled in this turn, which answers show.
//
// A state's `rolled` has an option's key and the text, by the question's id. The text counts only
// while that option is chosen.

/** @import { Answer, Shown, TableRoll } from "../web/types.js" */
/** @import { State } from "./journey.js" */
import { answerOf, isShownByAnswers } from "../web/lookup.js";
import { isOnDemand } from "../web/turn.js";
import { turn } from "./data.js";
import { htmlOf, textOf } from "./dom.js";

/**
 * Only what will be needed is kept, as each entry of the log has a copy.
 * @type {(state: State, finished: Map<number, TableRoll>) => void}
 */
export function keepRolledRows({ chosen, rolled }, finished) {
  for (const [at, { html }] of finished) {
    const question = turn.questions[at];
    const { key, name } = question.options[chosen[at]];
    const isShown = html !== name.html && isShownByAnswers(turn, at);
    if (isShown || isOnDemand(question)) rolled.set(question.id, [key, textOf(html)]);
    else rolled.delete(question.id);
  }
}

/**
 * Their HTML, by the positions of their questions.
 * @type {(state: State) => Map<number, string>}
 */
export function rolledRows({ chosen, rolled }) {
  const rows = new Map();
  for (const [at, { id, options }] of turn.questions.entries()) {
    const [key, text] = rolled.get(id) ?? [];
    if (text !== undefined && key === options[chosen[at]]?.key) rows.set(at, htmlOf(text));
  }
  return rows;
}

/** @type {(answer: Answer, state: State) => Shown | null} */
export function shownBy(answer, state) {
  return answerOf(turn, answer, state.chosen, rolledRows(state)).shown;
}
