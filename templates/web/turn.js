// Plays a turn. Nothing here knows where it runs: the caller says how dice are rolled.

/** @import { Drawn, Flower, Hexes, Question, RollDice, Rolled, Table, Turn } from "./types.js" */
import { UNKNOWN } from "./choices.js";
import { drawTotal } from "./draws.js";
import { hexNumberOf, moveFlower } from "./flowers.js";
import { carriedBy, diceOf } from "./lookup.js";
import { holds } from "./totals.js";

/** @type {(question: Question) => boolean} */
export function canRoll(question) {
  return question.rollers.length > 0 || question.flower !== "";
}

/**
 * The flowers that move each turn although they choose no question's option.
 * @type {(turn: Turn) => Flower[]}
 */
export function loneFlowersOf(turn) {
  return turn.flowers.filter(({ id }) => turn.loneFlowers.includes(id));
}

/**
 * The roll table whose rows are a question's options.
 * @type {(turn: Turn, at: number) => Table | undefined}
 */
export function tableAskedBy(turn, at) {
  return turn.tables.find(({ question }) => question === at);
}

/**
 * Rolls the ticked questions, each after those that choose its column, and moves their flowers
 * in `hexes`. A roll that finds no row leaves its question as it was.
 * @type {(turn: Turn, given: number[], ticked: boolean[], memory: {hexes: Hexes, drawn: Drawn},
 *   diceFor: (question: Question) => RollDice) =>
 *   Promise<{chosen: number[], rolled: Map<number, Rolled>}>}
 */
export async function playTurn(turn, given, ticked, { hexes, drawn }, diceFor) {
  const chosen = [...given];
  /** @type {Map<number, Rolled>} */
  const rolled = new Map();
  /** @type {Set<number>} */
  const begun = new Set();

  /**
   * A question is `needed` if it has no option yet and another one's dice depend on it.
   * @type {(at: number, needed?: boolean) => Promise<void>}
   */
  async function rollQuestion(at, needed = false) {
    const question = turn.questions[at];
    if (!(ticked[at] || needed) || !canRoll(question) || begun.has(at)) return;
    begun.add(at);
    for (const read of question.reads) await rollQuestion(read, chosen[read] === UNKNOWN);
    const rollDice = diceFor(question);
    const flower = turn.flowers.find((each) => each.id === question.flower);
    if (flower) {
      rolled.set(at, await moveFlower(flower, hexes, rollDice));
      chosen[at] = question.hexOptions[hexNumberOf(flower, hexes) - 1];
      return;
    }
    const result = await rollQuestionDice(turn, at, chosen, drawn, rollDice);
    if (!result) return;
    chosen[at] = result.option ?? chosen[at];
    rolled.set(at, result.roll);
  }

  for (const at of turn.questions.keys()) await rollQuestion(at);
  return { chosen, rolled };
}

/**
 * Rolls the dice that a question calls for, if those are known. A total with no row has no option.
 * @type {(turn: Turn, at: number, chosen: number[], drawn: Drawn, rollDice: RollDice) =>
 *   Promise<{option?: number, roll: Rolled} | undefined>}
 */
export async function rollQuestionDice(turn, at, chosen, drawn, rollDice) {
  const calledFor = diceOf(turn, turn.questions[at], chosen);
  if (!calledFor) return undefined;
  const { dice, formula, outcomes, position, modifier } = calledFor;
  const column = tableAskedBy(turn, at)?.columns[position];
  let total = outcomes[0]?.low ?? 0;
  if (column) total = (await drawTotal(column, modifier, drawn, rollDice)) + modifier;
  else if (formula) total = await rollDice(formula);
  const outcome = outcomes.find((each) => holds(each, total));
  const roll = { dice, total, modifier, column, rulings: outcome?.rulings ?? [], missed: !outcome };
  return { option: outcome?.option, roll };
}

/**
 * How the next turn starts: with what this one leaves behind, and without its dice and checks.
 * Of the questions that tables roll when they need them, it keeps what the GM chose, and not what
 * was `rolled`. `turns` counts those played, with this one.
 * @type {(turn: Turn, chosen: number[], rolled: Map<number, unknown>, turns: number) => number[]}
 */
export function carriedOver(turn, chosen, rolled, turns) {
  return turn.questions.map((question, at) => {
    if (question.countsDays && endsDay(turn, turns))
      return (chosen[at] + 1) % question.options.length;
    if (question.carry) return carriedBy(turn, question, chosen);
    if (question.resets) return question.default;
    return question.onRequest || (isOnDemand(question) && rolled.has(at)) ? UNKNOWN : chosen[at];
  });
}

/**
 * Whether a night follows once so many turns have been played.
 * @type {(turn: Turn, turns: number) => boolean}
 */
export function endsDay(turn, turns) {
  return turns > 0 && turns % turn.perDay === 0;
}

/**
 * Whether no turn rolls it, and a table does when it needs it.
 * @type {(question: Question) => boolean}
 */
export function isOnDemand(question) {
  return question.default === UNKNOWN && !question.eachTurn;
}
