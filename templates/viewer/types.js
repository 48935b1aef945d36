// The shapes of the data that render/print/versions.py makes, and of the viewer's interface.

/**
 * @typedef {object} Version One state of a ruleset's pages. It may be shown again with more filled.
 * @property {string} id
 * @property {boolean} whole
 * @property {string} title
 * @property {Book[]} books
 * @property {Declaration[]} declarations
 */

/**
 * @typedef {object} Book Its lengths are in points.
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} shell Its HTML without the pages.
 * @property {Page[]} pages
 * @property {boolean} can_loosen
 */

/**
 * @typedef {object} Page
 * @property {number | null} number
 * @property {string} title
 * @property {string | null} html
 * @property {Record<string, number>} rooms
 */

/** @typedef {{place: string, property: string, value: string}} Declaration */

/**
 * @typedef {object} Place Where a reader is. It can be stored as JSON.
 * @property {string} book
 * @property {Record<string, number>} pages For each book, how many have been scrolled past, as 2.5.
 * @property {number} zoom 1 is true size, and 0 is not yet chosen.
 */

/** @typedef {{book: string, pages: number[]}} Wanted The pages in view, counted from 0. */

/** @typedef {{status: string, errors: string[], warnings: string[]}} Report All are plain text. */

/**
 * @typedef {object} Options
 * @property {Place} [place] Where to start.
 * @property {(place: Place, wanted: Wanted) => void} [onMove]
 * @property {(version: string, book: string) => void} [onOverflow] Asks for the book with more room.
 */

/**
 * @typedef {object} Viewer
 * @property {(version: Version | null) => void} show
 * @property {(report: Report) => void} report
 * @property {() => void} print Prints the book in view, as soon as it is whole.
 * @property {(title: string) => boolean} turnToHeading False if no page that is made so far has it.
 * @property {() => void} focus Lets the keyboard scroll the pages.
 */

export {};
