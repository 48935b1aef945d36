// With no map: the legs that the GM enters, along which turns move the party.

import { fraction } from "../web/exact.js";
import { words } from "./data.js";
import { element, find, findInputs } from "./dom.js";
import { currentState } from "./journey.js";
import { setLegs } from "./travel_actions.js";
import { legText } from "./travel_lines.js";
import { landIn, legOver } from "./travel_state.js";

/** A length is kept to six places. */
const PARTS = 1_000_000;

export function connectLegs() {
  const [length] = findInputs("#leg-length");
  const add = () => {
    if (!length.reportValidity()) return;
    const terrain = Number(document.querySelector("#legs option:checked")?.getAttribute("value"));
    const exact = fraction(BigInt(Math.round(length.valueAsNumber * PARTS)), BigInt(PARTS));
    length.value = "";
    setLegs([...currentState().travel.legs, legOver(terrain, exact)]);
  };
  find("#add-leg").onclick = add;
  length.onkeydown = ({ key }) => key !== "Enter" || add();
}

export function showLegs() {
  const state = currentState();
  const { legs } = state.travel;
  find("#legs").hidden = landIn(state) !== null;
  const items = legs.map((leg, at) => {
    const onclick = () => {
      setLegs(legs.filter((_, other) => other !== at));
      find("#add-leg").focus();
    };
    const remove = element(
      "button",
      { onclick, ariaLabel: `${words.remove}: ${legText(leg)}` },
      "×",
    );
    return element("li", {}, element("span", {}, legText(leg)), remove);
  });
  find("#legs ol").replaceChildren(...items);
}
