// The fields of the travel macro's dialog that ask for a turn's inputs.

/** @import { Hexes, Turn } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { Memory } from "./foundry.js" */
import { chosenFrom } from "../web/choices.js";
import { hexNumberOf } from "../web/flowers.js";
import { canRoll, isOnDemand, loneFlowersOf } from "../web/turn.js";
import { checkbox, hexField, selectField } from "./fields.js";

/** @type {(turn: Turn, last: number[], unasked: number[], held: number[], words: Words) => string} */
export function questionFields(turn, last, unasked, held, words) {
  const fields = turn.questions.map((question, at) => {
    if (unasked.includes(at)) return "";
    const labels = question.options.map((option) => option.name.text);
    const isTicked = question.eachTurn && !held.includes(at);
    const tick = canRoll(question) ? checkbox(`roll${at}`, words.roll, isTicked) : "";
    return selectField(`choice${at}`, question.title, labels, last[at], tick, isOnDemand(question));
  });
  return fields.join("");
}

/** @type {(turn: Turn, hexes: Hexes, words: Words) => string} */
export function flowerFields(turn, hexes, words) {
  const fields = loneFlowersOf(turn).map((flower, at) => {
    const tick = checkbox(`move${at}`, words.roll, true);
    return hexField(`hex${at}`, flower.title, flower, hexNumberOf(flower, hexes), tick);
  });
  return fields.join("");
}

/**
 * The last choices, except where a flower's own macro has moved it since.
 * @type {(turn: Turn, memory: Memory) => number[]}
 */
export function lastChosen(turn, { labels, hexes, followed }) {
  return chosenFrom(turn, labels).map((option, at) => {
    const question = turn.questions[at];
    const flower = turn.flowers.find((each) => each.id === question.flower);
    const moved = flower && hexes.get(flower.id) !== followed.get(flower.id);
    return moved ? question.hexOptions[hexNumberOf(flower, hexes) - 1] : option;
  });
}

/**
 * A roll, or a hex that was typed, would throw away what was just chosen.
 * @type {(element: HTMLElement) => void}
 */
export function untickWhenChosen(element) {
  for (const select of element.querySelectorAll("select")) {
    const beside = select.parentElement?.querySelector("input");
    if (!beside) continue;
    select.addEventListener("change", () => {
      if (beside.type === "checkbox") beside.checked = false;
      else beside.value = "";
    });
  }
}
