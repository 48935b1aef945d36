import { useSignal } from "@preact/signals";
import { useAnswer } from "../engine/use_answer";
import { MapCanvas, outlineOf } from "../map/MapCanvas";
import { mapTitle } from "../map/MapTab";
import { type Cell, type MapView, isOnMap } from "../map/types";
import type { Thing } from "../ruleset/things";
import type { Given } from "./Situation";

/** See using.py. */
interface Found {
  heading: string;
  remark: string;
  hexes: string[];
  nights: string[];
  nightsInWords: string[];
  directions: string[];
  tables: string[][][];
}

export function Route({ maps, given }: { maps: Thing[]; given: Given }) {
  const chosen = useSignal("");
  const map = maps.find(({ id }) => id === chosen.value) ?? maps[0];
  return (
    <>
      {maps.length > 1 && (
        <select
          aria-label="Which map"
          value={map.id}
          onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
        >
          {maps.map((each) => (
            <option value={each.id}>{mapTitle(each)}</option>
          ))}
        </select>
      )}
      <RouteOn key={map.id} mapId={map.id} given={given} />
    </>
  );
}

function RouteOn({ mapId, given }: { mapId: string; given: Given }) {
  const { value: view, refusal } = useAnswer<MapView>("map_view.view", { map_id: mapId });
  const stops = useSignal<string[]>([]);
  const avoid = useSignal<string[]>([]);
  const question = { map_id: mapId, stops: stops.value, avoid: avoid.value, given };
  const answer = useAnswer<Found>("using.route", stops.value.length > 1 ? question : null);
  if (!view)
    return refusal ? <p class="problem error">{refusal}</p> : <p class="hint">Drawing the map…</p>;
  const found = answer.refusal ? undefined : answer.value;
  const places = view.places.filter(({ name }) => name);
  const add = (hex: string) => isOnMap(view, hex) && (stops.value = [...stops.value, hex]);
  const avoidable = [
    ...view.terrains.filter(({ isClosed }) => !isClosed).map(({ name }) => name),
    ...view.paths,
  ];
  const hint =
    stops.value.length > 1
      ? "Finding the way…"
      : "Click the stops on the map, or choose them above.";
  return (
    <>
      <div class="row">
        {stops.value.map((stop, at) => (
          <Removable
            name={`${at ? "To" : "From"} ${places.find(({ hex }) => hex === stop)?.name ?? stop}`}
            onRemove={() => (stops.value = stops.value.toSpliced(at, 1))}
          />
        ))}
        {places.length > 0 && (
          <Adder
            label={stops.value.length ? "To a place" : "From a place"}
            options={places.map(({ hex, name }) => [hex, name])}
            onAdd={add}
          />
        )}
        {avoid.value.map((name, at) => (
          <Removable
            name={`Avoiding ${name}`}
            onRemove={() => (avoid.value = avoid.value.toSpliced(at, 1))}
          />
        ))}
        <Adder
          label="Avoid"
          options={avoidable
            .filter((name) => !avoid.value.includes(name))
            .map((name) => [name, name])}
          onAdd={(name) => (avoid.value = [...avoid.value, name])}
        />
      </div>
      <MapCanvas view={view} action="adds a stop" takesDrags={false} onStroke={([hex]) => add(hex)}>
        {(cellAt) => (
          <>
            <path
              class="map-chosen"
              d={outlineOf(
                view,
                stops.value.map((hex) => cellAt.get(hex)),
              )}
            />
            {found && <Way found={found} cellAt={cellAt} />}
          </>
        )}
      </MapCanvas>
      <div role="status">
        {answer.refusal ? (
          <p class="problem error">{answer.refusal}</p>
        ) : found && !answer.isWaiting ? (
          <h2>{found.heading}</h2>
        ) : (
          <p class="hint">{hint}</p>
        )}
      </div>
      {found && <Times found={found} />}
      {found && (
        <ul>
          {[...found.directions, ...found.nightsInWords].map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Removable({ name, onRemove }: { name: string; onRemove(): void }) {
  return (
    <button class="removable" aria-label={`${name}: remove`} onClick={onRemove}>
      {name} ×
    </button>
  );
}

function Adder({
  label,
  options,
  onAdd,
}: {
  label: string;
  options: string[][];
  onAdd(value: string): void;
}) {
  function add({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    onAdd(currentTarget.value);
    currentTarget.value = "";
  }
  return (
    <select aria-label={label} onChange={add}>
      <option value="">{label}…</option>
      {options.map(([value, words]) => (
        <option value={value}>{words}</option>
      ))}
    </select>
  );
}

function Way({ found, cellAt }: { found: Found; cellAt: Map<string, Cell> }) {
  const centres = (hexes: string[]) =>
    hexes.flatMap((hex) => cellAt.get(hex) ?? []).map(({ x, y }) => `${x},${y}`);
  return (
    <g class="way">
      <polyline points={centres(found.hexes).join(" ")} />
      {centres(found.nights).map((centre, at) => (
        <g transform={`translate(${centre})`}>
          <circle r="22" />
          <text>{at + 1}</text>
        </g>
      ))}
    </g>
  );
}

function Times({ found: { tables, remark, nights } }: { found: Found }) {
  return (
    <div class="times">
      {tables.map(([header, ...rows]) => (
        <table>
          <thead>
            <tr>{header.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr>
                <th scope="row">{name}</th>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p class="hint">
        {remark}{" "}
        {nights.length > 0 && "The numbers on the map are where the nights fall, with even luck."}
      </p>
    </div>
  );
}
