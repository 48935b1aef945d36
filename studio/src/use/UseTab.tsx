// The game at the table: looking up, rolling, and planning a route.

import "./use.css";

import { useSignal } from "@preact/signals";
import { thingsIn } from "../ruleset/things";
import { Choices } from "../shell/Choices";
import { goTo, spot } from "../shell/navigation";
import { LookUp } from "./LookUp";
import { Roll } from "./Roll";
import { Route } from "./Route";
import { type Given, Situation, stillOffered } from "./Situation";

const JOBS = ["Look up", "Roll", "Plan a route"];

export function UseTab() {
  const chosen = useSignal<Given>({});
  const given = stillOffered(chosen.value);
  const job = JOBS.includes(spot.value.id ?? "") ? spot.value.id! : JOBS[0];
  const maps = thingsIn("maps");
  return (
    <div class="sheet use">
      <Choices
        label="What to do"
        names={JOBS}
        chosen={job}
        onChoose={(id) => goTo({ tab: "Use", id })}
      />
      <Situation key={job} job={job} given={given} onChange={(next) => (chosen.value = next)} />
      {job === "Look up" && <LookUp given={given} />}
      {job === "Roll" && <Roll given={given} />}
      {job === "Plan a route" &&
        (maps.length ? (
          <Route maps={maps} given={given} />
        ) : (
          <p class="hint">
            This project has no map yet.{" "}
            <button onClick={() => goTo({ tab: "Map" })}>Add a map</button>
          </p>
        ))}
    </div>
  );
}
