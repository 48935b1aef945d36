// Which project is open, and saving it as it changes. The address holds its id, so a reload keeps it.

import { effect, signal } from "@preact/signals";
import { titleOf } from "../ruleset/yaml_data";
import { attempt, notify } from "../shell/notices";
import { project, show, textOf } from "./current";
import {
  ChangedElsewhere,
  FromNewerRelease,
  eraseProject,
  newId,
  readProject,
  storedProjects,
  writeProject,
} from "./storage";
import { type Files, type Project, RULESET } from "./types";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;

/** A project that could not be saved is here too, with no time. */
export interface Listed {
  id: string;
  title: string;
  savedAt?: number;
}

export const saved = signal<Listed[]>([]);
export const saveState = signal<"saved" | "saving" | "full" | "refused">("saved");

/** How each project stood when this tab last read or wrote it. */
const lastStored = new Map<string, { project: Project; revision: string }>();
/** What is yet to be written, by id. A project stays here until it is, even once it is closed. */
const unsaved = new Map<string, Project>();
const otherTabs = new BroadcastChannel("trekwright-studio");
let isWriting = false;

export function startProject(folder: string, files: Files) {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  enter({
    id: newId(),
    folder,
    files,
    settings: { paper, orientation: "", theme: "default", players: false },
  });
  // A browser that grants this will not clear the storage when the disk is short.
  void navigator.storage?.persist?.();
}

function enter(next: Project | null) {
  show(next);
  const hash = next ? `#${next.id}` : "";
  if (location.hash !== hash)
    history.pushState(null, "", hash || location.pathname + location.search);
}

export async function openProject(id: string) {
  try {
    const found = unsaved.has(id) ? undefined : await readProject(id);
    if (found) lastStored.set(id, found);
    const next = unsaved.get(id) ?? found?.project;
    if (!next) notify("This browser has no such project. Open its zip, if you have one.");
    enter(next ?? null);
  } catch (error) {
    const isNewer = error instanceof FromNewerRelease;
    notify(isNewer ? error.message : "This browser would not let the studio read its projects.");
    show(null);
  }
}

export const closeProject = () => enter(null);

export async function removeProject(id: string) {
  unsaved.delete(id);
  try {
    await eraseProject(id);
    otherTabs.postMessage(id);
  } finally {
    // There may be room for them now.
    await writeUnsaved();
  }
}

const titleFor = ({ files, folder }: Project) => titleOf(textOf(files.get(RULESET))) || folder;

async function listProjects() {
  const stored = await storedProjects().catch((error) => {
    if (error instanceof FromNewerRelease) notify(error.message);
    return [];
  });
  saved.value = [
    ...[...unsaved.values()].map((each) => ({ id: each.id, title: titleFor(each) })),
    ...stored.filter(({ id }) => !unsaved.has(id)),
  ];
}

async function writeUnsaved() {
  if (isWriting) return;
  isWriting = true;
  // One that finds no room must not hold up the others.
  const failed = new Set<Project>();
  let state: typeof saveState.value = "saved";
  for (let next; (next = [...unsaved.values()].find((each) => !failed.has(each)));) {
    try {
      await write(next);
    } catch (error) {
      failed.add(next);
      state = (error as Error)?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
  saveState.value = unsaved.size ? state : "saved";
  isWriting = false;
  await listProjects();
}

async function write(next: Project) {
  try {
    lastStored.set(next.id, {
      project: next,
      revision: await writeProject(next, titleFor(next), lastStored.get(next.id)),
    });
    if (unsaved.get(next.id) === next) unsaved.delete(next.id);
    otherTabs.postMessage(next.id);
  } catch (error) {
    if (!(error instanceof ChangedElsewhere)) throw error;
    const copy = { ...(unsaved.get(next.id) ?? next), id: newId() };
    unsaved.delete(next.id);
    unsaved.set(copy.id, copy);
    if (project.peek()?.id === next.id) {
      // Entering it anew would take away the cursor and the steps of Undo.
      project.value = copy;
      history.replaceState(null, "", `#${copy.id}`);
    }
    notify(
      "Another tab changed this project at the same time. Both versions are kept, and this one is now a copy.",
    );
  }
}

async function followOtherTab(id: string) {
  await listProjects();
  const isShown = () => project.peek()?.id === id && !unsaved.has(id);
  const found = isShown() ? await readProject(id) : undefined;
  if (!isShown()) return;
  if (!found) notify("This project was removed in another tab. Change anything here to keep it.");
  else if (found.revision !== lastStored.get(id)?.revision) {
    lastStored.set(id, found);
    show(found.project);
  }
}

const followAddress = () => (location.hash ? openProject(location.hash.slice(1)) : show(null));

export async function reopenLastProject() {
  effect(() => {
    const now = project.value;
    if (!now || (now === lastStored.get(now.id)?.project && !unsaved.has(now.id))) return;
    unsaved.set(now.id, now);
    if (saveState.peek() === "saved") saveState.value = "saving";
    void writeUnsaved();
  });
  otherTabs.onmessage = ({ data }) => attempt(() => followOtherTab(data));
  addEventListener("popstate", followAddress);
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
  await Promise.all([listProjects(), followAddress()]);
}
