// The project's maps: making one, and choosing which to paint.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { outline } from "../engine/results";
import { useAnswer } from "../engine/use_answer";
import { type Thing, freeId, textOf, thingsIn, valueAt } from "../ruleset/things";
import { goTo, spot } from "../shell/navigation";
import { Painter } from "./Painter";
import { paint } from "./painting";
import type { MapView } from "./types";

const NEW = "new map";

export const mapTitle = ({ id, keys }: Thing) =>
  textOf(keys.title) || outline.value?.printed.find((each) => each.id === id)?.title || id;

export function MapTab() {
  const maps = thingsIn("maps");
  const map =
    spot.value.id === NEW ? undefined : (maps.find(({ id }) => id === spot.value.id) ?? maps[0]);
  const chooser = maps.length > 0 && (
    <select
      aria-label="Which map"
      value={map?.id ?? NEW}
      onChange={({ currentTarget }) => goTo({ tab: "Map", id: currentTarget.value })}
    >
      {maps.map((each) => (
        <option value={each.id}>{mapTitle(each)}</option>
      ))}
      <option value={NEW}>A new map…</option>
    </select>
  );
  return map ? <OpenMap key={map.id} map={map} chooser={chooser} /> : <NewMap chooser={chooser} />;
}

function OpenMap({ map, chooser }: { map: Thing; chooser: ComponentChildren }) {
  const { value, refusal } = useAnswer<MapView>("map_view.view", { map_id: map.id });
  if (value) return <Painter map={map} view={value} refusal={refusal} chooser={chooser} />;
  return (
    <div class="sheet">
      <div>{chooser}</div>
      {refusal ? <p class="problem error">{refusal}</p> : <p class="hint">Drawing the map…</p>}
    </div>
  );
}

function NewMap({ chooser }: { chooser: ComponentChildren }) {
  const isWaiting = useSignal(false);

  async function make(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const title = `${form.get("title")}`.trim() || "The map";
    const id = freeId(title);
    isWaiting.value = true;
    await paint(
      id,
      "new_map",
      { columns: Number(form.get("columns")), rows: Number(form.get("rows")) },
      (draft) => {
        draft.setKeys("maps", id, { title });
        draft.print([id]);
      },
    );
    isWaiting.value = false;
    goTo({ tab: "Map", id });
  }

  return (
    <div class="sheet">
      {chooser && <div>{chooser}</div>}
      <h2>A map of your own</h2>
      <p class="hint">
        Drop a map here from Text Mapper or Worldographer, or a spreadsheet of hexes. Or paint a new
        one.
      </p>
      {valueAt(["trip"]) ? (
        <form class="row" onSubmit={make} data-own-undo>
          <label>
            Name <input name="title" autocomplete="off" />
          </label>
          <label>
            Columns{" "}
            <input name="columns" type="number" min={1} max={99} defaultValue="12" required />
          </label>
          <label>
            Rows <input name="rows" type="number" min={1} max={99} defaultValue="9" required />
          </label>
          <button class="primary" disabled={isWaiting.value}>
            Make the map
          </button>
        </form>
      ) : (
        <p class="problem warning">
          To paint a map, this game must first say how long its terrains take to cross.{" "}
          <button onClick={() => goTo({ tab: "Rules", section: "trip" })}>Set up a trip</button>
        </p>
      )}
    </div>
  );
}
