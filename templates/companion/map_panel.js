// The map, and what is offered for the hex that the GM picks on it.

/** @import { Point } from "../web/hex_geometry.js" */
/** @import { Land } from "../web/map_steps.js" */
/** @import { Party } from "../web/party.js" */
/** @import { State } from "./journey.js" */
import { addressAt, addressText } from "../web/hex_geometry.js";
import { legsAhead } from "../web/party.js";
import { data, turn, words } from "./data.js";
import { announce, element, find, lineElement, setHtml } from "./dom.js";
import { currentState } from "./journey.js";
import { drawOverlay, middleOfHex, pointOfParty, pointsOfWay } from "./map_overlay.js";
import { mapView } from "./map_view.js";
import { chooseMap, putPartyOn, sendParty } from "./travel_actions.js";
import { hexText } from "./travel_lines.js";
import { partyBoundFor } from "./travel_moves.js";
import { game, landIn, onMap } from "./travel_state.js";
import { appendTime } from "./travel_status.js";

/** The picture's own units from one hex to the next, which are also its pixels. */
const UNIT = 100;
const ZOOM = 1.6;

/** @type {ReturnType<typeof mapView>} */
let view;
/** @type {Land | null} */
let shownLand = null;
let shownParty = "";
let picked = "";

/** @type {(selector: string) => HTMLSelectElement} */
function menu(selector) {
  return /** @type {HTMLSelectElement} */ (find(selector));
}

/** @param {Land} land */
function pictureOf({ map }) {
  return data.pictures[game.trip.maps.indexOf(map)];
}

export function connectMap() {
  view = mapView(find("#frame"), place, (point) => {
    if (shownLand) pick(addressText(addressAt(shownLand.map.layout, point)));
  });
  menu("#maps").onchange = () => chooseMap(menu("#maps").value);
  menu("#places").onchange = () => {
    const offered = pick(menu("#places").value);
    if (!shownLand || !picked) return;
    view.reveal(offered ? pointsOfWay(shownLand, offered) : [middleOfHex(shownLand, picked)]);
  };
  find("#zoom-in").onclick = () => view.zoom(ZOOM);
  find("#zoom-out").onclick = () => view.zoom(1 / ZOOM);
  find("#whole-map").onclick = view.showWhole;
  find("#find-party").onclick = () => {
    const placed = onMap(currentState());
    if (placed) view.closeIn(pointOfParty(placed.land, placed.party));
  };
  new IntersectionObserver(
    (changes) =>
      find("#turn").classList.toggle("shows-map", (changes.at(-1)?.intersectionRatio ?? 0) > 0.5),
    { threshold: 0.5 },
  ).observe(find("#frame"));
  find("#unpick").onclick = () => pick("");
  find("#turn").addEventListener("keydown", ({ key }) => key === "Escape" && pick(""));
  find("#next").addEventListener("click", () => pick(""));
  find("#put-party").onclick = () => withPicked(putPartyOn);
  find("#go-here").onclick = () => send((_, hex) => [hex]);
  find("#on-the-way").onclick = () => send(() => stopsByWayOf(currentState(), picked));
  find("#afterwards").onclick = () => send((stops, hex) => [...stops, hex]);
  find("#halt").onclick = () => send(() => []);
}

/** @type {(corner: Point, size: number) => void} */
function place([x, y], size) {
  if (!shownLand) return;
  const { left, top } = pictureOf(shownLand).box;
  const shift = `${(left - x) * size}px, ${(top - y) * size}px`;
  find("#picture").style.transform = `translate3d(${shift}, 0) scale(${size / UNIT})`;
  const matrix = `matrix(${size} 0 0 ${size} ${-x * size} ${-y * size})`;
  document.querySelector("#overlay g")?.setAttribute("transform", matrix);
}

/** @type {(act: (hex: string) => void) => void} */
function withPicked(act) {
  const hex = picked;
  picked = "";
  act(hex);
  find("#next").focus({ preventScroll: true });
}

/** @type {(changed: (stops: string[], hex: string) => string[]) => void} */
function send(changed) {
  const state = currentState();
  const party = partyBoundFor(state, changed(onMap(state)?.party.stops ?? [], picked));
  if (party) return withPicked(() => sendParty(party));
  find("#offer").replaceChildren(words.no_way);
  announce([words.no_way]);
}

/**
 * The party's stops, with this hex before the last of them, where it bends the way least.
 * @type {(state: State, hex: string) => string[]}
 */
