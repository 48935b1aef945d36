// The project as it would be with all that is under review. The pages show it before it is accepted.

import { batch, computed, effect } from "@preact/signals";
import { folderName } from "../project/archives";
import {
  changeFiles,
  changeSettings,
  openedId,
  project,
  rulesetText,
  trial,
} from "../project/current";
import { closeProject, removeProject } from "../project/library";
import { type Content, RULESET } from "../project/types";
import { Draft } from "../ruleset/things";
import { type Data, dataAt, dataOf, parsed } from "../ruleset/yaml_data";
import { soughtOnPages } from "../shell/navigation";
import { type Findings, type MapProposal, findings, followBroughtFiles, settled } from "./findings";
import { freeName, nameOf } from "./paths";
import { type Extra, type MapChoice, type Review, endReview, review, reviews } from "./review";

/** Where Python looks for the files that it is to read. */
const BROUGHT = ".brought/";
export const IMPASSABLE = "N.A.";

/** Python cannot answer a correction while it lays out pages, which takes long for very many. */
export const MOST_TABLES_SHOWN = 60;
export const hasTooManyToShow = computed(
  () => (findings.value?.newIds.length ?? 0) > MOST_TABLES_SHOWN,
);

interface Proposal {
  files: Map<string, Content>;
  theme?: string;
  /** The name that each extra gets in the project. */
  names: Map<Extra, string>;
}

export const proposal = computed<Proposal | Error | undefined>(() => {
  if (!review.value) return undefined;
  try {
    return proposed(review.value, findings.value);
  } catch (error) {
    return error as Error;
  }
});

function proposed({ title, files, extras, maps }: Review, found: Findings | null): Proposal {
  const draft = new Draft();
  draft.text = found?.text ?? rulesetText.value;
  const result: Proposal = { files: new Map(), names: new Map() };
  const free = (name: string) =>
    freeName(name, [...project.value!.files.keys(), ...result.files.keys()]);

  if (title?.trim()) draft.set(["title"], title.trim());
  for (const { section, old, new: id } of found?.adoption?.renamed ?? []) {
    const written = dataAt(dataOf(parsed(draft.text).contents), [section, id, "title"]);
    if (!written) draft.setKeys(section, id, { title: asWords(old) });
  }
  if (found?.newIds.length) draft.print(found.newIds);
  for (const extra of extras.filter(({ isSkipped }) => !isSkipped)) {
    const name = extra.replaces ? extra.name : free(extra.name);
    result.names.set(extra, name);
    for (const [rest, content] of extra.files) result.files.set(name + rest, content);
    if (extra.kind === "look") result.theme = name;
    if (extra.use === "cover" || extra.use === "logo") draft.set([extra.use], name);
  }
  for (const { path, id, title, proposal, replaces } of found?.maps ?? []) {
    if (!proposal || !files.has(path)) continue;
    const file = free(nameOf(path));
    result.files.set(file, files.get(path)!);
    const keys = { ...(title !== asWords(id) && { title }), file };
    draft.set(["maps", id], { ...keys, ...mapKeys(proposal, maps[path] ?? {}) });
    if (!replaces) draft.print([id]);
  }
  result.files.set(RULESET, draft.text);
  return result;
}

export function asWords(id: string): string {
  const words = id.replace(/_+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The proposal, with each of the user's choices that suits this game. */
export function chosenFor(
  { legend, terrains, paths, inputs, scale }: MapProposal,
  said: MapChoice,
) {
  const isOffered = ([id, value]: [string, string]) =>
    inputs.some((each) => each.id === id && each.options.includes(value));
  return {
    legend: legend.map((entry) => {
      const terrain = said.legend?.[entry.words] ?? "";
      const suits = terrain === IMPASSABLE || terrains.includes(terrain);
      return suits ? { ...entry, terrain, isGuess: false } : entry;
    }),
    paths: paths.map((path) => {
      const given = said.paths?.[path.kind];
      return given === null || (Array.isArray(given) && isOffered(given))
        ? { ...path, given }
        : path;
    }),
    scale: scale && (said.scale || scale),
  };
}

function mapKeys(proposal: MapProposal, said: MapChoice): Record<string, Data> {
  const { legend, paths, scale } = chosenFor(proposal, said);
  const terrains = legend.map(({ words, terrain }) => [words, terrain]);
  const ways = paths.map(({ kind, given }) => [
    kind,
    given ? { given: { [given[0]]: given[1] } } : {},
  ]);
  return {
    ...(scale && { scale }),
    ...(legend.length > 0 && { legend: Object.fromEntries(terrains) }),
    ...(paths.length > 0 && { paths: Object.fromEntries(ways) }),
  };
}

export function followReview() {
  effect(() => {
    const [now, next, before] = [review.value, proposal.value, trial.peek()];
    if (!now) return void (trial.value = null);
    const { files = [], theme } = next instanceof Error || hasTooManyToShow.value ? {} : next!;
    const toRead = [...now.files].map(([path, content]) => [BROUGHT + path, content] as const);
    const all = new Map([...toRead, ...files]);
    const id = openedId.value;
    const isSame =
      before?.id === id &&
      before.theme === theme &&
      before.files.size === all.size &&
      [...all].every(([path, content]) => before.files.get(path) === content);
    if (!isSame) trial.value = { id, files: all, theme };
  });
  followBroughtFiles();
  turnToWhatIsNew();
  addEventListener("beforeunload", (event) => {
    if (Object.values(reviews.peek()).some((each) => each?.files.size)) event.preventDefault();
  });
}

function turnToWhatIsNew() {
  const first = computed(() => {
    const found = findings.value;
    const table = found?.sources.flatMap((x) => x.tables).find((x) => x.id === found.newIds[0]);
    return found?.maps.find((map) => map.proposal)?.plainTitle ?? table?.title ?? "";
  });
  // Under another game, it is on another page.
  const game = computed(() => /^extends:.*/m.exec(findings.value?.text ?? "")?.[0]);
  effect(() => {
    game.value;
    if (first.value) soughtOnPages.value = first.value;
  });
}

/** All of it is one step of Undo. */
export async function accept() {
  const id = openedId.peek();
  await settled();
  const [now, next] = [review.peek(), proposal.peek()];
  if (openedId.peek() !== id || !now || !next || next instanceof Error) return;
  if (now.files.size && !findings.peek()) return;
  batch(() => {
    changeFiles(next.files);
    if (next.theme) changeSettings({ theme: next.theme });
    if (now.title?.trim()) project.value = { ...project.peek()!, folder: folderName(now.title) };
    endReview();
  });
}

/** A project that was started for these files goes with them. */
export async function discard() {
  const [{ id }, isNew] = [project.peek()!, review.peek()!.title !== undefined];
  endReview();
  if (!isNew) return;
  closeProject();
  await removeProject(id);
}
