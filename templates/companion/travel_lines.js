// The words for where the party is, how far it has to go, and what it has used.

/** @import { Land } from "../web/map_steps.js" */
/** @import { Leg } from "../web/walk.js" */
/** @import { Line, State } from "./journey.js" */
import { floatOf } from "../web/exact.js";
import { turnOn, unlessNoTime, withUsualDice } from "../web/pace.js";
import { legFrom } from "../web/party.js";
import { words } from "./data.js";
import { game, legsLeft, onMap, outlookOf, terrainOf } from "./travel_state.js";

/**
 * To one place. What is not nothing never shows as 0.
 * @type {(number: number) => string}
 */
function rounded(number) {
  return `${Number(Math.abs(number) < 0.05 ? number.toPrecision(1) : number.toFixed(1))}`;
}

/** @type {(distance: number) => string} */
export function distanceText(distance) {
  const text = `${rounded(distance)} ${game.trip.unit.text}`.trim();
  return text === "1 hexes" ? words.one_hex : text;
}

/** @type {(legs: Leg[]) => string} */
export function lengthText(legs) {
  return distanceText(legs.reduce((sum, { length }) => sum + floatOf(length), 0));
}

/**
 * Such as "9:30 hours", or "16 points".
 * @type {(hours: number) => string}
 */
export function hoursText(hours) {
  const [unit, minutes] = [game.trip.timeUnit.text, Math.round(hours * 60)];
  if (unit) return `${Number(hours.toFixed(2))} ${unit}`;
  return `${Math.floor(minutes / 60)}:${`${minutes % 60}`.padStart(2, "0")} ${words.hours}`;
}

/**
 * An average time, in hours and in days of travel.
 * @type {(state: State, hours: number | null) => string}
 */
export function timeText(state, hours) {
  if (hours === null) return words.no_time;
  if (hours === Infinity) return words.may_never_arrive;
  const one = unlessNoTime(() => turnOn(game, withUsualDice(game, outlookOf(state).chosen), []));
  const days = one && (hours / floatOf(one.hours) / game.perDay).toFixed(1);
  return hoursText(hours) + (days ? `, ${days} ${words.days}` : "");
}

/** @type {(land: Land, hex: string) => string[]} */
function placesIn({ map }, hex) {
  return map.places.filter((place) => place.hex === hex).map(({ name }) => name.text);
}

/**
 * Such as "Ashford (0202)", or "Forest (0304)" where there is no place.
 * @type {(land: Land, hex: string) => string}
 */
export function hexText(land, hex) {
  const [name = land.grounds[land.positions.get(hex) ?? 0].name.text] = placesIn(land, hex);
  return name.endsWith(`(${hex})`) ? name : `${name} (${hex})`;
}

/**
 * Where the party is, or "" if that is not known.
 * @type {(state: State) => string}
 */
export function whereText(state) {
  const { land, party } = onMap(state) ?? {};
  if (!land || !party) {
    const [leg] = legsLeft(state);
    return leg ? terrainOf(leg).name.text : "";
  }
  const begun = legFrom(land, party.at, party.toward);
  if (!begun) return hexText(land, party.at);
  const share = Math.round((100 * floatOf(party.into)) / floatOf(begun.length));
  const percent = Math.min(Math.max(share, 1), 99);
  return `${hexText(land, party.at)}, ${percent}% ${words.of_the_way_to} ${land.names[begun.there]}`;
}

/**
 * Its stops, or the GM's legs.
 * @type {(state: State) => string}
 */
export function boundForText(state) {
  const placed = onMap(state);
  if (!placed) return legsLeft(state).map(legText).join(", ");
  return placed.party.stops.map((hex) => placesIn(placed.land, hex)[0] ?? hex).join(", ");
}

/** @type {(leg: Leg) => string} */
export function legText(leg) {
  return `${terrainOf(leg).name.text} (${lengthText([leg])})`;
}

/** @type {(label: string, text: string, aside?: boolean) => Line[]} */
export function linesIfAny(label, text, aside = false) {
  return text ? [{ text: `${label}: ${text}`, aside }] : [];
}

/**
 * What a walk of some `hours` led to.
 * @type {(state: State, moved: {entered: string[], distance: string, hours: string, left: string})
 *   => Line[]}
 */
export function movedLines(state, { entered, distance, hours, left }) {
  const [land, legs] = [onMap(state)?.land, legsLeft(state)];
  const passed = (legs.length ? entered : entered.slice(0, -1)).flatMap((hex) =>
    land ? placesIn(land, hex) : [],
  );
  const arrival = [whereText(state), `${words.after} ${hoursText(floatOf(hours))}`]
    .filter(Boolean)
    .join(", ");
  const isHalted = legs.length > 0 && (left !== "0" || distance === "0");
  return [
    ...linesIfAny(words.travelled, distanceText(floatOf(distance))),
    ...linesIfAny(words.way, entered.join(" ")),
    ...linesIfAny(words.reached, passed.join(", "), true),
    ...(isHalted ? [{ text: words.halted, aside: true }] : []),
    ...(legs.length
      ? [...linesIfAny(words.party, whereText(state)), ...linesIfAny(words.to_go, lengthText(legs))]
      : linesIfAny(words.arrived, arrival, true)),
  ];
}

/**
 * Each total so far.
 * @type {(state: State) => Line[]}
 */
export function usedLines({ travel }) {
  return game.trip.totals.flatMap(({ id, title, unit }) => {
    const amount = floatOf(travel.used.get(id) ?? "0");
    const text =
      unit.text === "h:mm"
        ? hoursText(amount)
        : unit.text === "%"
          ? `${rounded(100 * amount)}%`
          : `${Number(amount.toFixed(2))} ${unit.text}`;
    return linesIfAny(`${title.text} (${words.so_far})`, text.trim());
  });
}
