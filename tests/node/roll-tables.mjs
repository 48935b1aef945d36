// Reads {scripts, journeys} as JSON, and writes the rolls that the scripts make in each journey.
//
// A journey is {turn, rolls}, and its rolls share what has been drawn. Each has `chosen`, the
// `numbers` that Math.random gives, and either a `link` and what is `added`, or a `question`.

import { readFileSync } from "node:fs";

const { scripts, journeys } = JSON.parse(readFileSync(0, "utf-8"));
const { finishRolls, playTurn, rollInPage, rollOnTable } = Object.assign(
  ...Object.entries(scripts).map(([names, script]) =>
    new Function(`${script}\nreturn { ${names} };`)(),
  ),
);

async function roll(turn, drawn, { chosen, numbers, link, added, question }) {
  Math.random = () => numbers.shift();
  if (link) return rollOnTable(turn, link, chosen, drawn, rollInPage, { added });
  const ticked = chosen.map((_, at) => at === question);
  const played = await playTurn(
    turn,
    chosen,
    ticked,
    { hexes: new Map(), drawn },
    () => rollInPage,
  );
  const finished = await finishRolls(turn, played.chosen, played.rolled, drawn, rollInPage);
  return finished.get(question);
}

const found = [];
for (const { turn, rolls } of journeys) {
  const drawn = new Map();
  found.push([]);
  for (const each of rolls) found.at(-1).push(await roll(turn, drawn, each));
}
process.stdout.write(JSON.stringify(found, (key, value) => (key === "column" ? undefined : value)));
