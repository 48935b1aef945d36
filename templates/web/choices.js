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

/**
 * The stored choices that are not on offer, in words such as "Load: Heavy → Light". A question
 * that is gone, or has another id, is named by its stored id.
 * @type {(turn: Turn, labels: [string, string][]) => string[]}
 */
export function lostChoices(turn, labels) {
  const chosen = chosenFrom(turn, new Map(labels));
  return labels.flatMap(([id, key]) => {
    const at = turn.questions.findIndex((question) => question.id === id);
    const option = turn.questions[at]?.options[chosen[at]];
    if (!key || option?.key === key) return [];
    const title = turn.questions[at]?.title.text ?? id;
    return [`${title}: ${key.replace(/#\d+$/, "")} → ${option?.name.text ?? "–"}`];
  });
}
