// How far a turn moves the world clock.

/** @import { Turn } from "../web/types.js" */
import { floatOf } from "../web/exact.js";
import { turnOn, unlessNoTime, withUsualDice } from "../web/pace.js";
import { endsDay } from "../web/turn.js";

/**
 * @typedef {{isOn: boolean, today: number}} Clock `today` is the seconds that this day's turns have
 *   taken so far.
 */

const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * A turn takes its hours, or an equal share of the day if the rules give it none. The day's last
 * turn also takes the night, so that a day is always 24 hours. A party that arrives stops the clock
 * there, with some hours `unspent`. `turns` counts those played, with this one.
 * @type {(turn: Turn, chosen: number[], turns: number, today: number, unspent: string | null) =>
 *   {seconds: number, today: number}}
 */
export function timeOfTurn(turn, chosen, turns, today, unspent) {
  const hours = hoursOf(turn, chosen);
  const isLast = endsDay(turn, turns);
  let seconds = isLast ? Math.max(0, DAY - today) : (hours ?? 24 / turn.perDay) * HOUR;
  if (hours !== null && unspent !== null) seconds = (hours - floatOf(unspent)) * HOUR;
  seconds = Math.round(seconds);
  return { seconds, today: isLast ? 0 : today + seconds };
}

/** @type {(turn: Turn, chosen: number[]) => number | null} */
function hoursOf(turn, chosen) {
  if (!turn.trip || turn.trip.timeUnit.text) return null;
  const game = { ...turn, trip: turn.trip };
  const hours = unlessNoTime(() => floatOf(turnOn(game, withUsualDice(game, chosen), []).hours));
  return hours !== null && hours * turn.perDay <= 24 ? hours : null;
}
