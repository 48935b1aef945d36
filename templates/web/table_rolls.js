// Rolling on a roll table as engine/table_rolls.py does: following a row's links, and rolling the
// dice in its text.

/** @import { Column, Drawn, Link, RollDice, Rolled, Table } from "./types.js" */
/** @import { TableRoll, Turn, Wording } from "./types.js" */
import { drawTotal } from "./draws.js";
import { diceLabel, wholeNumberOf } from "./lookup.js";
import { nearestRow } from "./totals.js";
import { rollQuestionDice, tableAskedBy } from "./turn.js";

/** Links can fan out or go round in circles, so the rolls that follow from one row stop here. */
const MOST_LINKED_ROLLS = 100;

/**
 * What all the rolls for one result share.
 * @typedef {object} Rolling
 * @property {Turn} turn
 * @property {Drawn} drawn
 * @property {RollDice} rollDice
 * @property {number} linksLeft How many more may be followed.
 * @property {Map<string, number>} made The options that were rolled because a link needed them,
 *   by their question and dice.
 */

/** @type {(turn: Turn, drawn: Drawn, rollDice: RollDice) => Rolling} */
function newRolling(turn, drawn, rollDice) {
  return { turn, drawn, rollDice, linksLeft: MOST_LINKED_ROLLS, made: new Map() };
}

/**
 * A new roll. `added` comes on top of the table's own modifier, and `ownDice` rolls only this table.
 * @type {(turn: Turn, link: Link, chosen: number[], drawn: Drawn, rollDice: RollDice,
 *   byHand?: {added?: number, ownDice?: RollDice}) => Promise<TableRoll>}
 */
export function rollOnTable(turn, link, chosen, drawn, rollDice, { added, ownDice } = {}) {
  return rollLink(newRolling(turn, drawn, rollDice), link, chosen, added, ownDice);
}

/**
 * Finishes each roll that `playTurn` has made on a table, and gives them by their questions.
 * @type {(turn: Turn, chosen: number[], rolled: Map<number, Rolled>, drawn: Drawn,
 *   rollDice: RollDice) => Promise<Map<number, TableRoll>>}
 */
export async function finishRolls(turn, chosen, rolled, drawn, rollDice) {
  /** @type {Map<number, TableRoll>} */
  const rolls = new Map();
  for (const [at, made] of rolled) {
    const { column, total, missed } = made;
    const table = tableAskedBy(turn, at);
    if (!table || !column || missed) continue;
    const rolling = newRolling(turn, drawn, rollDice);
    const roll = await finished(rolling, table, column, made, chosen);
    // A result with nothing to roll reads as its option does, which may be translated.
    const isPlain = nearestRow(column, total).name.every((piece) => typeof piece === "string");
    const { name } = turn.questions[at].options[chosen[at]];
    rolls.set(at, isPlain ? { ...roll, html: name.html } : roll);
  }
  return rolls;
}

/**
 * @type {(rolling: Rolling, link: Link, chosen: number[], added?: number, ownDice?: RollDice) =>
 *   Promise<TableRoll>}
 */
async function rollLink(rolling, link, chosen, added = 0, ownDice = rolling.rollDice) {
  const table = tableOf(rolling.turn, link);
  const known = [...chosen];
  /** @type {TableRoll[]} */
  const before = [];
  const position = link.column ?? (await settled(rolling, table.columnStep, known, before));
  if (position === null) return leftToRoll(table, link);
  const own =
    table.modifierStep === null ? 0 : await settled(rolling, table.modifierStep, known, before);
  if (own === null) return leftToRoll(table, link);
  const [column, modifier] = [table.columns[position], own + added];
  const total = (await drawTotal(column, modifier, rolling.drawn, ownDice)) + modifier;
  const rolled = { dice: diceLabel(column.dice, modifier), total, modifier, column, rulings: [] };
  return { ...(await finished(rolling, table, column, rolled, known)), before };
}

