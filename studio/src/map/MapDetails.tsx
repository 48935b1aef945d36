// The keys of a map that are not painted.

import { outline } from "../engine/results";
import { type Thing, edit, namesOf, textOf } from "../ruleset/things";
import { type Data, dataAt, isKeys, sameKey, withData } from "../ruleset/yaml_data";
import type { MapView } from "./types";

function setKey({ id }: Thing, key: string, value: Data | undefined) {
  edit((draft) => draft.setKeys("maps", id, { [key]: value || undefined }), `map ${id} ${key}`);
}

export function MapDetails({ map, view }: { map: Thing; view: MapView }) {
  const secret = namesOf(map.keys.secret);
  const isWholly = secret.some((each) => /^(yes|true)$/i.test(each));
  const hidden = isWholly ? "map" : secret.some((each) => sameKey(each, "key")) ? "key" : "";

  function hide(what: string) {
    const others = secret.filter((each) => !/^(yes|no|true|false|key)$/i.test(each));
    const columns = what === "key" ? [...others, "Key"] : others;
    setKey(map, "secret", what === "map" ? "yes" : columns.length ? columns : "no");
  }

  return (
    <div class="row">
      <label>
        Name{" "}
        <input
          value={textOf(map.keys.title)}
          onInput={({ currentTarget }) => setKey(map, "title", currentTarget.value)}
        />
      </label>
      {!/^hex(es)?$/i.test(view.unit) && (
        <label>
          A hex is{" "}
          <input
            size={3}
            inputMode="decimal"
            value={textOf(map.keys.scale)}
            onInput={({ currentTarget }) => setKey(map, "scale", currentTarget.value)}
          />{" "}
          {view.unit} across
        </label>
      )}
      <label>
        Journeys start at{" "}
        <select
          value={view.start ?? ""}
          onChange={({ currentTarget }) => setKey(map, "start", currentTarget.value)}
        >
          <option value="">No one place</option>
          {view.places.map(({ hex, name }) => name && <option value={hex}>{name}</option>)}
        </select>
      </label>
      <label>
        Players see{" "}
        <select value={hidden} onChange={({ currentTarget }) => hide(currentTarget.value)}>
          <option value="">The map and its notes</option>
          <option value="key">The map, but not its notes</option>
          <option value="map">None of it</option>
        </select>
      </label>
      <button onClick={() => edit((draft) => draft.remove("maps", map))}>Remove this map</button>
    </div>
  );
}

/** What holds along a kind of path. */
export function PathInputs({ map, kind }: { map: Thing; kind: string }) {
  const written = dataAt(map.keys.paths, [kind]);
  const given = dataAt(written, ["given"]);
  const [now] = Object.entries(isKeys(given) ? given : {}).map((pair) => JSON.stringify(pair));
  const inputs =
    outline.value?.inputs.filter(({ isRolled, options }) => !isRolled && options.length <= 40) ??
    [];
  const offered = inputs.flatMap(({ id, options }) =>
    options.map((option) => JSON.stringify([id, option])),
  );

  function choose(pair: string) {
    const others = isKeys(written) ? written : written ? { along: written } : {};
    setKey(
      map,
      "paths",
      withData(map.keys.paths, [kind], {
        ...others,
        given: Object.fromEntries(pair ? [JSON.parse(pair)] : []),
      }),
    );
  }

  return (
    <label>
      Counts as{" "}
      <select value={now ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">Nothing: it is only drawn</option>
        {now && !offered.includes(now) && <option value={now}>{JSON.parse(now).join(": ")}</option>}
        {inputs.map(({ id, title, options }) => (
          <optgroup label={title}>
            {options.map((option) => (
              <option value={JSON.stringify([id, option])}>
                {id === outline.value?.legs ? option : `${title}: ${option}`}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
