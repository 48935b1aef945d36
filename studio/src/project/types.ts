export type Content = string | Uint8Array;
/** By path, with / between folders. */
export type Files = ReadonlyMap<string, Content>;

export const RULESET = "ruleset.yaml";

export interface Settings {
  paper: string;
  /** "" for the paper's usual way round. */
  orientation: string;
  /** A shipped theme's name, or a folder of the project. */
  theme: string;
  players: boolean;
}

/** It is never changed: an edit makes a new one. */
export interface Project {
  id: string;
  /** The name of its folder, from which the names of its outputs come. */
  folder: string;
  files: Files;
  settings: Settings;
}
