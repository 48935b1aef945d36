// Starts the service worker once the first page is shown, so that its downloads hold nothing up.

import { effect } from "@preact/signals";
import { pythonState } from "../engine/python";
import { version } from "../engine/results";
import { notify } from "./notices";

/** Milliseconds after Python is ready, for a visit in which no project is opened. */
const AT_THE_LATEST = 15_000;

export function prepareForOffline() {
  // A browser offers service workers only over HTTPS, or from this computer.
  if (!("serviceWorker" in navigator)) return;
  let isStarted = false;

  async function start() {
    if (isStarted) return;
    isStarted = true;
    const registration = await navigator.serviceWorker
      .register("offline.js")
      .catch(() => undefined);
    const tellIfWaiting = () => {
      if (registration?.waiting && navigator.serviceWorker.controller)
        notify("A new release is ready. It starts once every tab of the studio has been closed.");
    };
    tellIfWaiting();
    registration?.addEventListener("updatefound", () =>
      registration.installing?.addEventListener("statechange", tellIfWaiting),
    );
  }

  effect(() => {
    if (version.value?.whole) void start();
    else if (pythonState.value === "ready") setTimeout(start, AT_THE_LATEST);
  });
}
