// See map_view.py.

export type Bounds = [left: number, top: number, right: number, bottom: number];

export interface Cell {
  hex: string;
  column: number;
  row: number;
  x: number;
  y: number;
  /** A position among the terrains, or null where there is no hex. */
  terrain: number | null;
}

export interface Place {
  hex: string;
  name: string;
  kind: string;
  key: string;
  isSecret: boolean;
}

export interface MapView {
  picture: string;
  pictureBounds: Bounds;
  bounds: Bounds;
  pixelsInAUnit: number;
  corners: [number, number][];
  cells: Cell[];
  terrains: { name: string; isClosed: boolean }[];
  /** By the name of each terrain of the game. */
  colours: Record<string, string>;
  /** For each input that hexes set, its value in each of them. */
  held: Record<string, Record<string, string>>;
  places: Place[];
  kinds: string[];
  paths: string[];
  start: string | null;
  unit: string;
}

export const isOnMap = ({ cells }: MapView, hex: string) =>
  cells.some((cell) => cell.hex === hex && cell.terrain !== null);
