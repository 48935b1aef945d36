// Runs macros against a stand-in for the Foundry calls that they make. Reads
// {commands, runs, flags, scene} as JSON, and writes what each run showed, rolled and posted.
//
// A run is {macro, choose, tick, everyone, button, dismiss, totals, meanwhile}. `choose` and `tick`
// go by a field's label, as a user would. `meanwhile` is a run made while this one's dialog is open.
// On a scene it may also have {select, drag, type, clock, player}: the id of the selected token,
// tokens' new centres by id, what is typed as the hex, the clock's tick, and whether a player runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sceneFrom } from "./stand-in-scene.mjs";

const { commands, runs, flags = {}, scene: saved } = JSON.parse(readFileSync(0, "utf8"));
const scene = saved && sceneFrom(saved);
const AsyncFunction = (async () => {}).constructor;
const NAMES = ["speaker", "actor", "token", "character", "scope"];
const GLOBALS = ["foundry", "game", "Roll", "ChatMessage", "FormData", "canvas", "ui"];
const macros = new Map(
  Object.entries(commands).map(([key, command]) => [
    key,
    new AsyncFunction(...GLOBALS, ...NAMES, `{${command}\n}`),
  ]),
);

const decoded = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

function fieldsOf(content) {
  const groups = content.matchAll(/<label>([^<]*)<\/label>.*?<select name="(\w+)"(.*?)<\/div>/g);
  return [...groups].map(([, label, name, rest]) => {
    const options = [...rest.matchAll(/<option value="(-?\d+)"( selected)?>([^<]*)</g)];
    const tick = rest.match(/type="checkbox" name="(\w+)"( checked)?/);
    return { label: decoded(label), name, options, tick };
  });
}

function filledIn(content, run, report) {
  const form = new Map();
  const fields = fieldsOf(content);
  for (const label of Object.keys({ ...run.choose, ...run.tick })) {
    assert(fields.some((field) => field.label === label), `no field ${label}`);
  }
  for (const { label, name, options, tick } of fields) {
    const selected = options.find((option) => option[2]);
    const wanted = run.choose?.[label];
    const chosen = wanted === undefined ? selected : options.find((o) => decoded(o[3]) === wanted);
    assert(chosen, `no option ${wanted} for ${label}`);
    form.set(name, chosen[1]);
    report.shown[label] = decoded(selected[3]);
    if (!tick) continue;
    report.ticked[label] = Boolean(tick[2]);
    if (run.tick?.[label] ?? tick[2]) form.set(tick[1], "on");
  }
  for (const name of ["everyone", "clock"]) {
    const box = content.match(new RegExp(`type="checkbox" name="${name}"( checked)?`));
    assert(box || !run[name], `no box ${name}`);
    if (run[name] ?? box?.[1]) form.set(name, "on");
  }
  const typed = content.match(/type="text" name="(\w+)"/);
  if (typed) form.set(typed[1], run.type ?? "");
  return form;
}

async function play(run) {
  const report = { shown: {}, ticked: {}, formulas: [], messages: [], warnings: [], seconds: [] };
  for (const [id, centre] of Object.entries(run.drag ?? {})) scene.tokens.get(id).dragTo(centre);
  const totals = [...(run.totals ?? [])];
  const DialogV2 = {
    async wait({ window, content, buttons, rejectClose }) {
      if (run.dialog) report.dialog = { title: window.title, content, buttons: buttons.map((x) => x.label) };
      const form = filledIn(content, run, report);
      if (run.meanwhile) await play(run.meanwhile);
      if (run.dismiss) {
        assert(!rejectClose);
        return null;
      }
      const button = buttons.find((each) => (run.button ? each.label === run.button : each.default));
      return (await button.callback({}, { form })) ?? button.action;
    },
  };
  const checked = (scope, key) => {
    assert(scope === "world" && !key.includes("."));
    return key;
  };
  const user = {
    isGM: !run.player,
    getFlag: (scope, key) => flags[checked(scope, key)],
    async setFlag(scope, key, value) {
      await null;
      flags[checked(scope, key)] = value;
    },
  };
  class Roll {
    constructor(formula) {
      report.formulas.push(formula);
    }
    async evaluate() {
      assert(totals.length, "rolled more often than expected");
      this.total = totals.shift();
      return this;
    }
  }
  const ChatMessage = {
    getWhisperRecipients: (name) => (name === "GM" ? [{ id: "gm1" }, { id: "gm2" }] : []),
    create: async (data) => report.messages.push(data),
  };
  const foundry = { applications: { api: { DialogV2 } } };
  const time = {
    async advance(seconds) {
      assert(user.isGM && Number.isInteger(seconds));
      report.seconds.push(seconds);
    },
  };
  const controlled = run.select ? [{ document: scene.tokens.get(run.select) }] : [];
  const canvas = { scene: scene ?? null, tokens: { controlled } };
  const ui = { notifications: { warn: (message) => report.warnings.push(message) } };
  await macros.get(run.macro)(foundry, { user, time }, Roll, ChatMessage, Map, canvas, ui);
  if (scene) report.walked = scene.walked.splice(0);
  assert(!totals.length, "rolled less often than expected");
  return report;
}

const reports = [];
for (const run of runs) reports.push(await play(run));
process.stdout.write(JSON.stringify({ reports, flags, tokens: saved?.tokens }));
