// A turn: its questions, its answers, and the lines that they leave in the log.

const everyQuestion = [...turn.questions.keys()];
const fieldOf = (at) => find(`[data-question="${at}"]`);
const choiceOf = (at, chosen) => turn.questions[at].options[chosen[at]];
const rulingsOf = (cited) => turn.rulings.filter(({ number }) => cited.includes(number));
const rollHere = async (formula) => rollFormula(formula);

function turnTitle(turns) {
  if (!turns) return words.start;
  if (data.perDay === 1) return `${turn.title.text} ${turns}`;
  const [day, part] = [Math.ceil(turns / data.perDay), ((turns - 1) % data.perDay) + 1];
  return `${words.day} ${day}, ${turn.title.text} ${part}`;
}

function questionLines(at, chosen, roll) {
  const question = turn.questions[at];
  const choice = choiceOf(at, chosen);
  if (!choice) return [];
  if (!roll) return [`${question.title.text}: ${choice.name.text}`];
  const how = question.isDice && !roll.missed ? textOf(roll.dice) : diceText(roll);
  return [
    `${question.title.text}: ${choice.name.text} (${how})`,
    ...choice.details.map((detail) => textOf(detailHtml(detail))),
    ...rulingsOf(roll.step ? [] : roll.rulings).map(({ html }) => `${words.ruling}: ${textOf(html)}`),
  ];
}

/** What differs from `before`. Without it: the land, what is not as usual, and every answer. */
function turnLines(chosen, rolled, before) {
  const usual = before ?? turn.questions.map((each, at) => (data.legs.includes(at) ? null : each.default));
  const told = everyQuestion.filter((at) => rolled.has(at) || chosen[at] !== usual[at]);
  told.sort((a, b) => rolled.has(b) - rolled.has(a));
  const answers = turn.answers.flatMap((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    const rolledFor = answer.reads.some((at) => rolled.has(at) && turn.questions[at].onRequest);
    const same = before && !rolledFor && shown?.html === answerOf(turn, answer, before).shown?.html;
    const empty = !before && shown?.html === "–";
    return shown && !same && !empty ? [`${answer.title.text}: ${textOf(shown.html)}`] : [];
  });
  return [...told.flatMap((at) => questionLines(at, chosen, rolled.get(at))), ...answers];
}

/** Rolls on the tables that the rolled rows link to. */
function followLinks(rolled) {
  const onTables = [...rolled].filter(([, roll]) => !roll.missed && !roll.step);
  return onTables.flatMap(([at, roll]) => linksFrom(turn.questions[at], roll.total));
}

async function nextTurn() {
  const now = opened();
  const given = now.turns ? carriedOver(turn, now.chosen) : now.chosen;
  const ticked = turn.questions.map((question) => question.eachTurn);
  const { chosen, rolled } = await playTurn(turn, given, ticked, now.hexes, rollHere);
  const next = { ...now, chosen: withoutStaleDice(given, chosen, rolled), turns: now.turns + 1 };
  record("turn", turnTitle(next.turns), turnLines(next.chosen, rolled), next, followLinks(rolled));
}

/** A total means nothing once other dice are called for. */
function withoutStaleDice(before, chosen, rolled = new Map()) {
  return turn.questions.map((question, at) => {
    const changed = diceOf(turn, question, before) !== diceOf(turn, question, chosen);
    return question.isDice && changed && !rolled.has(at) ? UNKNOWN : chosen[at];
  });
}

/** `own` is a total that was rolled at the table, for the one question. */
async function rollQuestions(wanted, own = null) {
  const now = opened();
  const ticked = everyQuestion.map((at) => wanted.includes(at));
  const roll = own === null ? rollHere : async () => own;
  const played = await playTurn(turn, now.chosen, ticked, now.hexes, roll);
  const chosen = withoutStaleDice(now.chosen, played.chosen, played.rolled);
  const lines = turnLines(chosen, played.rolled, now.chosen);
  record("roll", turnTitle(now.turns), lines, { ...now, chosen }, followLinks(played.rolled));
}

/** Applies a change made by hand. Setting up before the first entry is not logged. */
function choose(change) {
  const was = opened();
  const now = opened();
  change(now);
  now.chosen = withoutStaleDice(was.chosen, now.chosen);
  reopenChoices();
  const before = opened();
  const lines = [
    ...movedFlowerLines(before.hexes, now.hexes),
    ...turnLines(now.chosen, new Map(), before.chosen),
  ];
  say(turnLines(now.chosen, new Map(), was.chosen));
  record("choice", turnTitle(now.turns), journey.entries.length ? lines : [], now);
}

