// What a GM can do in play. Each action works out the new state and records it in the journey.

/** @import { Flower, Hexes, Rolled, Table } from "../web/types.js" */
/** @import { State } from "./journey.js" */
import { UNKNOWN } from "../web/choices.js";
import { moveFlower } from "../web/flowers.js";
import { followLinks, followQuestionLinks } from "../web/links.js";
import { diceOf } from "../web/lookup.js";
import { nearestRow } from "../web/totals.js";
import { carriedOver, loneFlowersOf, playTurn } from "../web/turn.js";
import { data, turn } from "./data.js";
import { rollFormula, rollInPage, typedOrRolled } from "./dice.js";
import { announce } from "./dom.js";
import { currentState, logEntries, record, takeBackChoices } from "./journey.js";
import {
  changeLines,
  linkedLines,
  newTurnLines,
  placedFlowerLines,
  rolledFlowerLines,
  rowLines,
  turnTitle,
} from "./log_lines.js";

export async function startNextTurn() {
  const { turns, chosen: last, hexes } = currentState();
  const given = turns ? carriedOver(turn, last) : last;
  const ticked = turn.questions.map((question) => question.eachTurn);
  const played = await playTurn(turn, given, ticked, hexes, rollInPage);
  const chosen = withoutStaleDice(given, played.chosen, played.rolled);
  const flowerLines = await moveLoneFlowers(hexes);
  record({
    kind: "turn",
    title: turnTitle(turns + 1),
    lines: [...flowerLines, ...newTurnLines(chosen, played.rolled)],
    aside: await rollLinkedTables(played.rolled),
    state: { turns: turns + 1, chosen, hexes },
  });
}

/**
 * Rolls some questions within the turn. A typed total is for one question alone.
 * @type {(wanted: number[], typedTotal?: number | null) => Promise<void>}
 */
export async function rollQuestions(wanted, typedTotal = null) {
  const { turns, chosen: before, hexes } = currentState();
  const ticked = turn.questions.map((_, at) => wanted.includes(at));
  const played = await playTurn(turn, before, ticked, hexes, typedOrRolled(typedTotal));
  const chosen = withoutStaleDice(before, played.chosen, played.rolled);
  record({
    kind: "roll",
    title: turnTitle(turns),
    lines: changeLines(before, chosen, played.rolled),
    aside: await rollLinkedTables(played.rolled),
    state: { turns, chosen, hexes },
  });
}

/** @type {(flower: Flower, typedTotal: number | null) => Promise<void>} */
export async function rollFlower(flower, typedTotal) {
  const at = questionChosenBy(flower);
  if (at >= 0) return rollQuestions([at], typedTotal);
  const state = currentState();
  const roll = await moveFlower(flower, state.hexes, typedOrRolled(typedTotal));
  const lines = rolledFlowerLines(flower, state.hexes, roll);
  record({ kind: "roll", title: flower.title.text, lines, state });
}

/** @type {(table: Table, typedTotal: number | null, modifier: number) => Promise<void>} */
export async function rollTable(table, typedTotal, modifier) {
  const total = (typedTotal ?? rollFormula(table.formula)) + modifier;
  const row = nearestRow(table, total);
  const lines = [
    ...rowLines(table, row, total, modifier),
    ...(await linkedLines(followLinks(data.tables, row, rollInPage))),
  ];
  record({ kind: "table", title: table.title.text, lines });
}

/**
 * Rolls dice that stand in the text of an answer or an effect.
 * @type {(heading: string, formula: string, asWritten: string) => void}
 */
export function rollDiceInText(heading, formula, asWritten) {
  const line = `${heading}: ${rollFormula(formula)} (${asWritten})`;
  record({ kind: "dice", title: turnTitle(currentState().turns), aside: [line] });
}

/** @type {(at: number, option: number) => void} */
export function chooseOption(at, option) {
  const state = currentState();
  state.chosen[at] = option;
  recordChoice(state);
}

/** @type {(flower: Flower, hex: number) => void} */
export function putOnHex(flower, hex) {
  const state = currentState();
  const at = questionChosenBy(flower);
  state.hexes.set(flower.id, hex);
  if (at >= 0) state.chosen[at] = turn.questions[at].hexOptions[hex - 1];
  recordChoice(state);
}

/**
 * Takes on a state that was set by hand. Setting up before the first entry is not logged.
 * @type {(state: State) => void}
 */
function recordChoice({ turns, chosen: tapped, hexes }) {
  const beforeThisTap = currentState();
  const chosen = withoutStaleDice(beforeThisTap.chosen, tapped);
  takeBackChoices();
  const beforeAllTaps = currentState();
  const lines = [
    ...placedFlowerLines(beforeAllTaps.hexes, hexes),
    ...changeLines(beforeAllTaps.chosen, chosen),
  ];
  announce(changeLines(beforeThisTap.chosen, chosen));
  record({
    kind: "choice",
    title: turnTitle(turns),
    lines: logEntries().length ? lines : [],
    state: { turns, chosen, hexes },
  });
}

/**
 * A total means nothing once other dice are called for.
 * @type {(before: number[], chosen: number[], rolled?: Map<number, Rolled>) => number[]}
 */
function withoutStaleDice(before, chosen, rolled = new Map()) {
  return turn.questions.map((question, at) => {
    const changed = diceOf(turn, question, before) !== diceOf(turn, question, chosen);
    return question.isDice && changed && !rolled.has(at) ? UNKNOWN : chosen[at];
  });
}

/**
 * Moves them in `hexes`, and gives the lines to log.
 * @type {(hexes: Hexes) => Promise<string[]>}
 */
async function moveLoneFlowers(hexes) {
  const lines = [];
  for (const flower of loneFlowersOf(turn)) {
    const roll = await moveFlower(flower, hexes, rollInPage);
    const [move, ...effects] = rolledFlowerLines(flower, hexes, roll);
    lines.push(`${flower.title.text}: ${move}`, ...effects);
  }
  return lines;
}

/**
 * Follows the links of the rows that were rolled, and gives the lines to log.
 * @type {(rolled: Map<number, Rolled>) => Promise<string[]>}
 */
async function rollLinkedTables(rolled) {
  const lines = [];
  for (const [at, roll] of rolled) {
    const rolls = followQuestionLinks(data.tables, turn.questions[at], roll, rollInPage);
    lines.push(...(await linkedLines(rolls)));
  }
  return lines;
}

/**
 * The question whose option a flower chooses, or -1.
 * @type {(flower: Flower) => number}
 */
function questionChosenBy(flower) {
  return turn.questions.findIndex((question) => question.flower === flower.id);
}
