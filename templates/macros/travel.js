// The travel macro: asks for a turn's inputs, rolls what is ticked, and posts the answers. With a
// token on a map's Scene, it also moves that token.

/** @import { Outlook } from "../web/pacing.js" */
/** @import { Party } from "../web/party.js" */
/** @import { Choices, Game, Hexes, Turn } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { MacroSetting, Memory, Reply } from "./foundry.js" */
/** @import { Telling } from "./journey_card.js" */
/** @import { Traveller } from "./scene.js" */
/** @import { LoneFlowerResult, PlayedTurn } from "./turn_card.js" */
import { labelsOf } from "../web/choices.js";
import { hexNumberOf, moveFlower } from "../web/flowers.js";
import { withChoices } from "../web/pace.js";
import { groundAhead } from "../web/party.js";
import { finishRolls } from "../web/table_rolls.js";
import { carriedOver, endsDay, loneFlowersOf, playTurn } from "../web/turn.js";
import { cardHtml } from "./card.js";
import { timeOfTurn } from "./clock.js";
import { checkbox, hexPicked } from "./fields.js";
import { advanceClock, ask, mayMoveClock, post, recall, remember } from "./foundry.js";
import { rollInFoundry, warn } from "./foundry.js";
import { boundFor, chosenOn, journeyOf, moveInTurn, partyOf, passNight } from "./journey.js";
import { questionsOfMap } from "./journey.js";
import { clockHtml, factHtml } from "./journey_card.js";
import { goalIn, journeyFields, timedRoute, turnOnMapHtml } from "./map_travel.js";
import { boardInView, moveToken, travellerAt, travellerOn } from "./scene.js";
import { turnCard } from "./turn_card.js";
import { flowerFields, lastChosen, questionFields, untickWhenChosen } from "./turn_fields.js";

/**
 * One use of the macro, once its dialog is answered.
 * @typedef {object} Run
 * @property {MacroSetting} setting
 * @property {Turn} turn
 * @property {Reply} reply
 * @property {Memory} shown What was remembered when the dialog opened.
 * @property {Memory} memory What is remembered now, to be changed and saved.
 * @property {number[]} given
 * @property {boolean[]} ticked
 * @property {number[]} unasked The questions that the map answers.
 */

/** @type {(setting: MacroSetting, turn: Turn) => Promise<void>} */
export async function travelMacro(setting, turn) {
  const { words } = setting;
  const shown = recall(setting);
  const game = /** @type {Game} */ (turn);
  const board = boardInView(setting, turn.trip);
  const traveller = board && travellerOn(board, shown.journeys.get(board.land.map.id)?.token);
  const unasked = traveller ? questionsOfMap(game, traveller.land) : [];
  const held = traveller?.land.map.given.map(([at]) => at) ?? [];
  let last = lastChosen(turn, shown);
  if (traveller) last = chosenOn(game, traveller.land, shown.journeys, last);

  const fields = [
    traveller ? journeyFields(game, traveller, shown.journeys, words) : "",
    board && !traveller ? `<p>${words.select_token.html}</p>` : "",
    questionFields(turn, last, unasked, held, words),
    flowerFields(turn, shown.hexes, words),
  ];
  const clock = mayMoveClock() ? checkbox("clock", words.advance_clock, shown.clock.isOn) : "";
  /** @type {(keyof Words)[]} */
  const actions = ["post"];
  if (traveller) actions.push("time_route");
  if (shown.drawn.size || shown.turns % turn.perDay) actions.push("new_journey");
  const reply = await ask(turn.title, fields.join(""), actions, words, untickWhenChosen, clock);
  if (!reply) return;

  // Read again, since a flower may have moved while the dialog was open.
  const memory = recall(setting);
  if (reply.action === "new_journey") {
    const morning = { ...memory.clock, today: 0 };
    return remember(setting, { ...memory, drawn: new Map(), turns: 0, clock: morning });
  }
  const given = last.map((option, at) => Number(reply.fields.get(`choice${at}`) ?? option));
  const ticked = last.map((_, at) => reply.fields.has(`roll${at}`));
  const run = { setting, turn, reply, shown, memory, given, ticked, unasked };
  return traveller ? travelOnMap(run, game, traveller, held) : travel(run);
}

/** @type {(run: Run) => Promise<void>} */
async function travel(run) {
  const { played, own } = await play(run, []);
  passNightIfDue(run, own);
  await finish(run, played, "", null);
}

