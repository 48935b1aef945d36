// The travel macro: asks for a turn's inputs, rolls what is ticked, and posts the answers.

/** @import { Hexes, Turn } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { MacroSetting, Memory, Reply } from "./foundry.js" */
/** @import { LoneFlowerResult } from "./turn_card.js" */
import { chosenFrom, labelsOf } from "../web/choices.js";
import { hexNumberOf, moveFlower } from "../web/flowers.js";
import { finishRolls } from "../web/table_rolls.js";
import { canRoll, carriedOver, isOnDemand, loneFlowersOf, playTurn } from "../web/turn.js";
import { checkbox, hexField, hexPicked, selectField } from "./fields.js";
import { ask, post, recall, remember, rollInFoundry } from "./foundry.js";
import { turnCard } from "./turn_card.js";

/** @type {(setting: MacroSetting, turn: Turn) => Promise<void>} */
export async function travelMacro(setting, turn) {
  const { words } = setting;
  const shown = recall(setting);
  const fields = dialogFields(turn, shown, words);
  /** @type {(keyof Words)[]} */
  const actions = shown.drawn.size ? ["post", "new_journey"] : ["post"];
  const reply = await ask(turn.title, fields, actions, words, untickWhenChosen);
  if (!reply) return;

  // Read again, since a flower may have moved while the dialog was open.
  const memory = recall(setting);
  if (reply.action === "new_journey")
    return remember(setting, { ...memory, drawn: new Map(), turns: 0 });
  const given = turn.questions.map((_, at) => Number(reply.fields.get(`choice${at}`)));
  const ticked = turn.questions.map((_, at) => reply.fields.has(`roll${at}`));
  const { chosen, rolled } = await playTurn(turn, given, ticked, memory, () => rollInFoundry);
  const flowers = await moveLoneFlowers(turn, reply, shown.hexes, memory.hexes);
  const tableRolls = await finishRolls(turn, chosen, rolled, memory.drawn, rollInFoundry);
  memory.turns += 1;
  for (const [id, label] of labelsOf(turn, carriedOver(turn, chosen, rolled, memory.turns))) {
    memory.labels.set(id, label);
  }
  memory.followed = memory.hexes;
  await remember(setting, memory);
  await post(turnCard(turn, { chosen, rolled, flowers, tableRolls }, words), reply);
}

/** @type {(turn: Turn, memory: Memory, words: Words) => string} */
function dialogFields(turn, memory, words) {
  const last = lastChosen(turn, memory);
  const questions = turn.questions.map((question, at) => {
    const labels = question.options.map((option) => option.name.text);
    const tick = canRoll(question) ? checkbox(`roll${at}`, words.roll, question.eachTurn) : "";
    return selectField(`choice${at}`, question.title, labels, last[at], tick, isOnDemand(question));
  });
  const flowers = loneFlowersOf(turn).map((flower, at) => {
    const tick = checkbox(`move${at}`, words.roll, true);
    return hexField(`hex${at}`, flower.title, flower, hexNumberOf(flower, memory.hexes), tick);
  });
  return [...questions, ...flowers].join("");
}

/**
 * The last choices, except where a flower's own macro has moved it since.
 * @type {(turn: Turn, memory: Memory) => number[]}
 */
function lastChosen(turn, { labels, hexes, followed }) {
  return chosenFrom(turn, labels).map((option, at) => {
    const question = turn.questions[at];
    const flower = turn.flowers.find((each) => each.id === question.flower);
    const moved = flower && hexes.get(flower.id) !== followed.get(flower.id);
    return moved ? question.hexOptions[hexNumberOf(flower, hexes) - 1] : option;
  });
}

/**
 * A roll would throw away what was just chosen.
 * @type {(element: HTMLElement) => void}
 */
function untickWhenChosen(element) {
  for (const select of element.querySelectorAll("select")) {
    const tick = select.parentElement?.querySelector("input");
    if (tick) select.addEventListener("change", () => (tick.checked = false));
  }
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
