"""What the parts of a formula that deal with rows do to values that are already worked out."""

from ..base.problems import Mistake, quoted, suggestion
from ..formula.operators import described, equal
from ..formula.syntax import Call, Comparison, Name, Node, walk
from ..model.ruleset import Ruleset
from ..model.variables import matcher_for
from ..values.choices import Choices
from ..values.kinds import NA, Empty, Row, Text, Value, truth
from ..values.matching import Matcher


def cell_of(row: Value, column: str) -> Value:
    """`row.column`"""
    if isinstance(row, Row):
        if column in row.cells:
            return row.cells[column].value
        advice = suggestion(column, row.cells)
        raise Mistake(f"{described(row)} has no column {quoted(column)}. {advice}")
    if row is NA:
        return NA
    raise Mistake(
        f".{column} needs a row in front of it, and this is {described(row)}. "
        f"A list turns a name into its row: list[name].{column}."
    )


def row_of(rows: Choices, name: Value) -> Value:
    """`list[name]`"""
    return name if name is NA and not rows.named(NA) else rows.row(name)


def known_in(rows: Choices, value: Value) -> Value:
    """Text that is compared with a list must be one of its names: a typo is never a miss."""
    if isinstance(value, Text) and not isinstance(value, Empty) and not rows.knows(value):
        raise rows.unknown(value)
    return value


class CellTest:
    """`value is cell`, at one place in a formula."""

    def __init__(self, ruleset: Ruleset, node: Comparison) -> None:
        self._subject = node.left.written if isinstance(node.left, Name) else "the left side"
        self._kind = ruleset.analysis.kinds.get(node.left)
        self._matchers: dict[str, Matcher] = {}

    def matcher(self, cell: Value) -> Matcher | None:
        """None if the cell is not text, and so is simply compared."""
        if not isinstance(cell, Text) or isinstance(cell, Empty):
            return None
        if cell.text not in self._matchers:
            matcher = matcher_for(self._subject, self._kind)
            matcher.add(0, cell.text)
            self._matchers[cell.text] = matcher
        return self._matchers[cell.text]

    def fits(self, value: Value, cell: Value) -> Value:
        matcher = self.matcher(cell)
        return truth(bool(matcher.fitting(value)) if matcher else equal(value, cell))


def rolls_of_call(ruleset: Ruleset, call: Call) -> set[str]:
    """The inputs that a `chance` or an `average` rolls: those it names, or else all it reads."""
    formula, *named = call.arguments
    return {roll.key for roll in named if isinstance(roll, Name)} or ruleset.varying(
        inputs_mentioned(ruleset, formula)
    )


def inputs_mentioned(ruleset: Ruleset, formula: Node) -> set[str]:
    names = (each.key for each in walk(formula) if isinstance(each, Name))
    return {key for name in names for key in ruleset.analysis.reads.get(name, ())}
