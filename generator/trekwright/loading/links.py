"""What the links of roll tables lead to, whether they are in the text or in a column."""

import re
from collections import defaultdict
from fractions import Fraction

from ..base.markup import as_words, id_key, literal, name_key, plain
from ..base.problems import Mistake, Place, quoted, suggestion
from ..model.links import endless_circle
from ..model.tables import Link, RollTable, Wording
from ..values.branching import Endless, average_counts
from ..values.link_text import MARK, with_links_replaced
from .context import Context, line_of
from .specs import RulesetSpec


def resolve_links(context: Context, spec: RulesetSpec) -> None:
    tables, targets = context.ruleset.roll_tables, _Targets(context, spec)
    for key, table in tables.items():
        for text, is_result, place in _cells(table):
            with context.building(key, place):
                if table.has_links_in_text:
                    _add_wording(table, text, is_result, place, targets)
                elif "[" in text and not targets.is_inherited(place):
                    _warn_of_idle_links(context, table, text, place, targets)
        for line in table.body:
            for name in line.then:
                with context.building(key, line.place):
                    if link := targets.required(name, line.place):
                        table.links_named[name] = link
    with context.problems.at(spec.place):
        _check_circles(tables)


def _cells(table: RollTable) -> list[tuple[str, bool, Place]]:
    """Each text that prints or is rolled, and whether it is a result."""
    found: dict[tuple[str, bool], Place] = {}
    for line in table.body:
        results = line.cells[:1] if table.has_results_down else line.cells[1:]
        for at, text in enumerate(results):
            found.setdefault((text, table.prints_across or at == 0), line.place)
    for entry in (entry for column in table.columns for entry in column.entries):
        found.setdefault((entry.row.name, True), entry.place)
        for detail in entry.row.details:
            found.setdefault((detail.text, False), entry.place)
    return [(*cell, place) for cell, place in found.items()]


class _Targets:
    """The roll tables and their columns, by id and by title."""

    def __init__(self, context: Context, spec: RulesetSpec) -> None:
        self._context = context
        self._own_file = spec.place.file
        self._by_id: dict[str, Link] = {}
        self._by_title: dict[str, dict[Link, str]] = defaultdict(dict)
        self._spellings: list[str] = []
        for key, table in context.ruleset.roll_tables.items():
            self._add(table.id, table.title, Link(key, None if table.across else 0))
            for at, column in enumerate(table.columns if table.across else ()):
                self._add(column.id, column.title, Link(key, at))
        self._inherited: dict[str, tuple[str, str]] = {}
        for label, table_spec in spec.inherited_tables:
            title = line_of(table_spec.title) or as_words(label.text)
            for name in (label.text, title):
                self._inherited[name_key(name)] = id_key(label.text), title

    def _add(self, own_id: str, title: str, link: Link) -> None:
        self._by_id[id_key(own_id)] = link
        self._by_title[name_key(title)][link] = own_id
        self._spellings += [plain(title), own_id]

    def is_inherited(self, place: Place) -> bool:
        return place.file != self._own_file and bool(self._inherited)

    def find(self, name: str, place: Place) -> Link | None:
        key = name_key(name)
        if self.is_inherited(place) and (former := self._inherited.get(key)):
            # House rules may have given the table another title, or its title to another table.
            return self._by_id.get(former[0])
        if link := self._by_id.get(id_key(name)) or self._by_id.get(key):
            return link
        titled = self._by_title.get(key, {})
        if len(titled) > 1:
            ids = suggestion("", titled.values())
            raise Mistake(f"several roll tables have the title {quoted(name)}. {ids}", place)
        return next(iter(titled), None)

    def former_title(self, name: str, place: Place) -> str:
        """That of a table which house rules removed. Inherited links to it become its words."""
        former = self._inherited.get(name_key(name).partition("-")[0])
        former = self._inherited.get(name_key(name), former)
        return former[1] if former and self.is_inherited(place) else ""

    def required(self, name: str, place: Place, advice: str = "") -> Link | None:
        """None if the table is gone, or has a problem of its own."""
        link = self.find(name, place)
        is_known = id_key(name).partition("-")[0] in self._context.broken
        if not (link or is_known or self.former_title(name, place)):
            nearest = suggestion(name, dict.fromkeys(self._spellings))
            raise Mistake(f"{quoted(name)} is not a roll table to roll on. {nearest}{advice}")
        return link


def _add_wording(
    table: RollTable, text: str, is_result: bool, place: Place, targets: _Targets
) -> None:
    links: list[Link] = []

    def marked(name: str) -> str:
        if link := targets.required(name, place, r" For a plain bracket, write \[."):
            links.append(link)
            return MARK
        return targets.former_title(name, place) or literal(name)

    words = text.replace(MARK, "")
    if is_result and re.match(r"\\[^\W_]|\\\*\*", words):
        words = words[1:]
    elif is_result and "[" not in words and (whole := targets.find(words, place)):
        if whole.table != table.key:
            table.wordings[text, True] = Wording(MARK, (whole,))
        return
    words = with_links_replaced(words, marked)
    if words != text:
        table.wordings[text, is_result] = Wording(words, tuple(links))


def _warn_of_idle_links(
    context: Context, table: RollTable, text: str, place: Place, targets: _Targets
) -> None:
    def warn(name: str) -> None:
        try:
            is_table = bool(targets.find(name, place))
        except Mistake:
            is_table = True
        if is_table:
            context.problems.warn(
                place,
                f"[{name}] names a roll table, but it is only text here. To roll it, give "
                rf"{table.id} `links: yes`. To keep it as text, write \[.",
            )

    with_links_replaced(text, warn)


def _check_circles(tables: dict[str, RollTable]) -> None:
    """Those that no input has a part in. The engine finds the others."""

    def leads_to(link: Link) -> dict[Link, Fraction]:
        table, counts = tables[link.table], defaultdict[Link, Fraction](Fraction)
        if link.column is not None and not table.modifier:
            column = table.columns[link.column]
            for entry in column.entries:
                for other in table.links_of(entry):
                    counts[other] += column.dice.chance(*entry.ranges)
        return {other: count for other, count in counts.items() if count}

    linking = (each for each in tables.values() if each.has_links)
    try:
        average_counts((Link(e.key, at) for e in linking for at in range(len(e.columns))), leads_to)
    except Endless as endless:
        assert isinstance(endless.roll, Link)
        raise endless_circle(tables, tables[endless.roll.table]) from endless
