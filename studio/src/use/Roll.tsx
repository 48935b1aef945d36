import { useSignal } from "@preact/signals";
import { ask } from "../engine/python";
import { useAnswer } from "../engine/use_answer";
import { attempt } from "../shell/notices";
import type { Given } from "./Situation";

const MOST_KEPT = 20;

/** See using.py. */
interface Rolled {
  table: string;
  dice: string;
  total: number | null;
  result: string;
  details: [string, string][];
  behind: Rolled[];
}

export function Roll({ given }: { given: Given }) {
  const { value, refusal, isWaiting } = useAnswer<{ id: string; title: string; isRule: boolean }[]>(
    "using.rollables",
    {},
  );
  const rolls = useSignal<{ number: number; rolled: Rolled }[]>([]);

  const roll = (table: string) =>
    attempt(async () => {
      const rolled = await ask<Rolled>("using.roll", { table, given });
      rolls.value = [
        { number: (rolls.value[0]?.number ?? 0) + 1, rolled },
        ...rolls.value.slice(0, MOST_KEPT),
      ];
    });

  function rollRule(event: SubmitEvent) {
    event.preventDefault();
    void roll(`${new FormData(event.currentTarget as HTMLFormElement).get("rule")}`);
  }

  if (refusal) return <p class="problem error">{refusal}</p>;
  if (!value?.length)
    return (
      <p class="hint">
        {isWaiting
          ? "Finding the dice…"
          : "This project has nothing to roll. Add a roll table under Tables."}
      </p>
    );
  const rules = value.filter(({ isRule }) => isRule);
  return (
    <>
      <div class="row">
        {value.map(
          ({ id, title, isRule }) => !isRule && <button onClick={() => roll(id)}>{title}</button>,
        )}
        {rules.length > 0 && (
          <form class="row" onSubmit={rollRule}>
            <select name="rule" aria-label="A rule to roll">
              {rules.map(({ id, title }) => (
                <option value={id}>{title}</option>
              ))}
            </select>
            <button>Roll this rule</button>
          </form>
        )}
      </div>
      <div class="rolls" role="log" aria-label="Rolls, the latest first">
        {rolls.value.map(({ number, rolled }) => (
          <OneRoll key={number} rolled={rolled} />
        ))}
      </div>
    </>
  );
}

function OneRoll({ rolled: { table, dice, total, result, details, behind } }: { rolled: Rolled }) {
  return (
    <div class="roll">
      <p class="hint">{total === null ? table : `${table}, ${dice} = ${total}`}</p>
      <b>{result}</b>
      {details.map(([header, text]) => (
        <p>
          {header}: {text}
        </p>
      ))}
      {behind.map((each) => (
        <OneRoll rolled={each} />
      ))}
    </div>
  );
}
