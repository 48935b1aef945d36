// What the ruleset says for a set of choices. No other script knows how that is found.

/** @import { Result } from "./evaluate.js" */
/** @import { Answer, Dice, Question, Shown, Turn, Value } from "./types.js" */
import { UNKNOWN } from "./choices.js";
import { evaluate } from "./evaluate.js";
import { figureHtml } from "./figures.js";
import { isNumber } from "./operations.js";

/** Past this many ways to settle the unknown questions, an answer waits for them. */
const MOST_CASES = 2000;

/** A page asks for the same answers several times over as it is drawn. */
const MOST_REMEMBERED = 500;

/**
 * @typedef {Dice & {position: number, modifier: number}} CalledFor One of a question's rollers.
 *   Its label has the modifier, and its formula does not.
 */

/** @type {CalledFor} */
const NO_DICE = { dice: "–", formula: "", outcomes: [], position: -1, modifier: 0 };

/**
 * What an answer shows, or null. `waitingFor` has the unrolled questions that keep it from having a
 * value, and is empty where the ruleset itself gives none. `finished` has the HTML of rows that
 * were rolled in this turn, by their questions.
 * @type {(turn: Turn, answer: Answer, chosen: number[], finished?: Map<number, string>) =>
 *   {shown: Shown | null, waitingFor: number[]}}
 */
export function answerOf(turn, answer, chosen, finished = new Map()) {
  const shown = agreed(turn, answer.step, chosen, ({ value, rulings }, options) => {
    if (value === null) return answer.printed[`${answer.reads.map((at) => options[at])}`] ?? null;
    const rolled = answer.reads.find(
      (at) => finished.has(at) && turn.questions[at].values[chosen[at]] === value,
    );
    const html = isNumber(value)
      ? figureHtml(value, answer.numbers)
      : (finished.get(rolled ?? UNKNOWN) ?? answer.texts[value]);
    return { html, rulings: [...rulings].sort((a, b) => a - b) };
  });
  const unknown = answer.reads.filter((at) => chosen[at] === UNKNOWN);
  const mayBePrinted = shown === null && Object.keys(answer.printed).length > 0;
  return { shown: shown ?? null, waitingFor: shown === undefined || mayBePrinted ? unknown : [] };
}

/**
 * Whether some answer shows the rows of a question, for any choices.
 * @type {(turn: Turn, at: number) => boolean}
 */
export function isShownByAnswers(turn, at) {
  const { values } = turn.questions[at];
  return turn.answers.some(
    ({ reads, texts }) => reads.includes(at) && values.some((v) => !isNumber(v) && v in texts),
  );
}

/**
 * The dice that choose a question's option, unless they depend on a question that is UNKNOWN.
 * @type {(turn: Turn, question: Question, chosen: number[]) => CalledFor | undefined}
 */
export function diceOf(turn, { diceStep, modifierStep, rollers }, chosen) {
  /** @type {(step: number) => number | null | undefined} */
  const numberOf = (step) => agreed(turn, step, chosen, ({ value }) => asWhole(value));
  if (diceStep === null) return undefined;
  const position = numberOf(diceStep);
  const modifier = modifierStep === null ? 0 : numberOf(modifierStep);
  if (position === null || modifier === null) return NO_DICE;
  if (position === undefined || modifier === undefined) return undefined;
  const roller = rollers[position];
  return { ...roller, dice: diceLabel(roller.dice, modifier), position, modifier };
}

/**
 * As `Dice.plus` in values/dice.py writes it: 2d6+1, or (5d6>=6)+1.
 * @type {(dice: string, modifier: number) => string}
 */
export function diceLabel(dice, modifier) {
  if (!modifier) return dice;
  return `${/[=≥] ?\d+$/.test(dice) ? `(${dice})` : dice}${modifier > 0 ? "+" : ""}${modifier}`;
}

/**
 * What a table's step gives. With no number, either the ruleset has none, or the step is
 * `waitingFor` a question that is UNKNOWN.
 * @type {(turn: Turn, step: number, chosen: number[]) =>
 *   {number: number | null, waitingFor?: number}}
 */
export function wholeNumberOf(turn, step, chosen) {
  const { value, needs } = resultOf(turn, step, chosen);
  if (needs === undefined) return { number: asWhole(value) };
  return { number: null, waitingFor: turn.program[needs].question };
}

/** @type {(value: Value | null) => number | null} */
function asWhole(value) {
  return isNumber(value) && !value.includes("/") ? Number(value) : null;
}

/**
 * The option that a question with `carry` takes in the next turn, or UNKNOWN.
 * @type {(turn: Turn, question: Question, chosen: number[]) => number}
 */
export function carriedBy(turn, { carry, values }, chosen) {
  if (!carry) return UNKNOWN;
  return agreed(turn, carry.step, chosen, ({ value }) => values.indexOf(value ?? -1)) ?? UNKNOWN;
}

/**
 * What `read` makes of a step's result, unless that depends on a question that is UNKNOWN.
 * @template Found
 * @param {Turn} turn
 * @param {number} step
 * @param {number[]} chosen
 * @param {(result: Result, options: number[]) => Found} read
 * @returns {Found | undefined}
 */
function agreed(turn, step, chosen, read) {
  /** @type {Map<string, Found>} */
  const found = new Map();
  const waiting = [chosen];
  for (let tried = 1, options = waiting.pop(); options; tried++, options = waiting.pop()) {
    const result = resultOf(turn, step, options);
    if (result.needs === undefined) {
      const each = read(result, options);
      found.set(JSON.stringify(each), each);
    } else {
      const { question } = turn.program[result.needs];
      for (const option of turn.questions[question].options.keys()) {
        waiting.push(options.map((each, at) => (at === question ? option : each)));
      }
    }
    if (found.size > 1 || tried > MOST_CASES) return undefined;
  }
  return [...found.values()][0];
}

/** @type {WeakMap<Turn, Map<string, Result>>} */
const remembered = new WeakMap();

/** @type {(turn: Turn, step: number, chosen: number[]) => Result} */
function resultOf(turn, step, chosen) {
  const known = remembered.get(turn) ?? new Map();
  remembered.set(turn, known);
  const key = `${step} ${chosen}`;
  if (!known.has(key)) {
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(
      key,
      evaluate(turn.program, step, (at) => turn.questions[at].values[chosen[at]]),
    );
  }
  return known.get(key);
}
