// What a GM can do in play. Each action works out the new state and records it in the journey.

/** @import { Flower, Hexes, Link, Rolled, TableRoll } from "../web/types.js" */
/** @import { Line, State } from "./journey.js" */
/** @import { OwnTotals } from "./own_totals.js" */
import { UNKNOWN } from "../web/choices.js";
import { hexNumberOf, moveFlower } from "../web/flowers.js";
import { diceOf } from "../web/lookup.js";
import { finishRolls, rollOnTable } from "../web/table_rolls.js";
import { playTurn } from "../web/turn.js";
import { data, turn, words } from "./data.js";
import { canGive, rollFormula, rollInPage } from "./dice.js";
import { announce, textOf } from "./dom.js";
import {
  currentState,
  logEntries,
  record,
  recordTap,
  stateBeforeTaps,
  stateBeforeTurn,
} from "./journey.js";
import {
  changeLines,
  linkedLines,
  newTurnLines,
  placedFlowerLines,
  rolledFlowerLines,
  rolledQuestionLines,
  tableLines,
  turnTitle,
} from "./log_lines.js";
import { checkAllUsed, ownOrRolled } from "./own_totals.js";
import { keepRolledRows } from "./rolled_rows.js";
import { linesIfAny, whereText } from "./travel_lines.js";
import { hasTurnChanged, overruleRolls, progressKey, reconsiderWay } from "./travel_moves.js";
import { setOut, travelAgain, travelForTurn } from "./travel_moves.js";
import {
  carriedFrom,
  choicesAtParty,
  heldIn,
  ownChoices,
  takeGround,
  travelFrom,
} from "./travel_state.js";

/**
 * Rolls what a turn rolls, and anything else that the GM has a total for, and moves the party.
 * @type {(own: OwnTotals) => Promise<void>}
 */
export async function startNextTurn(own) {
  const [last, ended] = [currentState(), stateBeforeTaps(true)];
  const { turns, hexes, drawn } = last;
  const [tapped, untapped] = [last, ended].map(ownChoices);
  const given = carriedFrom(ended).map((option, at) =>
    tapped[at] === untapped[at] ? option : tapped[at],
  );
  /** @type {State} */
  const state = {
    turns: turns + 1,
    chosen: given,
    hexes,
    drawn,
    rolled: new Map(),
    travel: travelFrom(),
  };
  setOut(state, ended);
  const held = heldIn(state);
  const ticked = turn.questions.map(
    (question, at) => (question.eachTurn && !held.includes(at)) || own.has(question),
  );
  const rolled = await playQuestions(state, ticked, own);
  overruleRolls(state, rolled);
  const moves = await moveLoneFlowers(hexes, own);
  const finished = await finishRows(state, rolled);
  const rolls = [...moves, ...rolledQuestionLines(state, rolled, finished)];
  // An answer that only passes on a rolled row's cell is not said twice.
  const results = newTurnLines(state, rolled).filter(({ text }) =>
    rolls.every((roll) => roll.text !== text),
  );
  const lines = [...rolls, ...results, ...linkedLines(state, finished), ...travelForTurn(state)];
  record({ kind: "turn", title: turnTitle(state.turns), lines, state });
}

/**
 * Rolls some questions within the turn, and any others that the GM has a total for.
 * @type {(wanted: number[], own: OwnTotals) => Promise<void>}
 */
