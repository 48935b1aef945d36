// The shapes of the data that render/web/ writes, and of what playing it gives.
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
 * @property {ProgramStep[]} program For lookup.js and pace.js alone, like all that is a step's position.
 * @property {Table[]} tables In the macro, only those that a turn may roll.
 * @property {Flower[]} flowers Every flower that a turn may move.
 * @property {string[]} loneFlowers The ids of those that move each turn and choose no option.
 * @property {Ruling[]} rulings
 * @property {number} perDay How many turns make a day.
 * @property {Trip | null} trip
 */

/**
 * An input.
 * @typedef {object} Question
 * @property {string} id
 * @property {Name} title
 * @property {Option[]} options
 * @property {number} default UNKNOWN for a roll that is made when a table needs it.
 * @property {boolean} eachTurn A turn rolls it.
 * @property {boolean} isDice Its options are totals.
 * @property {boolean} onRequest It is dice that no turn rolls. Each turn starts without them.
 * @property {boolean} resets Each turn starts with its default.
 * @property {boolean} countsDays It moves on to its next option after each whole day of turns.
 * @property {Dice[]} rollers All the dice that may choose its option: for a table, its columns'.
 * @property {number[]} reads The questions that decide which of those dice are rolled, or modify them.
 * @property {Value[]} values What each option is to the program.
 * @property {number | null} diceStep It gives the position of the dice among the rollers.
 * @property {number | null} modifierStep It gives what is added to their total.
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
 * A roll table.
 * @typedef {object} Table
 * @property {string} id
 * @property {Name} title
 * @property {Column[]} columns
 * @property {number | null} columnStep It gives a column's position. Without it, each column is
 *   rolled by its own name.
 * @property {number | null} modifierStep
 * @property {number | null} question The one whose options are its rows.
 * @property {boolean} hasLinksInText
 */

/**
 * @typedef {object} Column
 * @property {string} id
 * @property {Name} title
 * @property {string} dice HTML.
 * @property {string} formula
 * @property {Row[]} rows
 * @property {number[]} options Each row's option, if the table is a question.
 * @property {[number, number, number][]} ways Empty if rows may repeat. Otherwise each run of
 *   totals, from and to, with the ways to roll one of them.
 */

/**
 * @typedef {Totals & {line: number, name: Wording, details: {header: string, wording: Wording}[],
 *   rulings: {html: string}[], links: Link[]}} Row Rows that are one `line` of the table differ
 *   only in their totals. Links in the text come before those that are rolled after the row.
 * @typedef {(string | {formula: string, html: string} | number)[]} Wording Pieces of HTML, dice to
 *   roll, and the positions of links among the row's.
 * @typedef {{table: string, column: number | null}} Link With no column, the inputs choose one.
 * @typedef {Map<string, Set<number>>} Drawn The lines that have come, by the id of each column in
 *   which none may repeat.
 */

/**
 * One roll on a table, with the results of its links in their places.
 * @typedef {object} TableRoll
 * @property {Name} title
 * @property {Rolled | null} rolled Null if the table is left for the GM to roll.
 * @property {string} html
 * @property {Detail[]} details
 * @property {{html: string}[]} rulings
 * @property {TableRoll[]} before The rolls that were made to find its column or its modifier.
 * @property {TableRoll[]} then Those that its row links to.
 * @property {boolean} isInText Its result is part of the text of the roll that led to it.
 */

/**
 * @typedef {(formula: string) => Promise<number>} RollDice
 * @typedef {{dice: string, total: number, rulings: number[], modifier?: number, column?: Column,
 *   missed?: boolean, step?: Step}} Rolled `total` includes the modifier. `missed` says that it has
 *   no row, and `step` how a flower moved.
 */

/**
 * How a journey is timed. party.js is the way in.
 * @typedef {object} Trip
 * @property {Name} unit What lengths are in.
 * @property {Name} timeUnit What a turn is spent in. Its text is "" for hours.
 * @property {number} legs The question that says what is crossed.
 * @property {TripRule} turnHours
 * @property {TripRule} hours For one unit. N.A. is impassable.
 * @property {TripRule | null} delay
 * @property {{id: string, title: Name, unit: Name, rule: TripRule}[]} totals
 * @property {Varying[]} varying
 * @property {{marks: number, most: number, gain: TripRule | null, fade: TripRule | null} | null}
 *   borders `marks` is a question, whose options count from 0 to `most`.
 * @property {RegionMap[]} maps
 */

/**
 * @typedef {{step: number, reads: number[]}} TripRule
 * @typedef {[number, number][]} Choices Some questions, each with an option.
 * @typedef {[number, string][]} Chances Some options or hexes, each with its chance.
 * @typedef {Turn & {trip: Trip}} Game A turn whose ruleset times trips.
 */

/**
 * A question that a trip reads, and that dice, a flower or the turn before may decide.
 * @typedef {object} Varying
 * @property {number} question
 * @property {number[]} rolledWith Itself, and the questions on which its chances depend.
 * @property {number} usual Its option where it is held at its default.
 * @property {number | null} diceStep
 * @property {Record<Value, Chances>} faces For each value of that step, the options that come.
 * @property {Chances[]} moves From each hex of its flower, the hexes that may follow.
 */

/**
 * @typedef {object} RegionMap
 * @property {string} id
 * @property {Name} title
 * @property {Layout} layout
 * @property {string} scale How many of the trip's units a hex is across.
 * @property {Ground[]} grounds
 * @property {number[][]} runs Each has a column, a row, and the grounds from there downward.
 * @property {{kind: string, inputs: Choices, lines: Address[][]}[]} paths
 * @property {Choices} given The choices with which a journey on it starts.
 * @property {{name: Name, hex: string}[]} places A `hex` is an address as text, such as "0304".
 * @property {string | null} start
 */

/**
 * @typedef {[number, number]} Address A column and a row.
 * @typedef {{isPointy: boolean, shifted: number}} Layout As in values/hexes.py.
 * @typedef {{name: Name, terrain: number | null, inputs: Choices, whenLeft: Choices,
 *   besidePath: Choices}} Ground With no terrain it cannot be entered. `whenLeft` is the trip's
 *   `leaving` on a step out of it, and `besidePath` its `beside` on a path into it.
 */

export {};
