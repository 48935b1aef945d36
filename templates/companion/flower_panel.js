// The drawn flowers: a roll moves the marker, and a tap puts it on a hex.

import { hexNumberOf, hexOf } from "../web/flowers.js";
import { putOnHex, rollFlower } from "./actions.js";
import { data, turn } from "./data.js";
import { detailHtml, find, findAll, setHtml, showEffects } from "./dom.js";
import { currentState } from "./journey.js";
import { connectRollControls, isNextTurnTyped } from "./typed_totals.js";

export function connectFlowers() {
  for (const [at, flower] of data.flowers.entries()) {
    const field = fieldOf(at);
    setHtml(find(".roll b", field), flower.dice);
    connectRollControls(field, flower, (own) => rollFlower(flower, own));
    for (const [place, button] of findAll(".flower button", field).entries()) {
      const [column, height] = flower.places[place];
      button.style.setProperty("--column", `${column}`);
      button.style.setProperty("--height", `${height}`);
      button.onclick = () => putOnHex(flower, place + 1, isNextTurnTyped());
    }
  }
}

export function showFlowers() {
  const { chosen, hexes } = currentState();
  for (const [at, flower] of data.flowers.entries()) {
    const field = fieldOf(at);
    for (const [place, button] of findAll(".flower button", field).entries()) {
      button.setAttribute("aria-pressed", `${place + 1 === hexNumberOf(flower, hexes)}`);
    }
    const { details, rulings } = hexOf(flower, hexes);
    const cited = flower.rulings.filter(({ number }) => rulings.includes(number));
    const notes = cited.map(({ mark, html }) => `${mark} ${html}`);
    // A value that is on no hex can be chosen by hand. The marker then only keeps its place.
    const isOverruled = turn.questions.some(
      (question, asked) =>
        question.flower === flower.id &&
        question.hexOptions[hexNumberOf(flower, hexes) - 1] !== chosen[asked],
    );
    field.classList.toggle("overruled", isOverruled);
    showEffects(field, [...(isOverruled ? [] : details.map(detailHtml)), ...notes]);
  }
}

/** @type {(at: number) => HTMLElement} */
function fieldOf(at) {
  return find(`[data-flower="${at}"]`);
}
