// The token that travels, on the Scene of one of the module's maps.

/** @import { Point } from "../web/hex_geometry.js" */
/** @import { Land } from "../web/map_steps.js" */
/** @import { Trip } from "../web/types.js" */
/** @import { MacroSetting } from "./foundry.js" */
import { addressAt, addressText, centreOf } from "../web/hex_geometry.js";
import { landOf } from "../web/map_steps.js";

/**
 * @typedef {{flag: string, map: string, corner: Point, size: Point}} SceneFrame The part of a map's
 *   layout that its picture shows. `flag` is what the Scene has under the module's flag.
 * @typedef {{land: Land, frame: SceneFrame, scene: Scene}} Board
 * @typedef {Board & {token: TokenDocument, hex: string}} Traveller
 */

/**
 * The Scene in view, if it shows one of the maps.
 * @type {(setting: MacroSetting, trip: Trip | null) => Board | null}
 */
export function boardInView({ memory, scenes }, trip) {
  const scene = scenes.length ? canvas?.scene : null;
  const frame = scenes.find(({ flag }) => flag === scene?.getFlag("world", memory));
  const map = trip?.maps.find(({ id }) => id === frame?.map);
  return scene && frame && trip && map ? { land: landOf(trip, map), frame, scene } : null;
}

/**
 * The selected token, or else the one that travelled last, if it stands on a hex of the map.
 * @type {(board: Board, lastToken?: string) => Traveller | null}
 */
export function travellerOn(board, lastToken = "") {
  const token = canvas?.tokens?.controlled[0]?.document ?? board.scene.tokens.get(lastToken);
  return token?.isOwner ? travellerAt(board, token) : null;
}

/** @type {(board: Board, token: TokenDocument) => Traveller | null} */
export function travellerAt(board, token) {
  const { x, y } = restingPlace(token).centre;
  const { left, top, across, down } = pictureOf(board);
  const hex = addressText(
    addressAt(board.land.map.layout, [(x - left) / across, (y - top) / down]),
  );
  return board.land.positions.has(hex) ? { ...board, token, hex } : null;
}

/** @type {(traveller: Traveller, hexes: string[]) => Promise<void>} */
export async function moveToken(traveller, hexes) {
  const { land, token } = traveller;
  const { left, top, across, down } = pictureOf(traveller);
  const { corner, centre } = restingPlace(token);
  const waypoints = hexes.map((hex) => {
    const [x, y] = centreOf(land.map.layout, land.addresses[land.positions.get(hex) ?? 0]);
    return {
      x: Math.round(left + x * across + corner.x - centre.x),
      y: Math.round(top + y * down + corner.y - centre.y),
    };
  });
  if (waypoints.length) await token.move(waypoints);
}

/**
 * Where the layout's origin is on the canvas, and the pixels in one of its units. This goes by the
 * picture and not by the grid, whose rows and columns change if the GM pads or resizes the Scene.
 * @type {(board: Board) => {left: number, top: number, across: number, down: number}}
 */
function pictureOf({ scene, frame: { corner, size } }) {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [across, down] = [sceneWidth / size[0], sceneHeight / size[1]];
  return { left: sceneX - corner[0] * across, top: sceneY - corner[1] * down, across, down };
}

/**
 * From the saved data, since a token's own `x` and `y` trail behind while its move is animated.
 * @type {(token: TokenDocument) => Record<"corner" | "centre", {x: number, y: number}>}
 */
function restingPlace(token) {
  const { x, y } = token.toObject();
  return { corner: { x, y }, centre: token.getCenterPoint({ x, y }) };
}
