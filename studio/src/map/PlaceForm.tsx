// What stands in one hex. Each field is saved as it is left.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "./painting";
import { type MapView, type Place, isOnMap } from "./types";

export function PlaceForm({
  mapId,
  view,
  hex,
  onDone,
}: {
  mapId: string;
  view: MapView;
  hex: string;
  onDone(): void;
}) {
  const form = useRef<HTMLFormElement>(null);
  const here = view.places.filter((each) => each.hex === hex);
  const painted = here.length ? here : [{ hex, name: "", kind: "", key: "", isSecret: false }];
  const places = useSignal(painted);
  const unanswered = useRef(0);

  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  // An undo shows here too, but a picture that lags behind the typing must not take the words back.
  useEffect(() => {
    if (!unanswered.current && !form.current?.contains(document.activeElement))
      places.value = painted;
  }, [view]);

  async function save(next: Place[]) {
    unanswered.current++;
    await paint(mapId, "set_places", { address: hex, places: next });
    unanswered.current--;
  }

  function change(at: number, changes: Partial<Place>) {
    places.value = places.value.with(at, { ...places.value[at], ...changes });
  }

  function close(event: Event) {
    event.preventDefault();
    document.querySelector<HTMLElement>(".map-desk")?.focus();
    onDone();
  }

  function clear(event: Event) {
    void save([]);
    close(event);
  }

  if (!isOnMap(view, hex))
    return (
      <p class="place-form hint">Hex {hex} is not on the map. Paint some terrain there first.</p>
    );
  return (
    <form
      ref={form}
      class="place-form"
      aria-label={`Hex ${hex}`}
      data-own-undo
      onChange={() => save(places.value)}
      onSubmit={close}
    >
      {places.value.map(({ name, kind, key, isSecret }, at) => (
        <div class="row">
          <label>
            Place in {hex}{" "}
            <input
              value={name}
              onInput={({ currentTarget }) => change(at, { name: currentTarget.value })}
            />
          </label>
          <label>
            Symbol{" "}
            <select
              value={kind}
              onInput={({ currentTarget }) => change(at, { kind: currentTarget.value })}
            >
              <option value="">A dot</option>
              {view.kinds.map((each) => (
                <option value={each}>
                  {each[0].toUpperCase() + each.slice(1).replace("-", " ")}
                </option>
              ))}
            </select>
          </label>
          <label>
            <input
              type="checkbox"
              checked={isSecret}
              onInput={({ currentTarget }) => change(at, { isSecret: currentTarget.checked })}
            />{" "}
            Hidden from players
          </label>
          <label class="place-key">
            Notes{" "}
            <input
              value={key}
              onInput={({ currentTarget }) => change(at, { key: currentTarget.value })}
            />
          </label>
        </div>
      ))}
      <div class="row">
        <button class="primary">Done</button>
        <button type="button" onClick={clear}>
          Clear this hex
        </button>
      </div>
    </form>
  );
}
