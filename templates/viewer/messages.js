// Errors and warnings. They float over the pages, so that nothing moves when they come and go.

/** @import {Declaration} from "./types.js" */

import { childrenOf, make, setText } from "./elements.js";

export class Messages {
  #errors = make("section", { class: "viewer-errors", role: "alert", hidden: "" });
  #warnings = make("details", { class: "viewer-warnings", open: "", hidden: "" });
  element = make("div", { class: "viewer-messages" }, this.#errors, this.#warnings);

  constructor() {
    const list = () => make("ul", { tabindex: "0" });
    this.#errors.append(make("strong", {}, "Mend this to update the pages"), list());
    this.#warnings.append(make("summary", {}, "Warnings"), list());
  }

  /**
   * @param {string[]} errors
   * @param {string[]} warnings
   */
  draw(errors, warnings) {
    fill(this.#errors, errors);
    fill(this.#warnings, warnings);
  }
}

/**
 * @param {HTMLElement} box
 * @param {string[]} texts
 */
function fill(box, texts) {
  box.hidden = !texts.length;
  const items = childrenOf(box.children[1], texts.length, () => make("li"));
  items.forEach((item, at) => setText(item, texts[at]));
}

/**
 * A warning for each line of a theme that this browser ignores.
 * @param {Declaration[]} declarations
 */
export function ignored(declarations) {
  return declarations.flatMap(({ place, property, value }) => {
    if (CSS.supports(property, value)) return [];
    const what = CSS.supports(property, "inherit")
      ? `'${value}' as a value of ${property}`
      : `the property '${property}'`;
    return [`${place}: this browser does not know ${what}, and ignores it. Check the spelling.`];
  });
}
