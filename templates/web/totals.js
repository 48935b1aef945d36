// Finding what a total of the dice stands for.

/** @import { Column, Row, Totals } from "./types.js" */

/** @type {(totals: Totals, total: number) => boolean} */
export function holds({ low, high }, total) {
  return (low ?? total) <= total && total <= (high ?? total);
}

/**
 * The row that holds a total, or else the nearest: a modifier can take it past the last row.
 * @type {(column: Column, total: number) => Row}
 */
export function nearestRow(column, total) {
  /** @type {(row: Row) => number} */
  const distance = ({ low, high }) => Math.max((low ?? total) - total, total - (high ?? total), 0);
  return column.rows.reduce((best, row) => (distance(row) < distance(best) ? row : best));
}
