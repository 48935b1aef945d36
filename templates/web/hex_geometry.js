// Addresses, neighbours and centres on a hex map, as in values/hexes.py.

/** @import { Address, Layout } from "./types.js" */

/** @typedef {[number, number]} Point Neighbours' centres are 1 apart, and y grows downward. */

const BETWEEN_LINES = Math.sqrt(3) / 2;

// prettier-ignore
const FROM_SHIFTED = [[-1, 0], [0, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];
// prettier-ignore
const FROM_UNSHIFTED = [[-1, -1], [0, -1], [1, -1], [1, 0], [0, 1], [-1, 0]];

/**
 * Such as "0304", or "101.07".
 * @type {(address: Address) => string}
 */
export function addressText(address) {
  const parts = address.map((n) => (n < 0 ? "-" : "") + `${Math.abs(n)}`.padStart(2, "0"));
  return parts.join(address.some((number) => Math.abs(number) > 99) ? "." : "");
}

/**
 * Flat tops make straight columns and pointy tops straight rows, so each is the other mirrored.
 * @type {(layout: Layout, pair: number[]) => [number, number]}
 */
function asIfFlat({ isPointy }, [first, second]) {
  return isPointy ? [second, first] : [first, second];
}

/** @type {(layout: Layout, line: number) => number} */
function shiftOf({ shifted }, line) {
  return (line & 1) === shifted ? 0.5 : 0;
}

/** @type {(layout: Layout, address: Address) => Address[]} */
export function neighboursOf(layout, address) {
  const [line, along] = asIfFlat(layout, address);
  const offsets = shiftOf(layout, line) ? FROM_SHIFTED : FROM_UNSHIFTED;
  return offsets.map(([across, down]) => asIfFlat(layout, [line + across, along + down]));
}

/** @type {(layout: Layout, address: Address) => Point} */
export function centreOf(layout, address) {
  const [line, along] = asIfFlat(layout, address);
  return asIfFlat(layout, [line * BETWEEN_LINES, along + shiftOf(layout, line)]);
}

/** @type {(layout: Layout, address: Address) => Point[]} */
export function cornersOf(layout, address) {
  const [x, y] = centreOf(layout, address);
  return [0, 1, 2, 3, 4, 5].map((at) => {
    const angle = ((at + (layout.isPointy ? 0.5 : 0)) * Math.PI) / 3;
    return [x + Math.cos(angle) / Math.sqrt(3), y + Math.sin(angle) / Math.sqrt(3)];
  });
}

/** @type {(layout: Layout, point: Point) => Address} */
export function addressAt(layout, point) {
  const [x, y] = asIfFlat(layout, point);
  const first = Math.floor(x / BETWEEN_LINES);
  const [left, right] = [first, first + 1].map((line) => {
    const down = y - shiftOf(layout, line);
    const along = Math.round(down);
    return { line, along, distance: Math.hypot(x - line * BETWEEN_LINES, down - along) };
  });
  const { line, along } = left.distance <= right.distance ? left : right;
  return asIfFlat(layout, [line, along]);
}
