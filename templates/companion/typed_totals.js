// The fields in which a GM types a modifier, or the total of dice rolled at the table.

/** @import { Flower, Question } from "../web/types.js" */
/** @import { OwnTotals } from "./own_totals.js" */
import { startNextTurn } from "./actions.js";
import { turn } from "./data.js";
import { find, findInputs } from "./dom.js";
import { ImpossibleTotal, rolledFor } from "./own_totals.js";

/**
 * What each Your roll field of the turn is for. A flower and the question that it chooses have a
 * field each, for one roll.
 * @type {Map<HTMLInputElement, Question | Flower>}
 */
const subjects = new Map();

/**
 * Shows a message at a field, until it is next changed.
 * @type {(input: HTMLInputElement, message: string) => void}
 */
export function refuse(input, message) {
  input.setCustomValidity(message);
  input.reportValidity();
  input.addEventListener("input", () => input.setCustomValidity(""), { once: true });
}

/**
 * A field's whole number, null if it is empty, or NaN once the user is told what is wrong.
 * @type {(input: HTMLInputElement) => number | null}
 */
export function numberIn(input) {
  input.setCustomValidity("");
  if (!input.reportValidity()) return NaN;
  return input.value === "" ? null : input.valueAsNumber;
}

/**
 * Calls `play` with the totals that are typed for these things, and empties their fields. If it
 * finds a total impossible, the fields stay as they are and that one says so.
 * @type {(wanted: (Question | Flower)[], play: (own: OwnTotals) => Promise<void>) => Promise<void>}
 */
export async function playAsTyped(wanted, play) {
  const fields = [...subjects].filter(([, subject]) => wanted.includes(subject));
  /** @type {OwnTotals} */
  const own = new Map();
  for (const [input, subject] of fields) {
    const total = numberIn(input);
    if (Number.isNaN(total)) return;
    if (total !== null) own.set(subject, total);
  }
  try {
    await play(own);
  } catch (error) {
    if (!(error instanceof ImpossibleTotal)) throw error;
    const inputs = fieldsFor(error.subject);
    return refuse(inputs.find((each) => each.matches(":focus")) ?? inputs[0], error.message);
  }
  for (const [input] of fields) input.value = "";
}

export function nextTurnAsTyped() {
  return playAsTyped([...subjects.values()], startNextTurn);
}

/** Whether a total is waiting for the turn to come. */
export function isNextTurnTyped() {
  return [...subjects].some(([input, subject]) => input.value && startsTurn(subject));
}

/**
 * Connects the Your roll field and the Roll button of a question or a flower, if it has them.
 * A total for what a turn rolls starts the next turn, so that a flower moves once in each.
 * @type {(field: HTMLElement, thing: Question | Flower,
 *   roll: (own: OwnTotals) => Promise<void>) => void}
 */
export function connectRollControls(field, thing, roll) {
  const subject = rolledFor(thing);
  // Dice on request that were typed together are played together, or Next would take the rest.
  const onRequest = turn.questions.filter((each) => each.onRequest);
  const together = onRequest.some((each) => each === subject) ? onRequest : [subject];
  const rollNow = () => playAsTyped(together, roll);
  field.classList.toggle("each-turn", startsTurn(subject));
  for (const input of findInputs(".own", field)) {
    const play = () => (input.value && startsTurn(subject) ? goOnFrom(input) : rollNow());
    subjects.set(input, subject);
    find(".roll", field).onclick = play;
    input.addEventListener("input", () => {
      for (const twin of fieldsFor(subject)) if (twin !== input) twin.value = input.value;
    });
    input.addEventListener("keydown", ({ key, repeat }) => {
      if (key === "Enter" && !repeat && input.value) play();
    });
  }
}

/**
 * Goes to the next empty field that the turn rolls, or after the last one plays the turn.
 * @type {(input: HTMLInputElement) => void}
 */
function goOnFrom(input) {
  const inputs = findInputs(".own");
  const next = inputs.slice(inputs.indexOf(input) + 1).find((each) => {
    const subject = subjects.get(each);
    return !each.value && subject && startsTurn(subject) && fieldsFor(subject)[0] === each;
  });
  if (next) next.focus();
  else nextTurnAsTyped();
}

/** @type {(subject: Question | Flower) => boolean} */
function startsTurn(subject) {
  return "eachTurn" in subject ? subject.eachTurn : turn.loneFlowers.includes(subject.id);
}

/** @type {(subject: Question | Flower) => HTMLInputElement[]} */
function fieldsFor(subject) {
  return [...subjects.keys()].filter((input) => subjects.get(input) === subject);
}
