// An open project: the work on one side, and its pages on the other.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { jobCount, pythonState, stop } from "../engine/python";
import { refreshNow } from "../engine/results";
import { saveProjectZip } from "../downloads/saving";
import { takeChosen } from "../intake/arrivals";
import { ReviewPane } from "../intake/ReviewPane";
import { changeReview, review } from "../intake/review";
import { canRedo, canUndo, project, redo, rulesetText, undo } from "../project/current";
import { closeProject, saveState } from "../project/library";
import { own } from "../ruleset/things";
import { titleOf } from "../ruleset/yaml_data";
import { FileButton } from "./FileButton";
import { goTo, spot } from "./navigation";
import { Pages } from "./Pages";
import { TABS } from "./tabs";

/** Milliseconds of work after which it can be cancelled. */
const LONG = 2500;
const NOT_SAVED = {
  full: "This browser's storage is full, so your latest work is not saved.",
  refused: "This browser will not store anything, so your work is not saved.",
};

export function Workbench() {
  const title = titleOf(rulesetText.value) || project.value!.folder;
  const tab = TABS.find(({ name }) => name === spot.value.tab) ?? TABS[0];
  const state = saveState.value;
  document.title = `${title} · trekwright studio`;
  return (
    <div class="workbench">
      <header class="top-bar">
        <button
          class="brand"
          onClick={closeProject}
          aria-label="trekwright: all projects"
          title="All projects"
        >
          trekwright
        </button>
        <h1>{title}</h1>
        <span class="hint">
          {state === "saved"
            ? "Saved in this browser"
            : state === "saving"
              ? "Saving…"
              : "Not saved"}
        </span>
        <LongWork />
        <FileButton onFiles={takeChosen}>Add files</FileButton>
        <button onClick={() => changeReview({})}>Paste a table</button>
        <button onClick={undo} disabled={!canUndo.value}>
          Undo
        </button>
        <button onClick={redo} disabled={!canRedo.value}>
          Redo
        </button>
        {state in NOT_SAVED && (
          <p class="problem error not-saved" role="alert">
            {NOT_SAVED[state as keyof typeof NOT_SAVED]}{" "}
            <button onClick={saveProjectZip}>Download the project</button>
          </p>
        )}
      </header>
      {review.value ? (
        <ReviewPane />
      ) : (
        <main class="work">
          <TabList current={tab.name} />
          <div class="tab-panel" role="tabpanel" id="tab-panel" aria-labelledby={`tab-${tab.name}`}>
            {tab.sections && !own.value ? (
              <p class="empty">
                The ruleset's text has a mistake that keeps it from being read. Undo, or{" "}
                <button onClick={() => goTo({ tab: "Text" })}>mend it in Text</button>
              </p>
            ) : (
              <tab.View />
            )}
          </div>
        </main>
      )}
      <Pages />
    </div>
  );
}

function TabList({ current }: { current: string }) {
  function moveByArrows({ key }: KeyboardEvent) {
    const at = TABS.findIndex(({ name }) => name === current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    goTo({ tab: TABS.at(to)!.name });
    document.getElementById(`tab-${TABS.at(to)!.name}`)!.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label="Parts of the project" onKeyDown={moveByArrows}>
      {TABS.map(({ name }) => (
        <button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-controls="tab-panel"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => goTo({ tab: name })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function LongWork() {
  const isLong = useSignal(false);
  const isWorking = useComputed(() => jobCount.value > 0 && pythonState.value === "ready");
  useSignalEffect(() => {
    isLong.value = false;
    const timer = isWorking.value ? setTimeout(() => (isLong.value = true), LONG) : undefined;
    return () => clearTimeout(timer);
  });
  if (pythonState.value === "stopped")
    return <button onClick={refreshNow}>Update the pages</button>;
  return isLong.value ? (
    <button onClick={() => stop("This was cancelled.")}>Cancel the work</button>
  ) : null;
}
