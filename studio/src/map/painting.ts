// Strokes go to Python one at a time, as each starts from the map that the one before it left.

import { ask } from "../engine/python";
import { openedId } from "../project/current";
import { type Draft, edit, thingsIn } from "../ruleset/things";
import type { Data } from "../ruleset/yaml_data";
import { attempt } from "../shell/notices";

/** See painted_file.py. */
interface Painted {
  file: string;
  table: string;
  keys: Record<string, Data | null>;
}

let queue: Promise<unknown> = Promise.resolve();

/** `job` is a function in map_painting.py. */
export function paint(
  mapId: string,
  job: string,
  keywords: object,
  more?: (draft: Draft) => void,
): Promise<unknown> {
  const projectId = openedId.peek();
  queue = queue.then(() =>
    attempt(async () => {
      const { file, table, keys } = await ask<Painted>(`map_painting.${job}`, {
        map_id: mapId,
        ...keywords,
      });
      if (openedId.peek() !== projectId) return;
      const written = thingsIn("maps").find(({ id }) => id === mapId)?.keys ?? {};
      const changed = Object.entries(keys).filter(
        ([key, value]) => JSON.stringify(written[key] ?? null) !== JSON.stringify(value),
      );
      edit((draft) => {
        draft.files.set(file, table);
        more?.(draft);
        draft.setKeys(
          "maps",
          mapId,
          Object.fromEntries(changed.map(([key, value]) => [key, value ?? undefined])),
        );
      });
    }),
  );
  return queue;
}
