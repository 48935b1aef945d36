// Reads [{turn, cases}] as JSON, and writes what the scripts find for each case of each turn.

import { readFileSync } from "node:fs";

const job = JSON.parse(readFileSync(0, "utf-8"));
const { answerOf, carriedBy, diceOf } = new Function(
  `${job.script}\nreturn { answerOf, carriedBy, diceOf };`,
)();

const found = job.turns.map(({ turn, cases }) =>
  cases.map((chosen) => ({
    answers: turn.answers.map((answer) => answerOf(turn, answer, chosen)),
    dice: turn.questions.map((question) => diceOf(turn, question, chosen)?.dice ?? null),
    carried: turn.questions.map((question) => carriedBy(turn, question, chosen)),
  })),
);
process.stdout.write(JSON.stringify(found));
