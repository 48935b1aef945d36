// Things that the user must be told, which stay until they are dismissed.

import { signal } from "@preact/signals";

export const notices = signal<string[]>([]);

export function notify(words: string) {
  if (!notices.peek().includes(words)) notices.value = [...notices.peek(), words];
}

export function dismiss(words: string) {
  notices.value = notices.peek().filter((each) => each !== words);
}

/** Runs a job, and tells the user if it fails. */
export async function attempt(job: () => unknown) {
  try {
    await job();
  } catch (error) {
    notify(error instanceof Error ? error.message : `${error}`);
  }
}
