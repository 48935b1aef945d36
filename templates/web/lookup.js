// What the ruleset says for a set of choices. No other script knows how that is found.

/** @import { Answer, Cells, Dice, Question, Shown, Turn } from "./types.js" */
import { UNKNOWN } from "./choices.js";

/**
 * What an answer shows, or null. `waitingFor` has the unrolled questions that keep it from having a
 * value, and is empty where the ruleset itself gives none.
 * @type {(turn: Turn, answer: Answer, chosen: number[]) =>
 *   {shown: Shown | null, waitingFor: number[]}}
 */
export function answerOf(turn, answer, chosen) {
  const cell = cellOf(turn, answer, chosen);
  if (cell !== UNKNOWN) return { shown: answer.values[cell], waitingFor: [] };
  return { shown: null, waitingFor: answer.reads.filter((at) => chosen[at] === UNKNOWN) };
}

/**
 * The dice that choose a question's option. The same dice are always the same object.
 * @type {(turn: Turn, question: Question, chosen: number[]) => Dice | undefined}
 */
export function diceOf(turn, question, chosen) {
  return question.rollers[cellOf(turn, question, chosen)];
}

/**
 * The option that a question with `carry` takes in the next turn, or UNKNOWN.
 * @type {(turn: Turn, question: Question, chosen: number[]) => number}
 */
export function carriedBy(turn, question, chosen) {
  return question.carry ? cellOf(turn, question.carry, chosen) : UNKNOWN;
}

/**
 * UNKNOWN if the cell depends on a question that is.
 * @type {(turn: Turn, table: Cells, chosen: number[]) => number}
 */
function cellOf(turn, table, chosen) {
  let places = [0];
  for (const at of table.reads) {
    const { options } = turn.questions[at];
    const possible = chosen[at] === UNKNOWN ? [...options.keys()] : [chosen[at]];
    places = places.flatMap((place) => possible.map((option) => place * options.length + option));
  }
  const cell = table.cells[places[0]];
  return places.every((place) => table.cells[place] === cell) ? cell : UNKNOWN;
}