/** @type {(run: Run, game: Game, asShown: Traveller, held: number[]) => Promise<void>} */
async function travelOnMap(run, game, asShown, held) {
  const { setting, reply, memory, given } = run;
  const { words } = setting;
  const { land } = asShown;
  const goal = goalIn(asShown, run.shown.journeys, reply);
  // The token may have been dragged while the dialog was open.
  const traveller = travellerAt(asShown, asShown.token);
  if (!traveller) return warn(words.select_token);
  if (goal ? !land.positions.has(goal) : reply.action === "time_route") {
    return warn(words.choose_destination);
  }
  const telling = { game, land, words, goal, isPublic: reply.fields.has("everyone") };
  const standing = partyOf(traveller, memory.journeys);
  if (reply.action === "time_route") return postRoute(run, telling, traveller, standing);

  /** @type {(chosen: number[]) => Outlook} */
  const outlook = (chosen) => ({ chosen, held, hexes: memory.hexes, turns: memory.turns });
  const party = boundFor(game, land, standing, goal, outlook(given));
  if (!party) return warn(words.no_way);
  const { played, own, next } = await play(run, groundAhead(game, land, party, given));
  const move = moveInTurn(game, land, party, own);
  memory.journeys.set(land.map.id, journeyOf(game, traveller, move?.party ?? party, next));
  passNightIfDue(run, own);
  const after = memory.journeys.get(land.map.id)?.party ?? party;
  const hasArrived = party.stops.length > 0 && !after.stops.length;
  const html = turnOnMapHtml(telling, party, move, after, outlook(next));
  await finish(run, played, html, move && hasArrived ? move.left : null);
  await moveToken(traveller, move?.entered ?? []);
}

/**
 * It plays no turn. What is not ticked is held for the whole way.
 * @type {(run: Run, telling: Telling, traveller: Traveller, party: Party) => Promise<void>}
 */
async function postRoute(run, telling, traveller, party) {
  const { setting, memory, given, ticked } = run;
  const { game, land, words } = telling;
  const held = [...given.keys()].filter((at) => !ticked[at] && !run.unasked.includes(at));
  const route = timedRoute(telling, party, { ...memory, chosen: given, held });
  if (!route) return warn(words.no_way);
  memory.journeys.set(land.map.id, journeyOf(game, traveller, route.party, given));
  keepChoices(run, given);
  await remember(setting, memory);
  await post(cardHtml(land.map.title, route.html, [], [], words), run.reply);
}

/**
 * Rolls a turn that begins on this ground. The party's `own` choices, and those with which the
 * `next` turn starts, leave the ground out.
 * @type {(run: Run, ground: Choices) => Promise<{played: PlayedTurn, own: number[], next: number[]}>}
 */
async function play(run, ground) {
  const { turn, memory, given } = run;
  const ticked = run.ticked.map((tick, at) => tick && ground.every(([set]) => set !== at));
  const here = withChoices(given, ground);
  const { chosen, rolled } = await playTurn(turn, here, ticked, memory, () => rollInFoundry);
  const flowers = await moveLoneFlowers(turn, run.reply, run.shown.hexes, memory.hexes);
  const tableRolls = await finishRolls(turn, chosen, rolled, memory.drawn, rollInFoundry);
  memory.turns += 1;
  /** @type {Choices} */
  const asGiven = ground.map(([at]) => [at, given[at]]);
  const next = withChoices(carriedOver(turn, chosen, rolled, memory.turns), asGiven);
  keepChoices(run, next);
  memory.followed = memory.hexes;
  return {
    played: { chosen, rolled, flowers, tableRolls },
    own: withChoices(chosen, asGiven),
    next,
  };
}

/** @type {(run: Run, chosen: number[]) => void} */
function keepChoices({ turn, memory, unasked }, chosen) {
  for (const [at, [id, label]] of labelsOf(turn, chosen).entries()) {
    if (!unasked.includes(at)) memory.labels.set(id, label);
  }
}

/** @type {(run: Run, chosen: number[]) => void} */
function passNightIfDue({ turn, memory }, chosen) {
  const { trip } = turn;
  if (trip && endsDay(turn, memory.turns)) passNight({ ...turn, trip }, memory.journeys, chosen);
}

/**
 * Saves the turn, moves the clock and posts the card. A party that arrived has hours `unspent`.
 * @type {(run: Run, played: PlayedTurn, journey: string, unspent: string | null) => Promise<void>}
 */
async function finish({ setting, turn, reply, memory }, played, journey, unspent) {
  const { words } = setting;
  const isOn = reply.fields.has("clock");
  const { seconds, today } = timeOfTurn(
    turn,
    played.chosen,
    memory.turns,
    memory.clock.today,
    unspent,
  );
  memory.clock = { isOn, today };
  await remember(setting, memory);
  if (isOn) await advanceClock(seconds);
  const clock = isOn ? factHtml(words.clock, `+${clockHtml(seconds / 3600)}`) : "";
  await post(turnCard(turn, played, words, journey + clock), reply);
}

/**
 * Moves each in `hexes`: to its field's hex if the GM changed that, then by a roll if it is ticked.
 * @type {(turn: Turn, reply: Reply, shown: Hexes, hexes: Hexes) => Promise<LoneFlowerResult[]>}
 */
async function moveLoneFlowers(turn, { fields }, shown, hexes) {
  const results = [];
  for (const [at, flower] of loneFlowersOf(turn).entries()) {
    const picked = hexPicked(fields, `hex${at}`);
    if (picked !== hexNumberOf(flower, shown)) hexes.set(flower.id, picked);
    const roll = fields.has(`move${at}`) ? await moveFlower(flower, hexes, rollInFoundry) : null;
    results.push({ flower, hex: hexNumberOf(flower, hexes), roll });
  }
  return results;
}
