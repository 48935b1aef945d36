// The field of each question, whether it stands in the turn or above the roll tables.

import { UNKNOWN } from "../web/choices.js";
import { diceOf } from "../web/lookup.js";
import { chooseOption, rollDiceInText, rollQuestions } from "./actions.js";
import { turn, words } from "./data.js";
import { detailHtml, find, findAll, findInputs, setHtml, showEffects } from "./dom.js";
import { choicesNotOnOffer, currentState } from "./journey.js";
import { connectRollControls, isNextTurnTyped } from "./typed_totals.js";

export function connectQuestions() {
  for (const at of turn.questions.keys()) connectQuestion(at);
  find("main").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.dice) return;
    const heading = find("dt, h3", target.closest("#answers div, .field") ?? undefined);
    rollDiceInText(heading.textContent, target.dataset.dice, target.textContent);
  });
}

export function showQuestions() {
  const { chosen, travel } = currentState();
  for (const at of turn.questions.keys()) {
    showQuestion(at, chosen);
    showWhetherGiven(
      at,
      travel.own.some(([question]) => question === at),
    );
  }
  const lost = choicesNotOnOffer();
  for (const notice of findAll("#lost")) {
    notice.hidden = !lost.length;
    notice.textContent = lost.length ? `${words.choice_gone} ${lost.join("; ")}` : "";
  }
}

/** @type {(at: number) => HTMLElement} */
function fieldOf(at) {
  return find(`[data-question="${at}"]`);
}

/** @type {(at: number) => void} */
function connectQuestion(at) {
  const field = fieldOf(at);
  field.addEventListener("change", ({ target }) => {
    const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (!isControl || target.matches(".own")) return;
    chooseOption(at, Number(target.value), isNextTurnTyped());
  });
  connectRollControls(field, turn.questions[at], (own) => rollQuestions([at], own));
}

/**
 * What the ground chooses is shown, and cannot be changed.
 * @type {(at: number, isGiven: boolean) => void}
 */
function showWhetherGiven(at, isGiven) {
  fieldOf(at).classList.toggle("given", isGiven);
  for (const control of findAll("input, select, .roll", fieldOf(at))) {
    control.toggleAttribute("disabled", isGiven);
  }
}

/** @type {(at: number, chosen: number[]) => void} */
function showQuestion(at, chosen) {
  const field = fieldOf(at);
  const question = turn.questions[at];
  for (const radio of findInputs("[type=radio]", field))
    radio.checked = +radio.value === chosen[at];
  for (const menu of field.querySelectorAll("select")) menu.value = `${chosen[at]}`;
  const dice = diceOf(turn, question, chosen);
  const flower = turn.flowers.find(({ id }) => id === question.flower);
  for (const label of findAll(".roll b", field)) setHtml(label, (flower ?? dice)?.dice ?? "");
  if (question.isDice && dice) {
    const possible = new Set([UNKNOWN, ...dice.outcomes.map(({ option }) => option)]);
    for (const item of field.querySelectorAll("option")) item.disabled = !possible.has(+item.value);
  }
  showEffects(field, question.options[chosen[at]]?.details.map(detailHtml) ?? []);
}
