// The bundled games and examples, in the order in which they are offered.

import { dataAt, dataOf, parsed } from "../ruleset/yaml_data";
import bundled from "./bundled.json";
import { RULESET } from "./types";

const FIRST_GAMES = ["watch-trek", "otterdale", "tread", "otterdale-tread", "long-road"];
const rank = (name: string) => [...FIRST_GAMES, name].indexOf(name);

/** Only the lines above its first section are read, so that the first screen comes at once. */
export const GAMES = Object.entries(bundled as Record<string, Record<string, string>>)
  .map(([name, files]) => {
    const head = dataOf(parsed(files[RULESET].split(/^\w+:$/m)[0]).contents);
    return {
      name,
      files,
      title: `${dataAt(head, ["title"])}`,
      subtitle: `${dataAt(head, ["subtitle"]) ?? ""}`,
      hasMap: /^maps:/m.test(files[RULESET]),
      isGame: dataAt(head, ["extends"]) === undefined,
    };
  })
  .sort((a, b) => rank(a.name) - rank(b.name) || a.title.localeCompare(b.title));
