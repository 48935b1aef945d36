// A number in words, as values/showing.py writes it.

/** @import { NumberFormat } from "./types.js" */
import { magnitude, nearest, ratioOf, times, toMultiple } from "./exact.js";

/** @type {(exact: string, format: NumberFormat) => string} */
export function figureHtml(exact, format) {
  const figure = withoutPlus(exact, format);
  const isAboveZero = !figure.startsWith("-") && /[1-9]/.test(figure);
  return (format.signed && isAboveZero ? "+" : "") + figure + (format.style ? "" : format.unit);
}

/** @type {(exact: string, format: NumberFormat) => string} */
function withoutPlus(exact, { roundTo, style }) {
  const number = roundTo ? toMultiple(nearest, exact, roundTo) : exact;
  if (style === "h:mm") return clock(number);
  // A step such as 0.00001 asks for its own number of places.
  const places = Math.max(4, roundTo ? ratioOf(roundTo)[1].toString(2).length : 0);
  return style === "%" ? `${decimal(times(number, "100"), places)}%` : decimal(number, places);
}

/** @type {(hours: string) => string} */
function clock(hours) {
  const minutes = nearest(...ratioOf(times(hours, "60")));
  const size = magnitude(minutes);
  return `${minutes < 0n ? "-" : ""}${size / 60n}:${`${size % 60n}`.padStart(2, "0")}`;
}

/**
 * A decimal if it ends within `places`, else a mixed fraction.
 * @type {(number: string, places: number) => string}
 */
function decimal(number, places) {
  const [top, bottom] = ratioOf(number);
  const sign = top < 0n ? "-" : "";
  const [whole, rest] = [magnitude(top) / bottom, magnitude(top) % bottom];
  if (!rest) return `${sign}${whole}`;
  const shifted = rest * 10n ** BigInt(places);
  if (shifted % bottom) return `${sign}${whole ? `${whole} ` : ""}${rest}/${bottom}`;
  return `${sign}${whole}.${`${shifted / bottom}`.padStart(places, "0").replace(/0+$/, "")}`;
}
