// The drawn flowers: a roll moves the marker, and a tap puts it on a hex.

import { hexNumberOf, hexOf } from "../web/flowers.js";
import { putOnHex, rollFlower } from "./actions.js";
import { data } from "./data.js";
import { detailHtml, find, findAll, setHtml, showEffects } from "./dom.js";
import { currentState } from "./journey.js";
import { connectRollButton } from "./typed_totals.js";

export function connectFlowers() {
  for (const [at, flower] of data.flowers.entries()) {
    const field = fieldOf(at);
    setHtml(find(".roll b", field), flower.dice);
    // Every hex has steps for the same totals.
    const steps = () => flower.hexes[0].steps;
    connectRollButton(field, steps, (typedTotal) => rollFlower(flower, typedTotal));
    for (const [place, button] of findAll(".flower button", field).entries()) {
      const [column, height] = flower.places[place];
      button.style.setProperty("--column", `${column}`);
      button.style.setProperty("--height", `${height}`);
      button.onclick = () => putOnHex(flower, place + 1);
    }
  }
}

export function showFlowers() {
  const { hexes } = currentState();
  for (const [at, flower] of data.flowers.entries()) {
    const field = fieldOf(at);
    for (const [place, button] of findAll(".flower button", field).entries()) {
      button.setAttribute("aria-pressed", `${place + 1 === hexNumberOf(flower, hexes)}`);
    }
    const { details, rulings } = hexOf(flower, hexes);
    const cited = flower.rulings.filter(({ number }) => rulings.includes(number));
    const notes = cited.map(({ mark, html }) => `${mark} ${html}`);
    showEffects(field, [...details.map(detailHtml), ...notes]);
  }
}

/** @type {(at: number) => HTMLElement} */
function fieldOf(at) {
  return find(`[data-flower="${at}"]`);
}
