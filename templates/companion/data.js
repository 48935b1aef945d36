// What render/companion/data.py wrote into the page.

/** @import { Flower, Turn } from "../web/types.js" */
/** @import { Box } from "./map_view.js" */
import { find } from "./dom.js";

/**
 * @typedef {object} PageData
 * @property {{name: string, title: string}} ruleset
 * @property {"players" | "full"} edition
 * @property {Record<string, string>} words The fixed words, as text in the ruleset's language.
 * @property {Turn} turn
 * @property {number[]} legs The questions that say what a trip crosses.
 * @property {(Flower & {places: [number, number][]})[]} flowers With each hex's column and height.
 * @property {{svg: string, box: Box, keys: [string, string][]}[]} pictures For each of the trip's
 *   maps: its picture, where that lies, and the hex key's HTML with each one's address.
 * @property {[number, number][][]} boxes The corners of a level border's boxes, around 0 0.
 */

/** @type {PageData} */
export const data = JSON.parse(find("#data").textContent);
export const turn = data.turn;
export const words = data.words;
