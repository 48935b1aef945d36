// Exact arithmetic on fractions that are written as text in lowest terms, such as "-3/4".

/** @typedef {[bigint, bigint]} Ratio A top, and a bottom above zero. */

/** @type {(number: string) => Ratio} */
export function ratioOf(number) {
  const [top, bottom = "1"] = number.split("/");
  return [BigInt(top), BigInt(bottom)];
}

/** @type {(number: string) => number} */
export function floatOf(number) {
  const [top, bottom] = ratioOf(number);
  // A float cannot hold a top or a bottom of more than 308 digits.
  const excess = 10n ** BigInt(Math.max(0, `${bottom}`.length - 200));
  return Number(top / excess) / Number(bottom / excess);
}

/** @type {(whole: bigint) => bigint} */
export function magnitude(whole) {
  return whole < 0n ? -whole : whole;
}

/** @type {(top: bigint, bottom: bigint) => string} */
export function fraction(top, bottom) {
  if (bottom === 1n) return `${top}`;
  let [divisor, rest] = [magnitude(top), magnitude(bottom)];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  if (bottom < 0n) divisor = -divisor;
  return bottom === divisor ? `${top / divisor}` : `${top / divisor}/${bottom / divisor}`;
}

/** @type {(calculate: (a: Ratio, b: Ratio) => Ratio) => (a: string, b: string) => string} */
const onRatios = (calculate) => (a, b) => fraction(...calculate(ratioOf(a), ratioOf(b)));

export const plus = onRatios((a, b) => [a[0] * b[1] + b[0] * a[1], a[1] * b[1]]);
export const minus = onRatios((a, b) => [a[0] * b[1] - b[0] * a[1], a[1] * b[1]]);
export const times = onRatios((a, b) => [a[0] * b[0], a[1] * b[1]]);
export const over = onRatios((a, b) => [a[0] * b[1], a[1] * b[0]]);

/** The exponent is whole. */
export const power = onRatios(([top, bottom], [exponent]) =>
  exponent < 0n ? [bottom ** -exponent, top ** -exponent] : [top ** exponent, bottom ** exponent],
);

/**
 * Below zero if `a` is the smaller, and zero if they are equal.
 * @type {(a: string, b: string) => number}
 */
export function compare(a, b) {
  const [left, right] = [ratioOf(a), ratioOf(b)];
  return Math.sign(Number(left[0] * right[1] - right[0] * left[1]));
}

/** @type {(top: bigint, bottom: bigint) => bigint} */
export function floor(top, bottom) {
  return top / bottom - (top % bottom < 0n ? 1n : 0n);
}

/** @type {(top: bigint, bottom: bigint) => bigint} */
export function ceil(top, bottom) {
  return -floor(-top, bottom);
}

/**
 * Halves go away from zero.
 * @type {(top: bigint, bottom: bigint) => bigint}
 */
export function nearest(top, bottom) {
  return ((2n * magnitude(top) + bottom) / (2n * bottom)) * (top < 0n ? -1n : 1n);
}

/**
 * A multiple of `step`, which is not zero. `toWhole` is `floor`, `ceil` or `nearest`.
 * @type {(toWhole: typeof floor, number: string, step: string) => string}
 */
export function toMultiple(toWhole, number, step) {
  const size = step.replace("-", "");
  return times(`${toWhole(...ratioOf(over(number, size)))}`, size);
}
