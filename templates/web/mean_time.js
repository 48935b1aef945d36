// The average time of some legs. Turn by turn it follows the chance of being at each point, and
// merges near points, in floating point. It is the mean of play/positions.py.

/** @import { Outlook, Pace, Pacing } from "./pacing.js" */
/** @import { Choices, Game } from "./types.js" */
import { floatOf } from "./exact.js";
import { NoTime } from "./pace.js";
import { MOST_TURNS, groundKey, pacingOf, questionsTimed } from "./pacing.js";

const MOST_POINTS = 1200;
const FEWEST_POINTS = 200;
const NEGLIGIBLE = 1e-12;

/** Hours. Arriving on the stroke of a turn's end is arriving in that turn. */
const TOLERANCE = 1e-7;

/** Past this many moves of a point, a phone would seem to hang. */
const MOST_MOVES = 40_000_000;

/**
 * @typedef {{mean: number, never: number}} MeanTime The hours of those who arrive, which are
 *   Infinity if none do, and the chance of being stopped for good.
 * @typedef {{at: number[], chances: number[]}} Points Distances from the start.
 * @typedef {{ends: number[], kinds: number[], pacing: Pacing, perDay: number}} Course `ends`
 *   starts with 0, and `kinds` has the position of each leg's ground among the pacing's.
 */

/** @type {(game: Game, outlook: Outlook, legs: {inputs: Choices, length: string}[]) => MeanTime} */
export function meanTime(game, outlook, legs) {
  const course = courseOf(game, outlook, legs);
  const { pacing } = course;
  const [turnAt, isStopped] = [turnsOn(course), stopsOn(course)];
  /** @type {Map<string, Points>} */
  let spread = new Map([[pacing.start, { at: [0], chances: [1] }]]);
  let [arrived, hours, never, moves] = [0, 0, 0, 0];
  for (let number = 0; number < MOST_TURNS && moves < MOST_MOVES; number++) {
    /** @type {Map<string, Points>} */
    const onward = new Map();
    for (const [memory, { at, chances }] of spread) {
      const legsAt = at.map((each) => legAt(course, each));
      for (const pace of pacing.paces(number, memory)) {
        const turn = turnAt(pace);
        const next = onward.get(pace.after) ?? { at: [], chances: [] };
        for (let point = 0; point < at.length; point++) {
          const leg = legsAt[point];
          const chance = chances[point] * pace.chances[course.kinds[leg]];
          if (!chance) continue;
          const clock = turn.clockAt(at[point], leg);
          if (turn.walls[leg] === Infinity && turn.total - clock <= turn.moving + TOLERANCE) {
            arrived += chance;
            hours += chance * ((number + 1) * pacing.turnHours - turn.moving + turn.total - clock);
          } else {
            const reached = Math.min(turn.distanceAt(clock + turn.moving, leg), turn.walls[leg]);
            next.at.push(Math.max(at[point], reached));
            next.chances.push(chance);
          }
        }
        moves += at.length;
        if (next.at.length) onward.set(pace.after, next);
      }
    }
    spread = new Map();
    let going = 0;
    for (const [memory, points] of onward) {
      const count = Math.max(Math.floor(MOST_POINTS / onward.size), FEWEST_POINTS);
      const { kept, stopped } = merged(points, count, course, isStopped(number + 1, memory));
      never += stopped;
      going += kept.chances.reduce((sum, chance) => sum + chance, 0);
      if (kept.at.length) spread.set(memory, kept);
    }
    if (going < 1e-9) return { mean: arrived ? hours / arrived : Infinity, never };
  }
  throw new NoTime();
}

/**
 * A run of like legs becomes one.
 * @type {(game: Game, outlook: Outlook, legs: {inputs: Choices, length: string}[]) => Course}
 */
function courseOf(game, outlook, legs) {
  const timed = questionsTimed(game);
  const keys = legs.map(({ inputs }) => groundKey(inputs, timed));
  const grounds = new Map(legs.map(({ inputs }, at) => [keys[at], inputs]));
  const order = [...grounds.keys()];
  const [ends, kinds] = [[0], /** @type {number[]} */ ([])];
  for (const [at, { length }] of legs.entries()) {
    if (keys[at] !== keys[at - 1]) {
      ends.push(ends[kinds.length]);
      kinds.push(order.indexOf(keys[at]));
    }
    ends[kinds.length] += floatOf(length);
  }
  return {
    ends,
    kinds,
    pacing: pacingOf(game, outlook, [...grounds.values()]),
    perDay: game.perDay,
  };
}

