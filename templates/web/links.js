// Rolling on the tables that a rolled row links to.

/** @import { Question, RollDice, Rolled, Row, Table } from "./types.js" */
import { nearestRow } from "./totals.js";

/**
 * @typedef {{table: Table, result: {total: number, row: Row} | null}} LinkedRoll With no result,
 *   the table is left for the GM to roll.
 */

/** Links can fan out at every step, so the rolls that follow from one row stop here. */
const MOST_LINKED_ROLLS = 100;

/**
 * Rolls each table that a row links to, and straight after it those that its result links to.
 * @type {(tables: Table[], row: Row, rollDice: RollDice) => AsyncGenerator<LinkedRoll>}
 */
export async function* followLinks(tables, row, rollDice) {
  const waiting = [...row.links];
  for (let count = 0; waiting.length; count++) {
    const id = waiting.shift();
    const table = tables.find((each) => each.id === id);
    if (!table) throw new Error(`A row links to ${id}, which is not among the tables.`);
    if (count >= MOST_LINKED_ROLLS) {
      yield { table, result: null };
      continue;
    }
    const total = await rollDice(table.formula);
    const result = { total, row: nearestRow(table, total) };
    yield { table, result };
    waiting.unshift(...result.row.links);
  }
}

/**
 * Follows the links of the row that was rolled for a question, if a table was rolled for it.
 * @type {(tables: Table[], question: Question, rolled: Rolled, rollDice: RollDice) =>
 *   AsyncGenerator<LinkedRoll>}
 */
export async function* followQuestionLinks(tables, question, rolled, rollDice) {
  // All of a table's columns share their links, so the first will do.
  const table = tables.find(({ block }) => block === question.id);
  if (!table || rolled.missed || rolled.step) return;
  yield* followLinks(tables, nearestRow(table, rolled.total), rollDice);
}
