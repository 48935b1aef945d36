// The travel macro's part on a map: its fields, a route's time, and a turn's move.

/** @import { Outlook } from "../web/pacing.js" */
/** @import { Party } from "../web/party.js" */
/** @import { Game } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { Reply } from "./foundry.js" */
/** @import { Journeys, Move } from "./journey.js" */
/** @import { Telling } from "./journey_card.js" */
/** @import { Traveller } from "./scene.js" */
import { UNKNOWN } from "../web/choices.js";
import { withStops } from "../web/ways.js";
import { escaped } from "./card.js";
import { selectField, textField } from "./fields.js";
import { partyOf } from "./journey.js";
import { aheadHtml, goalHtml, moveHtml, positionHtml, routeHtml } from "./journey_card.js";

/**
 * The places by name, after any other hex for which the party is bound.
 * @type {(traveller: Traveller, party: Party) => {label: string, hex: string}[]}
 */
function destinationsOf({ land }, { stops }) {
  const places = land.map.places.map(({ name, hex }) => ({ label: name.text, hex }));
  const others = stops.filter((stop) => places.every(({ hex }) => hex !== stop));
  places.sort((a, b) => a.label.localeCompare(b.label));
  return [...others.map((hex) => ({ label: hex, hex })), ...places];
}

/** @type {(game: Game, traveller: Traveller, journeys: Journeys, words: Words) => string} */
export function journeyFields(game, traveller, journeys, words) {
  const party = partyOf(traveller, journeys);
  const destinations = destinationsOf(traveller, party);
  const labels = destinations.map(({ label }) => label);
  const chosen = destinations.findIndex(({ hex }) => hex === party.stops[0]);
  const telling = { game, land: traveller.land, words, goal: "", isPublic: false };
  return (
    `<div><strong>${escaped(traveller.token.name)}</strong>${positionHtml(telling, party)}</div>` +
    selectField("goal", words.destination, labels, chosen, textField("goalHex", words.hex), true)
  );
}

/**
 * The hex that was typed, or else that of the place chosen. It is "" for none.
 * @type {(traveller: Traveller, journeys: Journeys, reply: Reply) => string}
 */
export function goalIn(traveller, journeys, { fields }) {
  const typed = fields.get("goalHex")?.trim();
  if (typed) return typed.replace(/^(\d\d?)\.?(\d\d)$/, (_, c, r) => c.padStart(2, "0") + r);
  const destinations = destinationsOf(traveller, partyOf(traveller, journeys));
  return destinations[Number(fields.get("goal") ?? UNKNOWN)]?.hex ?? "";
}

/**
 * The party on the quickest way, and what a card says of that. Null if there is no way.
 * @type {(telling: Telling, party: Party, outlook: Outlook) => {party: Party, html: string} | null}
 */
export function timedRoute(telling, party, outlook) {
  const { game, land, goal, words } = telling;
  const bound = withStops(game, land, party, [goal], outlook);
  if (!bound) return null;
  const ahead = bound.stops.length
    ? aheadHtml(telling, bound, outlook) + routeHtml(telling, bound)
    : goalHtml(telling, words.arrived);
  return { party: bound, html: positionHtml(telling, party) + ahead };
}

/**
 * What a turn's card says of the party, which was `before` and is `after` the turn and any night.
 * @type {(telling: Telling, before: Party, move: Move | null, after: Party, next: Outlook) => string}
 */
export function turnOnMapHtml(telling, before, move, after, next) {
  const { words } = telling;
  const position = positionHtml(telling, after);
  if (!before.stops.length) return position;
  const moved = move ? moveHtml(telling, before.at, move) : `<p>${words.travelled.html}: –</p>`;
  const rest = after.stops.length
    ? aheadHtml(telling, after, next)
    : goalHtml(telling, words.arrived);
  return moved + position + rest;
}
