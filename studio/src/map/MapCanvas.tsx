// A map to point at, by mouse, touch or keyboard.

import "./map.css";

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Cell, MapView } from "./types";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SMALLEST_FIT = 0.4;

interface Props {
  view: MapView;
  /** What Space does, for those who cannot see the map. */
  action: string;
  /** A drag is then a stroke, and does not scroll. */
  takesDrags: boolean;
  /** A stroke keeps this colour until the picture has it. */
  strokeColour?: string;
  onStroke(hexes: string[]): unknown;
  /** Drawn over the picture, in its units. */
  children?: (cellAt: Map<string, Cell>) => ComponentChildren;
}

export function outlineOf({ corners }: MapView, cells: (Cell | undefined)[]): string {
  return cells
    .map((cell) => (cell ? `M${corners.map(([x, y]) => [cell.x + x, cell.y + y])}Z` : ""))
    .join("");
}

export function MapCanvas({ view, action, takesDrags, strokeColour, onStroke, children }: Props) {
  const [desk, svg] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const [left, top, right, bottom] = view.bounds;
  const [pictureLeft, pictureTop, pictureRight, pictureBottom] = view.pictureBounds;
  const cellAt = useMemo(() => new Map(view.cells.map((cell) => [cell.hex, cell])), [view]);
  const empty = useMemo(
    () =>
      outlineOf(
        view,
        view.cells.filter(({ terrain }) => terrain === null),
      ),
    [view],
  );
  const picture = useMemo(
    () => URL.createObjectURL(new Blob([view.picture], { type: "image/svg+xml" })),
    [view],
  );
  const zoom = useSignal(1);
  const isFitted = useRef(true);
  const cursor = useSignal(view.cells.find(({ terrain }) => terrain !== null)!.hex);
  const stroke = useSignal<string[] | null>(null);
  const unpainted = useSignal<{ hexes: string[]; colour?: string }[]>([]);

  function zoomBy(factor: number) {
    isFitted.current = false;
    zoom.value = Math.min(3, Math.max(0.1, zoom.value * factor));
  }

  function fit() {
    isFitted.current = true;
    const { clientWidth, clientHeight } = desk.current!;
    const fitting = Math.min(
      (clientWidth - 16) / (right - left),
      (clientHeight - 16) / (bottom - top),
    );
    zoom.value = Math.min(1.4, Math.max(SMALLEST_FIT, fitting / view.pixelsInAUnit));
  }

  useEffect(() => {
    const watcher = new ResizeObserver(() => isFitted.current && desk.current && fit());
    watcher.observe(desk.current!, { box: "border-box" });
    return () => watcher.disconnect();
  }, [left, top, right, bottom]);
  useEffect(() => {
    unpainted.value = [];
    return () => URL.revokeObjectURL(picture);
  }, [picture]);

  function hexUnder({ clientX, clientY }: MouseEvent): string {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      svg.current!.getScreenCTM()!.inverse(),
    );
    const distance = ({ x, y }: Cell) => (x - point.x) ** 2 + (y - point.y) ** 2;
    return view.cells.reduce((nearest, cell) =>
      distance(cell) < distance(nearest) ? cell : nearest,
    ).hex;
  }

  function finish(hexes: string[]) {
    [stroke.value, cursor.value] = [null, hexes.at(-1)!];
    if (strokeColour) unpainted.value = [...unpainted.value, { hexes, colour: strokeColour }];
    onStroke(hexes);
  }

  function begin(event: PointerEvent) {
    if (!takesDrags || event.button !== 0) return;
    svg.current!.setPointerCapture(event.pointerId);
    stroke.value = [hexUnder(event)];
  }

  function extend(event: PointerEvent) {
    const hex = stroke.value && hexUnder(event);
    if (hex && hex !== stroke.value!.at(-1)) stroke.value = [...stroke.value!, hex];
  }

  function followKey(event: KeyboardEvent) {
    const [[across, down], here] = [
      ARROWS[event.key] ?? [0, 0],
      cellAt.get(cursor.value) ?? view.cells[0],
    ];
    if (across || down) {
      cursor.value = (
        view.cells.find(
          ({ column, row }) => column === here.column + across && row === here.row + down,
        ) ?? here
      ).hex;
      requestAnimationFrame(() =>
        svg.current
          ?.querySelector(".map-cursor")
          ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
    } else if (event.key === " " || event.key === "Enter") finish([here.hex]);
    else return;
    event.preventDefault();
  }

  const scale = zoom.value * view.pixelsInAUnit;
  const strokes = [...unpainted.value, { hexes: stroke.value ?? [], colour: strokeColour }];
  return (
    <div class="map-canvas">
      <div
        ref={desk}
        class="map-desk"
        tabIndex={0}
        role="application"
        aria-label={`The map. Arrow keys move from hex to hex, and Space ${action}.`}
        onKeyDown={followKey}
      >
        <svg
          ref={svg}
          aria-hidden="true"
          viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
          width={(right - left) * scale}
          height={(bottom - top) * scale}
          style={{ touchAction: takesDrags ? "none" : "auto" }}
          onPointerDown={begin}
          onPointerMove={extend}
          onPointerUp={() => stroke.value && finish(stroke.value)}
          onPointerCancel={() => (stroke.value = null)}
          onClick={(event) => takesDrags || finish([hexUnder(event)])}
        >
          <image
            href={picture}
            x={pictureLeft}
            y={pictureTop}
            width={pictureRight - pictureLeft}
            height={pictureBottom - pictureTop}
          />
          {takesDrags && <path class="map-empty" d={empty} />}
          {strokes.map(({ hexes, colour }) => (
            <path
              fill={colour ?? "#8c2a1c"}
              opacity="0.7"
              d={outlineOf(
                view,
                hexes.map((hex) => cellAt.get(hex)),
              )}
            />
          ))}
          {children?.(cellAt)}
          <path class="map-cursor" d={outlineOf(view, [cellAt.get(cursor.value)])} />
        </svg>
      </div>
      <div class="map-foot row">
        <span role="status">{described(view, cellAt.get(cursor.value))}</span>
        <button aria-label="Zoom the map out" onClick={() => zoomBy(1 / 1.3)}>
          −
        </button>
        <button aria-label="Zoom the map in" onClick={() => zoomBy(1.3)}>
          +
        </button>
        <button onClick={fit}>Fit</button>
      </div>
    </div>
  );
}

function described(view: MapView, cell: Cell | undefined): string {
  if (!cell) return "";
  const names = view.places.filter(({ hex }) => hex === cell.hex).map(({ name }) => name);
  const held = Object.values(view.held).map((values) => values[cell.hex]);
  const terrain = cell.terrain === null ? "no hex" : view.terrains[cell.terrain].name;
  return `${cell.hex}: ${[terrain, ...held, ...names].filter(Boolean).join(", ")}`;
}
