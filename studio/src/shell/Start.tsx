// The first screen.

import { useSignal } from "@preact/signals";
import { ask } from "../engine/python";
import { Bring } from "../intake/Bring";
import { folderName } from "../project/archives";
import { GAMES } from "../project/games";
import { type Listed, openProject, removeProject, saved, startProject } from "../project/library";
import { RULESET } from "../project/types";
import { withValue } from "../ruleset/yaml_edits";
import { attempt } from "./notices";

export function Start() {
  return (
    <main class="start">
      <header>
        <h1>trekwright</h1>
        <p>
          Your tables and your map become a GM screen, a phone companion and a Foundry module that
          always agree.
        </p>
      </header>
      {saved.value.length > 0 && (
        <section aria-labelledby="start-saved">
          <h2 id="start-saved">Your projects</h2>
          <ul class="cards">
            {saved.value.map((each) => (
              <SavedProject key={each.id} stored={each} />
            ))}
          </ul>
        </section>
      )}
      <div class="start-ways">
        <section aria-labelledby="start-files" class="drop-zone">
          <h2 id="start-files">Bring your own files</h2>
          <p>
            Drop them anywhere on this page: spreadsheets, notes or Foundry tables, a hex map,
            pictures, or a saved project.
          </p>
          <Bring />
        </section>
        <NewGame />
      </div>
      <section aria-labelledby="start-games">
        <h2 id="start-games">Or start from a game</h2>
        <ul class="cards">
          {GAMES.map(({ name, files, title, subtitle, hasMap }) => (
            <li key={name}>
              <button onClick={() => startProject(name, new Map(Object.entries(files)))}>
                <b>{title}</b> <span>{subtitle}</span>{" "}
                {hasMap && <span class="tag">With a map</span>}
              </button>
            </li>
          ))}
        </ul>
      </section>
      <footer>
        Everything happens in this browser. Nothing is sent anywhere.{" "}
        <a href="licences.txt">Licences</a>
      </footer>
    </main>
  );
}

function NewGame() {
  const isWaiting = useSignal(false);

  async function start(event: SubmitEvent) {
    event.preventDefault();
    const title =
      `${new FormData(event.currentTarget as HTMLFormElement).get("title")}`.trim() || "My game";
    isWaiting.value = true;
    await attempt(async () => {
      const text = await ask<string>("starting.new_game", { folder: folderName(title) });
      startProject(folderName(title), new Map([[RULESET, withValue(text, ["title"], title)]]));
    });
    isWaiting.value = false;
  }

  return (
    <section aria-labelledby="start-new" class="start-new">
      <h2 id="start-new">Write a new game</h2>
      <p>It starts as a small game that works, with a table, a rule and a grid to change.</p>
      <form onSubmit={start} class="row">
        <input
          name="title"
          aria-label="The game's name"
          placeholder="Its name"
          autocomplete="off"
        />
        <button disabled={isWaiting.value}>{isWaiting.value ? "Starting…" : "New game"}</button>
      </form>
    </section>
  );
}

function SavedProject({ stored: { id, title, savedAt } }: { stored: Listed }) {
  const remove = () =>
    confirm(`Remove “${title}” from this browser for good?`) && attempt(() => removeProject(id));
  return (
    <li>
      <button onClick={() => openProject(id)}>
        <b>{title}</b>{" "}
        <span>
          {savedAt
            ? `Saved ${new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`
            : "Not saved: it is lost if this tab closes"}
        </span>
      </button>
      <button
        class="quiet card-remove"
        aria-label={`Remove ${title}`}
        title="Remove"
        onClick={remove}
      >
        ×
      </button>
    </li>
  );
}
