"""A result as one piece of text, for Roll20 and Obsidian, which roll what is written inside it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...base.markup import Span, spans
from ...document.document import Document, Link, Roll, RollResult
from ...document.rulings import Rulings
from ...values.dice import Dice
from ...values.dice_text import dice_in
from ...values.link_text import MARK

BLANK = "\N{EM DASH}"

TextConverter = Callable[[Iterable[Span]], str]
"""Turns a line of users' text into the target's own."""


class MarkedText(NamedTuple):
    text: str
    """In the target's own form, with `values.link_text.MARK` for each thing to roll."""
    to_roll: list[Link | Dice]


class ResultWriter:
    """Tables that links in text join give finished text: their dice and links are all rolled."""

    def __init__(self, document: Document, convert: TextConverter, line_break: str) -> None:
        self._words = document.words
        self._convert = convert
        self._line_break = line_break
        self._within_text = _rolled_within_text(document.rolls)
        linking = (roll for roll in document.rolls if any(each.marked for each in roll.results))
        self._finished = self._within_text | {roll.id for roll in linking}

    def is_finished(self, roll: Roll) -> bool:
        return roll.id in self._finished

    def written(self, roll: Roll, result: RollResult) -> MarkedText:
        """Its name, its other cells, its rulings, and then the tables to roll on next."""
        links = iter(result.links)
        to_roll: list[Link | Dice] = []

        def cell(text: str) -> str:
            line = spans(text)
            return self._convert(_marked(line, links, to_roll) if self.is_finished(roll) else line)

        shown = result.marked or result
        name = cell(shown.name)
        lines = [
            f"{self._text(header)}: {cell(text)}" if header else cell(text)
            for header, text in shown.details
        ]
        lines += self._ruling_lines(result.rulings)
        for link in links:
            lines.append(f"{self._text(self._words['roll_on'])} {self._text(link.title)}: {MARK}")
            to_roll.append(link)
        lines = [line for line in lines if line]
        if name and lines and roll.id in self._within_text:
            # The sentence that it is rolled into goes on after it.
            return MarkedText(f"{name} ({'; '.join(lines)})", to_roll)
        return MarkedText(self._line_break.join(filter(None, [name, *lines])) or BLANK, to_roll)

    def about(self, roll: Roll) -> list[str]:
        """A table's note and rulings, and what to do about repeats, which neither can prevent."""
        repeats = "" if roll.repeats else self._words["reroll_repeats"]
        return [self._text(roll.note), self._text(repeats), *self._ruling_lines(roll.rulings)]

    def _text(self, text: str) -> str:
        return self._convert(spans(text.replace(MARK, "")))

    def _ruling_lines(self, rulings: Rulings) -> list[str]:
        return [f"{self._text(self._words['ruling'])}: {self._text(r.text)}" for r in rulings]


def _rolled_within_text(rolls: Sequence[Roll]) -> set[str]:
    """The ids of the tables that a link in some text leads to, however indirectly."""
    by_id = {roll.id: roll for roll in rolls}
    results = (result for roll in rolls for result in roll.results)
    waiting = [
        link for each in results if each.marked for link in each.links[: each.marked.link_count]
    ]
    reached = set()
    while waiting:
        if (roll_id := waiting.pop().roll) not in reached:
            reached.add(roll_id)
            waiting += (link for result in by_id[roll_id].results for link in result.links)
    return reached


def _marked(line: Sequence[Span], links: Iterator[Link], to_roll: list[Link | Dice]) -> list[Span]:
    """The line with `2d6` as `MARK (2d6)`. What each mark stands for is added to `to_roll`."""
    words = "".join(span.text for span in line)
    letters = list(words)
    by_position: dict[int, Link | Dice] = {
        at: next(links) for at, letter in enumerate(letters) if letter == MARK
    }
    for found in dice_in(words):
        by_position[found.start] = found.dice
        letters[found.start] = f"{MARK} ({letters[found.start]}"
        letters[found.start + len(found.written) - 1] += ")"
    to_roll += (by_position[at] for at in sorted(by_position))
    waiting = iter(letters)
    return [span._replace(text="".join(next(waiting) for _ in span.text)) for span in line]
