// The part of the map that is in view, and the drags, pinches, wheels and keys that change it.

/** @import { Point } from "../web/hex_geometry.js" */

/**
 * @typedef {{left: number, top: number, width: number, height: number}} Box In hexes' widths.
 * @typedef {{middle: Point, size: number}} View `size` is the pixels from one hex to the next.
 */

const LARGEST_HEX = 160;
/** Smaller hexes are hard to tap. */
const SMALLEST_AT_FIRST = 26;
const USUAL_HEX = 44;
/** A finger that moves fewer pixels has tapped. */
const TAP_SLOP = 8;
const WITH_MARGIN = 0.85;
const KEY_STEP = 40;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/**
 * @param {HTMLElement} frame
 * @param {(corner: Point, size: number) => void} draw It is given the frame's top left corner.
 * @param {(point: Point) => void} tap
 */
export function mapView(frame, draw, tap) {
  /** @type {Box} */
  let whole = { left: 0, top: 0, width: 1, height: 1 };
  /** @type {View} */
  let view = { middle: [0, 0], size: USUAL_HEX };
  /** @type {Map<number, Point>} Where each finger is. */
  const fingers = new Map();
  let [dragged, width, height] = [0, 0, 0];

  /** @type {(box: Box) => number} */
  const sizeToFit = (box) => Math.min(width / box.width, height / box.height);
  /** @type {(size: number) => number} */
  const allowed = (size) =>
    Math.min(Math.max(size, Math.min(sizeToFit(whole) * WITH_MARGIN, USUAL_HEX)), LARGEST_HEX);
  /** @type {(pixel: Point) => Point} */
  const pointAt = ([x, y]) => [
    view.middle[0] + (x - width / 2) / view.size,
    view.middle[1] + (y - height / 2) / view.size,
  ];

  /** @type {(middle: Point, size?: number) => void} */
  function show([x, y], size = view.size) {
    /** @type {(at: number, from: number, length: number) => number} */
    const within = (at, from, length) => Math.min(Math.max(at, from), from + length);
    const middle = [within(x, whole.left, whole.width), within(y, whole.top, whole.height)];
    view = { middle: [middle[0], middle[1]], size: allowed(size) };
    draw(pointAt([0, 0]), view.size);
  }

  /**
   * As near to a point as leaves the frame full of map. By hand, any hex can be brought to the middle.
   * @type {(point: Point, wanted: number) => void}
   */
  function showFilled([x, y], wanted) {
    const size = allowed(wanted);
    /** @type {(at: number, from: number, length: number, pixels: number) => number} */
    const within = (at, from, length, pixels) => {
      const half = Math.min(pixels / size, length) / 2;
      return Math.min(Math.max(at, from + half), from + length - half);
    };
    show(
      [within(x, whole.left, whole.width, width), within(y, whole.top, whole.height, height)],
      size,
    );
  }

  /**
   * Zooms, and puts what was at one pixel at another.
   * @type {(from: Point, to: Point, factor: number) => void}
   */
  function move(from, [x, y], factor) {
    const [held, size] = [pointAt(from), allowed(view.size * factor)];
    show([held[0] - (x - width / 2) / size, held[1] - (y - height / 2) / size], size);
  }

  /** @type {(event: MouseEvent) => Point} */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left - frame.clientLeft, clientY - top - frame.clientTop];
  }

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [a, b = a] = fingers.values();
    /** @type {Point} */
    const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, span: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  }

  frame.onpointerdown = (event) => {
    if (event.button) return;
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    dragged = fingers.size > 1 ? Infinity : 0;
  };
  frame.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, pixelOf(event));
    const { middle, span } = grip();
    dragged += Math.hypot(middle[0] - before.middle[0], middle[1] - before.middle[1]);
    frame.classList.toggle("pinched", fingers.size > 1);
    move(before.middle, middle, span / before.span);
  };
  frame.onpointerup = frame.onpointercancel = ({ pointerId }) => {
    fingers.delete(pointerId);
    frame.classList.remove("pinched");
  };
  frame.onclick = (event) => {
    if (dragged < TAP_SLOP) tap(pointAt(pixelOf(event)));
  };
  frame.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      move(pixelOf(event), pixelOf(event), Math.exp(-pixels / 400));
    },
    { passive: false },
  );
  frame.onkeydown = (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ARROWS) move([ARROWS[key][0] * KEY_STEP, ARROWS[key][1] * KEY_STEP], [0, 0], 1);
    else if (key in ZOOM_KEYS) show(view.middle, view.size * ZOOM_KEYS[key]);
    else if (key === "Enter" || key === " ") tap(view.middle);
    else return;
    event.preventDefault();
  };
  const measure = () => ([width, height] = [frame.clientWidth, frame.clientHeight]);
  new ResizeObserver(() => {
    measure();
    if (width) show(view.middle);
  }).observe(frame);

  /** @type {(box: Box) => Point} */
  const middleOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];
  return {
    /**
     * A small map is shown whole, and a large one around a point.
     * @type {(box: Box, point?: Point) => void}
     */
    open(box, point) {
      whole = box;
      measure();
      if (!point || sizeToFit(box) >= SMALLEST_AT_FIRST) show(middleOf(box), sizeToFit(box));
      else showFilled(point, USUAL_HEX);
    },
    /** @type {(factor: number) => void} */
    zoom: (factor) => show(view.middle, view.size * factor),
    showWhole: () => show(middleOf(whole), sizeToFit(whole)),
    /** @type {(point: Point) => void} */
    closeIn: (point) => show(point, Math.max(view.size, USUAL_HEX)),
    /**
     * Moves, and zooms out, only if some of these are out of sight.
     * @type {(points: Point[]) => void}
     */
    reveal(points) {
      const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
      const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
      const [right, bottom] = [Math.max(...xs) + 0.5, Math.max(...ys) + 0.5];
      const [first, last] = [pointAt([0, 0]), pointAt([width, height])];
      if (first[0] <= left && first[1] <= top && right <= last[0] && bottom <= last[1]) return;
      const box = { left, top, width: right - left, height: bottom - top };
      showFilled(middleOf(box), Math.min(view.size, sizeToFit(box) * WITH_MARGIN));
    },
  };
}