function stopsByWayOf(state, hex) {
  const { land, party } = onMap(state) ?? {};
  if (!land || !party) return [];
  /** @type {(from: string, to: string) => number} */
  const distance = (from, to) => {
    const [[x, y], [toX, toY]] = [middleOfHex(land, from), middleOfHex(land, to)];
    return Math.hypot(toX - x, toY - y);
  };
  const { stops } = party;
  const bends = stops.map((to, at) => {
    const from = stops[at - 1] ?? party.at;
    if (hex === from || hex === to) return Infinity;
    return distance(from, hex) + distance(hex, to) - distance(from, to);
  });
  const least = Math.min(...bends);
  const at = bends.indexOf(least);
  return least === Infinity ? stops : [...stops.slice(0, at), hex, ...stops.slice(at)];
}

/**
 * It gives the party as it would be bound for that hex. What is not on the map picks nothing.
 * @type {(hex: string) => Party | null}
 */
function pick(hex) {
  picked = shownLand?.positions.has(hex) ? hex : "";
  return showPicked(currentState());
}

export function showMap() {
  const state = currentState();
  const [land, party] = [landIn(state), onMap(state)?.party];
  const point = land && party ? pointOfParty(land, party) : undefined;
  menu("#maps").value = land?.map.id ?? "";
  find("#land").hidden = !land;
  find("#find-party").hidden = !party;
  if (land !== shownLand) open(land, point);
  else if (point && `${point}` !== shownParty) {
    picked = "";
    view.reveal([point]);
  }
  shownParty = `${point}`;
  showPicked(state);
}

/** @type {(land: Land | null, point?: Point) => void} */
function open(land, point) {
  [shownLand, picked] = [land, ""];
  if (!land) return;
  // As an image, a large map's many shapes do not slow down every change to the page.
  find("#picture").setAttribute(
    "src",
    `data:image/svg+xml,${encodeURIComponent(pictureOf(land).svg)}`,
  );
  const places = [...land.map.places].sort((a, b) => a.name.text.localeCompare(b.name.text));
  const options = places.map(({ name, hex }) => new Option(name.text, hex));
  menu("#places").replaceChildren(new Option(`${words.place}…`, ""), ...options);
  view.open(pictureOf(land).box, point);
}

/** @type {(state: State) => Party | null} */
function showPicked(state) {
  const party = onMap(state)?.party;
  const offered = picked ? partyBoundFor(state, [picked]) : null;
  find("#picked").hidden = !picked;
  find("#map-help").hidden = Boolean(picked || party?.stops.length || state.turns);
  find(".readout").hidden = Boolean(picked);
  const places = menu("#places");
  if (places.value !== picked)
    places.selectedIndex = Math.max(
      0,
      [...places.options].findIndex(({ value }) => value === picked),
    );
  if (!shownLand) return null;
  drawOverlay(shownLand, party, picked, offered);
  if (!picked) return null;

  describe(shownLand);
  const legs = offered ? legsAhead(shownLand, offered) : [];
  const offer = legs.length ? lineElement(`${words.way}: `) : element("p", {});
  if (legs.length) appendTime(offer, state, legs);
  else if (party && !offered) offer.append(words.no_way);
  find("#offer").replaceChildren(offer);
  const stops = party?.stops ?? [];
  const isFurther = stops.length > 0 && stops.at(-1) !== picked;
  find("#go-here").hidden = !legs.length || `${stops}` === picked;
  find("#on-the-way").hidden =
    !(isFurther && offered) || stopsByWayOf(state, picked).length === stops.length;
  find("#afterwards").hidden = !(isFurther && offered);
  find("#halt").hidden = !stops.length || (isFurther && party?.at !== picked);
  find("#put-party").hidden = party?.at === picked && !party.toward;
  return offered;
}

/**
 * The picked hex's name, its ground, and what the hex key says of it.
 * @type {(land: Land) => void}
 */
function describe(land) {
  const { name, inputs } = land.grounds[land.positions.get(picked) ?? 0];
  const title = hexText(land, picked);
  const facts = [
    ...(title.startsWith(`${name.text} (`) ? [] : [name.text]),
    ...inputs.map(([at, option]) => {
      const { title, options } = turn.questions[at];
      return `${title.text}: ${options[option].name.text}`;
    }),
  ];
  find("#picked-hex").replaceChildren(element("b", {}, title), " ", facts.join(" · "));
  const keys = pictureOf(land).keys.filter(([hex]) => hex === picked);
  setHtml(find("#picked-key"), keys.map(([, html]) => `<p>${html}</p>`).join(""));
}
