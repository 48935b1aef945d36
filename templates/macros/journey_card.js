// What a chat card says of a journey: where the party is, how it moved, and what is left.

/** @import { Land } from "../web/map_steps.js" */
/** @import { Outlook } from "../web/pacing.js" */
/** @import { Party } from "../web/party.js" */
/** @import { Game, Name } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { Move } from "./journey.js" */
import { floatOf, plus } from "../web/exact.js";
import { figureHtml } from "../web/figures.js";
import { turnOn, withUsualDice } from "../web/pace.js";
import { legFrom, legsAhead } from "../web/party.js";
import { timeLeft } from "../web/ways.js";

/**
 * @typedef {{game: Game, land: Land, words: Words, goal: string, isPublic: boolean}} Telling A
 *   public card names only a goal that is alone in its hex, since any other place may be secret.
 */

/** @type {(label: Name, html: string) => string} */
export function factHtml(label, html) {
  return `<p>${label.html}: <strong>${html}</strong></p>`;
}

/** @type {(hours: number) => string} */
export function clockHtml(hours) {
  const format = { roundTo: null, style: "h:mm", unit: "", signed: false };
  return figureHtml(`${Math.round(hours * 3600)}/3600`, format);
}

/** @type {(amount: number) => string} */
function amountHtml(amount) {
  return `${Number(amount.toFixed(2))}`;
}

/**
 * The unit is in the label, since it has no singular.
 * @type {(game: Game, label: Name, distance: string) => string}
 */
function distanceHtml({ trip: { unit } }, label, distance) {
  return factHtml(
    { ...label, html: `${label.html} (${unit.html})` },
    amountHtml(floatOf(distance)),
  );
}

/** @type {(telling: Telling, hex: string) => string} */
function hexHtml({ land, goal, isPublic }, hex) {
  const names = land.map.places.filter((place) => place.hex === hex).map(({ name }) => name.html);
  const mayName = isPublic ? hex === goal && names.length === 1 : names.length > 0;
  return mayName ? `${names.join(", ")} (${hex})` : hex;
}

/** @type {(telling: Telling, hexes: string[]) => string} */
function wayHtml(telling, hexes) {
  return `<p style="font-size:0.85em">${hexes.map((x) => hexHtml(telling, x)).join(" → ")}</p>`;
}

/** @type {(telling: Telling, party: Party) => string} */
export function positionHtml(telling, { at, toward, into }) {
  const { land, words } = telling;
  const ground = land.grounds[land.positions.get(at) ?? 0];
  const begun = legFrom(land, at, toward);
  const share = begun && Math.floor((100 * floatOf(into)) / floatOf(begun.length));
  const onward = begun ? ` → ${land.names[begun.there]} (${share}%)` : "";
  return factHtml(words.hex, `${hexHtml(telling, at)}, ${ground.name.html}${onward}`);
}

/** @type {(telling: Telling, from: string, move: Move) => string} */
export function moveHtml(telling, from, { entered, distance }) {
  const { game, words } = telling;
  const way = entered.length ? wayHtml(telling, [from, ...entered]) : "";
  return distanceHtml(game, words.travelled, distance) + way;
}

/** @type {(telling: Telling, label: Name) => string} */
export function goalHtml(telling, label) {
  return factHtml(label, hexHtml(telling, telling.goal));
}

/**
 * The distance and the average time that are left.
 * @type {(telling: Telling, party: Party, outlook: Outlook) => string}
 */
export function aheadHtml(telling, party, outlook) {
  const { game, land, words } = telling;
  const legs = legsAhead(land, party);
  const distance = legs.reduce((sum, { length }) => plus(sum, length), "0");
  const hours = timeLeft(game, land, party, outlook);
  let time = "–";
  if (hours !== null && hours !== Infinity) {
    const { timeUnit } = game.trip;
    const turn = turnOn(game, withUsualDice(game, outlook.chosen), legs[0].inputs);
    const days = (hours / floatOf(turn.hours) / game.perDay).toFixed(1);
    const spent = timeUnit.text
      ? `${amountHtml(hours)} ${timeUnit.html}`
      : `${clockHtml(hours)} ${words.hours.html}`;
    time = `${spent}, ${days} ${words.days.html}`;
  }
  return (
    goalHtml(telling, words.destination) +
    distanceHtml(game, words.distance_left, distance) +
    factHtml(words.average_time, time)
  );
}

/** @type {(telling: Telling, party: Party) => string} */
export function routeHtml(telling, party) {
  const { land } = telling;
  const hexes = legsAhead(land, party).flatMap((leg) =>
    leg.turnsBack ? [] : land.names[leg.there],
  );
  return wayHtml(telling, [party.at, ...hexes]);
}
