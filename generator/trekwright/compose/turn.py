"""A ruleset's turn of travel as questions, answers and the program that joins them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, partial
from typing import TypeVar

from ..base.problems import Problems
from ..document.document import PlayableTable
from ..document.rulings import in_order
from ..document.turn import UNKNOWN, PlayableTurn, Question, QuestionDice, Shown
from ..engine.evaluator import Evaluator
from ..engine.rolled_inputs import Die, die_of_column
from ..model.flowers import Flower
from ..model.links import inputs_choosing_column
from ..model.named import Named
from ..model.tables import RollTable
from ..model.variables import Given, Input, Option, Rule
from ..values.kinds import Row, Value
from .answers import AnswerMaker
from .axes import AxisLabels
from .marks import Marks
from .offers import Offer, Offers
from .playable_maps import open_maps, values_set_by
from .playable_tables import PlayableTables
from .playable_trip import TripMaker
from .program.formulas import Translator
from .program.rolls import DieSymbol, TableSteps, dice_of, remembered, steps_of_table
from .program.steps import FAILURE, Step, TooLarge, table, with_symbols
from .program.writing import ProgramWriter, inputs_behind

_Made = TypeVar("_Made")


class TurnMaker:
    def __init__(
        self, evaluator: Evaluator, marks: Marks, fixed: Given, problems: Problems
    ) -> None:
        self._ruleset = ruleset = evaluator.ruleset
        self._marks = marks
        self._secrecy = marks.secrecy
        self._labels = AxisLabels(ruleset, marks)
        self._problems = problems
        defaults = evaluator.defaults.given(fixed.items())
        self._fixed, self._regions = fixed, open_maps(ruleset, self._secrecy)
        on_maps = values_set_by(self._regions, ruleset.trip)
        self._offers = Offers(ruleset.inputs, defaults, self._secrecy, on_maps)
        self._translator = Translator(
            ruleset, self._secrecy, lambda each: self._offers.of(each.key).step
        )
        self._answers = AnswerMaker(evaluator, marks, self._translator, self._offers, fixed)
        self._deciders = cache(self._deciding_steps)
        self._table_steps = cache(self._steps_of_table)
        self._tables = PlayableTables(ruleset, marks, self._offers, self._table_steps)

    def make(self) -> tuple[PlayableTurn, tuple[PlayableTable, ...]]:
        ruleset, tables = self._ruleset, self._tables
        results = [each for rule in self._secrecy.results() if (each := self._result(rule))]
        for_tables = self._with_deciding(tables.inputs_read(tables.keys))
        trip = self._trip()
        read = {key for rule, _, _ in results for key in rule.reads}
        in_turn = self._asked_in_turn(read | trip.inputs_asked() if trip else read, for_tables)
        asked = [key for key in ruleset.inputs if key in in_turn]
        asked += [key for key in ruleset.inputs if key in for_tables and key not in in_turn]
        writer = ProgramWriter(self._marks, asked)
        questions = tuple(
            self._question(ruleset.inputs[key], writer, key in for_tables) for key in asked
        )
        answers = tuple(self._answers.answer(*result, writer) for result in results)
        playable = tuple(tables.written(writer, tables.reached_from(in_turn)))
        playable_trip = trip.written(writer, self._fixed) if trip else None
        cited = [
            tuple(writer.rulings),
            *(shown.rulings for answer in answers for shown in answer.printed.values()),
            *(rulings for each in questions for dice in each.rollers for rulings in dice.rulings),
        ]
        turn = PlayableTurn(
            ruleset.turn.title,
            questions[: len(in_turn)],
            answers,
            tuple(writer.steps),
            in_order(cited),
            ruleset.turn.per_day,
            tuple(each.id for each in ruleset.turn.flowers if not self._secrecy.hides(each)),
            questions[len(in_turn) :],
            playable_trip,
        )
        return turn, playable

    def _trip(self) -> TripMaker | None:
        if not (trip := self._ruleset.trip):
            return None
        maker = TripMaker(trip, self._regions, self._translator, self._offers, self._within_limits)
        return maker if maker.is_playable else None

    def _result(self, rule: Rule) -> tuple[Rule, Step, dict[tuple[int, ...], Shown]] | None:
        """None for a rule of which this edition can show nothing."""
        step = self._within_limits(rule, partial(self._answers.step, rule))
        if step is None:
            return None
        printed = {}
        if step.may_fail:
            self._problems.check_slowly(partial(self._answers.warn_if_blank, rule, self._problems))
        if step.may_fail and self._secrecy.has_secrets:
            printed = self._answers.printed(rule)
            if step.always_fails and not printed:
                return None
        return rule, step, printed

    def _within_limits(self, thing: Named, translate: Callable[[], _Made]) -> _Made | None:
        try:
            return translate()
        except TooLarge as reason:
            self._problems.warn(
                thing.place,
                f"{thing.id} {reason}, so the travel macro and the companion leave it out.",
            )
            return None

    def _asked_in_turn(self, read: set[str], for_tables: set[str]) -> set[str]:
        """The inputs that results read or a turn changes, and those that their links read."""
        inputs, tables = self._ruleset.inputs, self._tables
        wanted = {*read, *filter(self._rolls_openly, self._ruleset.turn.rolls)}
        wanted |= {key for key in for_tables if inputs[key].previous or inputs[key].flower}
        calendars = (key for key, each in inputs.items() if each.counts_days)
        wanted |= {key for key in calendars if not self._secrecy.is_used_by_secrets(key)}
        while True:
            asked = self._with_deciding(wanted)
            if (linked := tables.inputs_read(tables.reached_from(asked))) <= wanted:
                return asked
            wanted |= linked

    def _with_deciding(self, keys: Iterable[str]) -> set[str]:
        """These inputs, and those that decide how they change, if this edition offers them."""
        inputs, waiting, found = self._ruleset.inputs, list(keys), set()
        while waiting:
            if (key := waiting.pop()) not in found and self._offers.of(key).options:
                found.add(key)
                if self._is_decided(inputs[key]):
                    waiting += (k for x in self._deciders(inputs[key]) for k in inputs_behind(x))
                if self._is_decided(inputs[key]) or not self._secrecy.has_secrets:
                    waiting += inputs[key].rolled_with
        return found

    def _rolls_openly(self, key: str) -> bool:
        """Whether this edition may roll an input that none of its results read."""
        rolled = self._ruleset.inputs[key]
        if not self._secrecy.has_secrets or self._flower(rolled):
            return True
        is_for_secrets = rolled.roll and self._secrecy.is_used_by_secrets(key)
        return not is_for_secrets and self._is_decided(rolled)

    def _flower(self, asked: Input) -> Flower | None:
        return asked.flower if asked.flower and not self._secrecy.hides(asked.flower) else None

    def _deciding_steps(self, asked: Input) -> tuple[Step, ...]:
        """What gives an input's dice, or the value that it carries into the next turn. For a roll
        table that is its column, and then its modifier if it has one."""
        if not asked.varies or asked.flower:
            return (FAILURE,)
        if source := self._ruleset.roll_tables.get(asked.key):
            is_hidden = self._secrecy.hides(source)
            return (FAILURE,) if is_hidden else tuple(filter(None, self._table_steps(source)))
        translate = partial(remembered if asked.previous else dice_of, self._translator, asked, {})
        return (self._within_limits(asked, translate) or FAILURE,)

    def _is_decided(self, asked: Input) -> bool:
        return not any(step.always_fails for step in self._deciders(asked))

    def _steps_of_table(self, source: RollTable) -> TableSteps:
        steps = self._within_limits(source, partial(steps_of_table, self._translator, source, {}))
        return steps or TableSteps(FAILURE, FAILURE if source.modifier else None)

    def _question(self, asked: Input, writer: ProgramWriter, is_read_by_tables: bool) -> Question:
        offer, flower = self._offers.of(asked.key), self._flower(asked)
        has_dice = not asked.previous and self._is_decided(asked)
        # A helper's cells are only working, and a list's other inputs would repeat its own.
        own_table = self._ruleset.tables.get(asked.key)
        is_described = asked.rolled_table or flower or (own_table and own_table.printed)
        each_turn = bool(has_dice or flower) and asked.key in self._ruleset.turn.rolls
        rows = [value if isinstance(value, Row) else None for value in offer.values]
        question = Question(
            id=asked.id,
            title=f"{asked.title} ({asked.unit})" if asked.unit else asked.title,
            options=tuple(map(self._label, offer.options)),
            details=tuple(self._marks.details(row) if row and is_described else () for row in rows),
            default=UNKNOWN if is_read_by_tables and asked.is_rolled else offer.default,
            each_turn=each_turn,
            values=tuple(map(writer.value, offer.values)),
            icons=tuple(row.icon if row else "" for row in rows),
            is_leg=self._ruleset.trip is not None and self._ruleset.trip.legs is asked,
            is_dice=bool(asked.roll),
            on_request=bool(asked.roll) and not each_turn,
            resets=asked.key in self._ruleset.turn.resets,
            counts_days=asked.counts_days,
        )
        if flower:
            hexes = tuple(map(offer.position, flower.hexes))
            return question._replace(flower=flower.id, hex_options=hexes)
        if has_dice:
            return self._with_dice(question, asked, writer)
        if asked.previous:
            carried = with_symbols(partial(_offered, offer), self._deciders(asked)[0])
            return question._replace(carry_step=writer.position(carried))
        return question

    def _label(self, option: Option) -> str:
        value = option.value
        if isinstance(value, Row) and self._secrecy.hides_list_of(value):
            return self._secrecy.name(value) if value.called else self._labels.label(option)
        return self._labels.label(option)

    def _with_dice(self, question: Question, asked: Input, writer: ProgramWriter) -> Question:
        offer, (step, *modifier) = self._offers.of(asked.key), self._deciders(asked)
        if source := self._ruleset.roll_tables.get(asked.key):
            rollers = [self._roller(die_of_column(source, each), offer) for each in source.columns]
        else:
            distinct: dict[QuestionDice, int] = {}

            def position(symbol: DieSymbol) -> Fraction:
                return Fraction(distinct.setdefault(self._roller(symbol.die, offer), len(distinct)))

            step = table(position, step)
            rollers = list(distinct)
        return question._replace(
            rollers=tuple(rollers),
            reads=writer.questions_among(self._choosing_dice(asked)),
            dice_step=writer.position(step),
            modifier_step=writer.position(*modifier) if modifier else None,
        )

    def _choosing_dice(self, asked: Input) -> frozenset[str]:
        """The inputs that choose its dice or its column, or modify its roll."""
        if asked.roll:
            return asked.roll.reads
        source = self._ruleset.tables[asked.key]
        assert isinstance(source, RollTable)
        modifying = source.modifier.reads if source.modifier else frozenset()
        return inputs_choosing_column(self._ruleset, source) | modifying

    def _roller(self, die: Die, offer: Offer) -> QuestionDice:
        dice, faces, _ = die
        return QuestionDice(
            dice.label,
            dice.formula if dice.pools else "",
            tuple((totals, offer.position(value)) for totals, value in faces),
            tuple(self._marks.of(v.rulings if isinstance(v, Row) else ()) for _, v in faces),
        )


def _offered(offer: Offer, value: Value) -> Value | None:
    position = offer.position(value)
    return None if position == UNKNOWN else offer.values[position]
