// Small helpers for the viewer's own elements. Text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 */
export function button(text, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", act);
  return element;
}

/**
 * Gives `parent` so many children. It keeps those that it has, and so the keyboard's focus.
 * @param {Element} parent
 * @param {number} count
 * @param {(at: number) => Element} create
 */
export function childrenOf(parent, count, create) {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  for (let at = parent.childElementCount; at < count; at++) parent.append(create(at));
  return [...parent.children];
}

/**
 * Leaves the same text alone, so that it stays selected and is not read out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
