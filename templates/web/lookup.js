// What the ruleset says for a set of choices. No other script knows how that is found.

/** @import { Result } from "./evaluate.js" */
/** @import { Answer, Dice, Question, Shown, Turn } from "./types.js" */
import { UNKNOWN } from "./choices.js";
import { evaluate } from "./evaluate.js";
import { figureHtml } from "./figures.js";
import { isNumber } from "./operations.js";

/** Past this many ways to settle the unknown questions, an answer waits for them. */
const MOST_CASES = 2000;

/** A page asks for the same answers several times over as it is drawn. */
const MOST_REMEMBERED = 500;

/**
 * What an answer shows, or null. `waitingFor` has the unrolled questions that keep it from having a
 * value, and is empty where the ruleset itself gives none.
 * @type {(turn: Turn, answer: Answer, chosen: number[]) =>
 *   {shown: Shown | null, waitingFor: number[]}}
 */
export function answerOf(turn, answer, chosen) {
  const shown = agreed(turn, answer.step, chosen, ({ value, rulings }, options) => {
    if (value === null) return answer.printed[`${answer.reads.map((at) => options[at])}`] ?? null;
    const html = isNumber(value) ? figureHtml(value, answer.numbers) : answer.texts[value];
    return { html, rulings: [...rulings].sort((a, b) => a - b) };
  });
  const unknown = answer.reads.filter((at) => chosen[at] === UNKNOWN);
  const mayBePrinted = shown === null && Object.keys(answer.printed).length > 0;
  return { shown: shown ?? null, waitingFor: shown === undefined || mayBePrinted ? unknown : [] };
}

/**
 * The dice that choose a question's option. The same dice are always the same object.
 * @type {(turn: Turn, question: Question, chosen: number[]) => Dice | undefined}
 */
export function diceOf(turn, { diceStep, rollers }, chosen) {
  if (diceStep === null) return undefined;
  const position = agreed(turn, diceStep, chosen, ({ value }) =>
    Number(value ?? rollers.length - 1),
  );
  return position === undefined ? undefined : rollers[position];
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
