// A table, edited as in a spreadsheet. Only the rows in view are drawn.
// One text field lies over the active cell and keeps the focus, so that typing, pasting and a
// tablet's keyboard all work as they do in any field.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Marked } from "../ruleset/things";
import { type Cell, cellsIn, fill, put, widthOf } from "./changes";
import { copiedHtml, copiedText, pastedCells } from "./clipboard";
import { type Table, tidied } from "./pipe_text";
import { type Selection, afterKey, only, rangeOf, within } from "./selection";
import { SheetButtons } from "./SheetButtons";

/** In rem, as in tables.css. */
const [ROW_HEIGHT, NUMBERS_WIDTH] = [2, 3];
const ROWS_DRAWN = 60;

interface Props {
  label: string;
  table: Table;
  onChange(table: Table): void;
  /** By row. */
  problems: Map<number, Marked[]>;
  /** A row to go to. Each new object is a new request. */
  wanted?: { row: number };
}

/** After "typing", the arrow keys leave the cell. In "amending" they move within its text. */
type Mode = "moving" | "typing" | "amending";

function columnWidths({ rows }: Table): number[] {
  return rows[0].cells.map((_, at) => {
    const longest = rows.reduce((most, { cells }) => Math.max(most, cells[at].length), 0);
    return Math.min(Math.max(1.5 + longest * 0.48, at ? 5 : 4.5), 24);
  });
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export function Spreadsheet({ label, table, onChange, problems, wanted }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [, redraw] = useState({});
  // Keys may come faster than the page is drawn, so the handlers work on this.
  const now = useRef({
    table,
    selection: only({ row: 1, column: 0 }),
    mode: "moving" as Mode,
    isDragging: false,
    letsTabLeave: false,
  }).current;
  now.table = table;
  const lastCell = (): Cell => ({ row: now.table.rows.length, column: widthOf(now.table) - 1 });
  now.selection = within(now.selection, lastCell());
  const [firstDrawn, setFirstDrawn] = useState(1);
  const widths = useMemo(() => columnWidths(table), [table]);
  const leftOf = (column: number) => NUMBERS_WIDTH + sum(widths.slice(0, column));
  const textAt = ({ row, column }: Cell) => now.table.rows[row]?.cells[column] ?? "";

  /** The field holds the cell's text, all selected, so that typing replaces it. */
  function readyField() {
    if (now.mode !== "moving") return;
    field.current!.value = textAt(now.selection.active);
    if (document.activeElement === field.current) field.current!.setSelectionRange(0, 1e9);
  }
  useLayoutEffect(readyField);

  function change(next: Table) {
    now.table = next;
    onChange(next);
  }

  function setMode(mode: Mode) {
    now.mode = mode;
    readyField();
    redraw({});
  }

  function commit() {
    if (now.mode === "moving") return;
    const [{ active }, typed] = [now.selection, tidied(field.current!.value)];
    if (typed !== textAt(active)) change(put(now.table, active, [[typed]]));
    setMode("moving");
  }

  const toReveal = useRef<Cell | null>(null);
  function select(selection: Selection, reveals: "active" | "end" | null = "end") {
    commit();
    now.selection = within(selection, lastCell());
    toReveal.current = reveals && now.selection[reveals];
    setMode("moving");
  }

  useLayoutEffect(() => {
    if (!toReveal.current) return;
    const [{ row, column }, view, unit] = [toReveal.current, scroller.current!, rem()];
    toReveal.current = null;
    const held = (at: number, least: number, most: number) => Math.min(Math.max(at, least), most);
    const [height, left] = [ROW_HEIGHT * unit, leftOf(column) * unit];
    const right = left + widths[column] * unit;
    view.scrollTop = held(
      view.scrollTop,
      (row + 1) * height - view.clientHeight,
      (row - 1) * height,
    );
    view.scrollLeft = held(view.scrollLeft, right - view.clientWidth, left - NUMBERS_WIDTH * unit);
  });

  const focus = () => field.current!.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!wanted) return;
    select(only({ row: wanted.row, column: now.selection.active.column }));
    focus();
  }, [wanted]);
  // A page that is hidden may never be shown again, so what is being typed is kept then.
  const latestCommit = useRef(commit);
  latestCommit.current = commit;
  useLayoutEffect(() => {
    const [stopDragging, keep] = [() => (now.isDragging = false), () => latestCommit.current()];
    addEventListener("mouseup", stopDragging);
    document.addEventListener("visibilitychange", keep);
    return () => {
      removeEventListener("mouseup", stopDragging);
      document.removeEventListener("visibilitychange", keep);
    };
  }, []);

  function amend() {
    field.current!.setSelectionRange(1e9, 1e9);
    setMode("amending");
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.isComposing || event.altKey || key === "Shift") return;
    const leaves = key === "Tab" && now.letsTabLeave;
    now.letsTabLeave = key === "Escape";
    if (leaves) return;
    const movesText =
      now.mode === "amending"
        ? key !== "Enter" && key !== "Tab"
        : now.mode === "typing" && !/^(Enter|Tab|Arrow)/.test(key);
    const next = movesText ? undefined : afterKey(now.selection, event, lastCell());
    if (next) select(next, key.toLowerCase() === "a" ? null : "end");
    else if (key === "Escape") setMode("moving");
    else if (key === "F2") amend();
    else if (now.mode === "moving" && (key === "Delete" || key === "Backspace")) clear();
    else return;
    event.preventDefault();
  }

  function clear() {
    change(fill(now.table, rangeOf(now.selection), ""));
    readyField();
  }

  function onCopy(event: ClipboardEvent) {
    if (now.mode !== "moving") return;
    event.preventDefault();
    const cells = cellsIn(now.table, rangeOf(now.selection));
    event.clipboardData!.setData("text/plain", copiedText(cells));
    event.clipboardData!.setData("text/html", copiedHtml(cells));
    if (event.type === "cut") clear();
  }

  function onPaste(event: ClipboardEvent) {
    // A spreadsheet also offers a picture of the cells, which is no file to add to the project.
    event.stopPropagation();
    const text = event.clipboardData!.getData("text/plain");
    const cells = pastedCells(text);
    const isOneCell = cells.length === 1 && cells[0].length === 1;
    if (now.mode !== "moving" && (isOneCell || now.mode === "amending")) return;
    event.preventDefault();
    if (!text) return;
    now.mode = "moving";
    const range = rangeOf(now.selection);
    const active = { row: range.top, column: range.left };
    change(isOneCell ? fill(now.table, range, cells[0][0]) : put(now.table, active, cells));
    const end = { row: active.row + cells.length - 1, column: active.column + cells[0].length - 1 };
    select(isOneCell ? now.selection : { active, end }, "active");
  }

  /** A row's number stands for the whole row. */
  function onMouse(event: MouseEvent) {
    const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
    const isPress = event.type === "mousedown";
    if (!cell?.parentElement!.ariaRowIndex || !(isPress ? event.button === 0 : now.isDragging))
      return;
    event.preventDefault();
    const row = Number(cell.parentElement!.ariaRowIndex) - 1;
    const at = { row, column: cell.cellIndex - 1 };
    const { active, end } = now.selection;
    const isAgain =
      `${[active.row, active.column, end.row, end.column]}` ===
      `${[row, at.column, row, at.column]}`;
    const hadFocus = document.activeElement === field.current;
    now.isDragging = true;
    const corner = at.column < 0 ? { row, column: lastCell().column } : at;
    select(
      { active: isPress && !event.shiftKey ? at : active, end: corner },
      at.column < 0 ? null : "end",
    );
    focus();
    if (isPress && isAgain && hadFocus) amend();
  }

  const { active } = now.selection;
  const range = rangeOf(now.selection);
  const count = table.rows.length + 1;
  const first = Math.max(1, Math.min(firstDrawn, count - ROWS_DRAWN));
  const drawn = Array.from({ length: Math.min(ROWS_DRAWN, count - first) }, (_, at) => first + at);
  const place = `${active.row ? table.rows[0].cells[active.column] : `Column ${active.column + 1}`}, ${
    active.row === 0 ? "header" : active.row === count - 1 ? "new row" : `row ${active.row}`
  }`;

  function drawRow(row: number) {
    const Tag = row ? "td" : "th";
    const own = problems.get(row) ?? [];
    const isSelected = range.top <= row && row <= range.bottom;
    const mark = own.some(({ isError }) => isError) ? "error" : own.length ? "warning" : "";
    return (
      <tr
        key={row}
        aria-rowindex={row + 1}
        class={mark}
        title={own.map((x) => x.message).join("\n") || undefined}
      >
        <th scope={row ? "row" : "col"}>
          {mark && <b aria-label={mark}>! </b>}
          {row === 0 ? <span class="unseen">Row</span> : row === count - 1 ? "+" : row}
        </th>
        {widths.map((_, column) => (
          <Tag
            class={
              isSelected && range.left <= column && column <= range.right ? "selected" : undefined
            }
          >
            {textAt({ row, column }) || (!row && <span class="unseen">No header</span>)}
          </Tag>
        ))}
      </tr>
    );
  }
  const gap = (rows: number) =>
    rows > 0 && <tr aria-hidden="true" style={{ height: `${rows * ROW_HEIGHT}rem` }} />;

  return (
    <>
      <SheetButtons
        table={table}
        selection={now.selection}
        onAct={(next, selection, isClick) => {
          change(next);
          select(selection, "active");
          if (isClick) focus();
        }}
      />
      <div
        class="spreadsheet"
        ref={scroller}
        onScroll={({ currentTarget }) =>
          setFirstDrawn(Math.floor(currentTarget.scrollTop / rem() / ROW_HEIGHT / 8) * 8 - 8)
        }
      >
        <table
          aria-label={label}
          aria-rowcount={count}
          style={{ width: `${leftOf(widths.length)}rem` }}
          onMouseDown={onMouse}
          onMouseOver={onMouse}
        >
          <colgroup>
            {[NUMBERS_WIDTH, ...widths].map((width) => (
              <col style={{ width: `${width}rem` }} />
            ))}
          </colgroup>
          <thead>{drawRow(0)}</thead>
          <tbody>
            {gap(first - 1)}
            {drawn.map(drawRow)}
            {gap(count - first - drawn.length)}
          </tbody>
        </table>
        <textarea
          ref={field}
          class={`${now.mode} ${active.row ? "" : "in-header"}`}
          rows={1}
          aria-label={`Cell: ${place}`}
          aria-describedby="spreadsheet-keys"
          autocapitalize="off"
          spellcheck={now.mode !== "moving"}
          data-own-undo={now.mode === "moving" ? undefined : ""}
          style={{
            top: `${active.row * ROW_HEIGHT}rem`,
            left: `${leftOf(active.column)}rem`,
            minWidth: `${widths[active.column]}rem`,
          }}
          onKeyDown={onKeyDown}
          onInput={() => {
            if (now.mode !== "moving") return;
            now.selection = { ...now.selection, end: now.selection.active };
            toReveal.current = now.selection.active;
            setMode("typing");
          }}
          onFocus={readyField}
          onBlur={commit}
          onCopy={onCopy}
          onCut={onCopy}
          onPaste={onPaste}
        />
      </div>
      <p class="unseen" aria-live="polite">
        {place}: {textAt(active) || "empty"}. {problems.get(active.row)?.[0].message}
      </p>
    </>
  );
}
