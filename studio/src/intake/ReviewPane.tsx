// What was found in the brought files. It takes the place of the tabs until it is added or discarded.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { pythonState } from "../engine/python";
import { isRefreshing, report } from "../engine/results";
import { attempt } from "../shell/notices";
import { Bring } from "./Bring";
import { ExtraCard } from "./ExtraCard";
import { type Source, findings, isReading, readAgain, refusal } from "./findings";
import { GameChoice, MapCard } from "./MapCard";
import { Field, FileText, RemarkList, counted } from "./parts";
import { MOST_TABLES_SHOWN, accept, discard, hasTooManyToShow, proposal } from "./proposal";
import { type Review, changeReview, review } from "./review";
import { TableCard } from "./TableCard";

const TABLES_AT_ONCE = 30;

export function ReviewPane() {
  const { title, files, extras } = review.value!;
  const found = findings.value;
  const isEmpty = !files.size && !extras.length;
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    pane.current!.querySelector<HTMLElement>(isEmpty ? "textarea" : "h2")!.focus();
  }, [files.size, extras.length]);
  // The button that had the focus is gone.
  useEffect(() => () => void setTimeout(() => focusOn("[role=tab][aria-selected=true]")), []);

  return (
    <main class="work review" ref={pane} aria-busy={isReading.value}>
      <div class="sheet">
        <h2 tabIndex={-1}>{isEmpty ? "Add tables, a map or pictures" : "What was found"}</h2>
        {title !== undefined && (
          <label class="row">
            Your project's name
            <Field
              label="Your project's name"
              value={title}
              onDone={(title) => changeReview({ title })}
            />
          </label>
        )}
        {files.size > 0 && !found && !refusal.value && (
          <p class="empty" role="status">
            {pythonState.value === "loading"
              ? `${counted(files.size, "file")} will be read in a moment. The first visit takes a little while.`
              : `Reading ${counted(files.size, "file")}…`}
          </p>
        )}
        {refusal.value && (
          <p class="problem error" role="alert">
            {refusal.value} <button onClick={readAgain}>Try again</button>
          </p>
        )}
        {proposal.value instanceof Error && <p class="problem error">{proposal.value.message}</p>}
        {found?.unknown.map((path) => (
          <p key={path} class="problem warning">
            {path} is left out, as this kind of file is not read. If it has a table, copy the table
            and paste it below.
          </p>
        ))}
        {found && found.maps.length > 0 && <h3>{found.maps.map(({ path }) => path).join(", ")}</h3>}
        {found?.adoption && <GameChoice {...found.adoption} />}
        {found?.maps.map((map) => (
          <MapCard key={map.path} map={map} />
        ))}
        {found && <Sources sources={found.sources} hasMaps={found.maps.length > 0} />}
        {extras.length > 0 && files.size > 0 && <h3>Other files</h3>}
        {extras.map((extra, at) => (
          <ExtraCard key={at} {...{ extra, at }} />
        ))}
        {!isEmpty && <h3>Anything else?</h3>}
        <Bring isMain={isEmpty} />
      </div>
      <Footer isEmpty={isEmpty} />
    </main>
  );
}

const focusOn = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

