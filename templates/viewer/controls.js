// The toolbar and the list of pages.

/** @import {Book} from "./types.js" */

import { button, childrenOf, make, setText } from "./elements.js";

const ZOOMS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];
const ROOM_FOR_THE_LIST = 800;

/**
 * @typedef {object} Actions
 * @property {(book: string) => void} open
 * @property {(page: number) => void} turnTo
 * @property {(zoom: number) => void} zoomTo
 * @property {() => void} fit
 * @property {() => void} print
 */

/** @param {string} name */
export const labelOf = (name) => name.charAt(0).toUpperCase() + name.slice(1);

export class Controls {
  #books = make("div", { role: "group", "aria-label": "Books" });
  #pages = make("div");
  list = make("nav", { class: "viewer-list", "aria-label": "Pages" }, this.#pages);
  status = make("p", { role: "status" });
  /** @type {string[]} */
  #names = [];
  #zoom = 1;

  /**
   * @param {Actions} actions
   * @param {number} width Of the viewer, in pixels.
   */
  constructor(actions, width) {
    this.actions = actions;
    const showList = (/** @type {boolean} */ shown) => {
      this.list.hidden = !shown;
      toggle.ariaExpanded = `${shown}`;
    };
    const toggle = button("Page list", () => showList(Boolean(this.list.hidden)));
    showList(width >= ROOM_FOR_THE_LIST);
    const larger = () => ZOOMS.find((zoom) => zoom > this.#zoom + 0.01);
    const smaller = () => ZOOMS.filter((zoom) => zoom < this.#zoom - 0.01).at(-1);
    this.percent = button("100%", () => actions.zoomTo(1), { title: "Back to true size" });
    const zooming = make(
      "div",
      { role: "group", "aria-label": "Zoom" },
      button("−", () => actions.zoomTo(smaller() ?? this.#zoom), { "aria-label": "Zoom out" }),
      this.percent,
      button("+", () => actions.zoomTo(larger() ?? this.#zoom), { "aria-label": "Zoom in" }),
      button("Fit width", actions.fit),
    );
    const print = button("Print", actions.print);
    this.bar = make("div", { class: "viewer-bar" }, toggle, this.#books, zooming, print, this.status);
  }

  /**
   * @param {string[]} names Those of all the books.
   * @param {Book} book The one in view.
   * @param {number} zoom
   */
  draw(names, book, zoom) {
    this.#names = names;
    this.#zoom = zoom;
    setText(this.percent, `${Math.round(zoom * 100)}%`);
    const tab = (/** @type {number} */ at) => button("", () => this.actions.open(this.#names[at]));
    childrenOf(this.#books, names.length, tab).forEach((each, at) => {
      setText(each, labelOf(names[at]));
      each.ariaPressed = `${names[at] === book.name}`;
    });
    childrenOf(this.#pages, book.pages.length, (at) => {
      const entry = button("", () => this.actions.turnTo(at));
      entry.append(make("b"), " ", make("span", { dir: "auto" }));
      return entry;
    }).forEach((entry, at) => {
      const { number, title } = book.pages[at];
      setText(entry.children[0], `${number ?? ""}`);
      setText(entry.children[1], title);
      entry.setAttribute("title", title);
    });
  }

  /** @param {number} current */
  mark(current) {
    const [marked, entry] = [this.#pages.querySelector("[aria-current]"), this.#pages.children[current]];
    if (marked === entry) return;
    marked?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "page");
    entry?.scrollIntoView({ block: "nearest" });
  }
}
