// Runs a program that compose/program/ wrote. Besides the kinds of step in operations.js:
//
//   input     the value of the option that is chosen for `question`
//   slot      a value that an enclosing `average` sets
//   table     the one of `cells` for its operands' values, which are listed in `among`. The last
//             operand changes fastest. `rulings` may have those that each cell cites.
//   cite      its operand, citing `rulings`
//   if, ifna, and, or     as in a formula: they work out only the operands that they need
//   average   the mean of its first operand: see averages.js

/** @import { ProgramStep, Value } from "./types.js" */
import { averageOf } from "./averages.js";
import { NA, NO, OPERATIONS, YES } from "./operations.js";

/**
 * @typedef {Map<number, Value>} Slots The value of each slot that is set, by its position.
 * @typedef {{value: Value | null, rulings: Set<number>, needs?: number}} Result With no value, either
 *   there is no answer, or it `needs` the input or slot at that position to be set first.
 */

/** A long chain of rules is worked out in pieces of this depth, or it would overflow the stack. */
const MOST_DEPTH = 200;

/**
 * `input` gives a question's value, or nothing if it has none yet.
 * @type {(program: ProgramStep[], position: number, input: (question: number) => Value | undefined)
 *   => Result}
 */
export function evaluate(program, position, input) {
  /** @type {Map<string, Result>} */
  const known = new Map();
  /** @type {[number, Slots][]} */
  const pending = [[position, new Map()]];
  const TOO_DEEP = Symbol();

  /** @type {(at: number, slots: Slots, depth: number) => Result} */
  function resultOf(at, slots, depth) {
    const key = slots.size
      ? `${at} ${slotsBehind(program, at).map((each) => slotKey(slots, each))}`
      : `${at}`;
    let result = known.get(key);
    if (result) return result;
    if (depth > MOST_DEPTH) {
      pending.push([at, slots]);
      throw TOO_DEEP;
    }
    const step = program[at];
    if (step.kind === "input" || step.kind === "slot") {
      const value = step.kind === "slot" ? slots.get(at) : input(step.question);
      result =
        value === undefined
          ? { value: null, rulings: new Set(), needs: at }
          : { value, rulings: new Set() };
    } else if (step.kind === "average") {
      result = averageOf(step, slots, (each, inner) => resultOf(each, inner, depth + 1));
    } else {
      result = fromOperands(step, (each) => resultOf(each, slots, depth + 1));
    }
    known.set(key, result);
    return result;
  }

  for (;;) {
    try {
      const result = resultOf(...pending[pending.length - 1], 0);
      if (pending.pop() && !pending.length) return result;
    } catch (reason) {
      if (reason !== TOO_DEEP) throw reason;
    }
  }
}

/** @type {(slots: Slots, at: number) => string} */
function slotKey(slots, at) {
  return JSON.stringify(slots.get(at) ?? null);
}

/** @type {(step: ProgramStep, resultOf: (at: number) => Result) => Result} */
function fromOperands(step, resultOf) {
  const rulings = new Set(step.kind === "cite" ? step.rulings : []);
  /** @type {Value[]} */
  const values = [];
  for (let at = step.of.length ? 0 : null; at !== null; at = nextOperand(step, at, values)) {
    const operand = resultOf(step.of[at]);
    if (operand.value === null) return operand;
    for (const ruling of operand.rulings) rulings.add(ruling);
    values.push(operand.value);
  }
  if (step.kind !== "table")
    return { value: (OPERATIONS[step.kind] ?? OPERATIONS.last)(values, step), rulings };
  /** @type {Value[][]} */
  const among = step.among;
  const cell = among.reduce((place, list, at) => place * list.length + list.indexOf(values[at]), 0);
  for (const ruling of step.rulings?.[cell] ?? []) rulings.add(ruling);
  return { value: step.cells[cell], rulings };
}

/**
 * Which operand to work out after the one `at`, or null. A step that stops early gives the value of
 * the last one that it worked out.
 * @type {(step: ProgramStep, at: number, values: Value[]) => number | null}
 */
function nextOperand({ kind, of }, at, values) {
  const value = values.at(-1);
  if (kind === "if") return at > 0 ? null : value === YES ? 1 : 2;
  const isDecided =
    (kind === "ifna" && value !== NA) ||
    (kind === "and" && value === NO) ||
    (kind === "or" && value === YES);
  return isDecided || at + 1 === of.length ? null : at + 1;
}

/** @type {WeakMap<ProgramStep[], number[][]>} */
const slotsByProgram = new WeakMap();

/**
 * The slots on which a step depends. A step comes after its operands in a program.
 * @type {(program: ProgramStep[], position: number) => number[]}
 */
function slotsBehind(program, position) {
  let behind = slotsByProgram.get(program);
  if (!behind) {
    /** @type {number[][]} */
    const found = [];
    for (const [at, { kind, of = [] }] of program.entries()) {
      found.push(kind === "slot" ? [at] : [...new Set(of.flatMap((each) => found[each]))]);
    }
    slotsByProgram.set(program, (behind = found));
  }
  return behind[position];
}
