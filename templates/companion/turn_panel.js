// The foot of the turn: its answers, their rulings, and Next.

/** @import { Answer, Ruling } from "../web/types.js" */
/** @import { State } from "./journey.js" */
import { UNKNOWN } from "../web/choices.js";
import { hexOf } from "../web/flowers.js";
import { answerOf } from "../web/lookup.js";
import { canRoll, loneFlowersOf, tableAskedBy } from "../web/turn.js";
import { rollQuestions } from "./actions.js";
import { turn } from "./data.js";
import { element, find, findAll, lineElements, setHtml, textOf } from "./dom.js";
import { currentState, logEntries } from "./journey.js";
import { turnTitle } from "./log_lines.js";
import { shownBy } from "./rolled_rows.js";
import { nextTurnAsTyped, playAsTyped } from "./typed_totals.js";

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
}

export function showTurn() {
  const state = currentState();
  for (const [at, cell] of findAll("#answers dd").entries()) {
    showAnswer(turn.answers[at], cell, state);
  }
  showRulings(state.chosen);
  const last = logEntries().at(-1);
  const aside = last ? lineElements(last).filter((_, at) => last.above?.includes(at)) : [];
  find("#aside").replaceChildren(...aside);
  if (aside.length) find(".readout").scrollTop = 0;
  showSummary(state);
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

/** @type {(answer: Answer, cell: HTMLElement, state: State) => void} */
function showAnswer(answer, cell, state) {
  const shown = shownBy(answer, state);
  const marks = rulingsNumbered(shown?.rulings ?? []).map(({ mark }) => mark);
  const button = find(".roll", cell);
  button.hidden = !questionsToRoll(answer, state.chosen).length;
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
 * The line beside Next: which turn it is, and the rows and hexes that it rolled. A row with links
 * in its text is left out, as its finished text stands above.
 * @type {(state: State) => void}
 */
function showSummary({ turns, chosen, hexes }) {
  const rows = turn.questions.flatMap(({ eachTurn, isDice, options }, at) =>
    eachTurn && !isDice && !tableAskedBy(turn, at)?.hasLinksInText
      ? [options[chosen[at]]?.name.text ?? "–"]
      : [],
  );
  const names = [...loneFlowersOf(turn).map((flower) => hexOf(flower, hexes).name.text), ...rows];
  find("#now").replaceChildren(element("b", {}, turnTitle(turns)), " ", names.join(" · "));
}

/** @type {(numbers: number[]) => Ruling[]} */
function rulingsNumbered(numbers) {
  return turn.rulings.filter(({ number }) => numbers.includes(number));
}
