// The pages as they will print, with the choices that change them and whatever is wrong.

import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Place } from "../../../templates/viewer/types.js";
import { mountViewer } from "../../../templates/viewer/viewer.js";
import { pythonState } from "../engine/python";
import { isRefreshing, lookAt, loosen, report, version } from "../engine/results";
import { changeSettings, openedId, projectOnTrial } from "../project/current";
import { soughtOnPages } from "./navigation";
import { ProblemList } from "./ProblemList";

const PAPERS = { letter: "Letter", a4: "A4", a5: "A5" };
const ORIENTATIONS = { "": "Landscape", portrait: "Portrait" };
const THEMES = { default: "Colour", "ink-saving": "Ink-saving", "large-print": "Large print" };

const places = new Map<string, Place>();

export function Pages() {
  const element = useRef<HTMLDivElement>(null);
  const id = openedId.value;
  const { settings, files } = projectOnTrial.value!;
  const ownThemes = [...files.keys()].flatMap((path) => /^(.+)\/theme\.css$/.exec(path)?.[1] ?? []);

  useEffect(() => {
    const viewer = mountViewer(element.current!, {
      place: places.get(id),
      onMove(place, wanted) {
        places.set(id, place);
        lookAt(wanted);
      },
      onOverflow: loosen,
    });
    const stops = [
      effect(() => viewer.show(version.value)),
      effect(() => {
        if (!isRefreshing.value && soughtOnPages.value && viewer.turnToHeading(soughtOnPages.value))
          soughtOnPages.value = "";
      }),
      effect(() => viewer.report({ status: status(), errors: [], warnings: [] })),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id]);

  return (
    <section class="pages" aria-label="Pages" aria-busy={isRefreshing.value}>
      <div class="page-choices row">
        <Choice label="Paper" name="paper" options={PAPERS} />
        <Choice label="Screen" name="orientation" options={ORIENTATIONS} />
        <Choice
          label="Look"
          name="theme"
          options={{
            ...THEMES,
            ...Object.fromEntries(ownThemes.map((folder) => [folder, folder])),
          }}
        />
        <label>
          <input
            type="checkbox"
            checked={settings.players}
            onChange={({ currentTarget }) => changeSettings({ players: currentTarget.checked })}
          />{" "}
          Players' edition
        </label>
      </div>
      <div ref={element} />
      {!version.value?.books.length && !report.value.errors.length && (
        <p class="pages-waiting">
          {isRefreshing.value
            ? status()
            : "Your pages will appear here, once there is a table or a note to print."}
        </p>
      )}
      <ProblemList />
    </section>
  );
}

function status(): string {
  if (pythonState.value === "loading")
    return "Getting ready. The first visit takes a little while.";
  if (isRefreshing.value) return "Updating…";
  return report.value.errors.length && version.value ? "These are the last good pages." : "";
}

function Choice({
  label,
  name,
  options,
}: {
  label: string;
  name: "paper" | "orientation" | "theme";
  options: Record<string, string>;
}) {
  const chosen = projectOnTrial.value!.settings[name];
  return (
    <label>
      {label}{" "}
      <select
        value={chosen}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.value })}
      >
        {Object.entries(chosen in options ? options : { ...options, [chosen]: chosen }).map(
          ([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ),
        )}
      </select>
    </label>
  );
}
