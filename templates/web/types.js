// The shapes of the data that render/web/answers_json.py writes, and of what playing it gives.
// Only types are imported from here, so this file is not shipped.

/**
 * Users' text. Whatever is called `html` is safe to show as HTML.
 * @typedef {{text: string, html: string}} Name
 * @typedef {{header: string, html: string}} Detail One of a row's further cells.
 * @typedef {{number: number, mark: string, html: string}} Ruling It is cited by its number.
 */

/**
 * @typedef {object} Turn
 * @property {Name} title
 * @property {Question[]} questions A list called `chosen` has the position of each one's option.
 * @property {Answer[]} answers
 * @property {ProgramStep[]} program For lookup.js alone, like all that is a step's position.
 * @property {Flower[]} flowers Every flower that a turn may move.
 * @property {string[]} loneFlowers The ids of those that move each turn and choose no option.
 * @property {Ruling[]} rulings
 */

/**
 * An input.
 * @typedef {object} Question
 * @property {string} id
 * @property {Name} title
 * @property {Option[]} options
 * @property {number} default
 * @property {boolean} eachTurn A turn rolls it.
 * @property {boolean} isDice Its options are totals.
 * @property {boolean} onRequest It is dice that no turn rolls. Each turn starts without them.
 * @property {boolean} resets Each turn starts with its default.
 * @property {Dice[]} rollers All the dice that may choose its option.
 * @property {number[]} reads The questions that decide which of those dice are rolled.
 * @property {Value[]} values What each option is to the program.
 * @property {number | null} diceStep It gives the position of the dice among the rollers.
 * @property {{step: number} | null} carry It is there if the turn before decides the option.
 * @property {string} flower The id of a flower that chooses the option in place of dice, or "".
 * @property {number[]} hexOptions The option that each of that flower's hexes chooses.
 */

/**
 * @typedef {{key: string, name: Name, details: Detail[]}} Option `key` is what is stored.
 * @typedef {{low: number | null, high: number | null}} Totals An open end is null.
 * @typedef {Totals & {option: number, rulings: number[]}} Outcome
 * @typedef {{dice: string, formula: string, outcomes: Outcome[]}} Dice With no formula, nothing
 *   is in doubt.
 */

/**
 * @typedef {{html: string, rulings: number[]}} Shown
 * @typedef {{roundTo: string | null, style: string, unit: string, signed: boolean}} NumberFormat
 */

/**
 * A rule.
 * @typedef {object} Answer
 * @property {string} id
 * @property {Name} title
 * @property {number[]} reads The questions that it depends on.
 * @property {number} step
 * @property {NumberFormat} numbers
 * @property {Record<number, string>} texts The HTML of each value that is not a number.
 * @property {Record<string, Shown>} printed What it shows where the step has no answer, by the
 *   options of the questions that it reads.
 */

/**
 * @typedef {string | number} Value A number is text, such as "3/4". Any other value is only a
 *   serial number.
 * @typedef {{kind: string, of: number[]} & Record<string, any>} ProgramStep `of` has the positions
 *   of its operands. evaluate.js says what else each kind has.
 */

/**
 * @typedef {Totals & {move: string, hex: number}} Step Where some totals lead from a hex.
 * @typedef {{name: Name, details: Detail[], rulings: number[], steps: Step[]}} Hex
 * @typedef {{id: string, title: Name, start: number, dice: string, formula: string,
 *   hexes: Hex[], rulings: Ruling[]}} Flower Hexes are numbered from 1.
 * @typedef {Map<string, number>} Hexes Where each flower stands, by its id.
 */

/**
 * @typedef {Totals & {html: string, details: Detail[], rulings: {html: string}[],
 *   links: string[]}} Row `links` has the ids of the tables to roll next.
 * @typedef {{id: string, block: string, title: Name, dice: Name, formula: string, rows: Row[]}} Table
 *   A roll table or one column of it. `block` is the id of the whole table.
 */

/**
 * @typedef {(formula: string) => Promise<number>} RollDice
 * @typedef {{dice: string, total: number, rulings: number[], missed?: boolean, step?: Step}} Rolled
 *   `missed` says that the total has no row, and `step` how a flower moved.
 */

export {};
