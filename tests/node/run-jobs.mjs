// Reads a script that has `jobs`, a turn, and a job's name with its cases. Writes each answer.

import { readFileSync } from "node:fs";

const { script, turn, job, cases } = JSON.parse(readFileSync(0, "utf-8"));
const jobs = new Function(`${script}\nreturn jobs;`)();
const found = cases.map((each) => jobs[job](turn, each));
process.stdout.write(JSON.stringify(found, (_, value) => (value === Infinity ? "never" : value)));
