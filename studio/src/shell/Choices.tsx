// A row of choices, of which one is on. They are radio buttons, so the arrow keys move among them.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  names: readonly string[];
  chosen: string;
  onChoose(name: string): void;
  draw?(name: string): ComponentChildren;
}

export function Choices({ label, names, chosen, onChoose, draw }: Props) {
  const group = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {names.map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={name === chosen}
            onChange={() => onChoose(name)}
          />
          {draw?.(name) ?? name}
        </label>
      ))}
    </div>
  );
}
