// Where the companion starts: it connects the controls and shows the stored journey.
//
// A panel calls an action, the action records a change in the journey, and every panel is then
// shown again. What the macros need too is in ../web.

import { find } from "./dom.js";
import { ignoreDoubleTaps } from "./double_taps.js";
import { connectFlowers, showFlowers } from "./flower_panel.js";
import { reloadJourney, whenJourneyChanges } from "./journey.js";
import { showLargeMapsInView } from "./large_maps.js";
import { connectLegs, showLegs } from "./legs_panel.js";
import { connectLog, showLog } from "./log_panel.js";
import { connectMap, showMap } from "./map_panel.js";
import { connectQuestions, showQuestions } from "./question_fields.js";
import { isOwnKey } from "./storage.js";
import { connectTables, showTables } from "./table_panel.js";
import { connectStatus, showStatus } from "./travel_status.js";
import { connectTurn, showTurn } from "./turn_panel.js";

const hasTurn = document.getElementById("turn") !== null;
const hasTrip = document.getElementById("legs") !== null;
const hasMap = document.getElementById("map") !== null;
const hasTables = document.getElementById("tables") !== null;

function showPanels() {
  showQuestions();
  if (hasTurn) showTurn();
  if (hasTrip) showLegs();
  if (hasTrip) showStatus();
  if (hasMap) showMap();
  showFlowers();
  if (hasTables) showTables();
  showLog();
}

ignoreDoubleTaps();
showLargeMapsInView();
connectQuestions();
if (hasTurn) connectTurn();
if (hasTrip) connectLegs();
if (hasTrip) connectStatus();
if (hasMap) connectMap();
connectFlowers();
if (hasTables) connectTables();
connectLog();
whenJourneyChanges(showPanels);
showPanels();

// Another tab may have played on, and its log must not be written over.
addEventListener("storage", ({ key }) => {
  if (key && isOwnKey(key)) reloadJourney();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && find("#trouble").hidden) reloadJourney();
});
