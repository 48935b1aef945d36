// The open project, and every way to change it. Undo covers all of them.

import { batch, computed, signal } from "@preact/signals";
import { type Content, type Files, type Project, RULESET, type Settings } from "./types";

const MOST_UNDONE = 500;
/** Milliseconds of rest, after which typing in the same place is a new step. */
const PAUSE = 1500;

export const project = signal<Project | null>(null);
/** The id that the project was opened by. Work in hand goes by this, which a copy does not change. */
export const openedId = signal("");
export const rulesetText = computed(() => textOf(project.value?.files.get(RULESET)));

/** Changes that Python and the pages see, and that are neither kept nor undone. */
export const trial = signal<{ id: string; files: Files; theme?: string } | null>(null);
export const projectOnTrial = computed<Project | null>(() => {
  const [now, tried] = [project.value, trial.value];
  if (!now || openedId.value !== tried?.id) return now;
  const settings = { ...now.settings, theme: tried.theme ?? now.settings.theme };
  return { ...now, files: new Map([...now.files, ...tried.files]), settings };
});

const past = signal<Files[]>([]);
const future = signal<Files[]>([]);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
let lastEdit = { run: "", time: 0 };

export function textOf(content: Content | undefined): string {
  return typeof content === "string" ? content : "";
}

export function show(next: Project | null) {
  past.value = future.value = [];
  lastEdit.run = "";
  batch(() => {
    if (next?.id !== project.peek()?.id) openedId.value = next?.id ?? "";
    project.value = next;
  });
}

/**
 * Changes some files as one step. A file with no content is removed.
 * Edits that follow quickly with the same `run`, such as the letters of a word, are undone together.
 */
export function changeFiles(changes: Iterable<[string, Content | null]>, run = "") {
  const before = project.peek()!;
  const files = new Map(before.files);
  let isChanged = false;
  for (const [path, content] of changes) {
    isChanged ||= (files.get(path) ?? null) !== content;
    if (content === null) files.delete(path);
    else files.set(path, content);
  }
  if (!isChanged) return;
  const time = performance.now();
  if (!run || run !== lastEdit.run || time - lastEdit.time > PAUSE) {
    past.value = [...past.peek().slice(-MOST_UNDONE), before.files];
  }
  lastEdit = { run, time };
  future.value = [];
  project.value = { ...before, files };
}

export function changeSettings(changes: Partial<Settings>) {
  const before = project.peek()!;
  project.value = { ...before, settings: { ...before.settings, ...changes } };
}

function step(from: typeof past, to: typeof past) {
  const [before, files] = [project.peek(), from.peek().at(-1)];
  if (!before || !files) return;
  from.value = from.peek().slice(0, -1);
  to.value = [...to.peek(), before.files];
  lastEdit.run = "";
  const look = `${before.settings.theme}/theme.css`;
  const isLookGone = before.files.has(look) && !files.has(look);
  const settings = isLookGone ? { ...before.settings, theme: "default" } : before.settings;
  project.value = { ...before, files, settings };
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
