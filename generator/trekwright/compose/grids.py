"""A grid, worked out for every cell."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import islice

from ..base.problems import Mistake
from ..base.progress import advancing
from ..document import document as doc
from ..engine.evaluator import Evaluator, Result
from ..engine.situation import Situation
from ..model.grids import Axis, Grid
from ..model.pages import PLACEHOLDER
from ..model.variables import Given, Option, Rule
from ..values.kinds import NA, Empty
from ..values.matching import members
from ..values.showing import round_to
from .axes import AxisLabels, is_name, starts_group, titled_with_unit
from .cases import Case, Failures, cases, narrowed, values_of
from .held import held_inputs
from .marks import Marks

_Shown = tuple[str, Result]
_GridCell = list[_Shown]
_Look = tuple[object, ...]
_MOST_MARKED_INSERTS = 12
_FAILED: _Shown = ("", Result(NA, frozenset()))


class GridComputer:
    """`fixed` holds the inputs that the build gives: it chooses inserts and replaces defaults."""

    def __init__(
        self, evaluator: Evaluator, marks: Marks, failures: Failures, grid: Grid, fixed: Given
    ) -> None:
        self._evaluator = evaluator
        self._marks = marks
        self._failures = failures
        self._grid = grid
        self._labels = AxisLabels(evaluator.ruleset, marks)
        given = next(cases([*grid.given, *self._read_of(fixed)]))
        self._base = evaluator.defaults.given([*fixed.items(), *values_of(given)])
        placed = {axis.variable.key for axis in grid.axes} | {key for key, _ in values_of(given)}
        self._given = self._named_openly(given)
        self._held = self._named_openly(held_inputs(evaluator, grid, self._base, placed))
        self._rows = list(cases(grid.rows))
        self._columns = list(cases(grid.columns))
        # One more than can be marked shows that there are too many.
        self._inserts = list(islice(cases(grid.each), _MOST_MARKED_INSERTS + 1))
        axes = (*grid.each, *grid.rows, *grid.columns, *(axis for axis, _ in self._given))
        header = (*(axis.variable.id for axis in axes), *(rule.id for rule in grid.show))
        self.data = doc.GridData(grid.id, header, [])
        self._showing: list[Callable[[Situation], _Shown]]
        self._showing = [partial(evaluator.shown, rule) for rule in grid.show]
        if len(grid.show) == 1 and grid.show[0].reads >= {axis.variable.key for axis in axes}:
            # Every cell is a new case, so to remember them would only cost time and memory.
            self._showing = [evaluator.showing_once(grid.show[0])]
        self._column_values = [values_of(column) for column in self._columns]
        self._column_labels = [tuple(option.label for _, option in each) for each in self._columns]
        self._drawn_before: dict[frozenset[str], dict[_Look, list[doc.Cell]]] = {}
        copies = list(cases([narrowed(axis, fixed) for axis in grid.each]))
        with advancing(f"Working out {grid.id}", len(copies) * len(self._rows)) as self._advance:
            self.tables = [self._table(each) for each in copies]

    def _read_of(self, fixed: Given) -> list[Axis]:
        """The fixed inputs that change this grid's values and are none of its axes."""
        grid, ruleset = self._grid, self._evaluator.ruleset
        placed = {
            axis.variable.key for axis in (*grid.each, *grid.rows, *grid.columns, *grid.given)
        }
        read = {key for rule in (*grid.show, *grid.facts) for key in rule.reads}
        return [
            narrowed(Axis(ruleset.inputs[key], ruleset.inputs[key].options), fixed)
            for key in fixed
            if key in read - placed
        ]

    def _named_openly(self, case: Case) -> Case:
        may_name = self._marks.secrecy.may_name
        return tuple(each for each in case if may_name(each[0].variable, each[1].value))

    def _shown(self, rule: Rule, situation: Situation, case: Case) -> _Shown:
        try:
            return self._evaluator.shown(rule, situation)
        except Mistake as mistake:
            self._failures.add(mistake, self._grid.place, case)
            return _FAILED

    def _table(self, each: Case) -> doc.Table:
        grid, labels = self._grid, self._labels
        situation = self._base.given(values_of(each))
        # Grid cells that look the same are drawn once.
        distinct: dict[_Look, _GridCell] = {}
        lines = [self._line(situation, each, row, distinct) for row in self._rows]
        everywhere = frozenset.intersection(
            *(
                frozenset().union(*(rulings for _, (_, rulings) in cell))
                for cell in distinct.values()
            )
        )
        drawn = self._drawn_before.setdefault(everywhere, {})
        for look, cell in distinct.items():
            if look not in drawn:
                drawn[look] = self._drawn(cell, everywhere)
        rows = (
            doc.Row(
                (*labels.headings(row), *[part for look in line for part in drawn[look]]),
                at > 0 and starts_group(row, self._rows[at - 1]),
            )
            for at, (row, line) in enumerate(zip(self._rows, lines, strict=True))
        )
        subtitle, assumed = self._subtitle_and_assumed(situation)
        return doc.Table(
            id=grid.id,
            title=grid.title,
            place=grid.place,
            note=f"{grid.note} {assumed}".strip(),
            assumed=assumed,
            rulings=self._marks.of(everywhere),
            columns=(
                *(doc.Column(labels.title(axis), "name") for axis in grid.rows),
                *self._value_columns(list(distinct.values())),
            ),
            rows=tuple(rows),
            name_columns=len(grid.rows),
            subtitle=subtitle,
            over_titles=tuple(map(labels.title, grid.columns)),
            legend=self._legend(),
            variant=labels.variant(each),
            insert=self._insert(each),
            facts=tuple(self._fact(rule, situation, everywhere) for rule in grid.facts),
            tints=tuple(enumerate(grid.tint.meanings)) if grid.tint else (),
            nested=len(grid.rows) > 1,
        )

    def _line(
        self, situation: Situation, each: Case, row: Case, distinct: dict[_Look, _GridCell]
    ) -> list[_Look]:
        in_row = situation.given(values_of(row))
        before = tuple(option.label for _, option in (*each, *row))
        given = tuple(option.label for _, option in self._given)
        line = []
        for at, values in enumerate(self._column_values):
            here = in_row.given(values)
            try:
                cell = [shown(here) for shown in self._showing]
            except Mistake:
                case = (*each, *row, *self._columns[at])
                cell = [self._shown(rule, here, case) for rule in self._grid.show]
            texts: tuple[str, ...] = ()
            look: _Look = ()
            for shown, (_, rulings) in cell:
                texts += (shown,)
                look += (shown, rulings)
            self.data.lines.append(before + self._column_labels[at] + given + texts)
            line.append(look)
            distinct[look] = cell
        self._advance(1)
        return line

    def _drawn(self, cell: _GridCell, everywhere: frozenset[str]) -> list[doc.Cell]:
        """A ruling is marked once in a grid cell, on the last value that cites it."""
        tint, marked, parts = self._tint(cell), everywhere, []
        for rule, (shown, (value, cited)) in reversed([*zip(self._grid.show, cell, strict=True)]):
            count = int(shown) if rule.pips and shown.isdecimal() and len(shown) < 3 else 0
            text = self._marks.worded(shown, value)
            parts.append(doc.Cell(text, self._marks.of(cited - marked), pips=count, tint=tint))
            marked |= cited if self._grid.columns else frozenset()
        return parts[::-1]

    def _tint(self, cell: _GridCell) -> int:
        tint = self._grid.tint
        if not tint:
            return 0
        value, step = cell[tint.position][1].value, self._grid.show[tint.position].step
        # By the figure as printed, so that the two never seem to disagree.
        printed = round_to(value, step) if step and isinstance(value, Fraction) else value
        return next(members(tint.levels.best([printed])), 0)

    def _value_columns(self, cells: list[_GridCell]) -> list[doc.Column]:
        figures = [
            all(isinstance(value, Fraction | Empty) or value is NA for _, (value, _) in values)
            for values in zip(*cells, strict=True)
        ]
        return [
            doc.Column(rule.label or titled_with_unit(rule), "figure" if figure else "text", over)
            for over in map(self._labels.headings, self._columns)
            for rule, figure in zip(self._grid.show, figures, strict=True)
        ]

    def _is_single(self) -> bool:
        return len(self._grid.show) == 1 and bool(self._grid.columns)

    def _legend(self) -> tuple[tuple[str, str], ...]:
        explained = (rule for rule in self._grid.show if rule.label and not self._is_single())
        return tuple((rule.label, titled_with_unit(rule)) for rule in explained)

    def _subtitle_and_assumed(self, situation: Situation) -> tuple[str, str]:
        """What a grid holds still is in its subtitle, or at its foot if it has one of its own."""
        grid = self._grid
        if not grid.subtitle:
            what = titled_with_unit(grid.show[0])
            said = not self._is_single() or what.casefold() in grid.title.casefold()
            parts = self._stated((*self._given, *self._held))
            return "; ".join(parts if said else [what, *parts]), ""
        values = grid.subtitle_values
        own = PLACEHOLDER.sub(
            lambda at: self._shown(values[at[1]], situation, ())[0], grid.subtitle
        )
        in_ruleset = {axis.variable for axis in grid.given}
        by_build = tuple(each for each in self._given if each[0].variable not in in_ruleset)
        unsaid = self._stated(
            tuple(
                (axis, option)
                for axis, option in (*self._given, *self._held)
                if (axis, option) not in by_build
                and not _mentions(own, option)
                # A title is trusted only for a value that the grid itself gives.
                and not (axis.variable in in_ruleset and _mentions(grid.title, option))
            )
        )
        words = self._evaluator.ruleset.words
        # "Assumes Skis" needs no "yes".
        brief = "; ".join(each.removesuffix(f": {words['yes']}") for each in unsaid)
        foot = f"{words['assumes']} {brief}." if unsaid else ""
        return "; ".join([own, *self._stated(by_build)]), foot

    def _stated(self, case: Case) -> list[str]:
        return [self._labels.stated(axis, option) for axis, option in case]

    def _fact(self, rule: Rule, situation: Situation, everywhere: frozenset[str]) -> doc.Fact:
        cells = []
        for column in self._columns:
            shown, (value, cited) = self._shown(rule, situation.given(values_of(column)), column)
            cells.append(
                doc.Cell(self._marks.worded(shown, value), self._marks.of(cited - everywhere))
            )
        return doc.Fact(rule.label or titled_with_unit(rule), tuple(cells))

    def _insert(self, each: Case) -> doc.Insert | None:
        values = [values_of(case) for case in self._inserts]
        if not 1 < len(values) <= _MOST_MARKED_INSERTS or values_of(each) not in values:
            return None
        lines = [
            (
                rule.label or titled_with_unit(rule),
                tuple(self._shown(rule, self._base.given(case), ())[0] for case in values),
            )
            for rule in self._grid.marker
        ] or [
            (axis.variable.title, tuple(self._labels.label(case[at][1]) for case in self._inserts))
            for at, axis in enumerate(self._grid.each)
        ]
        return doc.Insert(values.index(values_of(each)), tuple(lines))


def _mentions(text: str, option: Option) -> bool:
    """A name such as Storm tells what is held. A figure or a yes might mean anything."""
    pattern = rf"(?<!\w){re.escape(option.label)}(?!\w)"
    return is_name(option) and bool(re.search(pattern, text, re.IGNORECASE))
