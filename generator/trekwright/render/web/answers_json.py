"""Turns and flowers, as the data that templates/web/types.js describes."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from ...base.markup import plain
from ...document.document import Document, Flower, RollResult
from ...document.rulings import Rulings, in_order
from ...document.turn import Question, QuestionDice, Shown, TurnAnswer
from .trip_json import trip_json

Json = dict[str, Any]
Html = Callable[[str], str]

_UNSAFE_IN_SCRIPT = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<\u2028\u2029"}


def script_literal(data: object) -> str:
    """JSON that is safe in JavaScript, even inside a page's script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).translate(_UNSAFE_IN_SCRIPT)


class AnswersJson:
    """`text_html` turns users' text into HTML. `label_html` does so for headings and names, in
    which dice are only mentioned."""

    def __init__(self, document: Document, text_html: Html, label_html: Html | None = None) -> None:
        self._document = document
        self._text = text_html
        self._label = label_html or text_html

    def turn(self, tables: list[Json], with_table_questions: bool) -> Json:
        answers = self._document.turn
        questions = answers.questions + answers.table_questions * with_table_questions
        moved = {*answers.flowers, *(question.flower for question in answers.questions)}
        flowers = [flower for flower in self._document.flowers if flower.id in moved]
        cited = [answers.rulings, *(flower.cited() for flower in flowers)]
        return {
            "title": self._name(answers.turn),
            "questions": [self._question(question) for question in questions],
            "answers": [self._answer(answer) for answer in answers.answers],
            "program": answers.program,
            "tables": tables,
            "flowers": [self.flower(flower) for flower in flowers],
            "loneFlowers": answers.flowers,
            "rulings": self._rulings(cited),
            "perDay": answers.per_day,
            "trip": answers.trip and trip_json(answers.trip, self._name),
        }

    def flower(self, flower: Flower) -> Json:
        rolls = [roll for roll in self._document.rolls if roll.block == flower.id]
        return {
            "id": flower.id,
            "title": self._name(flower.title),
            "start": flower.start,
            "dice": self._label(flower.dice),
            "formula": rolls[0].formula,
            "rulings": self._rulings([flower.cited()]),
            "hexes": [
                {
                    "name": self._name(each.name.text),
                    "details": self._details(each.details),
                    "rulings": _numbers((*flower.rulings, *each.name.rulings)),
                    "steps": [
                        {
                            **result.totals._asdict(),
                            "move": self._move(result, each.number),
                            "hex": result.hex,
                        }
                        for result in roll.results
                    ],
                }
                for each, roll in zip(flower.hexes, rolls, strict=True)
            ],
        }

    def _move(self, result: RollResult, start: int) -> str:
        words = self._document.words
        is_blocked = result.hex == start and result.move != words["stay"]
        return self._label(f"{result.move}, {words['blocked']}" if is_blocked else result.move)

    def _rulings(self, cited: Iterable[Rulings]) -> list[Json]:
        return [
            {"number": each.number, "mark": each.mark, "html": self._text(each.text)}
            for each in in_order(cited)
        ]

    def _name(self, text: str) -> Json:
        return {"text": plain(text), "html": self._label(text)}

    def _details(self, details: Iterable[tuple[str, str]]) -> list[Json]:
        return [{"header": self._label(head), "html": self._text(text)} for head, text in details]

    def _question(self, question: Question) -> Json:
        seen: Counter[str] = Counter()
        options = []
        for label, details in zip(question.options, question.details, strict=True):
            text = plain(label)
            seen[text] += 1
            options.append(
                {
                    "key": f"{text}#{seen[text]}",
                    "name": {"text": text, "html": self._text(label)},
                    "details": self._details(details),
                }
            )
        return {
            "id": question.id,
            "title": self._name(question.title),
            "options": options,
            "default": question.default,
            "eachTurn": question.each_turn,
            "rollers": [self._roller(roller) for roller in question.rollers],
            "reads": question.reads,
            "values": question.values,
            "diceStep": question.dice_step,
            "modifierStep": question.modifier_step,
            "flower": question.flower,
            "hexOptions": question.hex_options,
            "isDice": question.is_dice,
            "onRequest": question.on_request,
            "resets": question.resets,
            "countsDays": question.counts_days,
            "carry": None if question.carry_step is None else {"step": question.carry_step},
        }

    def _roller(self, roller: QuestionDice) -> Json:
        return {
            "dice": self._label(roller.dice),
            "formula": roller.formula,
            "outcomes": [
                {**totals._asdict(), "option": option, "rulings": _numbers(cited)}
                for (totals, option), cited in zip(roller.outcomes, roller.rulings, strict=True)
            ],
        }

    def _answer(self, answer: TurnAnswer) -> Json:
        return {
            "id": answer.id,
            "title": self._name(answer.title),
            "reads": answer.reads,
            "step": answer.step,
            "numbers": {
                "roundTo": answer.numbers.round_to,
                "style": answer.numbers.style,
                "unit": self._unit(answer.numbers.unit),
                "signed": answer.numbers.signed,
            },
            "texts": {symbol: self._shown(each)["html"] for symbol, each in answer.texts.items()},
            "printed": {
                ",".join(map(str, options)): self._shown(each)
                for options, each in answer.printed.items()
            },
        }

    def _shown(self, shown: Shown) -> Json:
        html = self._text(shown.text) + self._unit(shown.unit)
        return {"html": html, "rulings": _numbers(shown.rulings)}

    def _unit(self, unit: str) -> str:
        return unit and f" {self._label(unit)}"


def _numbers(rulings: Rulings) -> list[int]:
    return sorted(ruling.number for ruling in rulings)
