// The page's end of the worker. The worker holds nothing of its own, so it can be stopped at any time.

import { signal } from "@preact/signals";
import { projectOnTrial } from "../project/current";
import type { Project } from "../project/types";
import type { FromWorker, News, Problem, ToWorker } from "./messages";

export const pythonState = signal<"loading" | "ready" | "stopped">("loading");
/** How many answers are awaited, a refresh included. */
export const jobCount = signal(0);

/** Something for the user to mend, or the reason why there is no answer. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map(problemText).join("\n"));
  }
}

export function problemText({ file, line, message }: Problem): string {
  return file ? `${file}${line ? `:${line}` : ""}: ${message}` : message;
}

interface Job {
  hear(json: string): void;
  fail(refusal: Refusal): void;
}

const jobs = new Map<number, Job>();
let worker: Worker | undefined;
let sent: Project | undefined;
let lastId = 0;
let refreshId = 0;

function post(message: ToWorker) {
  if (!worker) {
    pythonState.value = "loading";
    worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) =>
      receive({ kind: "failure", message: message ?? "It could not be loaded." });
  }
  worker.postMessage(message);
}

function receive(message: FromWorker) {
  if (message.kind === "ready") pythonState.value = "ready";
  else if (message.kind !== "failure") jobs.get(message.id)?.hear(message.json);
  else {
    console.error(message.message);
    const cause = message.message.trim().split("\n").at(-1);
    const words = `trekwright could not finish this. Your work is kept. The cause: ${cause}`;
    if (message.id === undefined) stop(words);
    else fail(message.id, words);
  }
}

function finish(id: number) {
  jobs.delete(id);
  jobCount.value = jobs.size;
}

function fail(id: number, message: string) {
  const job = jobs.get(id);
  finish(id);
  job?.fail(new Refusal([{ file: "", line: 0, message }]));
}

/** Ends all work at once. Python starts again when it is next needed. */
export function stop(reason: string) {
  worker?.terminate();
  worker = sent = undefined;
  pythonState.value = "stopped";
  for (const id of [...jobs.keys()]) fail(id, reason);
}

function begin(job: Job): number {
  const now = projectOnTrial.peek();
  if (now && now.files !== sent?.files) {
    const before = sent?.id === now.id && sent.folder === now.folder ? sent.files : undefined;
    const paths = new Set([...(before?.keys() ?? []), ...now.files.keys()]);
    const changed = [...paths].filter((path) => before?.get(path) !== now.files.get(path));
    post({
      kind: "files",
      folder: now.folder,
      isNew: !before,
      changes: changed.map((path) => [path, now.files.get(path) ?? null]),
    });
    sent = now;
  }
  jobs.set(++lastId, job);
  jobCount.value = jobs.size;
  return lastId;
}

/** Calls `module.function` in generator/trekwright/studio/, on the project as it now is. It may throw a Refusal. */
export function ask<Value>(request: string, keywords: object = {}): Promise<Value> {
  return new Promise((resolve, reject) => {
    const id = begin({
      hear(json) {
        finish(id);
        const { value, problems } = JSON.parse(json);
        if (problems) reject(new Refusal(problems));
        else resolve(value);
      },
      fail: reject,
    });
    post({ kind: "ask", id, request, arguments: JSON.stringify(keywords) });
  });
}

/** Takes the place of any refresh that is under way. The last news has the report. */
export function refresh(keywords: object, hear: (news: News) => void) {
  jobs.delete(refreshId);
  const id = (refreshId = begin({
    hear(json) {
      const news: News = JSON.parse(json);
      if (news.report) finish(id);
      hear(news);
    },
    fail: ({ problems }) => hear({ report: { errors: problems, warnings: [] } }),
  }));
  post({ kind: "refresh", id, arguments: JSON.stringify(keywords) });
}
