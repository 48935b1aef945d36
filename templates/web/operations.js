// The kinds of step that work out all of their operands first. Each gives null where it has no
// answer. N.A. in a calculation makes it N.A.

/** @import { ProgramStep, Value } from "./types.js" */
import { ceil, compare, floor, magnitude, minus, nearest } from "./exact.js";
import { over, plus, power, ratioOf, times, toMultiple } from "./exact.js";

export const NA = 0;
export const YES = 1;
export const NO = 2;

/** As in base/limits.py. */
const MOST_DIGITS = 1000;

/** @typedef {(values: Value[], step: ProgramStep) => Value | null} Operation */

/** @type {(value: Value | null) => value is string} */
export const isNumber = (value) => typeof value === "string";

/** @type {(test: boolean) => Value} */
export const truth = (test) => (test ? YES : NO);

/** @type {(calculate: (numbers: string[], step: ProgramStep) => Value | null) => Operation} */
function ofNumbers(calculate) {
  return (values, step) => {
    if (values.includes(NA)) return NA;
    return values.every(isNumber) ? calculate(values, step) : null;
  };
}

/** @type {(toWhole: typeof floor) => Operation} */
function rounding(toWhole) {
  return ofNumbers(([number, step = "1"]) =>
    step === "0" ? NA : toMultiple(toWhole, number, step),
  );
}

/**
 * Nothing is above or below N.A.
 * @type {(holds: (order: number) => boolean) => Operation}
 */
function ordering(holds) {
  const ordered = ofNumbers(([a, b]) => truth(holds(compare(a, b))));
  return (values, step) => (values.includes(NA) ? NO : ordered(values, step));
}

/** @type {(operator: string, a: string, b: string) => Value | null} */
function calculated(operator, a, b) {
  if (operator === "/") return b === "0" ? NA : over(a, b);
  if (operator !== "^") return (operator === "+" ? plus : operator === "-" ? minus : times)(a, b);
  const [exponent, parts] = ratioOf(b);
  if (parts !== 1n) return null;
  if (a === "0" && exponent < 0n) return NA;
  const bits = Math.max(...ratioOf(a).map((whole) => magnitude(whole).toString(2).length)) - 1;
  return bits * Number(magnitude(exponent)) > 4 * MOST_DIGITS ? null : power(a, b);
}

/** @type {Operation} */
function chain([first, ...rest], { operators }) {
  /** @type {Value | null} */
  let total = first;
  for (const [at, value] of rest.entries()) {
    total = isNumber(total) && isNumber(value) ? calculated(operators[at], total, value) : NA;
    if (total === null || isTooLong(total)) return null;
  }
  return total;
}

/** @type {(value: Value) => boolean} */
function isTooLong(value) {
  if (!isNumber(value) || value.length <= MOST_DIGITS) return false;
  const [top, bottom] = ratioOf(value);
  return magnitude(top) >= 10n ** BigInt(MOST_DIGITS) || bottom > 10n ** BigInt(MOST_DIGITS);
}

/**
 * Every second one of `samples` is the end of a band. A number becomes the sample of its band.
 * @type {Operation}
 */
function band([value], { samples }) {
  if (!isNumber(value)) return value;
  for (let at = 1; at < samples.length; at += 2) {
    const order = compare(value, samples[at]);
    if (order <= 0) return samples[at + order];
  }
  return samples.at(-1);
}

/** @type {Record<string, Operation>} */
export const OPERATIONS = {
  value: (_, { value }) => value,
  fail: () => null,
  last: (values) => values[values.length - 1],
  hasNumber: (values) => truth(values.some(isNumber)),
  band,
  chain,
  abs: ofNumbers(([number]) => number.replace("-", "")),
  round: rounding(nearest),
  mround: rounding(nearest),
  floor: rounding(floor),
  ceil: rounding(ceil),
  whole: ofNumbers(([number]) => (number.includes("/") ? null : number)),
  min: ofNumbers((numbers) => numbers.reduce((a, b) => (compare(b, a) < 0 ? b : a))),
  max: ofNumbers((numbers) => numbers.reduce((a, b) => (compare(b, a) > 0 ? b : a))),
  clamp: ofNumbers(([number, low, high]) => {
    if (compare(low, high) > 0) return null;
    return compare(number, low) < 0 ? low : compare(number, high) > 0 ? high : number;
  }),
  "=": ([a, b]) => truth(a === b),
  "<>": ([a, b]) => truth(a !== b),
  "<": ordering((order) => order < 0),
  "<=": ordering((order) => order <= 0),
  ">": ordering((order) => order > 0),
  ">=": ordering((order) => order >= 0),
  firstSharedBit: ofNumbers((masks) => {
    const shared = masks.map(BigInt).reduce((a, b) => a & b);
    return shared ? `${(shared & -shared).toString(2).length - 1}` : null;
  }),
};
