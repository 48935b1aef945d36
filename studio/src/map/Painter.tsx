// Painting terrain, paths, places and regions on one map.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { outline } from "../engine/results";
import { useAnswer } from "../engine/use_answer";
import { type Thing, textOf, thingsIn } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import { Choices } from "../shell/Choices";
import { MapCanvas, outlineOf } from "./MapCanvas";
import { MapDetails, PathInputs } from "./MapDetails";
import { paint } from "./painting";
import { PlaceForm } from "./PlaceForm";
import type { Cell, MapView } from "./types";

const [ERASER, WATER] = ["Eraser", "Water"];
const USUAL_PATHS = ["road", "trail", "river"];
const UNKNOWN_COLOUR = "#b9b0a2";

interface Props {
  map: Thing;
  view: MapView;
  refusal?: string;
  chooser: ComponentChildren;
}

export function Painter({ map, view, refusal, chooser }: Props) {
  const regions = regionBrushes(view);
  const tools = [
    "Look",
    "Terrain",
    "Paths",
    "Places",
    ...(regions.size ? ["Regions"] : []),
    "Details",
  ];
  const tool = useSignal("Look");
  const brushes = useSignal<Record<string, string>>({});
  const isErasing = useSignal(false);
  /** The hex whose places are open, or the end of the path that a click goes on from. */
  const hex = useSignal("");
  const isPainting = tool.value !== "Look" && tool.value !== "Details";
  const source = textOf(map.keys.file);
  const mayBeCopied = isPainting && source && !source.endsWith("-painted.csv");
  const changes =
    useAnswer<string[]>(
      "map_painting.what_painting_changes",
      mayBeCopied ? { map_id: map.id } : null,
    ).value ?? [];

  const terrains =
    outline.value?.inputs.find(({ id }) => id === outline.value?.legs)?.options ?? [];
  const closed = [
    ...view.terrains.filter(({ isClosed }) => isClosed).map(({ name }) => name),
    ...(terrains.includes(WATER) ? [] : [WATER]),
  ];
  const offered = {
    Terrain: [...terrains, ...closed, ERASER],
    Paths: [...USUAL_PATHS, ...view.paths],
    Regions: [...regions.keys()],
  };
  const names = [...new Set(offered[tool.value as keyof typeof offered] ?? [])];
  const brush =
    [brushes.value[tool.value], view.terrains[0].name].find((name) => names.includes(name)) ??
    names[0];
  const colourOf = (name: string) => view.colours[name] as string | undefined;

  function stroke(hexes: string[]) {
    if (tool.value === "Terrain") {
      paint(map.id, "paint_terrain", {
        hexes,
        terrain: brush === ERASER ? null : brush,
        is_closed: closed.includes(brush),
      });
    } else if (tool.value === "Regions") {
      paint(map.id, "paint_input", {
        hexes,
        ...regions.get(brush),
        ...(isErasing.value && { value: null }),
      });
    } else if (tool.value === "Paths" && isErasing.value) {
      paint(map.id, "erase_paths", { hexes, kind: brush });
    } else if (tool.value === "Paths") {
      const goesOn = hexes.length === 1 && hex.value !== hexes[0];
      const line = goesOn && hex.value ? [hex.value, ...hexes] : hexes;
      hex.value = goesOn ? hexes[0] : "";
      if (line.length > 1) paint(map.id, "draw_path", { hexes: line, kind: brush });
    } else if (tool.value === "Places") {
      hex.value = hexes[0];
    }
  }

  const help = {
    Look: "Choose what to paint. Until then, a finger scrolls the map.",
    Terrain: "Click or drag. Paint beyond the edge to make the map larger.",
    Paths: hex.value
      ? "Click the next hex, or this one again to end the path."
      : "Drag along the path, or click its hexes one after another.",
    Places: "Click a hex to name it or describe it.",
    Regions: "Click or drag. A table that has a column for each region then follows the party.",
  }[tool.value];
  return (
    <div class="painter">
      <div class="painter-tools">
        <div class="row">
          <Choices
            label="Tool"
            names={tools}
            chosen={tool.value}
            onChoose={(name) => ([tool.value, hex.value, isErasing.value] = [name, "", false])}
          />
          {chooser}
        </div>
        {names.length > 0 && (
          <div class="row brushes">
            <Choices
              label="Brush"
              names={names}
              chosen={brush}
              onChoose={(name) =>
                ([brushes.value, hex.value] = [{ ...brushes.value, [tool.value]: name }, ""])
              }
              draw={(name) => (
                <>
                  {tool.value === "Terrain" && (
                    <i class="swatch" style={{ background: colourOf(name) }} />
                  )}
                  {name[0].toUpperCase() + name.slice(1)}
                </>
              )}
            />
            {tool.value !== "Terrain" && (
              <label>
                <input
                  type="checkbox"
                  checked={isErasing.value}
                  onChange={({ currentTarget }) => (isErasing.value = currentTarget.checked)}
                />{" "}
                Erase
              </label>
            )}
            {tool.value === "Paths" && view.paths.includes(brush) && (
              <PathInputs map={map} kind={brush} />
            )}
          </div>
        )}
        {help && (
          <p class="hint">
            {help}{" "}
            {tool.value === "Terrain" &&
              closed.includes(brush) &&
              `${brush} cannot be entered, except along a path.`}
          </p>
        )}
        {refusal && <p class="problem error">{refusal}</p>}
        {tool.value === "Details" && <MapDetails map={map} view={view} />}
      </div>
      <MapCanvas
        view={view}
        action={tool.value === "Places" ? "opens the hex" : "paints"}
        takesDrags={names.length > 0}
        strokeColour={tool.value === "Terrain" ? (colourOf(brush) ?? UNKNOWN_COLOUR) : undefined}
        onStroke={stroke}
      >
        {(cellAt) => (
          <>
            <path class="map-chosen" d={outlineOf(view, [cellAt.get(hex.value)])} />
            {tool.value === "Regions" && brush && (
              <RegionNames held={view.held[regions.get(brush)!.name] ?? {}} cellAt={cellAt} />
            )}
          </>
        )}
      </MapCanvas>
      <div>
        {changes.length > 0 && <p class="problem warning">{changes.join(" ")}</p>}
        {tool.value === "Places" && hex.value && (
          <PlaceForm
            key={hex.value}
            mapId={map.id}
            view={view}
            hex={hex.value}
            onDone={() => (hex.value = "")}
          />
        )}
      </div>
    </div>
  );
}

