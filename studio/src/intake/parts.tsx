// What the cards of the review share.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Problem } from "../engine/messages";
import { problemText } from "../engine/python";
import type { Clash, Remarks } from "./findings";
import { type Choice, changeReview, chooseForTable, review } from "./review";

const MOST_REMARKS = 12;
/** How a message offers another reading on the command line. */
const OPTION = /--(dice|columns|first-row) ([\p{L}\p{N}_]+)=([^\s,]*[^\s,.])/u;

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** It keeps what is typed, whatever else is drawn meanwhile, and tells of it once it is left. */
export function Field(props: {
  label: string;
  value: string;
  class?: string;
  onDone(text: string): void;
}) {
  const text = useSignal(props.value);
  useEffect(() => void (text.value = props.value), [props.value]);
  return (
    <input
      class={props.class}
      aria-label={props.label}
      autocomplete="off"
      data-own-undo
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      onChange={({ currentTarget }) => props.onDone(currentTarget.value)}
    />
  );
}

export function Menu(props: {
  label: string;
  value: string;
  options: [string, string][];
  onChoose(value: string): void;
}) {
  const id = useId();
  return (
    <span class="brought-menu">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) => props.onChoose(currentTarget.value)}
      >
        {props.options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </span>
  );
}

interface CardProps {
  title: string;
  about: string;
  said: Choice;
  choose(choice: Choice): void;
  hasFixedTitle?: boolean;
  isBad?: boolean;
  clash?: Clash;
  children?: ComponentChildren;
}

export function Card({ title, about, said, choose, clash, children, ...rest }: CardProps) {
  const group = useId();
  const state = said.isSkipped ? "is-skipped" : rest.isBad ? "is-bad" : "";
  return (
    <div class={`brought-card ${state}`} role="group" aria-label={title}>
      <div class="brought-head">
        {rest.hasFixedTitle || said.isSkipped ? (
          <b class="brought-title">{title}</b>
        ) : (
          <Field
            class="brought-title"
            label="Title"
            value={title}
            onDone={(title) => choose({ title })}
          />
        )}
        <span class="hint">{said.isSkipped ? "Skipped" : about}</span>
        <button onClick={() => choose({ isSkipped: !said.isSkipped })}>
          {said.isSkipped ? "Take it" : "Skip"}
        </button>
      </div>
      {clash && !said.isSkipped && (
        <div class="brought-clash row" role="radiogroup" aria-labelledby={group}>
          <span id={group}>
            This game has “{clash.title}” already{clash.canReplace ? "." : ", so both are kept."}
          </span>
          {clash.canReplace &&
            [false, true].map((replaces) => (
              <label key={replaces}>
                <input
                  type="radio"
                  name={group}
                  checked={replaces === Boolean(said.replaces)}
                  onChange={() => choose({ replaces })}
                />{" "}
                {replaces ? "Replace it" : "Keep both"}
              </label>
            ))}
        </div>
      )}
      {!said.isSkipped && children}
    </div>
  );
}

/** In the words of `check`, with a button wherever those offer another reading. */
export function RemarkList({ path, of }: { path: string; of: Remarks }) {
  const lines = (problems: Problem[], kind: string) => [
    ...problems.slice(0, MOST_REMARKS).map((problem) => (
      <p key={problemText(problem)} class={`problem ${kind}`}>
        {withButtons(path, placeOf(problem, path) + problem.message)}
      </p>
    )),
    problems.length > MOST_REMARKS && (
      <p class="hint">And {counted(problems.length - MOST_REMARKS, `more ${kind}`)}.</p>
    ),
  ];
  return (
    <>
      {lines(of.errors, "error")}
      {lines(of.warnings, "warning")}
    </>
  );
}

/** The file is named above, so only a sheet's name and the line are given. */
function placeOf({ file, line }: Problem, path: string): string {
  const sheet = file.replace(path, "").replace(/^ \[(.*)\]$|^\//, "$1");
  const place = [sheet, line ? `${sheet ? "line" : "Line"} ${line}` : ""].filter(Boolean);
  return place.length ? `${place.join(", ")}: ` : "";
}

function withButtons(path: string, message: string): ComponentChildren {
  const found = OPTION.exec(message);
  if (!found) return message;
  const [whole, flag, key, value] = found;
  const words: Record<string, string> = {
    none: "No dice",
    separate: "A table for each column",
    together: "All columns together",
    header: "First row as a header",
    result: "First row as a result",
  };
  return [
    message.slice(0, found.index),
    value === "DICE" ? (
      "the Dice menu"
    ) : (
      <button onClick={() => chooseForTable(path, key, { [flag.replace("-", "_")]: value })}>
        {words[value] ?? value}
      </button>
    ),
    withButtons(path, message.slice(found.index + whole.length)),
  ];
}

/** For a mistake that keeps a file's cells or hexes from being found at all. */
export function FileText({ path }: { path: string }) {
  const { files } = review.value!;
  const [text, draft] = [files.get(path), useSignal<string | null>(null)];
  if (typeof text !== "string") return null;
  if (draft.value === null)
    return <button onClick={() => (draft.value = text)}>Mend the file's text</button>;
  return (
    <>
      <textarea
        class="brought-text"
        aria-label={`The text of ${path}`}
        rows={10}
        spellcheck={false}
        data-own-undo
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      <button onClick={() => changeReview({ files: new Map(files).set(path, draft.value!) })}>
        Read it again
      </button>
    </>
  );
}
