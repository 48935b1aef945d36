"""Works out a turn's rules for every combination of the inputs that each of them reads."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import product
from math import prod
from typing import TypeVar

from ..base import limits
from ..base.problems import Mistake, OverLimit, Problems
from ..document.turn import UNKNOWN, Carry, PlayableTurn, Question, QuestionDice, Shown, TurnAnswer
from ..engine.evaluator import Evaluator
from ..engine.rolled_inputs import die_of
from ..engine.situation import Situation
from ..model.named import Named
from ..model.tables import RollTable
from ..model.variables import Given, Input, Option, Rule
from ..values.kinds import Row, Value
from ..values.showing import label_unit, show
from .axes import AxisLabels, titled_with_unit
from .marks import Marks

_Found = TypeVar("_Found", bound=Hashable)


class AnswerMaker:
    def __init__(
        self, evaluator: Evaluator, marks: Marks, players: bool, fixed: Given, problems: Problems
    ) -> None:
        self._evaluator = evaluator
        self._ruleset = ruleset = evaluator.ruleset
        self._marks = marks
        self._labels = AxisLabels(ruleset, marks)
        self._problems = problems
        self._hidden = {key for key, thing in ruleset.printed.items() if players and thing.secret}
        self._defaults = evaluator.defaults.given(fixed.items())
        self._asked: list[str] = []

    def make(self) -> PlayableTurn:
        ruleset = self._ruleset
        rules = [rule for rule in self._rules() if self._is_affordable(rule, rule.reads)]
        wanted = {key for rule in rules for key in rule.reads} | set(ruleset.turn.rolls)
        wanted |= {driver for key in wanted for driver in ruleset.inputs[key].rolled_with}
        self._asked = [key for key in ruleset.inputs if key in wanted and not self._is_secret(key)]
        return PlayableTurn(
            ruleset.turn.title,
            tuple(self._question(ruleset.inputs[key]) for key in self._asked),
            tuple(map(self._answer, rules)),
            ruleset.turn.per_day,
            tuple(each.id for each in ruleset.turn.flowers if each.key not in self._hidden),
        )

    def _is_secret(self, key: str) -> bool:
        kind = self._ruleset.inputs[key].kind
        return any(
            getattr(table, "choices", None) is kind
            for name, table in self._ruleset.tables.items()
            if name in self._hidden and kind
        )

    def _rules(self) -> list[Rule]:
        ruleset = self._ruleset
        grids = [grid for grid in ruleset.grids if grid.key not in self._hidden]
        public = {rule.key for grid in grids for rule in grid.show}
        rules = ruleset.turn.show or ruleset.default_results(grids)
        # What no open grid shows may be worked out from a secret.
        return [rule for rule in rules if rule.key in public or not self._hidden]

    def _is_affordable(self, thing: Named, reads: frozenset[str]) -> bool:
        count = prod(len(self._options(key)) for key in reads)
        if count > limits.GRID_CELLS:
            self._problems.warn(
                thing.place,
                f"{thing.id} has {count:,} combinations of inputs, past the limit of "
                f"{limits.GRID_CELLS:,}, so the travel macro and the companion leave it out.",
            )
        return count <= limits.GRID_CELLS

    def _options(self, key: str) -> list[Option]:
        """An input's values. A default that is not among them is added."""
        options, default = self._ruleset.inputs[key].options, self._defaults.inputs[key]
        listed = any(option.value == default for option in options)
        return options if listed else [*options, Option(default, show(default))]

    def _every(
        self, reads: Iterable[str], find: Callable[[Situation], _Found]
    ) -> tuple[tuple[int, ...], tuple[_Found, ...], tuple[int, ...]]:
        """The questions read, the distinct things found, and which each combination gives."""
        positions = tuple(at for at, key in enumerate(self._asked) if key in reads)
        keys = [self._asked[at] for at in positions]
        distinct: dict[_Found, int] = {}
        cells = [
            distinct.setdefault(
                find(self._defaults.given(zip(keys, case, strict=True))), len(distinct)
            )
            for case in product(*([value for value, _ in self._options(key)] for key in keys))
        ]
        return positions, tuple(distinct), tuple(cells)

    def _answer(self, rule: Rule) -> TurnAnswer:
        def shown(situation: Situation) -> Shown | None:
            try:
                text, (value, cited) = self._evaluator.shown(rule, situation)
            except OverLimit:
                raise
            except Mistake as mistake:
                if not failures:
                    message = (
                        f"{mistake.message} In a VTT or the companion, {rule.id} is then blank."
                    )
                    self._problems.warn(mistake.place or rule.place, message)
                failures.append(mistake)
                return None
            unit = "" if title_has_unit else label_unit(value, rule.unit)
            return Shown(self._marks.worded(text, value), unit, self._marks.of(cited))

        failures: list[Mistake] = []
        title_has_unit = titled_with_unit(rule) == rule.title
        return TurnAnswer(rule.id, rule.title, *self._every(rule.reads, shown))

    def _question(self, asked: Input) -> Question:
        options = self._options(asked.key)
        values = [option.value for option in options]
        flower = asked.flower if asked.flower and asked.flower.key not in self._hidden else None
        rolled = bool(asked.rolled_table or asked.roll or flower)
        each_turn = rolled and asked.key in self._ruleset.turn.rolls
        question = Question(
            id=asked.id,
            title=f"{asked.title} ({asked.unit})" if asked.unit else asked.title,
            options=tuple(map(self._labels.label, options)),
            details=tuple(
                self._marks.details(v) if rolled and isinstance(v, Row) else () for v in values
            ),
            default=values.index(self._defaults.inputs[asked.key]),
            each_turn=each_turn,
            icons=tuple(v.icon if isinstance(v, Row) else "" for v in values),
            is_leg=self._ruleset.trip is not None and self._ruleset.trip.legs is asked,
            is_dice=bool(asked.roll),
            on_request=bool(asked.roll) and not each_turn,
        )
        positions = _Positions(values)
        if flower:
            hexes = tuple(map(positions.of, flower.hexes))
            return question._replace(flower=flower.id, hex_options=hexes)
        reads = self._decided_by(asked)
        if not (rolled or asked.previous) or not self._is_affordable(asked, reads):
            return question
        if asked.previous:
            read, carried, cells = self._every(reads, partial(self._carried, asked, positions))
            return question._replace(carry=Carry(read, tuple(carried[cell] for cell in cells)))
        read, rollers, cells = self._every(reads, partial(self._roller, asked, positions))
        return question._replace(rollers=rollers, reads=read, cells=cells)

    def _decided_by(self, asked: Input) -> frozenset[str]:
        """The inputs that choose its dice, its column or what it remembers."""
        if asked.roll:
            return asked.roll.reads
        table = self._ruleset.tables.get(asked.key)
        source = table.across if isinstance(table, RollTable) else asked.previous
        return self._ruleset.analysis.reads.get(source, frozenset())

    def _carried(self, asked: Input, positions: "_Positions", situation: Situation) -> int:
        try:
            return positions.of(asked.accept(self._evaluator.value(asked.previous, situation)))
        except OverLimit:
            raise
        except Mistake:
            return UNKNOWN

    def _roller(self, asked: Input, positions: "_Positions", situation: Situation) -> QuestionDice:
        # This starts a new look-up, so that each situation has the limit of steps to itself.
        self._evaluator.value(asked.key, situation)
        try:
            dice, faces = die_of(self._evaluator, asked.key, situation)
        except OverLimit:
            raise
        except Mistake:
            return QuestionDice("–", "", ())
        return QuestionDice(
            dice.label,
            dice.formula if dice.pools else "",
            tuple((totals, positions.of(value)) for totals, value in faces),
            tuple(self._marks.of(v.rulings if isinstance(v, Row) else ()) for _, v in faces),
        )


class _Positions:
    """Where each value is among a question's options."""

    def __init__(self, values: list[Value]) -> None:
        last_first = list(enumerate(values))[::-1]
        self._exact = {value: at for at, value in last_first}
        self._named = {value.key: at for at, value in last_first if isinstance(value, Row)}

    def of(self, value: Value) -> int:
        """A row that cites a ruling of its own is a copy, so it is found by its name."""
        by_name = self._named.get(value.key, UNKNOWN) if isinstance(value, Row) else UNKNOWN
        return self._exact.get(value, by_name)
