"""The footnote marks of rulings, and the last touches to a value that prints."""

from collections.abc import Iterable

from ..base.markup import id_key
from ..document.document import Link
from ..document.rulings import Ruling, Rulings
from ..model.flowers import Flower
from ..model.pages import BlankMap, BlankTable
from ..model.ruleset import Ruleset
from ..model.tables import Entry, RollTable, Table
from ..values.kinds import NA, NO, YES, Row, Value, Word
from ..values.showing import footnote_mark


class Marks:
    def __init__(self, ruleset: Ruleset, hide_secrets: bool = False) -> None:
        self._hide_secrets = hide_secrets
        self._withheld = _secret_rulings(ruleset) if hide_secrets else set()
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
            if isinstance(table, RollTable) and not (hide_secrets and table.secret)
            for column in table.columns
        }
        self._words = {YES: words["yes"], NO: words["no"], NA: words["na"]}

    def of(self, keys: Iterable[str]) -> Rulings:
        cited = frozenset(keys)
        if cited not in self._known:
            self._known[cited] = tuple(sorted(self._rulings[key] for key in cited - self._withheld))
        return self._known[cited]

    def details(self, row: Row) -> tuple[tuple[str, str], ...]:
        """What a VTT shows with a rolled row, some of which may come from a secret list."""
        shown = (each for each in row.details if not (each.secret and self._hide_secrets))
        return tuple((each.header, each.text) for each in shown)

    def links(self, entry: Entry) -> tuple[Link, ...]:
        return tuple(self._links[key] for key in entry.links if key in self._links)

    def worded(self, shown: str, value: Value) -> str:
        """Yes, no and N.A. in the ruleset's language."""
        return self._words[value] if isinstance(value, Word) else shown


def _secret_rulings(ruleset: Ruleset) -> set[str]:
    """Those written only on secret things. Open ones inherit them, with a secret list's rows."""
    secret: set[str] = set()
    told = {key for rule in ruleset.rules.values() for key in rule.rulings}
    for thing in ruleset.printed.values():
        own = secret if thing.secret else told
        if isinstance(thing, Table | Flower | BlankTable | BlankMap):
            own.update(thing.rulings)
        if isinstance(thing, Table):
            own.update(*(row.rulings for row in thing.body))
    return secret - told
