// The tabs of the workbench, in order.

import type { FunctionComponent } from "preact";
import { Downloads } from "../downloads/Downloads";
import { Tables } from "../tables/Tables";
import { MapTab } from "../map/MapTab";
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
  { name: "Map", View: MapTab, sections: ["maps"] },
  { name: "Use", View: UseTab },
  { name: "Download", View: Downloads },
  { name: "Text", View: TextView },
];