function showQuestion(at, chosen) {
  const field = fieldOf(at);
  const question = turn.questions[at];
  for (const radio of findAll("[type=radio]", field)) radio.checked = +radio.value === chosen[at];
  for (const menu of findAll("select", field)) menu.value = chosen[at];
  const roller = diceOf(turn, question, chosen);
  for (const dice of findAll(".roll b", field)) setHtml(dice, roller?.dice ?? "");
  if (question.isDice && roller) {
    const possible = new Set([UNKNOWN, ...roller.outcomes.map(({ option }) => option)]);
    for (const option of findAll("option", field)) option.disabled = !possible.has(+option.value);
  }
  for (const own of findAll(".own", field)) own.disabled = !roller;
  const effects = choiceOf(at, chosen)?.details ?? [];
  setHtml(find(".effects", field), effects.map((each) => `<span>${detailHtml(each)}</span>`).join(" "));
}

/** The dice that an answer waits for, or else those that may be rolled again on request. */
function diceFor(answer, chosen) {
  const rollable = answer.reads.filter((at) => canRoll(turn.questions[at]));
  const { waitingFor } = answerOf(turn, answer, chosen);
  if (waitingFor.length) return rollable.filter((at) => waitingFor.includes(at));
  return rollable.filter((at) => turn.questions[at].onRequest && chosen[at] !== UNKNOWN);
}

function showAnswer(answer, cell, chosen) {
  const { shown } = answerOf(turn, answer, chosen);
  const marks = rulingsOf(shown?.rulings ?? []).map(({ mark }) => mark);
  const button = find(".roll", cell);
  button.hidden = !diceFor(answer, chosen).length;
  const value = shown?.html ?? (button.hidden ? "–" : "");
  setHtml(find("span", cell), value + (marks.length ? `<sup>${marks.join("\u2009")}</sup>` : ""));
  cell.className = textOf(value).length > 14 ? "wordy" : "";
}

function showTurn() {
  const { turns, chosen } = opened();
  for (const at of everyQuestion) showQuestion(at, chosen);
  findAll("#answers dd").forEach((cell, at) => showAnswer(turn.answers[at], cell, chosen));
  const cited = turn.answers.flatMap((answer) => answerOf(turn, answer, chosen).shown?.rulings ?? []);
  const notes = rulingsOf(cited).map(({ mark, html }) => `<b>${mark}</b>\u00a0${withoutButtons(html)}`);
  setHtml(find("#rulings span"), notes.join("\u2003"));
  find("#rulings").hidden = !notes.length;
  const rolled = everyQuestion.filter((at) => turn.questions[at].eachTurn && !turn.questions[at].isDice);
  const names = rolled.map((at) => choiceOf(at, chosen)?.name.text ?? "–");
  const last = journey.entries.at(-1);
  find("#aside").replaceChildren(...(last?.aside ? last.lines.slice(-last.aside) : []).map(lineElement));
  find("#now").replaceChildren(element("b", {}, turnTitle(turns)), " ", names.join(" · "));
}

/** A Roll button, which takes the total in the field beside it if there is one. */
function connectRoll(field, outcomes, roll) {
  const own = find(".own", field);
  function rollOrRead() {
    const total = own ? numberIn(own) : null;
    if (Number.isNaN(total)) return;
    if (total !== null && !outcomes().some((each) => holds(each, total))) {
      return refuse(own, words.no_such_total);
    }
    if (own) own.value = "";
    roll(total);
  }
  find(".roll", field)?.addEventListener("click", rollOrRead);
  own?.addEventListener("keydown", ({ key }) => key === "Enter" && own.value && rollOrRead());
}

function connectTurn() {
  find("#next").onclick = nextTurn;
  find("#rulings").onclick = ({ currentTarget: rulings }) =>
    rulings.setAttribute("aria-expanded", rulings.getAttribute("aria-expanded") === "false");
  findAll("#answers .roll").forEach((button, at) => {
    button.onclick = () => rollQuestions(diceFor(turn.answers[at], opened().chosen));
  });
  for (const [at, question] of turn.questions.entries()) {
    fieldOf(at).addEventListener("change", ({ target }) => {
      if (!target.matches(".own")) choose((now) => (now.chosen[at] = Number(target.value)));
    });
    const outcomes = () => diceOf(turn, question, opened().chosen)?.outcomes ?? [];
    connectRoll(fieldOf(at), outcomes, (own) => rollQuestions([at], own));
  }
  find("#turn").addEventListener("click", ({ target }) => {
    const formula = target.dataset.dice;
    if (!formula) return;
    const title = find("dt, h3", target.closest("#answers div, .field")).textContent;
    const line = `${title}: ${rollFormula(formula)} (${target.textContent})`;
    record("dice", turnTitle(journey.state.turns), [], opened(), [line]);
  });
}
