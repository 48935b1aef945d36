"""An almanac as a Document: a calendar, a key to what came up, and a line of data for each turn."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..base.markup import literal, plain
from ..document import document as doc
from ..document.rulings import in_order
from ..document.turn import PlayableTurn
from ..engine.almanac import Almanac, AlmanacEntry
from ..engine.table_rolls import TableRoll
from ..model.grids import Axis
from ..model.ruleset import Ruleset
from ..model.variables import Rule
from ..values.kinds import Row
from .axes import AxisLabels, titled_with_unit
from .marks import Marks
from .secrecy import Secrecy

_MOST_COLUMNS = 4
"""A day's turns share a row of the calendar if they need no more columns than this."""


class _Subject(NamedTuple):
    """One thing that the almanac follows, with its entry in each turn."""

    id: str
    title: str
    entries: list[AlmanacEntry]
    has_effects: bool


class ComposedAlmanac(NamedTuple):
    document: doc.Document
    listing: doc.GridData
    """The document's data without the rolls that the calendar leaves out, for reading."""


def compose_almanac(ruleset: Ruleset, almanac: Almanac, subtitle: str) -> ComposedAlmanac:
    writer, about = _AlmanacWriter(ruleset, almanac), ruleset.about
    blocks = (writer.calendar(), *writer.effect_tables())
    document = doc.Document(
        name=ruleset.name,
        place=ruleset.place,
        folders=(),
        title=f"{about.title}: {ruleset.words['almanac']}",
        subtitle=subtitle,
        credit=about.credit,
        licence=about.licence,
        language=about.language,
        words=ruleset.words,
        rulings=in_order(block.cited() for block in blocks),
        sheet=blocks,
        grids=(writer.data(with_unused=True),),
        turn=PlayableTurn(ruleset.turn.title, (), ()),
    )
    return ComposedAlmanac(document, writer.data(with_unused=False))