function Sources({ sources, hasMaps }: { sources: Source[]; hasMaps: boolean }) {
  const most = useSignal(TABLES_AT_ONCE);
  const { tables: choices } = review.value!;
  const told = sources.filter(
    (x) => x.tables.length + x.errors.length + x.warnings.length || choices[x.path],
  );
  const count = told.reduce((sum, { tables }) => sum + tables.length, 0);
  const place = useFirstOrder();
  const hasBad = (source: Source) => [source, ...source.tables].some(({ errors }) => errors.length);
  let room = most.value;

  function skipAll(isSkipped: boolean) {
    const tables: Review["tables"] = {};
    for (const { path, tables: own } of told) {
      const skipped = own.map(({ key }) => [key, { ...choices[path]?.[key], isSkipped }]);
      tables[path] = { ...choices[path], ...Object.fromEntries(skipped) };
    }
    changeReview({ tables });
  }

  if (!told.length && !hasMaps && !findings.value!.unknown.length)
    return <p class="problem warning">There is no table and no map in these files.</p>;
  return (
    <>
      {count > 3 && (
        <div class="row">
          <span>{counted(count, "table")}. Any with a mistake come first.</span>
          <button onClick={() => skipAll(true)}>Skip all</button>
          <button onClick={() => skipAll(false)}>Take all</button>
        </div>
      )}
      {hasTooManyToShow.value && (
        <p class="hint">
          With over {MOST_TABLES_SHOWN} tables, the pages show them only once they are added.
        </p>
      )}
      {place(told, (source) => source.path, hasBad).map((source) => {
        if (room <= 0) return null;
        const { path, errors } = source;
        const tables = place(
          source.tables,
          (x) => `${path}\n${x.key}`,
          (x) => x.errors.length > 0,
        ).slice(0, room);
        room -= tables.length;
        const isOverruled = Object.values(choices[path] ?? {}).some(
          (said) => said.dice || said.columns || said.first_row,
        );
        return (
          <div key={path} class="brought-source">
            <div class="row">
              <h3>{path}</h3>
              {isOverruled && (
                <button
                  class="link"
                  onClick={() => changeReview({ tables: { ...choices, [path]: {} } })}
                >
                  Read it afresh
                </button>
              )}
            </div>
            <RemarkList path={path} of={source} />
            {errors.length > 0 && <FileText path={path} />}
            {tables.map((table) => (
              <TableCard key={table.key} {...{ source, table }} />
            ))}
          </div>
        );
      })}
      {room <= 0 && (count > most.value || !told.at(-1)!.tables.length) && (
        <button onClick={() => (most.value *= 3)}>Show more</button>
      )}
    </>
  );
}

/** Sorts with the bad things first, and then leaves each in its place, even once it is mended. */
function useFirstOrder() {
  const places = useRef(new Map<string, number>()).current;
  return <Thing,>(
    things: Thing[],
    key: (each: Thing) => string,
    isBad: (each: Thing) => boolean,
  ) => {
    for (const each of [...things.filter(isBad), ...things])
      if (!places.has(key(each))) places.set(key(each), places.size);
    return things.toSorted((a, b) => places.get(key(a))! - places.get(key(b))!);
  };
}

function Footer({ isEmpty }: { isEmpty: boolean }) {
  const { tables: choices, extras } = review.value!;
  const found = findings.value;
  const tables = (found?.sources ?? []).flatMap(({ path, tables }) =>
    tables.filter(({ key }) => !choices[path]?.[key]?.isSkipped),
  );
  const badCount = tables.filter(({ errors }) => errors.length).length;
  const countOf = (kind: string) => extras.filter((x) => x.kind === kind && !x.isSkipped).length;
  const counts = {
    table: tables.length - badCount,
    map: found?.maps.filter(({ proposal }) => proposal).length ?? 0,
    picture: countOf("picture"),
    look: countOf("look"),
    file: countOf("copy"),
  };
  const things = Object.entries(counts).flatMap(([kind, count]) =>
    count ? counted(count, kind) : [],
  );
  const unreadCount = [...(found?.sources ?? []), ...(found?.maps ?? [])].filter(
    ({ errors }) => errors.length,
  ).length;
  const isUnsound = things.length > 0 && !isRefreshing.value && report.value.errors.length > 0;
  const isBlocked = refusal.value !== "" || proposal.value instanceof Error;
  return (
    <div class="review-footer row">
      {!isEmpty && (
        <button
          class="primary"
          disabled={!things.length || isBlocked}
          onClick={() => attempt(accept)}
        >
          {`Add ${new Intl.ListFormat("en-GB").format(things)}`.trim()}
        </button>
      )}
      <button onClick={() => attempt(discard)}>{isEmpty ? "Back" : "Discard"}</button>
      <span class="hint" role="status">
        {badCount > 0 && `${counted(badCount, "table")} with a mistake will be left out. `}
        {unreadCount > 0 && `${counted(unreadCount, "file")} cannot be read in full. `}
        {isUnsound && <b>The game would then have the mistake that is shown over the pages.</b>}
      </span>
    </div>
  );
}
