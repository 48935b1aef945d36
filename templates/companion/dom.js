// Finding, making and filling elements. Only HTML from the page's data is ever set as HTML: what
// is typed or stored is set as text.

/** @import { Detail } from "../web/types.js" */
/** @import { Entry } from "./storage.js" */

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/**
 * An element that has to be there.
 * @type {(selector: string, within?: ParentNode) => HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof HTMLElement) return found;
  throw new Error(`The page has no ${selector}.`);
}

/** @type {(selector: string, within?: ParentNode) => HTMLInputElement[]} */
export function findInputs(selector, within = document) {
  return findAll(selector, within).filter((each) => each instanceof HTMLInputElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @type {(html: string) => string} */
export function textOf(html) {
  return element("span", { innerHTML: html }).textContent;
}

/** @type {(text: string) => string} */
export function htmlOf(text) {
  return element("span", {}, text).innerHTML;
}

/** @type {WeakMap<HTMLElement, string>} */
const shownHtml = new WeakMap();

/**
 * Leaves alone what has not changed, so that a button inside keeps the focus.
 * @type {(target: HTMLElement, html: string) => void}
 */
export function setHtml(target, html) {
  if (shownHtml.get(target) === html) return;
  shownHtml.set(target, html);
  target.innerHTML = html;
}

/** @type {(detail: Detail) => string} */
export function detailHtml({ header, html }) {
  return header ? `<i>${header}:</i> ${html}` : html;
}

/**
 * Fills the line under a question or a flower.
 * @type {(field: HTMLElement, effects: string[]) => void}
 */
export function showEffects(field, effects) {
  setHtml(find(".effects", field), effects.map((html) => `<span>${html}</span>`).join(" "));
}

/** @type {(entry: Entry) => HTMLElement[]} */
export function lineElements({ lines, quiet }) {
  return lines.map((line, at) =>
    quiet?.includes(at) ? element("p", { className: "quiet" }, line) : lineElement(line),
  );
}

/**
 * A line of the log. In "Weather: Fog", the words up to the colon are set apart.
 * @type {(line: string) => HTMLElement}
 */
export function lineElement(line) {
  const [, label, rest] = line.match(/^(.{1,40}?:)( .*)$/s) ?? [];
  return label ? element("p", {}, element("i", {}, label), rest) : element("p", {}, line);
}

/**
 * Has a screen reader say these lines.
 * @type {(lines: string[]) => void}
 */
export function announce(lines) {
  find("#said").textContent = lines.join(". ");
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
