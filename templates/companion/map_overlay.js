// What is drawn over the map: the party, its way, the way to a tapped hex, and borders' marks.
// Lengths are in hexes' widths. Dots are strokes of no length, so they keep their size on the screen.

/** @import { Point } from "../web/hex_geometry.js" */
/** @import { Land } from "../web/map_steps.js" */
/** @import { Party } from "../web/party.js" */
import { floatOf } from "../web/exact.js";
import { centreOf, cornersOf } from "../web/hex_geometry.js";
import { legFrom, legsAhead, marksOf } from "../web/party.js";
import { data } from "./data.js";

/** @type {(land: Land, hex: string | number) => Point} */
export function middleOfHex(land, hex) {
  const at = typeof hex === "string" ? (land.positions.get(hex) ?? 0) : hex;
  return centreOf(land.map.layout, land.addresses[at]);
}

/** @type {(land: Land, party: Party) => Point} */
export function pointOfParty(land, { at, toward, into }) {
  const [[x, y], begun] = [middleOfHex(land, at), legFrom(land, at, toward)];
  if (!begun) return [x, y];
  const [[toX, toY], share] = [
    middleOfHex(land, begun.there),
    floatOf(into) / floatOf(begun.length),
  ];
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @type {(land: Land, party: Party) => Point[]} */
export function pointsOfWay(land, party) {
  const ahead = legsAhead(land, party).map(({ there }) => middleOfHex(land, there));
  return [pointOfParty(land, party), ...ahead];
}

/** @type {(points: number[][]) => string} */
function line(points) {
  const steps = points.map((point) => point.map((each) => each.toFixed(3)).join(" "));
  return points.length > 1 ? `M${steps.join("L")}` : "";
}

/** @type {(points: Point[]) => string} */
function dots(points) {
  return points.map((point) => line([point, point])).join("");
}

/**
 * A filled box for each mark, among those that the picture has on the border.
 * @type {(land: Land, party: Party) => string}
 */
function filledBoxes(land, party) {
  const boxes = [...marksOf(land, party)].flatMap(([border, { added }]) => {
    const [[x, y], [toX, toY]] = border.split(" ").map((at) => middleOfHex(land, Number(at)));
    const [middle, [dx, dy]] = [
      [(x + toX) / 2, (y + toY) / 2],
      [toX - x, toY - y],
    ];
    return data.boxes
      .slice(0, added)
      .map((corners) =>
        corners.map(([a, b]) => [middle[0] - a * dy - b * dx, middle[1] + a * dx - b * dy]),
      );
  });
  return boxes.map((corners) => `${line(corners)}z`).join("");
}

/**
 * `offered` is the party as it would be bound for the `picked` hex.
 * @type {(land: Land, party: Party | undefined, picked: string, offered: Party | null) => void}
 */
export function drawOverlay(land, party, picked, offered) {
  const address = land.addresses[land.positions.get(picked) ?? -1];
  const shapes = {
    way: party && line(pointsOfWay(land, party)),
    offered: offered && line(pointsOfWay(land, offered)),
    marks: party && filledBoxes(land, party),
    picked: address && `${line(cornersOf(land.map.layout, address))}z`,
    stops: party && dots(party.stops.map((hex) => middleOfHex(land, hex))),
    party: party && dots([pointOfParty(land, party)]),
  };
  for (const [name, shape] of Object.entries(shapes)) {
    for (const path of document.querySelectorAll(`#overlay .${name}`)) {
      path.setAttribute("d", shape ?? "");
    }
  }
}
