"""Warning of a text that is compared with something that can never be that text."""

from collections.abc import Iterable, Iterator

from ..base.markup import name_key, plain
from ..base.problems import Place, nearest, quoted, suggestion
from ..formula.syntax import Call, Comparison, Literal, Member, Name, Node, Replace, walk
from ..model.tables import MatchTable, RollTable
from ..model.variables import Rule
from ..values.choices import Choices
from ..values.kinds import Empty, Text, Value, read_given
from ..values.matching import split_commas
from ..values.ranges import read_range
from .context import Context

_Texts = dict[str, str]
"""The spelling of each text, by its key."""
_WILDCARDS = ("any", "otherwise")
_MOST_MERGED = 1_000
"""Past this, a long chain of rules that each add a text would take too long to follow."""


def warn_of_unmatched_texts(context: Context) -> None:
    checker = _TextChecker(context)
    for rule in context.formulas:
        for node in walk(rule.formula):
            if isinstance(node, Comparison):
                checker.check_comparison(node, rule.place)
    for table in context.ruleset.tables.values():
        if isinstance(table, MatchTable):
            for subject, at in zip(table.subjects, table.subject_columns, strict=True):
                for line, (row, _) in zip(table.body, table.rows, strict=True):
                    checker.check_cell(line.cells[at], checker.of_key(subject), row.place)
        if isinstance(table, MatchTable | RollTable) and table.prints_across:
            leading = table.subject_columns if isinstance(table, MatchTable) else [0]
            for at, header in enumerate(table.header):
                if at not in leading:
                    checker.check_cell(header, checker.of_key(table.across), table.place)


def _texts(values: Iterable[Value]) -> _Texts:
    written = (value.text for value in values if type(value) is Text)
    return {name_key(text): plain(text) for text in written}


def _merged(parts: list[_Texts | None]) -> _Texts | None:
    known = [part for part in parts if part is not None]
    if len(known) < len(parts) or sum(map(len, known)) > _MOST_MERGED:
        return None
    return {key: text for part in known for key, text in part.items()}


class _TextChecker:
    """Knows every text that a cell or a rule can be. None means that this cannot be told."""

    def __init__(self, context: Context) -> None:
        self._problems = context.problems
        self._ruleset = ruleset = context.ruleset
        self._columns: dict[tuple[Choices, str], _Texts] = {}
        self._by_key: dict[str, _Texts | None] = {
            key: _texts(cell.value for row in table.rows for cell in row.across)
            for key, table in ruleset.tables.items()
            if isinstance(table, MatchTable) and table.across
        }
        given: dict[str, list[_Texts | None]] = {}
        for key, texts in self._given_values(context.formulas):
            given.setdefault(key, []).append(texts)
        # Each rule comes after those that it needs.
        for rule in context.formulas:
            if ruleset.rules.get(rule.key) is rule and rule.kind is None:
                own = self._of_node(rule.formula)
                self._by_key[rule.key] = (
                    _merged([own, *given[rule.key]]) if rule.key in given else own
                )

    def _given_values(self, formulas: list[Rule]) -> Iterator[tuple[str, _Texts | None]]:
        """What grids, examples and replacements put in the place of a rule's own value."""
        grids, examples = self._ruleset.grids, self._ruleset.examples
        axes = [a for grid in grids for a in (*grid.each, *grid.rows, *grid.columns, *grid.given)]
        for variable, options in (*axes, *(axis for each in examples for axis in each.over)):
            if isinstance(variable, Rule):
                yield variable.key, _texts(option.value for option in options)
        for example in examples:
            yield from ((key, _texts([value])) for key, value in example.given.items())
        for node in (node for rule in formulas for node in walk(rule.formula)):
            if isinstance(node, Replace):
                yield from ((name.key, self._of_node(value)) for name, value in node.replacements)

    def of_key(self, key: str) -> _Texts | None:
        return self._by_key.get(key)

    def _of_node(self, node: Node) -> _Texts | None:
        match node:
            case Literal():
                return _texts([node.value])
            case Name():
                return self.of_key(node.key)
            case Replace():
                return self.of_key(node.target.key)
            case Member() if isinstance(rows := self._kind(node.row), Choices):
                return self._of_column(rows, node.column)
            case Call(function="if" | "ifna") if self._kind(node) is None:
                return _merged([self._of_node(result) for result in node.arguments[-2:]])
        return None

    def _kind(self, node: Node) -> object:
        return self._ruleset.analysis.kinds.get(node)

    def _of_column(self, rows: Choices, column: str) -> _Texts:
        if (rows, column) not in self._columns:
            inherited = self._of_column(rows.parent, column) if rows.parent else {}
            cells = (row.cells[column].value for row in rows.rows if column in row.cells)
            self._columns[rows, column] = inherited | _texts(cells)
        return self._columns[rows, column]

    def check_comparison(self, node: Comparison, place: Place) -> None:
        for subject, other in ((node.left, node.right), (node.right, node.left)):
            if isinstance(subject, Literal) or not isinstance(other, Literal):
                continue
            if isinstance(other.value, Text) and node.operator == "is":
                self.check_cell(other.value.text, self._of_node(subject), place)
            elif isinstance(other.value, Text) and node.operator in ("=", "<>"):
                self._check_text(other.value.text, self._of_node(subject), place)

    def check_cell(self, cell: str, possible: _Texts | None, place: Place) -> None:
        if possible and name_key(cell) not in possible and name_key(cell) not in _WILDCARDS:
            for option in split_commas(cell):
                if name_key(option) not in possible and not read_range(plain(option)):
                    self._check_text(option, possible, place)

    def _check_text(self, typed: str, possible: _Texts | None, place: Place) -> None:
        reading = read_given(plain(typed))
        is_words = isinstance(reading, Text) and not isinstance(reading, Empty)
        if not (possible and is_words) or name_key(typed) in possible:
            return
        # House rules may have removed the text that an inherited rule looks for.
        inherited = place.file in map(str, self._ruleset.origin.rulesets[1:])
        if not inherited or nearest(typed, possible.values()):
            self._problems.warn(
                place,
                f"{quoted(typed)} never matches, as what it is compared with is never that text. "
                + suggestion(typed, possible.values()),
            )
