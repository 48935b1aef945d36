// What `check` says. Each line leads to where it can be mended.

import type { Problem } from "../engine/messages";
import { problemText } from "../engine/python";
import { report } from "../engine/results";
import { project, rulesetText } from "../project/current";
import { RULESET } from "../project/types";
import { own } from "../ruleset/things";
import { pathAt } from "../ruleset/yaml_edits";
import { type Spot, goTo, spot } from "./navigation";
import { TABS } from "./tabs";

export function ProblemList() {
  const { errors, warnings } = report.value;
  return (
    <div class="problem-list">
      <div role="status">
        {errors.length > 0 && (
          <div class="problem error">
            <b>Mend this to update the pages</b>
            <Lines problems={errors} />
          </div>
        )}
      </div>
      {warnings.length > 0 && (
        <details class="problem warning">
          <summary>{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</summary>
          <Lines problems={warnings} />
        </details>
      )}
    </div>
  );
}

function Lines({ problems }: { problems: Problem[] }) {
  return (
    <ul tabIndex={0}>
      {problems.slice(0, 200).map((problem) => (
        <li key={problemText(problem)}>
          {typeof project.value!.files.get(problem.file) === "string" ? (
            <button class="link" onClick={() => goTo(spotOf(problem))}>
              {problemText(problem)}
            </button>
          ) : (
            problemText(problem)
          )}
        </li>
      ))}
    </ul>
  );
}

/** The form that edits that line, unless the user is working in the text. */
function spotOf({ file, line }: Problem): Spot {
  const [section, id] =
    file === RULESET && own.peek() && line ? pathAt(rulesetText.peek(), line) : [];
  const tab =
    spot.peek().tab !== "Text" &&
    TABS.find(({ sections }) => sections?.includes(section?.toLowerCase()));
  return tab
    ? { tab: tab.name, section: section.toLowerCase(), id, line }
    : { tab: "Text", id: file, line };
}
