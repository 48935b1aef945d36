"""The footnote marks of rulings, and the last touches to a value that prints."""

from collections.abc import Iterable

from ..document.rulings import Ruling, Rulings
from ..model.ruleset import Ruleset
from ..values.kinds import NA, NO, YES, Row, Value, Word
from ..values.showing import footnote_mark
from .link_titles import LinkTitles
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
        self.links = LinkTitles(ruleset, secrecy)
        self._words = {YES: words["yes"], NO: words["no"], NA: words["na"]}

    def of(self, keys: Iterable[str]) -> Rulings:
        cited = frozenset(keys)
        if cited not in self._known:
            self._known[cited] = tuple(sorted(self._rulings[key] for key in cited - self._withheld))
        return self._known[cited]

    def worded(self, shown: str, value: Value) -> str:
        """Yes, no and N.A. in the ruleset's language, and titles for links."""
        return self._words[value] if isinstance(value, Word) else self.links.titled(shown)

    def name(self, row: Row, called: str = "") -> str:
        return self.links.titled(self.secrecy.name(row, called))

    def details(self, row: Row) -> tuple[tuple[str, str], ...]:
        return tuple((head, self.links.titled(text)) for head, text in self.secrecy.details(row))
