// The value of each input.

import { outline } from "../engine/results";

/** By the input's id. One that is left out has its default, or is rolled. */
export type Given = Record<string, string>;

export function stillOffered(given: Given): Given {
  const inputs = outline.value?.inputs ?? [];
  return Object.fromEntries(
    Object.entries(given).filter(([id, value]) =>
      inputs.some((each) => each.id === id && each.options.includes(value)),
    ),
  );
}

export function Situation({
  job,
  given,
  onChange,
}: {
  job: string;
  given: Given;
  onChange(given: Given): void;
}) {
  const { inputs = [], rules = [], legs = "" } = outline.value ?? {};
  const isLookUp = job === "Look up";
  const read = new Set(rules.flatMap(({ reads }) => reads));
  const asked = inputs.filter(
    ({ id, isRolled }) =>
      (read.has(id.toLowerCase()) || !(isLookUp || isRolled)) &&
      !(job === "Plan a route" && id === legs),
  );
  if (!asked.length) return null;
  const summary = asked
    .filter(({ id }) => id in given)
    .map(({ id, title }) => `${title}: ${given[id]}`);
  return (
    <details class="situation" open={isLookUp}>
      <summary>
        The situation <span class="hint">{summary.join(" · ")}</span>
      </summary>
      <div>
        {asked.map(({ id, title, options, default: usual, isRolled }) => (
          <label key={id}>
            {title}
            <select
              value={given[id] ?? ""}
              onChange={({ currentTarget }) => onChange({ ...given, [id]: currentTarget.value })}
            >
              <option value="">{isRolled && !isLookUp ? "Rolled" : `${usual} (usual)`}</option>
              {options.map((option) => (
                <option value={option}>{option}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </details>
  );
}
