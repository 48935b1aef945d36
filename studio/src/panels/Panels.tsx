// The tab Panels: what is on each panel of the screen, and on the sheet.

import { ask } from "../engine/python";
import { outline } from "../engine/results";
import { Problems, Typing } from "../forms/fields";
import { Parts, choicesOf, focusTab, partAtSpot } from "../forms/things";
import { openedId, project } from "../project/current";
import { isYes } from "../ruleset/subjects";
import { type Section, edit, namesOf, own, problemsAt, textOf, thingsIn } from "../ruleset/things";
import { type Data, dataAt, isKeys } from "../ruleset/yaml_data";
import { attempt } from "../shell/notices";
import { Board } from "./Board";
import "./panels.css";

const PRINTED: Section[] = ["tables", "grids", "notes", "flowers", "forms", "maps"];
const PARTS = [
  { name: "The screen", View: Screen, sections: ["screen"] },
  { name: "The sheet", View: Sheet, sections: ["sheet"] },
];

interface Panel {
  title: string;
  show: string[];
}

const written = (key: string) => dataAt(own.value ?? {}, [key]);
const isInherited = (key: string) => outline.value?.inherited[key] !== undefined;

/** In the order in which they print. What has a mistake is not in the outline, and comes last. */
function blocks() {
  const order = outline.value?.printed.map(({ id }) => id.toLowerCase()) ?? [];
  const place = (id: string) => order.indexOf(id.toLowerCase()) + 1 || order.length + 1;
  return PRINTED.flatMap(thingsIn).sort((a, b) => place(a.id) - place(b.id));
}

export function Panels() {
  const { View } = partAtSpot(PARTS);
  return (
    <div class="sheet form">
      <Parts label="Layouts" parts={PARTS} />
      {outline.value || !written("extends") ? <View /> : <p class="empty">Reading the game…</p>}
    </div>
  );
}

function HowToMove() {
  return (
    <p class="hint" id="board-keys">
      Drag a block by its grip, or press the arrow keys on it.
    </p>
  );
}

/** Its button goes when it is pressed, so the focus must go somewhere. */
function WayBack({ label, name, value }: { label: string; name: string; value?: Data }) {
  function reset() {
    edit((draft) => draft.set([name], value));
    focusTab();
  }
  return <button onClick={reset}>{label}</button>;
}

function panelsNow(): Panel[] {
  const screen = written("screen");
  if (screen === undefined) return isInherited("screen") ? outline.value!.screen : [];
  return (screen ? [screen].flat() : []).map((panel) => ({
    title: textOf(dataAt(panel, ["title"])),
    show: namesOf(isKeys(panel) ? dataAt(panel, ["show"]) : panel),
  }));
}

function writePanels(panels: Panel[], run?: string) {
  const data = panels.map(({ title, show }) => (title ? { title, show } : show));
  edit((draft) => draft.set(["screen"], data), run);
}

function Screen() {
  const panels = panelsNow();

  async function arrange() {
    const [id, { settings }] = [openedId.value, project.value!];
    const shown = await ask<string[][]>("panels.automatic", { settings });
    if (openedId.value !== id) return;
    writePanels((shown.length ? shown : [[]]).map((show) => ({ title: "", show })));
    focusTab();
  }

  const original = isInherited("screen") && written("screen") !== undefined && (
    <WayBack label="Restore the original panels" name="screen" />
  );
  if (!panels.length)
    return (
      <>
        <p class="hint">
          The layout is automatic: everything that prints is set in order, on as many panels as it
          takes.
        </p>
        <div class="row">
          <button class="primary" onClick={() => attempt(arrange)}>
            Arrange the panels myself
          </button>
          {original}
        </div>
      </>
    );

  function head(panel: Panel, at: number) {
    const name = `panel ${at + 1}`;
    function swap(to: number, way: string) {
      if (!panels[to]) return;
      writePanels(panels.with(at, panels[to]).with(to, panel));
      document.querySelector<HTMLElement>(`[aria-label="Move panel ${to + 1} ${way}"]`)!.focus();
    }
    function remove() {
      writePanels(panels.toSpliced(at, 1));
      focusTab();
    }
    return (
      <>
        <button
          class="quiet"
          aria-label={`Move ${name} earlier`}
          title="Earlier"
          aria-disabled={!at}
          onClick={() => swap(at - 1, "earlier")}
        >
          ←
        </button>
        <button
          class="quiet"
          aria-label={`Move ${name} later`}
          title="Later"
          aria-disabled={!panels[at + 1]}
          onClick={() => swap(at + 1, "later")}
        >
          →
        </button>
        <button class="quiet" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
          ×
        </button>
        <Typing
          aria-label={`Title of ${name}`}
          placeholder="A title, if you like"
          value={panel.title}
          onText={(title) => writePanels(panels.with(at, { ...panel, title: title.trim() }), name)}
        />
      </>
    );
  }

  const lists = panels.map((panel, at) => ({
    name: `Panel ${at + 1}`,
    ids: panel.show,
    head: head(panel, at),
    foot: <Problems of={problemsAt(["screen", at])} />,
  }));
  return (
    <>
      <div class="row">
        <button onClick={() => writePanels([...panels, { title: "", show: [] }])}>
          Add a panel
        </button>
        <WayBack
          label="Go back to automatic"
          name="screen"
          value={isInherited("screen") ? [] : undefined}
        />
        {original}
      </div>
      <HowToMove />
      <Board
        lists={lists}
        blocks={choicesOf(blocks())}
        leftOut="On no panel"
        onChange={(next) => writePanels(panels.map((panel, at) => ({ ...panel, show: next[at] })))}
      />
    </>
  );
}

function Sheet() {
  const isOwn = written("sheet") !== undefined;
  const all = blocks();
  const automatic = all.filter(({ keys }) => isYes(keys.print, true)).map(({ id }) => id);
  const ids = isOwn
    ? namesOf(written("sheet"))
    : (isInherited("sheet") && outline.value!.sheet) || automatic;
  return (
    <>
      <div class="row">
        {isOwn ? (
          <WayBack
            label={isInherited("sheet") ? "Restore the original order" : "Go back to automatic"}
            name="sheet"
          />
        ) : (
          <p class="hint">The reference sheet has this order until you move something.</p>
        )}
      </div>
      <HowToMove />
      <Problems of={problemsAt(["sheet"])} />
      <Board
        lists={[{ name: "On the sheet", ids }]}
        blocks={choicesOf(all)}
        leftOut="Not on the sheet"
        onChange={([next]) => edit((draft) => draft.set(["sheet"], next))}
      />
    </>
  );
}
