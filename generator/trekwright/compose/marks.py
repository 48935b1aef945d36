"""The footnote marks of rulings, and the last touches to a value that prints."""

from collections.abc import Iterable

from ..base.markup import id_key
from ..document.document import Link
from ..document.rulings import Ruling, Rulings
from ..model.ruleset import Ruleset
from ..model.tables import Entry, RollTable
from ..values.kinds import NA, NO, YES, Value, Word
from ..values.showing import footnote_mark
from .secrecy import Secrecy


class Marks:
    """Rulings, links and fixed words, as one edition prints them."""

    def __init__(self, ruleset: Ruleset, secrecy: Secrecy) -> None:
        self.secrecy = secrecy
        self._withheld = secrecy.withheld_rulings
        count = len(ruleset.rulings)
        self._rulings = {
            key: Ruling(number, key, footnote_mark(number, count), text)
            for number, (key, text) in enumerate(ruleset.rulings.items())
        }
        self._known: dict[frozenset[str], Rulings] = {}
        words = ruleset.words
        self._links = {
            id_key(column.id): Link(column.id, table.id, column.title)
            for table in ruleset.tables.values()
            if isinstance(table, RollTable) and not secrecy.hides(table)
            for column in table.columns
        }
        self._words = {YES: words["yes"], NO: words["no"], NA: words["na"]}

    def of(self, keys: Iterable[str]) -> Rulings:
        cited = frozenset(keys)
        if cited not in self._known:
            self._known[cited] = tuple(sorted(self._rulings[key] for key in cited - self._withheld))
        return self._known[cited]

    def links(self, entry: Entry) -> tuple[Link, ...]:
        return tuple(self._links[key] for key in entry.links if key in self._links)

    def worded(self, shown: str, value: Value) -> str:
        """Yes, no and N.A. in the ruleset's language."""
        return self._words[value] if isinstance(value, Word) else shown
