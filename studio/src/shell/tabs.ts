// The tabs of the workbench, in order.

import type { FunctionComponent } from "preact";
import { Downloads } from "../downloads/Downloads";
import { Grids } from "../grids/Grids";
import { MapTab } from "../map/MapTab";
import { Panels } from "../panels/Panels";
import { RULE_SECTIONS, Rules } from "../rules/Rules";
import { Tables } from "../tables/Tables";
import { TextView } from "../text/TextView";
import { UseTab } from "../use/UseTab";

export interface Tab {
  name: string;
  View: FunctionComponent;
  /** The top-level keys of the ruleset that it edits. A mistake in one of them is shown here. */
  sections?: string[];
}

export const TABS: Tab[] = [
  { name: "Tables", View: Tables, sections: ["tables", "notes"] },
  { name: "Rules", View: Rules, sections: RULE_SECTIONS },
  { name: "Grids", View: Grids, sections: ["grids"] },
  { name: "Map", View: MapTab, sections: ["maps"] },
  { name: "Panels", View: Panels, sections: ["screen", "sheet"] },
  { name: "Use", View: UseTab },
  { name: "Download", View: Downloads },
  { name: "Text", View: TextView },
];
