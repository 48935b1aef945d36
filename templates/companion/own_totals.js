// Totals of dice that the GM rolled at the table, which take the place of the page's own rolls.

/** @import { Flower, Question, RollDice, Rolled } from "../web/types.js" */
import { turn, words } from "./data.js";
import { canGive, rollInPage } from "./dice.js";

/** @typedef {Map<Question | Flower, number>} OwnTotals Its keys are as `rolledFor` gives them. */

/**
 * Thrown before anything is recorded, so that nothing of the turn or roll is played. Its message is
 * for the GM.
 */
export const ImpossibleTotal = class extends Error {
  /** @param {Question | Flower} subject */
  constructor(subject, message = words.no_such_total) {
    super(message);
    this.subject = subject;
  }
};

/**
 * A flower's roll is that of the question whose option it chooses, if there is one.
 * @type {(thing: Question | Flower) => Question | Flower}
 */
export function rolledFor(thing) {
  if (!("hexes" in thing)) return thing;
  return turn.questions.find((question) => question.flower === thing.id) ?? thing;
}

/**
 * Dice that give the GM's total, or that are rolled if there is none. The total is checked only
 * then, since an earlier roll of the same turn may decide which dice are called for.
 * @type {(own: OwnTotals, subject: Question | Flower) => RollDice}
 */
export function ownOrRolled(own, subject) {
  const total = own.get(subject);
  if (total === undefined) return rollInPage;
  return async (formula) => {
    if (!canGive(formula, total)) throw new ImpossibleTotal(subject);
    return total;
  };
}

/**
 * Refuses a total that found no row, whose row has already come, or for which no dice were called
 * for.
 * @type {(own: OwnTotals, rolled: Map<number, Rolled>) => void}
 */
export function checkAllUsed(own, rolled) {
  for (const [at, question] of turn.questions.entries()) {
    if (!own.has(question)) continue;
    const roll = rolled.get(at);
    if (!roll || roll.missed) throw new ImpossibleTotal(question);
    if (roll.total - (roll.modifier ?? 0) === own.get(question)) continue;
    throw new ImpossibleTotal(question, roll.column ? words.no_repeats : words.no_such_total);
  }
}
