// The steps between a map's hexes, and the choices that hold along each, as in
// engine/travel/map_steps.py.

/** @import { Address, Choices, Ground, RegionMap, Trip } from "./types.js" */
import { addressText, neighboursOf } from "./hex_geometry.js";

/**
 * A map that is ready to be searched. Hexes are known by their positions in `addresses`.
 * @typedef {object} Land
 * @property {RegionMap} map
 * @property {Address[]} addresses
 * @property {string[]} names Each address as text.
 * @property {Map<string, number>} positions By those names.
 * @property {Ground[]} grounds Each hex's own.
 * @property {(here: number) => MapStep[]} stepsFrom Those along paths come first.
 */

/**
 * @typedef {{inputs: Choices, path: string}} StepKind Like steps share one of these.
 * @typedef {{there: number, kind: StepKind}} MapStep
 */

/** @type {WeakMap<RegionMap, Land>} */
const lands = new WeakMap();

/** @type {(trip: Trip, map: RegionMap) => Land} */
export function landOf(trip, map) {
  const land = lands.get(map) ?? newLand(trip, map);
  lands.set(map, land);
  return land;
}

/** @type {(trip: Trip, map: RegionMap) => Land} */
function newLand(trip, map) {
  /** @type {Address[]} */
  const addresses = map.runs.flatMap(([column, row, ...run]) =>
    run.map((_, down) => /** @type {Address} */ ([column, row + down])),
  );
  const groundOf = map.runs.flatMap((run) => run.slice(2));
  const byNumber = new Map(addresses.map((address, at) => [numberOf(address), at]));
  const alongPaths = pathsFrom(map, byNumber);
  /** @type {Map<number, StepKind | null>} */
  const kinds = new Map();
  /** @type {MapStep[][]} */
  const steps = new Array(addresses.length);

  /** @type {(here: number, there: number | undefined, path: number) => MapStep[]} */
  function stepIfOpen(here, there, path) {
    if (there === undefined) return [];
    const [left, entered, count] = [groundOf[here], groundOf[there], map.grounds.length];
    const key = (path * count + left) * count + entered;
    if (!kinds.has(key)) {
      kinds.set(key, kindOf(trip, map.grounds[left], map.grounds[entered], map.paths[path]));
    }
    const kind = kinds.get(key);
    return kind ? [{ there, kind }] : [];
  }

  const names = addresses.map(addressText);
  return {
    map,
    addresses,
    names,
    positions: new Map(names.map((name, at) => [name, at])),
    grounds: groundOf.map((at) => map.grounds[at]),
    stepsFrom: (here) =>
      (steps[here] ??= [
        ...(alongPaths.get(here) ?? []).flatMap(([there, path]) => stepIfOpen(here, there, path)),
        ...neighboursOf(map.layout, addresses[here]).flatMap((address) =>
          stepIfOpen(here, byNumber.get(numberOf(address)), -1),
        ),
      ]),
  };
}

/**
 * An address has at most four digits a side.
 * @type {(address: Address) => number}
 */
function numberOf([column, row]) {
  return column * 30_000 + row;
}

/**
 * From each hex on a path: the next hex either way, and which path it is.
 * @type {(map: RegionMap, byNumber: Map<number, number>) => Map<number, [number, number][]>}
 */
function pathsFrom(map, byNumber) {
  const found = new Map();
  for (const [path, { lines }] of map.paths.entries()) {
    for (const line of lines) {
      const hexes = line.map((address) => byNumber.get(numberOf(address)));
      for (const [at, here] of hexes.entries()) {
        const either = [hexes[at - 1], hexes[at + 1]].map((there) => [there, path]);
        found.set(here, [...(found.get(here) ?? []), ...either]);
      }
    }
  }
  return found;
}

/**
 * @type {(trip: Trip, left: Ground, entered: Ground, path?: RegionMap["paths"][number]) =>
 *   StepKind | null}
 */
function kindOf(trip, left, entered, path) {
  const onPath = path ? [...entered.besidePath, ...path.inputs] : [];
  const inputs = new Map([...inputsOf(trip, entered), ...left.whenLeft, ...onPath]);
  return inputs.has(trip.legs) ? { inputs: [...inputs], path: path?.kind ?? "" } : null;
}

/**
 * What holds in a hex, however it was entered.
 * @type {(trip: Trip, ground: Ground) => Choices}
 */
export function inputsOf(trip, { terrain, inputs }) {
  return terrain === null ? inputs : [[trip.legs, terrain], ...inputs];
}
