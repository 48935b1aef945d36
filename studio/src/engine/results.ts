// What Python last made of the project. It follows each edit.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Version, Wanted } from "../../../templates/viewer/types.js";
import { openedId, projectOnTrial } from "../project/current";
import type { Outline, Report } from "./messages";
import { ask, pythonState, refresh } from "./python";

const NOTHING_TO_REPORT: Report = { errors: [], warnings: [] };

/** The last good pages, or the newest as far as they are made. */
export const version = signal<Version | null>(null);
export const outline = signal<Outline | null>(null);
export const report = signal(NOTHING_TO_REPORT);
export const isRefreshing = signal(false);

let lastWhole: Version | null = null;
let inView: Wanted = { book: "", pages: [0] };
let looseness: Record<string, number> = {};

export function followProject() {
  const files = computed(() => projectOnTrial.value?.files);
  const settings = computed(() => projectOnTrial.value?.settings);
  effect(() => {
    openedId.value;
    version.value = outline.value = lastWhole = null;
    report.value = NOTHING_TO_REPORT;
  });
  effect(() => {
    files.value;
    settings.value;
    looseness = {};
    untracked(refreshNow);
  });
}

export function refreshNow() {
  const [now, id] = [projectOnTrial.peek(), openedId.peek()];
  // With no project, this only starts Python.
  ask("refreshing.look_at", inView).catch(() => {});
  if (!now) return;
  isRefreshing.value = true;
  refresh({ settings: now.settings, looseness }, (news) =>
    batch(() => {
      if (openedId.peek() !== id) return;
      if (news.version) version.value = news.version;
      if (news.version?.whole) lastWhole = news.version;
      if (news.outline) outline.value = news.outline;
      if (!news.report) return;
      report.value = news.report;
      isRefreshing.value = false;
      if (news.report.errors.length && lastWhole) version.value = lastWhole;
    }),
  );
}

export function lookAt(wanted: Wanted) {
  if (JSON.stringify(wanted) === JSON.stringify(inView)) return;
  inView = wanted;
  if (isRefreshing.peek() && pythonState.peek() !== "stopped")
    ask("refreshing.look_at", wanted).catch(() => {});
}

/** The browser found a book's pages too full. */
export function loosen(versionId: string, book: string) {
  if (version.peek()?.id !== versionId || report.peek().errors.length) return;
  looseness = { ...looseness, [book]: (looseness[book] ?? 0) + 1 };
  refreshNow();
}
