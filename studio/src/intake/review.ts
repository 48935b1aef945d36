// What a user has brought to a project and has said of it, until it is added or discarded.

import { computed, signal } from "@preact/signals";
import { openedId } from "../project/current";
import { GAMES } from "../project/games";
import type { Files } from "../project/types";

export interface Choice {
  title?: string;
  isSkipped?: boolean;
  /** It takes the place of the project's thing of the same name. */
  replaces?: boolean;
}

export interface TableChoice extends Choice {
  dice?: string;
  columns?: string;
  first_row?: string;
  /** The header and rows as they were mended, and the line of the file at which they start. */
  cells?: string[][];
  firstLine?: number;
}

export interface MapChoice extends Choice {
  legend?: Record<string, string>;
  /** For each kind of path, an input's id and its value, or null if it is only drawn. */
  paths?: Record<string, [string, string] | null>;
  scale?: string;
}

/** Something that needs no reading by Python. */
export interface Extra extends Choice {
  kind: "picture" | "look" | "copy" | "unreadable";
  name: string;
  /** By what follows its name in their paths. */
  files: Files;
  use?: "cover" | "logo" | "notes";
}

export interface Review {
  /** The project's name, if it was started for these files. */
  title?: string;
  /** Those that Python sorts into tables and maps. */
  files: Files;
  extras: Extra[];
  /** By file, and then by the table's id in it. */
  tables: Record<string, Record<string, TableChoice>>;
  maps: Record<string, MapChoice>;
  /** The bundled game that times a map, if the project has no trip. */
  game: string;
}

const EMPTY: Review = { files: new Map(), extras: [], tables: {}, maps: {}, game: GAMES[0].name };

/** By project. */
export const reviews = signal<Record<string, Review | undefined>>({});
export const review = computed(() => reviews.value[openedId.value]);

/** It begins one, if there is none. */
export function changeReview(changes: Partial<Review>) {
  const next = { ...(review.peek() ?? EMPTY), ...changes };
  reviews.value = { ...reviews.peek(), [openedId.peek()]: next };
}

export function endReview() {
  reviews.value = { ...reviews.peek(), [openedId.peek()]: undefined };
}

export function chooseForTable(path: string, key: string, choice: TableChoice) {
  const { tables } = review.peek()!;
  const own = { ...tables[path], [key]: { ...tables[path]?.[key], ...choice } };
  changeReview({ tables: { ...tables, [path]: own } });
}

export function chooseForMap(path: string, choice: MapChoice) {
  const { maps } = review.peek()!;
  changeReview({ maps: { ...maps, [path]: { ...maps[path], ...choice } } });
}

export function chooseForExtra(at: number, choice: Partial<Extra>) {
  const isDisplaced = ({ use }: Extra) => use && use === choice.use;
  const extras = review.peek()!.extras.map((each, own): Extra => {
    if (own === at) return { ...each, ...choice };
    return isDisplaced(each) ? { ...each, use: "notes" } : each;
  });
  changeReview({ extras });
}
