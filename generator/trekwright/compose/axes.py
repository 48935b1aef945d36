"""How the values of a grid's axes are labelled."""

from ..document import document as doc
from ..model.grids import Axis
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..model.variables import Option, Rule
from ..values.kinds import Row, Text
from ..values.showing import PERCENT, label_unit
from .cases import Case
from .marks import Marks


def titled_with_unit(rule: Rule) -> str:
    said = rule.unit.casefold() in rule.title.casefold().replace("(", " ").replace(")", " ").split()
    return rule.title if said or rule.unit in ("", PERCENT) else f"{rule.title} ({rule.unit})"


class AxisLabels:
    def __init__(self, ruleset: Ruleset, marks: Marks) -> None:
        self._ruleset = ruleset
        self._marks = marks

    def label(self, option: Option) -> str:
        value = option.value
        return self._marks.worded(option.label, value.reading if isinstance(value, Row) else value)

    def _rolled(self, axis: Axis) -> RollTable | None:
        """The roll table whose dice and totals are printed along this axis, if there is one."""
        table = self._ruleset.tables.get(axis.variable.key)
        if (
            not isinstance(table, RollTable)
            or table.across
            or table.modifier
            or self._marks.secrecy.hides(table)
        ):
            return None
        return table

    def title(self, axis: Axis) -> str:
        table, variable = self._rolled(axis), axis.variable
        unit = table.dice.label if table else "" if variable.unit == PERCENT else variable.unit
        return f"{variable.title} ({unit})" if unit not in variable.title else variable.title

    def headings(self, case: Case) -> tuple[doc.Cell, ...]:
        cells = []
        for axis, option in case:
            row, table = option.value, self._rolled(axis)
            cell = doc.Cell(self.label(option))
            if isinstance(row, Row):
                dice = table.columns[0].totals_of(row) if table else ""
                cell = cell._replace(dice=dice, icon=row.icon)
            cells.append(cell)
        return tuple(cells)

    def stated(self, axis: Axis, option: Option) -> str:
        unit = label_unit(option.value, axis.variable.unit)
        return f"{axis.variable.title}: {self.label(option)} {unit}".rstrip()

    def variant(self, case: Case) -> str:
        """A name speaks for itself, while `3` or `yes` needs its input's title."""
        return ", ".join(
            self.label(option) if is_name(option) else self.stated(axis, option).replace(": ", " ")
            for axis, option in case
        )


def is_name(option: Option) -> bool:
    return isinstance(option.value, Row) and isinstance(option.value.reading, Text)


def starts_group(row: Case, above: Case) -> bool:
    """Whether a heavier line belongs between two rows of a grid."""
    if len(row) > 1:
        return row[:-1] != above[:-1]
    values = [option.value for _, option in (*row, *above)]
    return len({value.group for value in values if isinstance(value, Row)}) > 1
