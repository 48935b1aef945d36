// The part that scrolls and zooms. Zooming scales the frame, so no line breaks anew.

/** @import {Book} from "./types.js" */

import { childrenOf, make } from "./elements.js";
import { GAP, pixelsOf } from "./frame.js";

const MARGIN = 16;

export class Desk {
  #edges = make("div", { class: "viewer-edges" });
  #stack = make("div", { class: "viewer-stack" });
  /** For the browser's own Print, which prints the page around the frame. */
  #paper = make("style");
  element = make("div", { class: "viewer-desk", role: "region", "aria-label": "Book", tabindex: "0" });
  #width = 1;
  /** From the top of one page to the top of the next, as zoomed. */
  #pitch = 1;
  #count = 0;

  /** @param {HTMLIFrameElement} frame */
  constructor(frame) {
    this.#stack.append(frame, this.#edges);
    this.element.append(this.#paper, this.#stack);
  }

  /**
   * @param {Book} book
   * @param {number} zoom
   */
  lay(book, zoom) {
    const { width, height } = pixelsOf(book);
    this.#width = width;
    this.#pitch = (height + GAP) * zoom;
    this.#count = book.pages.length;
    const lengths = { width, height, gap: GAP, margin: MARGIN };
    for (const [name, length] of Object.entries(lengths)) {
      this.#stack.style.setProperty(`--${name}`, `${length}px`);
    }
    this.#stack.style.setProperty("--count", `${this.#count}`);
    this.#stack.style.setProperty("--zoom", `${zoom}`);
    this.#stack.hidden = !this.#count;
    const paper = `@page { size: ${width}px ${height}px; margin: 0 }`;
    if (this.#paper.textContent !== paper) this.#paper.textContent = paper;
    childrenOf(this.#edges, this.#count, () => make("div"));
  }

  /** The zoom at which the pages are as wide as there is room for. */
  get fittingZoom() {
    return (this.element.clientWidth - 2 * MARGIN) / this.#width;
  }

  /** How many pages have been scrolled past, such as 2.5. */
  get position() {
    return this.element.scrollTop / this.#pitch;
  }

  set position(pages) {
    const top = pages * this.#pitch;
    // Setting it needlessly would stop a scroll that is under way.
    if (Math.abs(top - this.element.scrollTop) >= 1) this.element.scrollTop = Math.round(top);
  }

  /**
   * The pages of a book that are in view from a position, even before it is laid on the desk.
   * @param {Book} book
   * @param {number} zoom
   * @param {number} position
   */
  inView(book, zoom, position) {
    const pitch = (pixelsOf(book).height + GAP) * zoom;
    const span = this.element.clientHeight / pitch;
    const top = Math.max(0, Math.min(position, book.pages.length - span));
    // A position is rounded to a pixel, which may leave it just short of a page.
    const first = Math.floor(top + 1 / pitch);
    const last = Math.min(Math.floor(top + span), book.pages.length - 1);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
  }

  /** The page that is being read. */
  get current() {
    const { scrollTop, clientHeight, scrollHeight } = this.element;
    if (scrollTop && scrollTop + clientHeight >= scrollHeight - 1) return this.#count - 1;
    return Math.floor(this.position + Math.min(0.5, clientHeight / 2 / this.#pitch));
  }
}
