// Shows the versions that render/print/versions.py makes, however they get here.
//
//   const viewer = mountViewer(element, { place, onMove, onOverflow });
//   viewer.show(version);
//   viewer.report({ status, errors, warnings });
//
// The page links viewer.css, and gives the element a height. If the page has a content security
// policy, that must allow inline styles, and data: for pictures and fonts.

/** @import {Book, Options, Place, Report, Version, Viewer} from "./types.js" */

import { Controls, labelOf } from "./controls.js";
import { Desk } from "./desk.js";
import { BookFrame } from "./frame.js";
import { Messages, ignored } from "./messages.js";

/** @type {Book} */
const NO_BOOK = { name: "", width: 612, height: 792, shell: "", pages: [], can_loosen: false };
const TOO_TALL =
  "What is outlined in red is taller than its room, so it would be overprinted. If a theme " +
  "enlarges text, do that with --text-size. Otherwise, set the browser's minimum font size to none.";

/**
 * @param {HTMLElement} element
 * @param {Options} options
 * @returns {Viewer}
 */
export function mountViewer(element, { place: start, onMove, onOverflow } = {}) {
  /** @type {Place} */
  const place = { book: "", zoom: 0, ...start, pages: { ...start?.pages } };
  /** @type {Version | null} */
  let shown = null;
  let book = NO_BOOK;
  /** @type {Report} */
  let report = { status: "", errors: [], warnings: [] };
  /** @type {string[]} */
  let fitWarnings = [];
  let mustPrint = false;
  let draws = 0;

  const frame = new BookFrame((inside) => {
    inside.addEventListener("keydown", printOnItsKeys);
    draw();
  });
  const desk = new Desk(frame.element);
  const messages = new Messages();
  const controls = new Controls(
    {
      open: (name) => redraw({ book: name }),
      turnTo: (page) => (desk.position = page),
      zoomTo: (zoom) => redraw({ zoom }),
      fit: () => redraw({ zoom: desk.fittingZoom }),
      print,
    },
    element.clientWidth,
  );
  element.classList.add("viewer");
  element.replaceChildren(controls.bar, controls.list, desk.element, messages.element);
  element.addEventListener("keydown", printOnItsKeys);
  desk.element.addEventListener("scroll", moved, { passive: true });
  new ResizeObserver(moved).observe(desk.element);

  /** @param {Version | null} version */
  function bookIn(version) {
    return version?.books.find(({ name }) => name === place.book) ?? version?.books[0] ?? NO_BOOK;
  }

  /** @param {Book} some */
  function inView(some) {
    const position = place.pages[some.name] ?? 0;
    return some.pages.length ? desk.inView(some, place.zoom || 1, position) : [Math.floor(position)];
  }

  /** @param {Version | null} version */
  function show(version) {
    const next = bookIn(version);
    const isReady = !version || version.whole || inView(next).every((at) => next.pages[at]?.html);
    // The earlier version stays, all of it, until this one has the pages in view.
    if (!isReady && book.pages.length) return;
    shown = version;
    draw();
  }

  /** @param {Partial<Place>} change */
  function redraw(change) {
    Object.assign(place, change);
    draw();
  }

  function draw() {
    book = bookIn(shown);
    desk.lay(book, place.zoom || 1);
    if (!place.zoom && book.pages.length && desk.fittingZoom > 0) {
      place.zoom = Math.min(1, desk.fittingZoom);
      desk.lay(book, place.zoom);
    }
    frame.draw(book);
    desk.position = place.pages[book.name] ?? 0;
    controls.draw(shown?.books.map(({ name }) => name) ?? [], book, place.zoom || 1);
    fitWarnings = [];
    drawReport();
    moved();
    void checkFit(++draws);
    if (mustPrint) print();
  }

  function drawReport() {
    const own = [...ignored(shown?.declarations ?? []), ...fitWarnings];
    messages.draw(report.errors, [...report.warnings, ...own]);
    if (controls.status.textContent !== report.status) controls.status.textContent = report.status;
  }

  function moved() {
    // A viewer that is hidden or empty has no position to speak of.
    if (book.pages.length && desk.element.clientHeight) place.pages[book.name] = desk.position;
    controls.mark(desk.current);
    const asked = book.name ? book : { ...NO_BOOK, name: place.book };
    onMove?.(structuredClone(place), { book: asked.name, pages: inView(asked) });
  }

  /** @param {number} number Of the draw that it is for. */
  async function checkFit(number) {
    /** @type {number[]} */
    const tooFull = [];
    for (const at of new Set([...inView(book), ...book.pages.keys()])) {
      if (!book.pages[at]?.html) continue;
      const overflows = await frame.overflows(at, book.pages[at].rooms);
      // The reader can scroll between two pages of a long book.
      await new Promise((resolve) => setTimeout(resolve));
      if (number !== draws || !shown) return;
      if (overflows && book.can_loosen && onOverflow) return onOverflow(shown.id, book.name);
      if (overflows) tooFull.push(book.pages[at].number ?? 1);
    }
    if (!tooFull.length) return;
    const numbers = [...new Set(tooFull)].sort((a, b) => a - b).join(", ");
    fitWarnings = [`${labelOf(book.name)}, page ${numbers}: ${TOO_TALL}`];
    drawReport();
  }

  function print() {
    const isWhole = book.pages.length > 0 && book.pages.every(({ html }) => html !== null);
    mustPrint = !isWhole && shown?.whole === false;
    if (isWhole) void frame.print();
  }

  /** @param {KeyboardEvent} event */
  function printOnItsKeys(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    print();
  }

  return {
    show,
    print,
    turnToHeading(title) {
      const at = book.pages.findIndex(({ html }) => {
        const inert = new DOMParser().parseFromString(html ?? "", "text/html");
        const headings = [...inert.querySelectorAll("[data-label]")];
        return headings.some((each) => each.getAttribute("data-label") === title);
      });
      if (at >= 0) redraw({ pages: { ...place.pages, [book.name]: at } });
      return at >= 0;
    },
    focus: () => desk.element.focus(/** @type {FocusOptions} */ ({ focusVisible: false })),
    report(latest) {
      report = latest;
      drawReport();
    },
  };
}
