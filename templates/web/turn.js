// Plays a turn. Nothing here knows where it runs: the caller says how dice are rolled.

/** @import { Flower, Hexes, Question, RollDice, Rolled, Turn } from "./types.js" */
import { UNKNOWN } from "./choices.js";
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
 * Rolls the ticked questions, each after those that choose its column, and moves their flowers
 * in `hexes`. A roll that finds no row leaves its question as it was.
 * @type {(turn: Turn, given: number[], ticked: boolean[], hexes: Hexes,
 *   diceFor: (question: Question) => RollDice) =>
 *   Promise<{chosen: number[], rolled: Map<number, Rolled>}>}
 */
export async function playTurn(turn, given, ticked, hexes, diceFor) {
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
    const calledFor = diceOf(turn, question, chosen);
    if (!calledFor) return;
    const { dice, formula, outcomes } = calledFor;
    const total = formula ? await rollDice(formula) : (outcomes[0]?.low ?? 0);
    const outcome = outcomes.find((each) => holds(each, total));
    chosen[at] = outcome?.option ?? chosen[at];
    rolled.set(at, { dice, total, rulings: outcome?.rulings ?? [], missed: !outcome });
  }

  for (const at of turn.questions.keys()) await rollQuestion(at);
  return { chosen, rolled };
}

/**
 * How the next turn starts: with what this one leaves behind, and without its dice and checks.
 * @type {(turn: Turn, chosen: number[]) => number[]}
 */
export function carriedOver(turn, chosen) {
  return turn.questions.map((question, at) => {
    if (question.carry) return carriedBy(turn, question, chosen);
    if (question.resets) return question.default;
    return question.onRequest ? UNKNOWN : chosen[at];
  });
}
