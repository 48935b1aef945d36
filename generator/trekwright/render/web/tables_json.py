"""Playable roll tables, as the data that templates/web/types.js describes."""

import re
from collections.abc import Iterator
from itertools import count

from ...base.markup import plain
from ...document.document import Document, PlayableColumn, PlayableTable, Roll, RollResult
from ...values.dice_text import DiceInText
from ...values.link_text import MARK
from ..html_text import Button, WordsToHtml, inline_html
from .answers_json import Html, Json

_DICE = "<dice>"
"""Holds the place of some dice. Users' text cannot have it, as that is escaped."""


class TablesJson:
    """`label_html` turns titles into HTML, and `words_html` the plain words of a row."""

    def __init__(self, document: Document, label_html: Html, words_html: WordsToHtml) -> None:
        self._label = label_html
        self._words = words_html
        self._columns = {
            (table.id, column.roll.id): at
            for table in document.playable_tables
            for at, column in enumerate(table.columns)
        }

    def table(self, table: PlayableTable, button: Button | None = None) -> Json:
        """Dice in its rows are rolled with them, unless there is a `button` to make of them."""
        return {
            "id": table.id,
            "title": self._name(table.title),
            "columns": [self._column(column, button) for column in table.columns],
            "columnStep": table.column_step,
            "modifierStep": table.modifier_step,
            "question": table.question,
            "hasLinksInText": table.has_links_in_text,
        }

    def _name(self, text: str) -> Json:
        return {"text": plain(text), "html": self._label(text)}

    def _column(self, column: PlayableColumn, button: Button | None) -> Json:
        roll = column.roll
        rows = zip(roll.results, column.lines, strict=True)
        return {
            "id": roll.id,
            "title": self._name(roll.title),
            "dice": self._label(roll.dice),
            "formula": roll.formula,
            "rows": [self._row(roll, result, button) | {"line": line} for result, line in rows],
            "options": column.options,
            "ways": column.ways,
        }

    def _row(self, roll: Roll, result: RollResult, button: Button | None) -> Json:
        texts, numbers = result.marked or result, count()

        def wording(text: str) -> list[str | int | Json]:
            return list(self._pieces(text, numbers if result.marked else None, button))

        return {
            **result.totals._asdict(),
            "name": wording(texts.name),
            "details": [
                {"header": self._label(header), "wording": wording(text)}
                for header, text in texts.details
            ],
            "rulings": [{"html": self._label(e.text)} for e in (*roll.rulings, *result.rulings)],
            "links": [
                {"table": link.table, "column": self._columns.get((link.table, link.roll))}
                for link in result.links
            ],
        }

    def _pieces(
        self, text: str, link_numbers: Iterator[int] | None, button: Button | None
    ) -> Iterator[str | int | Json]:
        dice: list[Json] = []

        def held(found: DiceInText) -> str:
            dice.append({"formula": found.dice.formula, "html": self._words(found.written)})
            return _DICE

        html = str(inline_html(text, self._words, button or held))
        waiting = iter(dice)
        for piece in filter(None, re.split(f"({_DICE}|{MARK})", html)):
            if piece == MARK and link_numbers:
                yield next(link_numbers)
            else:
                yield next(waiting) if piece == _DICE else piece
