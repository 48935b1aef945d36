// The turn's part of the page: a field for each question, and the answers at the foot.

/** @import { Answer, Ruling } from "../web/types.js" */
/** @import { State } from "./journey.js" */
import { UNKNOWN } from "../web/choices.js";
import { hexOf } from "../web/flowers.js";
import { answerOf, diceOf } from "../web/lookup.js";
import { canRoll, loneFlowersOf } from "../web/turn.js";
import { chooseOption, rollDiceInText, rollQuestions } from "./actions.js";
import { turn, words } from "./data.js";
import {
  detailHtml,
  element,
  find,
  findAll,
  findInputs,
  lineElement,
  setHtml,
  showEffects,
  textOf,
} from "./dom.js";
import { choicesNotOnOffer, currentState, logEntries } from "./journey.js";
import { turnTitle } from "./log_lines.js";
import {
  connectRollControls,
  isNextTurnTyped,
  nextTurnAsTyped,
  playAsTyped,
} from "./typed_totals.js";

/** An answer with more characters than this is styled as words, not as a figure. */
const LONGEST_FIGURE = 14;

export function connectTurn() {
  find("#next").onclick = nextTurnAsTyped;
  const rulings = find("#rulings");
  rulings.onclick = () => {
    rulings.setAttribute("aria-expanded", `${rulings.getAttribute("aria-expanded") === "false"}`);
  };
  for (const [at, button] of findAll("#answers .roll").entries()) {
    button.onclick = () => rollForAnswer(turn.answers[at]);
  }
  for (const at of turn.questions.keys()) connectQuestion(at);
  find("#turn").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.dice) return;
    const heading = find("dt, h3", target.closest("#answers div, .field") ?? undefined);
    rollDiceInText(heading.textContent, target.dataset.dice, target.textContent);
  });
}

export function showTurn() {
  const state = currentState();
  for (const at of turn.questions.keys()) showQuestion(at, state.chosen);
  for (const [at, cell] of findAll("#answers dd").entries()) {
    showAnswer(turn.answers[at], cell, state.chosen);
  }
  showRulings(state.chosen);
  const last = logEntries().at(-1);
  const aside = last?.lines.filter((_, at) => last.above?.includes(at)) ?? [];
  find("#aside").replaceChildren(...aside.map(lineElement));
  showSummary(state);
  const lost = choicesNotOnOffer();
  find("#lost").hidden = !lost.length;
  find("#lost").textContent = lost.length ? `${words.choice_gone} ${lost.join("; ")}` : "";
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

/** @type {(answer: Answer) => Promise<void>} */
function rollForAnswer(answer) {
  const wanted = questionsToRoll(answer, currentState().chosen);
  const questions = wanted.map((at) => turn.questions[at]);
  return playAsTyped(questions, (own) => rollQuestions(wanted, own));
}

/**
 * The dice that an answer waits for, or else those that may be rolled again on request.
 * @type {(answer: Answer, chosen: number[]) => number[]}
 */
function questionsToRoll(answer, chosen) {
  const rollable = answer.reads.filter((at) => canRoll(turn.questions[at]));
  const { waitingFor } = answerOf(turn, answer, chosen);
  if (waitingFor.length) return rollable.filter((at) => waitingFor.includes(at));
  return rollable.filter((at) => turn.questions[at].onRequest && chosen[at] !== UNKNOWN);
}

/** @type {(answer: Answer, cell: HTMLElement, chosen: number[]) => void} */
function showAnswer(answer, cell, chosen) {
  const { shown } = answerOf(turn, answer, chosen);
  const marks = rulingsNumbered(shown?.rulings ?? []).map(({ mark }) => mark);
  const button = find(".roll", cell);
  button.hidden = !questionsToRoll(answer, chosen).length;
  const value = shown?.html ?? (button.hidden ? "–" : "");
  setHtml(find("span", cell), value + (marks.length ? `<sup>${marks.join("\u2009")}</sup>` : ""));
  cell.className = textOf(value).length > LONGEST_FIGURE ? "wordy" : "";
}

/** @type {(chosen: number[]) => void} */
function showRulings(chosen) {
  const cited = turn.answers.flatMap(
    (answer) => answerOf(turn, answer, chosen).shown?.rulings ?? [],
  );
  // The rulings are one button, which cannot hold the buttons of their dice.
  const notes = rulingsNumbered(cited).map(
    ({ mark, html }) => `<b>${mark}</b>\u00a0${html.replace(/<\/?button[^>]*>/g, "")}`,
  );
  setHtml(find("#rulings span"), notes.join("\u2003"));
  find("#rulings").hidden = !notes.length;
}

/**
 * The line beside Next: which turn it is, and the rows and hexes that it rolled.
 * @type {(state: State) => void}
 */
function showSummary({ turns, chosen, hexes }) {
  const rows = turn.questions.flatMap(({ eachTurn, isDice, options }, at) =>
    eachTurn && !isDice ? [options[chosen[at]]?.name.text ?? "–"] : [],
  );
  const names = [...loneFlowersOf(turn).map((flower) => hexOf(flower, hexes).name.text), ...rows];
  find("#now").replaceChildren(element("b", {}, turnTitle(turns)), " ", names.join(" · "));
}

/** @type {(numbers: number[]) => Ruling[]} */
function rulingsNumbered(numbers) {
  return turn.rulings.filter(({ number }) => numbers.includes(number));
}