/** @type {(course: Course, at: number) => number} */
function legAt({ ends }, at) {
  const nudged = at * (1 + 1e-11);
  let [low, high] = [0, ends.length - 2];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (ends[middle] <= nudged) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** @type {(pace: Pace, kind: number) => boolean} */
function passes({ hours, moving }, kind) {
  return hours[kind] !== null && moving !== "0";
}

/**
 * What a turn at some pace does to positions. Its clock counts the hours from the start of the
 * course, and `walls` has where impassable ground next begins, from each leg.
 * @param {Course} course
 */
function turnsOn({ ends, kinds }) {
  /** @param {Pace} pace */
  function newTurn(pace) {
    const hours = pace.hours.map((each) => floatOf(each ?? "1"));
    const [clock, walls] = [[0], kinds.map(() => Infinity)];
    // The clock must tick on every leg, even on one that takes no time.
    for (const [leg, kind] of kinds.entries()) {
      clock.push(clock[leg] + Math.max((ends[leg + 1] - ends[leg]) * hours[kind], 1e-10));
    }
    for (let leg = kinds.length - 1, wall = Infinity; leg >= 0; leg--) {
      walls[leg] = wall = passes(pace, kinds[leg]) ? wall : ends[leg];
    }
    const rates = kinds.map(
      (_, leg) => (clock[leg + 1] - clock[leg]) / (ends[leg + 1] - ends[leg]),
    );
    return {
      moving: floatOf(pace.moving),
      total: clock[kinds.length],
      walls,
      /** @type {(at: number, leg: number) => number} */
      clockAt: (at, leg) => clock[leg] + (at - ends[leg]) * rates[leg],
      /** @type {(time: number, from: number) => number} */
      distanceAt(time, from) {
        let leg = from;
        while (leg + 1 < kinds.length && clock[leg + 1] <= time) leg++;
        return Math.min(ends[leg] + (time - clock[leg]) / rates[leg], ends[leg + 1]);
      },
    };
  }

  /** @type {Map<string, ReturnType<typeof newTurn>>} */
  const known = new Map();
  return (/** @type {Pace} */ pace) => {
    const turn = known.get(pace.effect) ?? newTurn(pace);
    known.set(pace.effect, turn);
    return turn;
  };
}

/**
 * For a turn and a memory, whether each kind of ground is never left again.
 * @type {(course: Course) => (number: number, memory: string) => boolean[]}
 */
function stopsOn(course) {
  /** @type {Map<string, boolean[]> | undefined} */
  let everMoves;
  return (number, memory) => {
    const paces = course.pacing.paces(number, memory);
    const isHalted = paces[0].hours.map(
      (_, kind) => !paces.some((pace) => pace.chances[kind] && passes(pace, kind)),
    );
    if (!isHalted.includes(true)) return isHalted;
    const moves = (everMoves ??= whereRollsEverMove(course)).get(memory);
    return isHalted.map((_, kind) => moves?.[kind] === false);
  };
}

/**
 * With each memory, the kinds of ground on which some run of rolls still gets travellers moving.
 * @type {(course: Course) => Map<string, boolean[]>}
 */
function whereRollsEverMove({ pacing, perDay }) {
  const memories = new Set([pacing.start]);
  /** @type {[string, Pace][]} */
  const every = [];
  for (let day = 0; day < Math.min(pacing.cycle, MOST_TURNS); day++) {
    for (const memory of memories) {
      for (const pace of pacing.paces(day * perDay, memory)) {
        every.push([memory, pace]);
        memories.add(pace.after);
      }
    }
  }
  const found = new Map([...memories].map((each) => [each, every[0][1].hours.map(() => false)]));
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    for (const [memory, pace] of every) {
      const moves = found.get(memory) ?? [];
      for (const [kind, chance] of pace.chances.entries()) {
        if (moves[kind] || !chance) continue;
        moves[kind] = passes(pace, kind) || Boolean(found.get(pace.after)?.[kind]);
        isGrowing ||= moves[kind];
      }
    }
  }
  return found;
}

/**
 * About `count` points at the means of these, and the chance of those that are stopped for good.
 * @type {(points: Points, count: number, course: Course, isStopped: boolean[]) =>
 *   {kept: Points, stopped: number}}
 */
function merged({ at, chances }, count, course, isStopped) {
  const legs = new Int32Array(at.length).fill(-1);
  let [first, last, stopped] = [Infinity, -Infinity, 0];
  for (let point = 0; point < at.length; point++) {
    const leg = legAt(course, at[point]);
    if (isStopped[course.kinds[leg]]) stopped += chances[point];
    else if (chances[point] > NEGLIGIBLE) {
      legs[point] = leg;
      first = Math.min(first, at[point]);
      last = Math.max(last, at[point]);
    }
  }
  const width = Math.max((last - first) / count, 1e-12);
  const [totals, sums] = [0, 1].map(() => new Float64Array(count + course.ends.length));
  for (let point = 0; point < at.length; point++) {
    if (legs[point] < 0) continue;
    // Adding the leg keeps apart two points on either side of a border.
    const bin = Math.floor((at[point] - first) / width) + legs[point];
    totals[bin] += chances[point];
    sums[bin] += chances[point] * at[point];
  }
  /** @type {Points} */
  const kept = { at: [], chances: [] };
  for (let bin = 0; bin < totals.length; bin++) {
    if (!totals[bin]) continue;
    kept.at.push(sums[bin] / totals[bin]);
    kept.chances.push(totals[bin]);
  }
  return { kept, stopped };
}
