// A walk whose time depends on the marks on its borders, as play/worn_borders.py follows it.

/** @import { MeanTime } from "./mean_time.js" */
/** @import { Outlook, Pace } from "./pacing.js" */
/** @import { Game } from "./types.js" */
/** @import { Leg, Marks, Progress } from "./walk.js" */
import { floatOf } from "./exact.js";
import { NoTime, withChoices } from "./pace.js";
import { MOST_TURNS, pacingOf } from "./pacing.js";
import { endsDay } from "./turn.js";
import { afterNight, groundOf, groundWith, walk } from "./walk.js";

const MOST_WAYS = 400;
/** A long walk follows fewer, so that a phone stays quick. */
const FEWEST_WAYS = 50;
const MOST_WAYS_BY_LEGS = 12_000;
const NEGLIGIBLE = 1e-9;

/** Past this many turns of one way or another, a phone would seem to hang. */
const MOST_MOVES = 100_000;

/** @typedef {{progress: Progress, memories: Map<string, number>}} Way How the walk may stand. */

/** @type {(game: Game, outlook: Outlook, legs: Leg[], marks: Marks) => MeanTime} */
export function wornTime(game, outlook, legs, marks) {
  const { pacing, groundAt, afterTurn } = walkOf(game, outlook, legs, marks);
  const lastCrossing = new Map(legs.map(({ border }, at) => [border, at]));
  /** @type {(progress: Progress) => Progress} */
  const withoutSpentMarks = ({ done, into, marks }) => {
    const ahead = [...marks].filter(([border]) => (lastCrossing.get(border) ?? -1) >= done);
    return { done, into, marks: new Map(ahead) };
  };
  const first = withoutSpentMarks({ done: 0, into: "0", marks });
  /** @type {Way[]} */
  let ways = [{ progress: first, memories: new Map([[pacing.start, 1]]) }];
  const count = Math.min(MOST_WAYS, Math.max(MOST_WAYS_BY_LEGS / legs.length, FEWEST_WAYS));
  let [arrived, hours, moves] = [0, 0, 0];
  for (let number = 0; number < MOST_TURNS && moves < MOST_MOVES; number++) {
    /** @type {Map<string, Way>} */
    const onward = new Map();
    for (const { progress, memories } of ways) {
      const ground = groundAt(progress);
      /** @type {Map<string, Way | number>} Where each effect leads, or the hour of its arrival. */
      const ends = new Map();
      /** @type {(pace: Pace) => Way | number} */
      const endOf = (pace) => {
        const { left, ...reached } = afterTurn(number, progress, pace);
        if (reached.done === legs.length) return (number + 1) * pacing.turnHours - floatOf(left);
        const next = withoutSpentMarks(reached);
        const key = keyOf(next);
        const way = onward.get(key) ?? { progress: next, memories: new Map() };
        onward.set(key, way);
        return way;
      };
      for (const [memory, before] of memories) {
        for (const pace of pacing.paces(number, memory)) {
          const chance = before * pace.chances[ground];
          if (!chance) continue;
          const end = ends.get(pace.effect) ?? endOf(pace);
          ends.set(pace.effect, end);
          if (typeof end === "number") [arrived, hours] = [arrived + chance, hours + chance * end];
          else end.memories.set(pace.after, (end.memories.get(pace.after) ?? 0) + chance);
        }
      }
      moves += ends.size;
    }
    ways = [...onward.values()];
    if (sum(ways.map(chanceOf)) < NEGLIGIBLE) return { mean: hours / arrived, never: 0 };
    if (ways.length > count) ways = sampleOf(ways, count);
  }
  throw new NoTime();
}

/**
 * The marks at the end of these legs, if every roll is held at its default.
 * @type {(game: Game, outlook: Outlook, legs: Leg[], marks: Marks) => Marks}
 */
export function marksLeftBy(game, outlook, legs, marks) {
  const rolls = game.trip.varying.filter(
    ({ question: at }) => game.questions[at].eachTurn && !outlook.held.includes(at),
  );
  const chosen = withChoices(
    outlook.chosen,
    rolls.map(({ question, usual }) => [question, usual]),
  );
  const held = { ...outlook, chosen, held: [...game.questions.keys()] };
  const { pacing, groundAt, afterTurn } = walkOf(game, held, legs, marks);
  let [progress, memory] = [{ done: 0, into: "0", marks }, pacing.start];
  const seen = new Set();
  for (let number = 0; number < MOST_TURNS && progress.done < legs.length; number++) {
    const state = `${keyOf(progress)} ${memory} ${number % (pacing.cycle * game.perDay)}`;
    const pace = pacing.paces(number, memory).find(({ chances }) => chances[groundAt(progress)]);
    if (!pace || seen.has(state)) break;
    seen.add(state);
    [progress, memory] = [afterTurn(number, progress, pace), pace.after];
  }
  return progress.marks;
}

/**
 * The paces of some legs, with any count of marks on their borders.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {Leg[]} legs
 * @param {Marks} marks
 */
function walkOf(game, outlook, legs, marks) {
  const counts = [...Array((game.trip.borders?.most ?? 0) + 1).keys()];
  const every = [...legs, ...[...marks.values()].map(({ leg }) => leg)].flatMap((leg) =>
    counts.map((added) => groundWith(game, outlook.chosen, leg, added)),
  );
  const grounds = new Map(every.map((ground) => [`${ground}`, ground]));
  const positions = new Map([...grounds.keys()].map((key, at) => [key, at]));
  return {
    pacing: pacingOf(game, outlook, [...grounds.values()], true),
    /** @type {(progress: Progress) => number} */
    groundAt: ({ done, marks }) =>
      positions.get(`${groundOf(game, outlook.chosen, legs[done], marks)}`) ?? 0,
    /** @type {(number: number, progress: Progress, pace: Pace) => Progress & {left: string}} */
    afterTurn(number, progress, { chosen, moving }) {
      const reached = walk(game, chosen, legs, progress, moving);
      const isNight = reached.done < legs.length && endsDay(game, outlook.turns + number + 1);
      return isNight ? { ...reached, marks: afterNight(game, chosen, reached.marks) } : reached;
    },
  };
}

/** @type {(progress: Progress) => string} */
function keyOf({ done, into, marks }) {
  const each = [...marks].map(([border, { added, nights }]) => `${border} ${added} ${nights}`);
  return `${done} ${into} ${each.sort()}`;
}

/** @type {(numbers: number[]) => number} */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

/** @type {(way: Way) => number} */
function chanceOf({ memories }) {
  return sum([...memories.values()]);
}

/**
 * Ways picked at even steps through their chances, so that the same come each time.
 * @type {(ways: Way[], count: number) => Way[]}
 */
function sampleOf(ways, count) {
  const share = sum(ways.map(chanceOf)) / count;
  ways.sort(
    ({ progress: a }, { progress: b }) => a.done - b.done || floatOf(a.into) - floatOf(b.into),
  );
  let soFar = share / 2;
  return ways.flatMap((way) => {
    const chance = chanceOf(way);
    const times = Math.floor((soFar + chance) / share);
    soFar = (soFar + chance) % share;
    for (const [memory, own] of way.memories)
      way.memories.set(memory, (own * times * share) / chance);
    return times ? [way] : [];
  });
}
