// Where a hex flower stands, and how it moves.

/** @import { Flower, Hex, Hexes, RollDice, Rolled } from "./types.js" */
import { holds } from "./totals.js";

/**
 * The number of the hex that it stands on. A stored number that it lacks gives its start.
 * @type {(flower: Flower, hexes: Hexes) => number}
 */
export function hexNumberOf(flower, hexes) {
  const number = hexes.get(flower.id) ?? flower.start;
  return flower.hexes[number - 1] ? number : flower.start;
}

/** @type {(flower: Flower, hexes: Hexes) => Hex} */
export function hexOf(flower, hexes) {
  return flower.hexes[hexNumberOf(flower, hexes) - 1];
}

/**
 * Rolls, and moves the flower in `hexes`.
 * @type {(flower: Flower, hexes: Hexes, rollDice: RollDice) => Promise<Rolled>}
 */
export async function moveFlower(flower, hexes, rollDice) {
  const total = await rollDice(flower.formula);
  const step = hexOf(flower, hexes).steps.find((each) => holds(each, total));
  if (!step) return { dice: flower.dice, total, rulings: [], missed: true };
  hexes.set(flower.id, step.hex);
  return { dice: flower.dice, total, rulings: hexOf(flower, hexes).rulings, step };
}