/**
 * A step's whole number, or null. The unrolled questions that it needs are rolled first: their
 * options go into `known`, and their rolls into `rolls`.
 * @type {(rolling: Rolling, step: number | null, known: number[], rolls: TableRoll[]) =>
 *   Promise<number | null>}
 */
async function settled(rolling, step, known, rolls) {
  while (step !== null) {
    const { number, waitingFor } = wholeNumberOf(rolling.turn, step, known);
    if (waitingFor === undefined) return number;
    const option = await optionOnDemand(rolling, waitingFor, known, rolls);
    if (option === null) break;
    known[waitingFor] = option;
  }
  return null;
}

/**
 * A question is rolled once for all the links of one result. Null if it cannot be rolled.
 * @type {(rolling: Rolling, at: number, known: number[], rolls: TableRoll[]) =>
 *   Promise<number | null>}
 */
async function optionOnDemand(rolling, at, known, rolls) {
  const { turn, drawn, rollDice, made } = rolling;
  const { title, options, diceStep, modifierStep } = turn.questions[at];
  const position = await settled(rolling, diceStep, known, rolls);
  if (position === null) return null;
  const key = `${at} ${position} ${await settled(rolling, modifierStep, known, rolls)}`;
  if (!made.has(key)) {
    const { option, roll } = (await rollQuestionDice(turn, at, known, drawn, rollDice)) ?? {};
    if (!roll || option === undefined || !options[option]) return null;
    made.set(key, option);
    rolls.push({ ...rollOfNothing(title), rolled: roll, html: options[option].name.html });
  }
  return made.get(key) ?? null;
}

/**
 * @type {(rolling: Rolling, table: Table, column: Column, rolled: Rolled, known: number[]) =>
 *   Promise<TableRoll>}
 */
async function finished(rolling, table, column, rolled, known) {
  const row = nearestRow(column, rolled.total);
  // Under a row's links, that row is its table's value.
  const inside = [...known];
  if (table.question !== null) inside[table.question] = column.options[column.rows.indexOf(row)];
  /** @type {TableRoll[]} */
  const then = [];

  /** @type {(link: Link) => Promise<TableRoll>} */
  async function follow(link) {
    if (rolling.linksLeft-- > 0) return rollLink(rolling, link, inside);
    return leftToRoll(tableOf(rolling.turn, link), link);
  }

  /** @type {(wording: Wording) => Promise<string>} */
  async function htmlOf(wording) {
    const pieces = [...wording];
    for (const [at, piece] of wording.entries()) {
      if (typeof piece !== "object") continue;
      pieces[at] = `${await rolling.rollDice(piece.formula)} (${piece.html})`;
    }
    for (const [at, piece] of wording.entries()) {
      if (typeof piece !== "number") continue;
      const roll = await follow(row.links[piece]);
      then.push({ ...roll, isInText: true });
      // In an element of its own, a result cannot join the text around it to make a chat command.
      pieces[at] = `<span>${roll.html}</span>`;
    }
    return pieces.join("");
  }

  const html = await htmlOf(row.name);
  const details = [];
  for (const { header, wording } of row.details) {
    details.push({ header, html: await htmlOf(wording) });
  }
  for (const link of row.links.slice(then.length)) then.push(await follow(link));
  return { ...rollOfNothing(column.title), rolled, html, details, rulings: row.rulings, then };
}

/** @type {(turn: Turn, link: Link) => Table} */
function tableOf(turn, link) {
  const table = turn.tables.find(({ id }) => id === link.table);
  if (table) return table;
  throw new Error(`A row links to ${link.table}, which is not among the tables.`);
}

/** @type {(table: Table, link: Link) => TableRoll} */
function leftToRoll(table, { column }) {
  return rollOfNothing((column === null ? table : table.columns[column]).title);
}

/** @type {(title: TableRoll["title"]) => TableRoll} */
function rollOfNothing(title) {
  const html = `[<em>${title.html}</em>]`;
  return {
    title,
    rolled: null,
    html,
    details: [],
    rulings: [],
    before: [],
    then: [],
    isInText: false,
  };
}
