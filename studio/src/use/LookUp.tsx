import { useAnswer } from "../engine/use_answer";
import { namesOf, valueAt } from "../ruleset/things";
import { sameKey } from "../ruleset/yaml_data";
import type { Given } from "./Situation";

/** See using.py. */
interface Found {
  id: string;
  title: string;
  shown: string;
  working: string[];
  rulings: string[];
}

export function LookUp({ given }: { given: Given }) {
  const { value: rules, refusal, isWaiting } = useAnswer<Found[]>("using.lookup", { given });
  if (refusal) return <p class="problem error">{refusal}</p>;
  if (!rules?.length)
    return (
      <p class="hint">
        {isWaiting
          ? "Working it out…"
          : "This project has no rules to look up. Add one under Rules."}
      </p>
    );
  const results = namesOf(valueAt(["turn", "show"])).flatMap((name) =>
    rules.filter(({ id }) => sameKey(id, name)),
  );
  const others = rules.filter((each) => !results.includes(each));
  return (
    <div aria-busy={isWaiting}>
      <p class="hint">Open an answer to see its working.</p>
      <Answers rules={results} />
      {results.length > 0 && others.length > 0 && <h2>Other rules</h2>}
      <Answers rules={others} />
    </div>
  );
}

function Answers({ rules }: { rules: Found[] }) {
  return (
    <div class="answers">
      {rules.map(({ id, title, shown, working, rulings }) => (
        <details key={id}>
          <summary>
            <span>{title}</span> <b>{shown}</b>
          </summary>
          {working.map((line) => (
            <p>{line}</p>
          ))}
          {rulings.map((ruling) => (
            <p class="hint">Ruling: {ruling}</p>
          ))}
        </details>
      ))}
    </div>
  );
}
