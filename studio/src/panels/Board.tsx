// Lists of blocks, between which they are moved. The last list holds those that are left out.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Choice, Select, labelOf } from "../forms/fields";
import { sameKey } from "../ruleset/yaml_data";
import { type Slot, drag } from "./dragging";

export interface List {
  name: string;
  ids: string[];
  /** Controls for its heading, and anything to show beneath its blocks. */
  head?: ComponentChildren;
  foot?: ComponentChildren;
}

interface Props {
  lists: List[];
  /** Every block that could be in a list. */
  blocks: Choice[];
  /** The name of the last list. */
  leftOut: string;
  onChange(lists: string[][]): void;
}

export function Board({ lists: chosen, blocks, leftOut, onChange }: Props) {
  const placed = chosen.flatMap(({ ids }) => ids);
  const others = blocks.map(([id]) => id).filter((id) => !placed.some((x) => sameKey(x, id)));
  const lists: List[] = [...chosen, { name: leftOut, ids: others }];
  const board = useRef<HTMLDivElement>(null);
  const [over, setOver] = useState<{ from: Slot; to: Slot }>();
  const [moved, setMoved] = useState<{ id: string; list: number; words: string }>();
  useLayoutEffect(() => {
    const grips = board.current!.querySelectorAll<HTMLElement>(
      `[data-list="${moved?.list}"] .grip`,
    );
    if (moved) grips[lists[moved.list].ids.findIndex((id) => sameKey(id, moved.id))]?.focus();
  }, [moved]);

  function move([from, at]: Slot, [list, place]: Slot) {
    const id = lists[from].ids[at];
    if (!lists[list] || (from === list && list === chosen.length)) return;
    const next = lists.map(({ ids }, each) =>
      each === from || each === list ? ids.filter((x) => !sameKey(x, id)) : ids,
    );
    next[list].splice(place, 0, id);
    onChange(next.slice(0, -1));
    const position =
      list < chosen.length ? `, ${next[list].indexOf(id) + 1} of ${next[list].length}` : "";
    setMoved({ id, list, words: `${labelOf(blocks, id)}: ${lists[list].name}${position}` });
  }

  function onKey(event: KeyboardEvent, [list, at]: Slot) {
    const isLeftOut = list === chosen.length;
    const to = {
      ArrowUp: at && !isLeftOut ? [list, at - 1] : [list - 1, Infinity],
      ArrowDown: at < lists[list].ids.length - 1 ? [list, at + 1] : [list + 1, 0],
      ArrowLeft: [list - 1, Infinity],
      ArrowRight: [list + 1, Infinity],
    }[event.key];
    if (!to) return;
    event.preventDefault();
    move([list, at], to as Slot);
  }

  function onPress(event: PointerEvent, from: Slot) {
    const target = event.target as Element;
    // A finger drags only by the grip, so that it can still scroll.
    if (event.button || target.closest("select")) return;
    if (event.pointerType === "touch" && !target.closest(".grip")) return;
    drag(
      event,
      target.closest("li")!,
      (to) => setOver(to && { from, to }),
      (to) => move(from, to),
    );
  }

  /** The place before which the line is drawn, counting the dragged block where it still is. */
  const lineAt = over && over.to[1] + +(over.from[0] === over.to[0] && over.from[1] <= over.to[1]);
  return (
    <div class="board" ref={board}>
      {lists.map(({ name, ids, head, foot }, list) => (
        <div
          key={list === chosen.length ? "left out" : list}
          role="group"
          aria-label={name}
          data-list={list}
          class={over?.to[0] === list ? "is-target" : undefined}
        >
          <div class="list-head">
            <h3>{name}</h3>
            {head}
          </div>
          <ul class={over?.to[0] === list && lineAt! >= ids.length ? "line-after" : undefined}>
            {ids.map((id, at) => (
              <li
                key={id}
                class={over?.to[0] === list && lineAt === at ? "line-before" : undefined}
                onPointerDown={(event) => onPress(event, [list, at])}
              >
                <button
                  class="grip"
                  aria-label={`Move ${labelOf(blocks, id)}`}
                  aria-describedby="board-keys"
                  onKeyDown={(event) => onKey(event, [list, at])}
                />
                <span>{labelOf(blocks, id)}</span>
                <Select
                  aria-label={`Where ${labelOf(blocks, id)} is`}
                  acts
                  value={`${list}`}
                  choices={lists.map((each, number) => [`${number}`, each.name])}
                  onChoose={(to) => move([list, at], [Number(to), Infinity])}
                />
              </li>
            ))}
          </ul>
          {!ids.length && <p class="hint">Drag blocks here.</p>}
          {foot}
        </div>
      ))}
      <p class="unseen" aria-live="polite">
        {moved?.words}
      </p>
    </div>
  );
}
