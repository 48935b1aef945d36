// Every call that the macros make to Foundry VTT 13 and 14, but for those of scene.js.

/** @import { Drawn, Hexes, Name, RollDice } from "../web/types.js" */
/** @import { Words } from "./card.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Journeys } from "./journey.js" */
/** @import { SceneFrame } from "./scene.js" */
import { drawnFrom, storedDraws } from "../web/draws.js";
import { checkbox } from "./fields.js";

/**
 * @typedef {{memory: string, words: Words, scenes: SceneFrame[]}} MacroSetting `memory` names the
 *   module's flag, on the user and on its Scenes.
 * @typedef {{labels: Map<string, string>, hexes: Hexes, followed: Hexes, drawn: Drawn,
 *   turns: number, journeys: Journeys, clock: Clock}} Memory `followed` has where each flower stood
 *   when the labels were saved, and `turns` counts those played.
 * @typedef {{action: string, fields: Map<string, string>}} Reply An unticked box has no field.
 */

/** @type {(setting: MacroSetting) => Memory} */
export function recall(setting) {
  try {
    return memoryFrom(JSON.parse(game.user?.getFlag("world", setting.memory) ?? "{}"));
  } catch {
    return memoryFrom({});
  }
}

/** @type {(saved: any) => Memory} */
function memoryFrom({ labels, hexes, followed, drawn, turns, journeys, clock }) {
  return {
    labels: new Map(labels),
    hexes: new Map(hexes),
    followed: new Map(followed),
    drawn: drawnFrom(drawn),
    turns: Number.isInteger(turns) ? turns : 0,
    journeys: new Map(journeys),
    clock: { isOn: false, today: 0, ...clock },
  };
}

/** @type {(setting: MacroSetting, memory: Memory) => Promise<void>} */
export async function remember(setting, memory) {
  const { labels, hexes, followed, drawn, turns, journeys, clock } = memory;
  // As text, because Foundry would merge an object with the old one.
  const saved = JSON.stringify({
    labels: [...labels],
    hexes: [...hexes],
    followed: [...followed],
    drawn: storedDraws(drawn),
    turns,
    journeys: [...journeys],
    clock,
  });
  await game.user?.setFlag("world", setting.memory, saved);
}

/** @type {RollDice} */
export async function rollInFoundry(formula) {
  return (await new Roll(formula).evaluate()).total;
}

/** The world's time is a setting, which only a GM may change. */
export function mayMoveClock() {
  return Boolean(game.user?.isGM);
}

/** @type {(seconds: number) => Promise<void>} */
export async function advanceClock(seconds) {
  await game.time?.advance(seconds);
}

/** @type {(message: Name) => void} */
export function warn(message) {
  ui.notifications?.warn(message.html);
}

/**
 * Shows a dialog, whose first button is the default. Null if it is dismissed. `beneath` stays in
 * view when the fields scroll.
 * @type {(title: Name, fields: string, actions: (keyof Words)[], words: Words,
 *   prepare?: (element: HTMLElement) => void, beneath?: string) => Promise<Reply | null>}
 */
export async function ask(title, fields, actions, words, prepare, beneath = "") {
  /** @type {Reply | null} */
  let reply = null;
  const list = "display:flex;flex-direction:column;gap:0.5em;max-height:60vh;overflow-y:auto";
  const everyone = checkbox("everyone", words.show_everyone, false);
  await foundry.applications.api.DialogV2.wait({
    window: { title: title.text },
    position: { width: 480 },
    content: `<div style="${list}">${fields}</div>${beneath}${everyone}`,
    buttons: actions.map((action, at) => ({
      action,
      label: words[action].text,
      default: at === 0,
      /** @type {(event: Event, button: HTMLButtonElement) => void} */
      callback: (_event, button) => {
        const entries = [...new FormData(button.form ?? undefined)];
        reply = { action, fields: new Map(entries.map(([name, value]) => [name, String(value)])) };
      },
    })),
    render: (_event, dialog) => prepare?.(dialog.element),
    rejectClose: false,
  });
  return reply;
}

/**
 * The recipients are named, since versions 13 and 14 differ in their roll modes. The dice are not
 * attached, since players are told of a whisper that has them.
 * @type {(content: string, reply: Reply) => Promise<void>}
 */
export async function post(content, reply) {
  const masters = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  await ChatMessage.create({ content, whisper: reply.fields.has("everyone") ? [] : masters });
}
