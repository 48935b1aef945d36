// Plays a turn by looking up answers that trekwright worked out ahead. To change one, edit the
// ruleset and build again. Nothing here knows where it runs: dice are rolled by the caller.

/**
 * @typedef {{text: string, html: string}} Name
 * @typedef {{header: string, html: string}} Detail
 * @typedef {{number: number, mark: string, html: string}} Ruling
 * @typedef {{low: number | null, high: number | null}} Totals An open end is null.
 * @typedef {{reads: number[], cells: number[]}} Cells A cell for each combination of the
 *   questions read, with the last changing fastest.
 * @typedef {{key: string, name: Name, details: Detail[]}} Choice
 * @typedef {Totals & {option: number, rulings: number[]}} Outcome
 * @typedef {{dice: string, formula: string, outcomes: Outcome[]}} Roller With no formula, nothing
 *   is in doubt.
 * @typedef {Cells & {id: string, title: Name, options: Choice[], default: number,
 *   eachTurn: boolean, rollers: Roller[], flower: string, hexOptions: number[],
 *   isDice: boolean, onRequest: boolean, carry: Cells | null}} Question `carry` has the option
 *   that it takes in the next turn.
 * @typedef {{html: string, rulings: number[]}} Shown
 * @typedef {Cells & {id: string, title: Name, values: (Shown | null)[]}} Answer
 * @typedef {Totals & {move: string, hex: number}} Step
 * @typedef {{name: Name, details: Detail[], rulings: number[], steps: Step[]}} Hex
 * @typedef {{id: string, title: Name, start: number, dice: string, formula: string,
 *   hexes: Hex[], rulings: Ruling[]}} Flower Hexes are numbered from 1.
 * @typedef {{title: Name, questions: Question[], answers: Answer[], flowers: Flower[],
 *   rulings: Ruling[]}} Turn
 * @typedef {(formula: string) => Promise<number>} RollDice
 * @typedef {{dice: string, total: number, rulings: number[], missed?: boolean, step?: Step}} Rolled
 * @typedef {Map<string, number>} Hexes Where each flower stands, by its id.
 */

/** In place of an option: dice that nobody has rolled, or a value that is not on offer. */
const UNKNOWN = -1;

/** @type {(totals: Totals, total: number) => boolean} */
function holds({ low, high }, total) {
  return (low ?? total) <= total && total <= (high ?? total);
}

/** @type {(question: Question) => boolean} */
function canRoll(question) {
  return question.rollers.length > 0 || question.flower !== "";
}

/** @type {(flower: Flower, hexes: Hexes) => number} */
function hexOf(flower, hexes) {
  const hex = hexes.get(flower.id) ?? flower.start;
  return flower.hexes[hex - 1] ? hex : flower.start;
}

/**
 * Rolls, and moves the flower in `hexes`.
 * @type {(flower: Flower, hexes: Hexes, rollDice: RollDice) => Promise<Rolled>}
 */
async function moveFlower(flower, hexes, rollDice) {
  const total = await rollDice(flower.formula);
  const step = flower.hexes[hexOf(flower, hexes) - 1].steps.find((each) => holds(each, total));
  if (!step) return { dice: flower.dice, total, rulings: [], missed: true };
  hexes.set(flower.id, step.hex);
  return { dice: flower.dice, total, rulings: flower.hexes[step.hex - 1].rulings, step };
}

/**
 * Rolls the ticked questions, each after those that choose its column, and moves their flowers
 * in `hexes`. A roll that finds no row leaves its question as it was.
 * @type {(turn: Turn, given: number[], ticked: boolean[], hexes: Hexes, rollDice: RollDice) =>
 *   Promise<{chosen: number[], rolled: Map<number, Rolled>}>}
 */
async function playTurn(turn, given, ticked, hexes, rollDice) {
  const chosen = [...given];
  /** @type {Map<number, Rolled>} */
  const rolled = new Map();
  const begun = new Set();

  /** @type {(at: number, needed?: boolean) => Promise<void>} */
  async function settle(at, needed = false) {
    const question = turn.questions[at];
    if (!(ticked[at] || needed) || !canRoll(question) || begun.has(at)) return;
    begun.add(at);
    for (const read of question.reads) await settle(read, chosen[read] === UNKNOWN);
    const flower = turn.flowers.find((each) => each.id === question.flower);
    if (flower) {
      rolled.set(at, await moveFlower(flower, hexes, rollDice));
      chosen[at] = question.hexOptions[hexOf(flower, hexes) - 1];
      return;
    }
    const roller = diceOf(turn, question, chosen);
    if (!roller) return;
    const { dice, formula, outcomes } = roller;
    const total = formula ? await rollDice(formula) : (outcomes[0]?.low ?? 0);
    const outcome = outcomes.find((each) => holds(each, total));
    chosen[at] = outcome?.option ?? chosen[at];
    rolled.set(at, { dice, total, rulings: outcome?.rulings ?? [], missed: !outcome });
  }

  for (const at of turn.questions.keys()) await settle(at);
  return { chosen, rolled };
}

/**
 * How the next turn starts: with what this one leaves behind, and without its dice.
 * @type {(turn: Turn, chosen: number[]) => number[]}
 */
function carriedOver(turn, chosen) {
  return turn.questions.map((question, at) => {
    if (question.carry) return carriedBy(turn, question, chosen);
    return question.onRequest ? UNKNOWN : chosen[at];
  });
}

/**
 * Choices by id and label, which still mean the same after the ruleset is edited.
 * @type {(turn: Turn, chosen: number[]) => [string, string][]}
 */
function labelsOf(turn, chosen) {
  return turn.questions.map(({ id, options }, at) => [id, options[chosen[at]]?.key ?? ""]);
}

/** @type {(turn: Turn, labels: Map<string, string>) => number[]} */
function chosenFrom(turn, labels) {
  return turn.questions.map((question) => {
    const at = question.options.findIndex((option) => option.key === labels.get(question.id));
    if (at >= 0) return at;
    return question.onRequest || labels.get(question.id) === "" ? UNKNOWN : question.default;
  });
}
