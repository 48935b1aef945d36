// Asks for a turn's inputs, rolls what is ticked, and posts the answers.

/** @type {(setting: MacroSetting, turn: Turn) => Promise<void>} */
async function travelMacro(setting, turn) {
  const { words } = setting;
  const last = lastChosen(turn, recall(setting));
  const fields = turn.questions.map((question, at) => {
    const labels = question.options.map((option) => option.name.text);
    const tick = canRoll(question) ? checkbox(`roll${at}`, words.roll, question.eachTurn) : "";
    return selectField(`choice${at}`, question.title, labels, last[at], tick);
  });
  const reply = await ask(turn.title, fields.join(""), ["post"], words, untickWhenChosen);
  if (!reply) return;

  // Read again, since a flower may have moved while the dialog was open.
  const memory = recall(setting);
  const given = turn.questions.map((_, at) => Number(reply.fields.get(`choice${at}`)));
  const ticked = turn.questions.map((_, at) => reply.fields.has(`roll${at}`));
  const { chosen, rolled } = await playTurn(turn, given, ticked, memory.hexes, rollInFoundry);
  for (const [id, label] of labelsOf(turn, carriedOver(turn, chosen))) {
    memory.labels.set(id, label);
  }
  memory.followed = memory.hexes;
  await remember(setting, memory);
  await post(turnCard(turn, chosen, rolled, words), reply);
}

/**
 * The last choices, except where a flower's own macro has moved it since.
 * @type {(turn: Turn, memory: Memory) => number[]}
 */
function lastChosen(turn, { labels, hexes, followed }) {
  return chosenFrom(turn, labels).map((option, at) => {
    const question = turn.questions[at];
    const flower = turn.flowers.find((each) => each.id === question.flower);
    const moved = flower && hexes.get(flower.id) !== followed.get(flower.id);
    return moved ? question.hexOptions[hexOf(flower, hexes) - 1] : option;
  });
}

/**
 * A roll would throw away what was just chosen.
 * @type {(element: HTMLElement) => void}
 */
function untickWhenChosen(element) {
  for (const select of element.querySelectorAll("select")) {
    const tick = select.parentElement?.querySelector("input");
    if (tick) select.addEventListener("change", () => (tick.checked = false));
  }
}

/** @type {(turn: Turn, chosen: number[], rolled: Map<number, Rolled>, words: Words) => string} */
function turnCard(turn, chosen, rolled, words) {
  /** @type {number[]} */
  const cited = [];
  /** @type {(rulings?: number[]) => string} */
  const cite = (rulings = []) => {
    cited.push(...rulings);
    return marksHtml(rulings, turn.rulings);
  };
  const results = [];
  const givens = [];
  for (const [at, question] of turn.questions.entries()) {
    if (chosen[at] === UNKNOWN) continue;
    const { name, details } = question.options[chosen[at]];
    const roll = rolled.get(at);
    if (canRoll(question)) {
      const heading = `${question.title.html}: <strong>${name.html}</strong>${cite(roll?.rulings)}`;
      results.push(resultHtml(heading, roll ? diceHtml(roll, words) : "", details));
    } else {
      givens.push(`${question.title.html}: ${name.html}`);
    }
  }
  const rows = turn.answers.map((answer) => {
    const { shown } = answerOf(turn, answer, chosen);
    const cell = '<td style="padding:0.15em 0.4em">';
    const value = shown ? `<strong>${shown.html}</strong>${cite(shown.rulings)}` : "–";
    return `<tr>${cell}${answer.title.html}</td>${cell}${value}</td></tr>`;
  });
  const body = [
    ...results,
    rows.length ? `<table style="margin:0.4em 0"><tbody>${rows.join("")}</tbody></table>` : "",
    givens.length ? `<p style="font-size:0.85em">${givens.join(" · ")}</p>` : "",
  ];
  return cardHtml(turn.title, body.join(""), cited, turn.rulings, words);
}
