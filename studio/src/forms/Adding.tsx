// A button that opens a small form, in which something new is named.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field } from "./fields";

export interface Kind {
  /** As in "Add a roll table". */
  name: string;
  /** A title to show as an example. */
  example: string;
  /** More fields, whose values `add` gets by their names. */
  fields?: ComponentChildren;
  add(title: string, more: Record<string, string>): unknown;
}

export function Adding({ kinds }: { kinds: Kind[] }) {
  const [open, setOpen] = useState("");
  const row = useRef<HTMLDivElement>(null);
  const kind = kinds.find(({ name }) => name === open);
  function close() {
    // What was added may have taken the focus already.
    if (document.activeElement?.closest(".new-thing"))
      row.current?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    setOpen("");
  }
  return (
    <>
      <div class="row" ref={row}>
        {kinds.map(({ name }) => (
          <button aria-expanded={name === open} onClick={() => setOpen(name === open ? "" : name)}>
            Add {name}
          </button>
        ))}
      </div>
      {kind && <NewThing key={open} kind={kind} close={close} />}
    </>
  );
}

function NewThing({ kind, close }: { kind: Kind; close(): void }) {
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => form.current!.querySelector("input")!.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    const { title, ...more } = Object.fromEntries(new FormData(form.current!)) as Record<
      string,
      string
    >;
    setBusy(true);
    try {
      await kind.add(title.trim(), more);
      close();
    } catch (error) {
      setRefusal((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <form
      class="fields new-thing"
      ref={form}
      aria-label={`Add ${kind.name}`}
      data-own-undo
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <Field label="Title">
        <input
          name="title"
          required
          pattern=".*\S.*"
          autocomplete="off"
          placeholder={kind.example}
        />
      </Field>
      {kind.fields}
      <div class="row wide">
        <button class="primary">{isBusy ? "Adding…" : "Add"}</button>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
      {refusal && (
        <p class="problem error wide" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
