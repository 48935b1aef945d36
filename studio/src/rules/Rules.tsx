// The tab Rules: all of a game that is neither a table nor a page.

import { outline } from "../engine/results";
import { Problems, TextField } from "../forms/fields";
import { Parts, partAtSpot } from "../forms/things";
import { partSubject } from "../ruleset/subjects";
import { problemsAt } from "../ruleset/things";
import { Examples } from "./Examples";
import { Formulas } from "./Formulas";
import { Inputs } from "./Inputs";
import { Rulings } from "./Rulings";
import { Travel } from "./Travel";
import "./rules.css";

const ABOUT = ["title", "subtitle", "credit", "licence"];

const PARTS = [
  { name: "Formulas", View: Formulas, sections: ["rules"] },
  { name: "Inputs", View: Inputs, sections: ["inputs"] },
  { name: "Turn and trip", View: Travel, sections: ["turn", "trip"] },
  { name: "Rulings", View: Rulings, sections: ["rulings"] },
  { name: "Known answers", View: Examples, sections: ["examples"] },
  { name: "The game", View: About, sections: ABOUT },
];
export const RULE_SECTIONS = PARTS.flatMap(({ sections }) => sections);

export function Rules() {
  const { View } = partAtSpot(PARTS);
  return (
    <div class="sheet form">
      <Parts label="Parts of the rules" parts={PARTS} />
      <View />
    </div>
  );
}

function About() {
  const of = partSubject([], false);
  const isHouseRules = Boolean(outline.value?.inherited.format);
  return (
    <>
      <TextField of={of} name="title" label="Title" />
      <TextField
        of={of}
        name="subtitle"
        label="Subtitle"
        usual={`${outline.value?.inherited.subtitle ?? ""}`}
      />
      <TextField of={of} name="credit" label="Credit: whose rules these are" lines={2} />
      <TextField of={of} name="licence" label="Licence: on what terms they are shared" lines={3} />
      {isHouseRules && (
        <p class="hint">
          The credit and licence of the game that you extend are printed after yours.
        </p>
      )}
      <Problems of={ABOUT.flatMap((key) => problemsAt([key]))} />
    </>
  );
}
