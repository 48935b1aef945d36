// What the page and its worker say to each other. Python's side is generator/trekwright/studio/.

import type { Version } from "../../../templates/viewer/types.js";
import type { Content } from "../project/types";
import type { Data } from "../ruleset/yaml_data";

export interface Problem {
  file: string;
  /** 0 if no line is to blame. */
  line: number;
  message: string;
}

export interface Report {
  errors: Problem[];
  warnings: Problem[];
}

/** See outline.py. */
export interface Outline {
  inherited: Record<string, Data>;
  inputs: {
    id: string;
    title: string;
    options: string[];
    default: string;
    columns: string[];
    isRolled: boolean;
  }[];
  rules: { id: string; title: string; value: string | null; reads: string[] }[];
  /** By the id of a table, an input or a rule: what a formula may write after its dot. */
  columns: Record<string, string[]>;
  printed: { id: string; title: string; kind: string; prints: boolean }[];
  screen: { title: string; show: string[] }[];
  sheet: string[] | null;
  legs: string | null;
  functions: Record<string, string>;
}

export type News = { version?: Version; outline?: Outline; report?: Report };

export type ToWorker =
  /** With `isNew`, the folder is emptied first. A file with no content is removed. */
  | { kind: "files"; folder: string; isNew: boolean; changes: [string, Content | null][] }
  | { kind: "refresh"; id: number; arguments: string }
  | { kind: "ask"; id: number; request: string; arguments: string };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "news" | "answer"; id: number; json: string }
  /** With no id, Python itself has stopped. */
  | { kind: "failure"; id?: number; message: string };
