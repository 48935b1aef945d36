// Passes the server's state to the viewer, and tells the server what the viewer wants.

/** @import {Place, Version, Wanted} from "../viewer/types.js" */
/** @typedef {{version: string, busy: boolean, outdated: boolean, errors: string[], warnings: string[], pages: Version | null}} State */

import { mountViewer } from "../viewer/viewer.js";

const PLACE = "trekwright-preview-place";
let looking = "";
let told = "";

/** @param {string} address */
const post = (address) => fetch(address, { method: "POST" });

/** A tab keeps its own place, and a new tab starts at the latest. Storage may be refused. */
function storedPlace() {
  try {
    return JSON.parse(sessionStorage[PLACE] ?? localStorage[PLACE]);
  } catch {
    return undefined;
  }
}

/**
 * @param {Place} place
 * @param {Wanted} wanted
 */
function onMove(place, { book, pages }) {
  looking = pages.map((at) => `${book}-${at}`).join();
  tellWhatIsInView();
  try {
    sessionStorage[PLACE] = localStorage[PLACE] = JSON.stringify(place);
  } catch {
    // The place is then lost on a reload, and nothing else.
  }
}

function tellWhatIsInView() {
  if (looking === told || document.hidden) return;
  told = looking;
  post(`looking?${looking}`).catch(() => (told = ""));
}

const viewer = mountViewer(/** @type {HTMLElement} */ (document.querySelector("main")), {
  place: storedPlace(),
  onMove,
  onOverflow: (version, book) => post(`overflow?${version},${book}`).catch(() => {}),
});

/** @param {State} state */
function statusOf({ busy, outdated, pages }) {
  if (busy) return "Updating…";
  if (outdated) return pages ? "Showing the last good pages" : "No pages yet";
  return pages?.books.length ? "Up to date" : "Nothing to print";
}

/** @param {State} state */
function show(state) {
  if (state.pages) document.title = `${state.pages.title}: preview`;
  // After a restart, the pages stay until there are new ones.
  if (state.pages || !state.busy) viewer.show(state.pages);
  viewer.report({ status: statusOf(state), errors: state.errors, warnings: state.warnings });
  tellWhatIsInView();
}

async function follow() {
  for (let version = ""; ; ) {
    /** @type {State | null} */
    const state = await fetch(`state?${version}`)
      .then((response) => response.json())
      .catch(() => null);
    if (!state) {
      version = told = "";
      viewer.report({ status: "The preview has stopped", errors: [], warnings: [] });
      await new Promise((resolve) => setTimeout(resolve, 1000));
    } else if (state.version !== version) {
      version = state.version;
      show(state);
    }
  }
}

document.addEventListener("visibilitychange", () => {
  told = "";
  tellWhatIsInView();
});
viewer.focus();
void follow();