class _AlmanacWriter:
    def __init__(self, ruleset: Ruleset, almanac: Almanac) -> None:
        self._ruleset = ruleset
        self._almanac = almanac
        self._marks = Marks(ruleset, Secrecy(ruleset))
        turns = [entries for day in almanac.days for entries in day]
        titles = [*(each.title for each in almanac.listed), *map(titled_with_unit, almanac.results)]
        self._subjects = [
            _Subject(
                each.id,
                titles[at],
                [entries[at] for entries in turns],
                has_effects=isinstance(each, Rule) and at < len(almanac.listed),
            )
            for at, each in enumerate([*almanac.listed, *almanac.results])
        ]

    def calendar(self) -> doc.Table:
        turn, words, subjects = self._ruleset.turn, self._ruleset.words, self._subjects
        # As in a grid, a ruling is marked on the title and not all the way down a column.
        always = frozenset[str]().union(*map(_cited_in_every_turn, subjects))
        in_calendar = partial(self._calendar_cell, on_title=always)
        cells = zip(*(map(in_calendar, each.entries) for each in subjects), strict=True)
        days = [list(islice(cells, turn.per_day)) for _ in self._almanac.days]
        columns = [doc.Column(words["day"], "dice")]
        if turn.per_day > 1 and turn.per_day * len(subjects) > _MOST_COLUMNS:
            columns += [doc.Column(turn.title, "dice")]
            names, labels = 2, [each.title for each in subjects]
            rows = [
                doc.Row((doc.Cell(str(day)), doc.Cell(str(number)), *own), day > 1 and number == 1)
                for day, turns in enumerate(days, 1)
                for number, own in enumerate(turns, 1)
            ]
        else:
            names, labels = 1, self._labels_across_a_day()
            rows = [
                doc.Row((doc.Cell(str(day)), *(cell for own in turns for cell in own)))
                for day, turns in enumerate(days, 1)
            ]
        return doc.Table(
            id="almanac",
            title=", ".join(each.title for each in self._almanac.listed),
            subtitle=self._held_inputs(),
            rulings=self._marks.of(always),
            place=self._ruleset.place,
            columns=(*columns, *(doc.Column(label, "name") for label in labels)),
            rows=tuple(rows),
            name_columns=names,
        )

    def _labels_across_a_day(self) -> list[str]:
        turn, titles = self._ruleset.turn, [each.title for each in self._subjects]
        if turn.per_day == 1:
            return titles
        turns = [f"{turn.title} {number}" for number in range(1, turn.per_day + 1)]
        return turns if len(titles) == 1 else [f"{a} {b}" for a in turns for b in titles]

    def _held_inputs(self) -> str:
        labels, inputs = AxisLabels(self._ruleset, self._marks), self._ruleset.inputs
        return "; ".join(
            labels.stated(Axis(inputs[key], []), inputs[key].option(value))
            for key, value in self._almanac.held.items()
        )

    def _cell(self, entry: AlmanacEntry) -> doc.Cell:
        text = entry.finished_text or self._marks.worded(entry.shown, entry.value)
        icon = entry.value.icon if isinstance(entry.value, Row) else ""
        return doc.Cell(text, self._marks.of(entry.rulings), icon=icon)

    def _calendar_cell(self, entry: AlmanacEntry, on_title: frozenset[str]) -> doc.Cell:
        if not entry.is_used:
            return doc.Cell("–")
        cell = self._cell(entry._replace(rulings=entry.rulings - on_title))
        return cell._replace(text=" → ".join(filter(None, [cell.text, _linked_text(entry.then)])))

    def _effects(self, entry: AlmanacEntry) -> dict[str, str]:
        return dict(self._marks.details(entry.value)) if isinstance(entry.value, Row) else {}

    def _effect_headers(self, subject: _Subject) -> list[str]:
        """The headers of the effects that came up, in the order of the row that has most."""
        effects = map(
            self._effects, _in_table_order(subject.entries) if subject.has_effects else ()
        )
        fullest_first = sorted(effects, key=len, reverse=True)
        return list(dict.fromkeys(name for each in fullest_first for name in each))

    def effect_tables(self) -> Iterator[doc.Table]:
        """For each subject, a table of the effects of what the calendar lists."""
        for at, subject in enumerate(self._subjects):
            headers = self._effect_headers(subject)
            rows = dict.fromkeys(
                doc.Row(
                    (
                        self._cell(entry._replace(finished_text="")),
                        *(doc.Cell(self._effects(entry).get(name, "–")) for name in headers),
                    )
                )
                for entry in _in_table_order(subject.entries)
                if entry.is_used
            )
            if headers and rows:
                columns = (doc.Column(name, "text") for name in headers)
                yield doc.Table(
                    id=f"almanac-{at}",
                    title=self._ruleset.words["effects"],
                    place=self._ruleset.place,
                    columns=(doc.Column(subject.title, "name"), *columns),
                    rows=tuple(rows),
                    name_columns=1,
                )

    def data(self, with_unused: bool) -> doc.GridData:
        per_day, turns = self._ruleset.turn.per_day, range(len(self._subjects[0].entries))
        columns = {
            "day": [str(at // per_day + 1) for at in turns],
            "turn": [str(at % per_day + 1) for at in turns],
        }

        def add(subject: _Subject, name: str, texts: Iterable[str]) -> None:
            # Two subjects may have an effect of one name, and JSON would keep only the last.
            while plain(name) in map(plain, columns):
                name = f"{subject.id}.{name}"
            pairs = zip(texts, subject.entries, strict=True)
            columns[name] = [text if entry.is_used or with_unused else "" for text, entry in pairs]

        for subject in self._subjects:
            add(subject, subject.id, (self._cell(entry).text for entry in subject.entries))
            for name in self._effect_headers(subject):
                add(subject, name, (self._effects(each).get(name, "") for each in subject.entries))
        for subject in self._subjects:
            if any(_linked_text(entry.then) for entry in subject.entries):
                add(subject, f"{subject.id}.then", (_linked_text(e.then) for e in subject.entries))
        return doc.GridData("almanac", tuple(columns), list(zip(*columns.values(), strict=True)))


def _cited_in_every_turn(subject: _Subject) -> frozenset[str]:
    cited = (entry.rulings if entry.is_used else frozenset() for entry in subject.entries)
    return frozenset.intersection(*cited)


def _in_table_order(entries: Iterable[AlmanacEntry]) -> list[AlmanacEntry]:
    return sorted(entries, key=lambda each: each.value.rank if isinstance(each.value, Row) else 0)


def _linked_text(rolls: Iterable[TableRoll]) -> str:
    """Such as `Loot: A pouch → Gem: Opal; Mood: Wary`, less what the text has already."""

    def text_of(roll: TableRoll) -> str:
        own = "" if roll.is_in_text else literal(f"{roll.table}: {roll.result}")
        return " → ".join(filter(None, [own, _linked_text(roll.then)]))

    return "; ".join(filter(None, map(text_of, rolls)))