/** The values of the inputs that hexes set already, or else of those that choose a roll table's column. */
function regionBrushes(view: MapView): Map<string, { name: string; value: string }> {
  const across = thingsIn("tables")
    .filter(({ keys }) => !keys.match)
    .map(({ keys }) => textOf(keys.across));
  const inputs =
    outline.value?.inputs.filter(({ id, isRolled }) => !isRolled && id !== outline.value?.legs) ??
    [];
  const held = inputs.filter(({ id }) => id in view.held);
  const regions = held.length
    ? held
    : inputs.filter(
        ({ id, options }) => options.length <= 24 && across.some((name) => sameKey(name, id)),
      );
  return new Map(
    regions.flatMap(({ id, title, options }) =>
      options.map(
        (value) =>
          [regions.length > 1 ? `${title}: ${value}` : value, { name: id, value }] as const,
      ),
    ),
  );
}

function RegionNames({
  held,
  cellAt,
}: {
  held: Record<string, string>;
  cellAt: Map<string, Cell>;
}) {
  return (
    <g class="map-names">
      {Object.entries(held).map(([hex, name]) => (
        <text x={cellAt.get(hex)?.x} y={cellAt.get(hex)?.y}>
          {name.slice(0, 5)}
        </text>
      ))}
    </g>
  );
}
