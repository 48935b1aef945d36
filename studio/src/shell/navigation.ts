// Where the user is in the project: a tab, and the thing that is open in it.

import { signal } from "@preact/signals";

export interface Spot {
  tab: string;
  /** The section and id of a thing, or a file's path in the text view. */
  section?: string;
  id?: string;
  /** A line of the file to show. */
  line?: number;
}

const KEY = "trekwright-studio-spot";

function remembered(): Spot {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? { tab: "" };
  } catch {
    return { tab: "" };
  }
}

export const spot = signal(remembered());

/** The title of something new, to which the pages turn as soon as they have it. */
export const soughtOnPages = signal("");

export function goTo(next: Spot) {
  spot.value = next;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...next, line: undefined }));
  } catch {
    // Then a reload opens the first tab.
  }
}
