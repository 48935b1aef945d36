// One book in a sandboxed frame. Its HTML may be a stranger's, so it runs no script and loads
// nothing. The frame is as tall as all its pages: scrolling and zooming happen outside it.

/** @import {Book} from "./types.js" */

import { childrenOf, make } from "./elements.js";

/** Between two pages, in pixels. */
export const GAP = 20;
const POINTS_PER_PIXEL = 0.75;
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";
const EMPTY = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
/** These could open a connection, or change a link, whatever the policy says. */
const LEFT_OUT = "script, link, meta, base, iframe, frame, object, embed, form, set, animate";

/**
 * A page's size in whole pixels, so that a long stack of pages does not drift.
 * @param {Book} book
 */
export function pixelsOf(book) {
  const pixels = (/** @type {number} */ points) => Math.ceil(points / POINTS_PER_PIXEL - 0.01);
  return { width: pixels(book.width), height: pixels(book.height) };
}

/**
 * HTML as a document in which nothing is live. Only its links to other pages lead anywhere.
 * @param {string} html
 */
function parsed(html) {
  const inert = new DOMParser().parseFromString(html, "text/html");
  // An element with a name can take the place of a document's own methods.
  const all = (/** @type {string} */ selector) =>
    Document.prototype.querySelectorAll.call(inert, selector);
  for (const element of all(LEFT_OUT)) Element.prototype.remove.call(element);
  for (const element of all("[name]")) element.removeAttribute("name");
  for (const link of all("a, area")) {
    const address = link.getAttribute("href") ?? "";
    for (const name of ["href", "xlink:href", "target", "ping"]) link.removeAttribute(name);
    if (address.startsWith("#")) link.setAttribute("href", `about:srcdoc${address}`);
    else if (address) link.setAttribute("title", address);
  }
  return inert;
}

/** @param {Book} book */
function stackingStyle(book) {
  const { width, height } = pixelsOf(book);
  return `
    @page { size: ${book.width}pt ${book.height}pt !important; margin: 0 !important }
    html { print-color-adjust: exact; -webkit-print-color-adjust: exact; -webkit-text-size-adjust: none }
    html, body { margin: 0 !important; padding: 0 !important }
    viewer-page { display: block; width: ${width}px; height: ${height}px; contain: strict }
    @media screen {
      html { overflow: hidden }
      viewer-page { margin-bottom: ${GAP}px; content-visibility: auto }
      [data-too-tall] { outline: 2pt solid #d40000 }
    }
    @media print {
      viewer-page { max-width: 100vw; max-height: 100vh }
      viewer-page + viewer-page { break-before: page }
    }`;
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) to.removeAttribute(name);
  for (const attribute of from.attributes) {
    to.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
  }
}

export class BookFrame {
  // We reach in from outside, which needs the same origin. Printing counts as a modal.
  element = make("iframe", {
    title: "Pages",
    sandbox: "allow-same-origin allow-modals",
    srcdoc: EMPTY,
  });
  /** @type {Document | null} */
  #inside = null;
  #style = "";
  /** @type {WeakMap<Element, string | null>} */
  #htmlOf = new WeakMap();

  /** @param {(inside: Document) => void} onReady */
  constructor(onReady) {
    this.element.addEventListener("load", () => {
      const inside = this.element.contentDocument;
      if (!inside?.URL.startsWith("about:srcdoc") || inside === this.#inside) return;
      this.#inside = inside;
      this.#style = "";
      onReady(inside);
    });
  }

  /**
   * A page that is the same stays as it is, and one that is not yet filled is blank.
   * @param {Book} book
   */
  draw(book) {
    const inside = this.#inside;
    if (!inside) return;
    const stacking = stackingStyle(book);
    if (this.#style !== book.shell + stacking) {
      this.#style = book.shell + stacking;
      const shell = parsed(book.shell);
      copyAttributes(shell.documentElement, inside.documentElement);
      copyAttributes(shell.body, inside.body);
      const own = inside.createElement("style");
      own.textContent = stacking;
      // A policy outlasts the element that set it.
      inside.head.replaceChildren(...shell.head.children, own);
    }
    const create = () => inside.createElement("viewer-page");
    childrenOf(inside.body, book.pages.length, create).forEach((slot, at) => {
      const { html } = book.pages[at];
      if (this.#htmlOf.get(slot) === html) return;
      this.#htmlOf.set(slot, html);
      slot.replaceChildren(...parsed(`<!doctype html><body>${html ?? ""}`).body.childNodes);
    });
  }

  /**
   * Outlines what is taller than its room on one page, and says whether anything is.
   * @param {number} at
   * @param {Record<string, number>} rooms
   */
  async overflows(at, rooms) {
    const slot = this.#inside?.body.children[at];
    const parts = Object.keys(rooms).flatMap((id) => [
      .../** @type {NodeListOf<HTMLElement>} */ (slot?.querySelectorAll(`#${id}`) ?? []),
    ]);
    // Laying it out is what starts its fonts loading.
    parts[0]?.getBoundingClientRect();
    await this.#inside?.fonts.ready;
    const tooTall = parts.filter((part) => part.offsetHeight * POINTS_PER_PIXEL > rooms[part.id]);
    for (const part of parts) part.toggleAttribute("data-too-tall", tooTall.includes(part));
    return tooTall.length > 0;
  }

  async print() {
    await Promise.allSettled([...(this.#inside?.fonts ?? [])].map((font) => font.load()));
    this.element.contentWindow?.print();
  }
}