export async function rollQuestions(wanted, own) {
  const [before, state] = [currentState(), currentState()];
  const ticked = turn.questions.map((question, at) => wanted.includes(at) || own.has(question));
  const rolled = await playQuestions(state, ticked, own);
  const finished = await finishRows(state, rolled);
  const lines = [
    ...rolledQuestionLines(state, rolled, finished),
    ...changeLines(before, state, rolled),
    ...linkedLines(state, finished),
    ...travelAfterChange(before, state),
  ];
  record({ kind: "roll", title: turnTitle(state.turns), lines, state });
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

/**
 * Gives "", or why the typed total was refused and nothing was rolled.
 * @type {(link: Link, typedTotal: number | null, added: number) => Promise<string>}
 */
export async function rollTable(link, typedTotal, added) {
  const state = currentState();
  // The total is checked as it is used, since a roll may have to choose the dice first.
  let isPossible = true;
  /** @type {(formula: string) => Promise<number>} */
  const ownDice = async (formula) => {
    isPossible = typedTotal === null || canGive(formula, typedTotal);
    return typedTotal ?? rollFormula(formula);
  };
  const byHand = { added, ownDice };
  const roll = await rollOnTable(
    turn,
    link,
    choicesAtParty(state),
    state.drawn,
    rollInPage,
    byHand,
  );
  if (!isPossible) return `${words.no_such_total} (${textOf(roll.rolled?.column?.dice ?? "")})`;
  const { total, modifier = 0 } = roll.rolled ?? {};
  if (typedTotal !== null && total !== undefined && total - modifier !== typedTotal) {
    return words.no_repeats;
  }
  record({ kind: "table", title: roll.title.text, lines: tableLines(roll), state });
  return "";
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
function recordChoice(tapped, early) {
  const beforeThisTap = currentState();
  const state = { ...tapped, chosen: withoutStaleDice(beforeThisTap.chosen, tapped.chosen) };
  const beforeAllTaps = stateBeforeTaps(early);
  const travelled = early ? [] : travelAfterChange(beforeAllTaps, state, beforeThisTap);
  const lines = [
    ...placedFlowerLines(beforeAllTaps.hexes, state.hexes),
    ...changeLines(beforeAllTaps, state),
    ...travelled,
  ];
  announce(changeLines(beforeThisTap, state).map(({ text }) => text));
  recordTap({
    title: turnTitle(early ? state.turns + 1 : state.turns),
    lines: logEntries().length ? lines : [],
    state,
    early,
  });
}

/**
 * A roll or a check that changes within a turn moves the party again, from where the turn began.
 * Any other choice counts from the next turn. It gives the lines to log for all that has changed
 * since `before`, of which only what came after `latest` is new.
 * @type {(before: State, state: State, latest?: State) => Line[]}
 */
function travelAfterChange(before, state, latest = before) {
  const last = stateBeforeTurn();
  const moved = last && hasTurnChanged(latest, state) ? travelAgain(state, last) : null;
  if (!moved) reconsiderWay(latest, state);
  if (!state.turns) takeGround(state);
  if (progressKey(state) === progressKey(before)) return [];
  return moved ?? linesIfAny(words.party, whereText(state));
}

/**
 * Rolls the ticked questions, and changes `state` to suit.
 * @type {(state: State, ticked: boolean[], own: OwnTotals) => Promise<Map<number, Rolled>>}
 */
async function playQuestions(state, ticked, own) {
  const given = state.chosen;
  const played = await playTurn(turn, given, ticked, state, (each) => ownOrRolled(own, each));
  checkAllUsed(own, played.rolled);
  state.chosen = withoutStaleDice(given, played.chosen, played.rolled);
  return played.rolled;
}

/**
 * Rolls the dice and links in the rows that were rolled, and keeps their text in `state`.
 * @type {(state: State, rolled: Map<number, Rolled>) => Promise<Map<number, TableRoll>>}
 */
async function finishRows(state, rolled) {
  const finished = await finishRolls(turn, state.chosen, rolled, state.drawn, rollInPage);
  keepRolledRows(state, finished);
  return finished;
}

/**
 * A total means nothing once other dice are called for.
 * @type {(before: number[], chosen: number[], rolled?: Map<number, Rolled>) => number[]}
 */
function withoutStaleDice(before, chosen, rolled = new Map()) {
  return turn.questions.map((question, at) => {
    if (!question.isDice || rolled.has(at)) return chosen[at];
    const [then, now] = [before, chosen].map((each) => diceOf(turn, question, each)?.position);
    return then === now ? chosen[at] : UNKNOWN;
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
 * The question whose option a flower chooses, or -1.
 * @type {(flower: Flower) => number}
 */
function questionChosenBy(flower) {
  return turn.questions.findIndex((question) => question.flower === flower.id);
}
