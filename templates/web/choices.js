// The option chosen for each of a turn's questions, and the form in which it is stored.

/** @import { Turn } from "./types.js" */

/** In place of an option: dice that nobody has rolled, or a value that is not on offer. */
export const UNKNOWN = -1;

/**
 * Choices by id and label, which still mean the same after the ruleset is edited.
 * @type {(turn: Turn, chosen: number[]) => [string, string][]}
 */
export function labelsOf(turn, chosen) {
  return turn.questions.map(({ id, options }, at) => [id, options[chosen[at]]?.key ?? ""]);
}

/**
 * The reverse of `labelsOf`. A label that is not on offer gives the default.
 * @type {(turn: Turn, labels: Map<string, string>) => number[]}
 */
export function chosenFrom(turn, labels) {
  return turn.questions.map((question) => {
    const at = question.options.findIndex((option) => option.key === labels.get(question.id));
    if (at >= 0) return at;
    return question.onRequest || labels.get(question.id) === "" ? UNKNOWN : question.default;
  });
}
