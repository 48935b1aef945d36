// Projects in the browser's IndexedDB. Every later release must open what this stores.

import { type IDBPDatabase, openDB } from "idb";
import type { Content, Project, Settings } from "./types";

const FORMAT = 1;

/** In the store `projects`. Each of its files is in the store `files`, under [id, path]. */
export interface Stored {
  format: number;
  id: string;
  folder: string;
  title: string;
  settings: Settings;
  /** It changes with each save, so that a tab can tell when another has saved. */
  revision: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export class ChangedElsewhere extends Error {}
export class FromNewerRelease extends Error {
  message =
    "A newer studio saved this work, so it is left untouched. Close every tab of the studio, and open it again.";
}

let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("trekwright-studio", 1, {
    upgrade(empty) {
      empty.createObjectStore("projects", { keyPath: "id" });
      empty.createObjectStore("files");
    },
    terminated: () => (opening = undefined),
    // A newer release cannot change the database while this one has it open.
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      opening = undefined;
    },
  });
  return opening.catch((error) => {
    opening = undefined;
    throw error?.name === "VersionError" ? new FromNewerRelease() : error;
  });
}

const filesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** The most recently saved first. */
export async function storedProjects(): Promise<Stored[]> {
  const all: Stored[] = await (await database()).getAll("projects");
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readProject(
  id: string,
): Promise<{ project: Project; revision: string } | undefined> {
  const reading = (await database()).transaction(["projects", "files"]);
  const files = reading.objectStore("files");
  const [stored, keys, contents]: [Stored | undefined, IDBValidKey[], Content[]] =
    await Promise.all([
      reading.objectStore("projects").get(id),
      files.getAllKeys(filesOf(id)),
      files.getAll(filesOf(id)),
    ]);
  if (!stored) return undefined;
  if (stored.format > FORMAT) throw new FromNewerRelease();
  const byPath = new Map(keys.map((key, at) => [(key as string[])[1], contents[at]]));
  return {
    project: { id, folder: stored.folder, settings: stored.settings, files: byPath },
    revision: stored.revision,
  };
}

/** Writes what differs from `last`, all of it or none, and gives the new revision. */
export async function writeProject(
  project: Project,
  title: string,
  last?: { project: Project; revision: string },
): Promise<string> {
  const { id, folder, settings, files } = project;
  const writing = (await database()).transaction(["projects", "files"], "readwrite");
  const [projects, contents] = [writing.objectStore("projects"), writing.objectStore("files")];
  const revision = newId();

  async function write() {
    const stored: Stored | undefined = await projects.get(id);
    if (stored && stored.revision !== last?.revision) throw new ChangedElsewhere();
    const before = stored && last ? last.project.files : new Map();
    try {
      await Promise.all([
        ...[...before.keys()]
          .filter((path) => !files.has(path))
          .map((path) => contents.delete([id, path])),
        ...[...files]
          .filter(([path, content]) => before.get(path) !== content)
          .map(([path, content]) => contents.put(content, [id, path])),
        projects.put({
          format: FORMAT,
          id,
          folder,
          title,
          settings,
          revision,
          savedAt: Date.now(),
        } satisfies Stored),
      ]);
    } catch (error) {
      if (!writing.error) writing.abort();
      throw error;
    }
  }

  await Promise.all([write(), writing.done]);
  return revision;
}

export async function eraseProject(id: string) {
  const erasing = (await database()).transaction(["projects", "files"], "readwrite");
  await Promise.all([
    erasing.objectStore("projects").delete(id),
    erasing.objectStore("files").delete(filesOf(id)),
    erasing.done,
  ]);
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}
