// What a GM can do in play. Each action works out the new state and records it in the journey.

/** @import { Flower, Hexes, Rolled, Table } from "../web/types.js" */
/** @import { Line, State } from "./journey.js" */
/** @import { OwnTotals } from "./own_totals.js" */
import { UNKNOWN } from "../web/choices.js";
import { hexNumberOf, moveFlower } from "../web/flowers.js";
import { followLinks, followQuestionLinks } from "../web/links.js";
import { diceOf } from "../web/lookup.js";
import { nearestRow } from "../web/totals.js";
import { carriedOver, playTurn } from "../web/turn.js";
import { data, turn } from "./data.js";
import { rollFormula, rollInPage } from "./dice.js";
import { announce } from "./dom.js";
import { currentState, logEntries, record, recordTap, stateBeforeTaps } from "./journey.js";
import {
  changeLines,
  linkedLines,
  newTurnLines,
  placedFlowerLines,
  rolledFlowerLines,
  rolledQuestionLines,
  rowLines,
  turnTitle,
} from "./log_lines.js";
import { checkAllUsed, ownOrRolled } from "./own_totals.js";

/**
 * Rolls what a turn rolls, and anything else that the GM has a total for.
 * @type {(own: OwnTotals) => Promise<void>}
 */
export async function startNextTurn(own) {
  const { turns, chosen: last, hexes } = currentState();
  const ended = stateBeforeTaps(true).chosen;
  const carried = turns ? carriedOver(turn, ended) : ended;
  const given = carried.map((option, at) => (last[at] === ended[at] ? option : last[at]));
  const ticked = turn.questions.map((question) => question.eachTurn || own.has(question));
  const { chosen, rolled } = await playQuestions(given, ticked, hexes, own);
  const rolls = [...(await moveLoneFlowers(hexes, own)), ...rolledQuestionLines(chosen, rolled)];
  // An answer that only passes on a rolled row's cell is not said twice.
  const results = newTurnLines(chosen, rolled).filter(({ text }) =>
    rolls.every((roll) => roll.text !== text),
  );
  record({
    kind: "turn",
    title: turnTitle(turns + 1),
    lines: [...rolls, ...results, ...(await rollLinkedTables(rolled))],
    state: { turns: turns + 1, chosen, hexes },
  });
}

/**
 * Rolls some questions within the turn, and any others that the GM has a total for.
 * @type {(wanted: number[], own: OwnTotals) => Promise<void>}
 */
export async function rollQuestions(wanted, own) {
  const { turns, chosen: before, hexes } = currentState();
  const ticked = turn.questions.map((question, at) => wanted.includes(at) || own.has(question));
  const { chosen, rolled } = await playQuestions(before, ticked, hexes, own);
  const rolls = rolledQuestionLines(chosen, rolled);
  record({
    kind: "roll",
    title: turnTitle(turns),
    lines: [...rolls, ...changeLines(before, chosen, rolled), ...(await rollLinkedTables(rolled))],
    state: { turns, chosen, hexes },
  });
}

/** @type {(flower: Flower, own: OwnTotals) => Promise<void>} */
export async function rollFlower(flower, own) {
  const at = questionChosenBy(flower);
  if (at >= 0) return rollQuestions([at], own);
  const state = currentState();
  const roll = await moveFlower(flower, state.hexes, ownOrRolled(own, flower));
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
  const text = `${heading}: ${rollFormula(formula)} (${asWritten})`;
  record({ kind: "dice", title: turnTitle(currentState().turns), lines: [{ text, aside: true }] });
}

/**
 * A flower that chooses the question's option goes to the nearest hex that has this one.
 * An `early` choice is for the turn to come.
 * @type {(at: number, option: number, early: boolean) => void}
 */
export function chooseOption(at, option, early) {
  const state = currentState();
  state.chosen[at] = option;
  const { flower: id, hexOptions } = turn.questions[at];
  const flower = data.flowers.find((each) => each.id === id);
  if (flower && hexOptions.includes(option)) {
    const [column, height] = flower.places[hexNumberOf(flower, state.hexes) - 1];
    // Columns are √3 times as far apart as heights, which count half hexes.
    const distances = flower.places.map(([across, up], place) =>
      hexOptions[place] === option ? 3 * (across - column) ** 2 + (up - height) ** 2 : Infinity,
    );
    state.hexes.set(id, distances.indexOf(Math.min(...distances)) + 1);
  }
  recordChoice(state, early);
}

/** @type {(flower: Flower, hex: number, early: boolean) => void} */
export function putOnHex(flower, hex, early) {
  const state = currentState();
  const at = questionChosenBy(flower);
  state.hexes.set(flower.id, hex);
  if (at >= 0) state.chosen[at] = turn.questions[at].hexOptions[hex - 1];
  recordChoice(state, early);
}

/**
 * Takes on a state that was set by hand. Setting up before the first entry is not logged.
 * @type {(state: State, early: boolean) => void}
 */
function recordChoice({ turns, chosen: tapped, hexes }, early) {
  const beforeThisTap = currentState();
  const chosen = withoutStaleDice(beforeThisTap.chosen, tapped);
  const beforeAllTaps = stateBeforeTaps(early);
  const lines = [
    ...placedFlowerLines(beforeAllTaps.hexes, hexes),
    ...changeLines(beforeAllTaps.chosen, chosen),
  ];
  announce(changeLines(beforeThisTap.chosen, chosen).map(({ text }) => text));
  recordTap({
    title: turnTitle(early ? turns + 1 : turns),
    lines: logEntries().length ? lines : [],
    state: { turns, chosen, hexes },
    early,
  });
}

/**
 * @type {(given: number[], ticked: boolean[], hexes: Hexes, own: OwnTotals) =>
 *   Promise<{chosen: number[], rolled: Map<number, Rolled>}>}
 */
async function playQuestions(given, ticked, hexes, own) {
  const played = await playTurn(turn, given, ticked, hexes, (each) => ownOrRolled(own, each));
  checkAllUsed(own, played.rolled);
  return { ...played, chosen: withoutStaleDice(given, played.chosen, played.rolled) };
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
 * Moves in `hexes` those that choose no question's option, and gives the lines to log.
 * @type {(hexes: Hexes, own: OwnTotals) => Promise<Line[]>}
 */
async function moveLoneFlowers(hexes, own) {
  const lines = [];
  for (const flower of data.flowers) {
    if (!turn.loneFlowers.includes(flower.id) && !own.has(flower)) continue;
    const roll = await moveFlower(flower, hexes, ownOrRolled(own, flower));
    const [move, ...effects] = rolledFlowerLines(flower, hexes, roll);
    lines.push({ ...move, text: `${flower.title.text}: ${move.text}` }, ...effects);
  }
  return lines;
}

/**
 * Follows the links of the rows that were rolled, and gives the lines to log.
 * @type {(rolled: Map<number, Rolled>) => Promise<Line[]>}
 */
async function rollLinkedTables(rolled) {
  const lines = [];
  for (const [at, roll] of rolled) {
    const rolls = followQuestionLinks(data.tables, turn.questions[at], roll, rollInPage);
    lines.push(...(await linkedLines(rolls)));
  }
  return lines.map(({ text }) => ({ text, aside: true }));
}

/**
 * The question whose option a flower chooses, or -1.
 * @type {(flower: Flower) => number}
 */
function questionChosenBy(flower) {
  return turn.questions.findIndex((question) => question.flower === flower.id);
}
