"""Links as one edition shows them: by their tables' titles, unless those are secret."""

from collections.abc import Sequence
from itertools import starmap

from ..base.markup import literal, plain, spans
from ..document import document as doc
from ..model.ruleset import Ruleset
from ..model.tables import Link, Wording
from ..values.link_text import MARK, filled
from .secrecy import Secrecy

_WITHHELD = "…"
_THIN_SPACE = "\u2009"


def _runs_on(outside: str, inside: str) -> bool:
    return outside.isalnum() and not inside.isalnum()


class LinkTitles:
    def __init__(self, ruleset: Ruleset, secrecy: Secrecy) -> None:
        self._tables = ruleset.roll_tables
        self._secrecy = secrecy
        # A result that is only a table's name reads well as it is typed.
        self._by_typed_text = {
            text: wording
            for table in self._tables.values()
            for (text, _), wording in table.wordings.items()
            if "[" in text or not wording.links
        }

    def named(self, link: Link) -> doc.Link | None:
        """None if the table is secret."""
        table = self._tables[link.table]
        target = table if link.column is None else table.columns[link.column]
        return None if self._secrecy.hides(table) else doc.Link(target.id, table.id, target.title)

    def titled(self, typed: str) -> str:
        """Any text, which has titles in place of its links if it is a cell that has some."""
        wording = self._by_typed_text.get(typed)
        return self.with_titles(wording, typed) if wording else typed

    def with_titles(self, wording: Wording, typed: str) -> str:
        return self.marked(wording, typed, [False] * len(wording.links))

    def marked(self, wording: Wording, typed: str, kept: Sequence[bool]) -> str:
        """The text with titles for its links, except that those which are `kept` keep a mark."""
        if not wording.links:
            return wording.text
        unnamed = _WITHHELD if "[" in typed else typed
        # Stars inside bold text would end it.
        in_bold = (span.bold for span in spans(wording.text) for _ in range(span.text.count(MARK)))
        between = wording.text.split(MARK)

        def words(at: int, is_bold: bool) -> str:
            if kept[at] or not (named := self.named(wording.links[at])):
                return MARK if kept[at] else unnamed
            title = literal(plain(named.title))
            # Stars are not emphasis when they touch others, or stand between a letter and a sign.
            before = (at and not between[at]) or _runs_on(between[at][-1:], title[:1])
            after = _runs_on(between[at + 1][:1], title[-1:])
            bold = title if is_bold else f"**{title}**"
            return f"{_THIN_SPACE if before else ''}{bold}{_THIN_SPACE if after else ''}"

        return filled(wording.text, starmap(words, enumerate(in_bold)))

    def cell(self, wording: Wording, typed: str) -> doc.Cell:
        named = [self.named(link) for link in wording.links]
        links = tuple(filter(None, named))
        marked = self.marked(wording, typed, list(map(bool, named))) if links else ""
        return doc.Cell(self.with_titles(wording, typed), links=links, marked=marked)
