// A brought map: the game that times it, and what its words and paths mean in that game.

import { GAMES } from "../project/games";
import type { Findings, FoundMap, MapProposal } from "./findings";
import { Card, Field, FileText, Menu, RemarkList, counted } from "./parts";
import { IMPASSABLE, asWords, chosenFor } from "./proposal";
import { type MapChoice, changeReview, chooseForMap, review } from "./review";

export function GameChoice({ error, renamed }: NonNullable<Findings["adoption"]>) {
  const { game, maps } = review.value!;
  const games = GAMES.filter(({ isGame }) => isGame);
  // Another game may count in other units.
  const withoutScales = Object.entries(maps).map(([path, said]) => [path, { ...said, scale: "" }]);
  return (
    <div class="brought-card">
      <Menu
        label="Under which game's rules is travel on the map timed?"
        value={game}
        options={games.map(({ name, title }) => [name, title])}
        onChoose={(game) => changeReview({ game, maps: Object.fromEntries(withoutScales) })}
      />
      <p class="hint">
        {games.find(({ name }) => name === game)!.subtitle}. Its tables join yours, and you can
        change any of them.
        {renamed.length > 0 &&
          ` It has its own ${renamed.map(({ old }) => asWords(old)).join(", ")}, and yours ${renamed.length > 1 ? "are" : "is"} kept too.`}
      </p>
      {error && <p class="problem error">{asWords(error)}</p>}
    </div>
  );
}

export function MapCard({ map }: { map: FoundMap }) {
  const said = review.value!.maps[map.path] ?? {};
  const choose = (choice: MapChoice) => chooseForMap(map.path, choice);
  const about = map.proposal
    ? `A map of ${counted(map.proposal.hexCount, "hex", "hexes")}`
    : "A map";
  const isBad = map.errors.length > 0;
  return (
    <Card {...{ title: map.plainTitle, about, said, choose, isBad, clash: map.clash }}>
      <RemarkList path={map.path} of={map} />
      {isBad && <FileText path={map.path} />}
      {map.proposal && <Meanings proposal={map.proposal} {...{ said, choose }} />}
    </Card>
  );
}

interface Props {
  proposal: MapProposal;
  said: MapChoice;
  choose(choice: MapChoice): void;
}

const Guess = () => <span class="tag is-guess">A guess</span>;

function Meanings({ proposal, said, choose }: Props) {
  const { legend, paths, scale } = chosenFor(proposal, said);
  const guessed = new Set(proposal.legend.filter((x) => x.isGuess).map(({ words }) => words));
  const toReview = legend.toSorted(
    (a, b) => +guessed.has(b.words) - +guessed.has(a.words) || b.hexCount - a.hexCount,
  );
  const terrains = proposal.terrains.map((each): [string, string] => [each, each]);
  const effects = proposal.inputs.flatMap(({ id, title, options }) =>
    options.map((value): [string, string] => [JSON.stringify([id, value]), `${title}: ${value}`]),
  );
  return (
    <div class="brought-meanings">
      {legend.length > 0 && <h4>What the map's words mean in this game</h4>}
      {toReview.map(({ words, terrain, hexCount, isGuess }) => (
        <div key={words}>
          <Menu
            label={words === "otherwise" ? "Any other hex" : words}
            value={terrain}
            options={[...terrains, [IMPASSABLE, "Cannot be entered"]]}
            onChoose={(chosen) => choose({ legend: { ...said.legend, [words]: chosen } })}
          />
          <span class="hint">
            {counted(hexCount, "hex", "hexes")} {isGuess && <Guess />}
          </span>
        </div>
      ))}
      {paths.length > 0 && <h4>What holds along its paths</h4>}
      {paths.map(({ kind, given }) => (
        <div key={kind}>
          <Menu
            label={kind}
            value={JSON.stringify(given)}
            options={[["null", "Nothing: it is only drawn"], ...effects]}
            onChoose={(chosen) => choose({ paths: { ...said.paths, [kind]: JSON.parse(chosen) } })}
          />
          <span />
        </div>
      ))}
      {scale && (
        <>
          <h4>Its scale</h4>
          <div>
            <span>A hex is</span>
            <span>
              <Field
                class="brought-short"
                label={`How many ${proposal.unit || "units"} a hex is across`}
                value={scale}
                onDone={(scale) => choose({ scale: scale.trim() })}
              />{" "}
              {proposal.unit || "units"} across
            </span>
            <span>{!said.scale && <Guess />}</span>
          </div>
        </>
      )}
    </div>
  );
}
