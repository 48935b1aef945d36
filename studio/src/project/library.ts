// Which project is open, and saving it as it changes. The address holds its id, so a reload keeps it.

import { effect, signal } from "@preact/signals";
import { titleOf } from "../ruleset/yaml_data";
import { notify } from "../shell/notices";
import { project, show, textOf } from "./current";
import {
  ChangedElsewhere,
  FromNewerRelease,
  type Stored,
  eraseProject,
  newId,
  readProject,
  storedProjects,
  writeProject,
} from "./storage";
import { type Files, type Project, RULESET } from "./types";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;

export const saved = signal<Stored[]>([]);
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
    notify(
      isNewer
        ? "A newer studio saved this project, so it is left untouched. Close every tab of the studio, and open it again."
        : "This browser would not let the studio read its projects.",
    );
  }
}

export const closeProject = () => enter(null);

export async function removeProject(id: string) {
  unsaved.delete(id);
  await eraseProject(id);
  otherTabs.postMessage(id);
  await listProjects();
}

async function listProjects() {
  saved.value = await storedProjects().catch(() => []);
}

async function writeUnsaved() {
  if (isWriting) return;
  isWriting = true;
  try {
    while (unsaved.size) await write([...unsaved.values()][0]);
    saveState.value = "saved";
  } catch (error) {
    saveState.value = (error as Error)?.name === "QuotaExceededError" ? "full" : "refused";
  }
  isWriting = false;
  await listProjects();
}

async function write(next: Project) {
  try {
    const title = titleOf(textOf(next.files.get(RULESET))) || next.folder;
    lastStored.set(next.id, {
      project: next,
      revision: await writeProject(next, title, lastStored.get(next.id)),
    });
    if (unsaved.get(next.id) === next) unsaved.delete(next.id);
    otherTabs.postMessage(next.id);
  } catch (error) {
    if (!(error instanceof ChangedElsewhere)) throw error;
    const copy = { ...(unsaved.get(next.id) ?? next), id: newId() };
    unsaved.delete(next.id);
    unsaved.set(copy.id, copy);
    if (project.peek()?.id === next.id) enter(copy);
    notify(
      "Another tab changed this project at the same time. Both versions are kept, and this one is now a copy.",
    );
  }
}

async function followOtherTab(id: string) {
  await listProjects();
  const isShown = () => project.peek()?.id === id && !unsaved.has(id);
  const found = isShown() ? await readProject(id).catch(() => undefined) : undefined;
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
  otherTabs.onmessage = ({ data }) => followOtherTab(data);
  addEventListener("popstate", followAddress);
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
  await Promise.all([listProjects(), followAddress()]);
}
