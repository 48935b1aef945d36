// A flower's macro: rolls its move, or puts it on a hex, and posts where it then stands.

/** @import { Flower } from "../web/types.js" */
/** @import { MacroSetting } from "./foundry.js" */
import { hexNumberOf, hexOf, moveFlower } from "../web/flowers.js";
import { cardHtml, diceHtml, marksHtml, resultHtml } from "./card.js";
import { hexField, hexPicked } from "./fields.js";
import { ask, post, recall, remember, rollInFoundry } from "./foundry.js";

/** @type {(setting: MacroSetting, flower: Flower) => Promise<void>} */
export async function flowerMacro(setting, flower) {
  const { words } = setting;
  const shown = hexNumberOf(flower, recall(setting).hexes);
  const field = hexField("hex", words.hex, flower, shown);
  const reply = await ask(flower.title, field, ["roll", "go_to_hex", "reset"], words);
  if (!reply) return;

  // Read again, since the travel macro may have moved it while the dialog was open.
  const memory = recall(setting);
  const picked = hexPicked(reply.fields, "hex");
  if (reply.action === "reset") memory.hexes.set(flower.id, flower.start);
  else if (reply.action === "go_to_hex" || picked !== shown) memory.hexes.set(flower.id, picked);
  const rolled =
    reply.action === "roll" ? await moveFlower(flower, memory.hexes, rollInFoundry) : null;
  // The travel macro follows, even if the flower ends where it began.
  memory.followed.delete(flower.id);
  await remember(setting, memory);

  const { name, details, rulings } = hexOf(flower, memory.hexes);
  const heading = `<strong>${name.html}</strong>${marksHtml(rulings, flower.rulings)}`;
  const hex = hexNumberOf(flower, memory.hexes);
  const how = rolled ? diceHtml(rolled, words) : `${words.hex.html} ${hex}`;
  const body = resultHtml(heading, how, details);
  await post(cardHtml(flower.title, body, rulings, flower.rulings, words), reply);
}
