"""A turn's result as a step of the program, with the words in which its values are shown."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod

from ..base.problems import Mistake, Problems
from ..document.turn import UNKNOWN, NumberFormat, Shown, TurnAnswer
from ..engine.evaluator import Evaluator
from ..engine.operations import cell_of
from ..engine.situation import Situation
from ..formula.syntax import Member
from ..model.variables import Given, Rule
from ..values.kinds import Row, Value
from ..values.showing import CLOCK, PERCENT, label_unit
from .axes import titled_with_unit
from .marks import Marks
from .offers import Offers
from .printed_cases import cases_printed
from .program.formulas import Translator
from .program.steps import Step, after, with_symbols
from .program.writing import ProgramWriter
from .searches import MOST_CASES, search


@dataclass(frozen=True)
class _AsWritten:
    """A cell that is shown as its table has it, such as ×½."""

    text: str
    value: Value


class AnswerMaker:
    def __init__(
        self,
        evaluator: Evaluator,
        marks: Marks,
        translator: Translator,
        offers: Offers,
        fixed: Given,
    ) -> None:
        self._evaluator = evaluator
        self._marks = marks
        self._secrecy = marks.secrecy
        self._translator = translator
        self._offers = offers
        self._fixed = fixed

    def step(self, rule: Rule) -> Step:
        translator, formula = self._translator, rule.formula
        step = translator.shown(rule, {})
        if rule.as_written and isinstance(formula, Member):
            row = translator.step(formula.row, {})
            return after([step], lambda: translator.cell(row, formula.column, _as_written))
        return with_symbols(lambda value: value if self._secrecy.may_show(value) else None, step)

    def warn_if_blank(self, rule: Rule, problems: Problems) -> None:
        def is_blank(situation: Situation) -> bool:
            try:
                self._evaluator.result(rule, situation)
            except Mistake as mistake:
                message = f"{mistake.message} In a VTT or the companion, {rule.id} is then blank."
                problems.warn(mistake.place or rule.place, message)
                return True
            return False

        search(self._evaluator, map(is_blank, self._cases(sorted(rule.reads))))

    def _cases(self, keys: list[str]) -> Iterator[Situation]:
        """Every one, or if there are too many for a search, some at random."""
        defaults = self._offers.defaults
        values = [self._offers.of(key).values or [defaults.inputs[key]] for key in keys]
        dice = random.Random(0)
        at_random = (tuple(map(dice.choice, values)) for _ in range(MOST_CASES))
        for case in product(*values) if prod(map(len, values)) <= MOST_CASES else at_random:
            yield defaults.given(zip(keys, case, strict=True))

    def printed(self, rule: Rule) -> dict[tuple[int, ...], Shown]:
        """What open grids and notes print of a rule, by the options of the inputs that it reads."""
        offers = self._offers
        keys = [key for key in self._evaluator.ruleset.inputs if key in rule.reads]
        asked = [key for key in keys if offers.of(key).options]
        held = [key for key in keys if key not in asked]
        found = {}
        for situation in cases_printed(
            self._secrecy.open_things, rule, offers.defaults, self._fixed
        ):
            options = tuple(offers.of(key).position(situation.inputs[key]) for key in asked)
            is_held = all(situation.inputs[key] == offers.defaults.inputs[key] for key in held)
            if is_held and UNKNOWN not in options and not situation.rules:
                text, (value, cited) = self._evaluator.shown(rule, situation)
                found[options] = self._shown(rule, text, value)._replace(
                    rulings=self._marks.of(cited)
                )
        return found

    def answer(
        self, rule: Rule, step: Step, printed: dict[tuple[int, ...], Shown], writer: ProgramWriter
    ) -> TurnAnswer:
        numbers = NumberFormat(
            str(rule.step) if rule.step else None,
            rule.unit if rule.unit in (CLOCK, PERCENT) else "",
            self._shown(rule, "", Fraction(0)).unit,
            rule.signed,
        )
        texts = {writer.symbol(each): self._symbol_shown(rule, each) for each in step.symbols}
        reads = writer.questions_among(rule.reads)
        return TurnAnswer(
            rule.id, rule.title, reads, writer.position(step), numbers, texts, printed
        )

    def _symbol_shown(self, rule: Rule, symbol: Value | _AsWritten) -> Shown:
        if isinstance(symbol, _AsWritten):
            return self._shown(rule, symbol.text, symbol.value)
        if isinstance(symbol, Row) and self._secrecy.hides_list_of(symbol):
            return self._shown(rule, self._secrecy.name(symbol), symbol)
        return self._shown(rule, rule.shown(symbol), symbol)

    def _shown(self, rule: Rule, text: str, value: Value) -> Shown:
        title_has_unit = titled_with_unit(rule) == rule.title
        unit = "" if title_has_unit else label_unit(value, rule.unit)
        return Shown(self._marks.worded(text, value), unit)


def _as_written(row: Value, column: str) -> Value | _AsWritten:
    value = cell_of(row, column)
    return _AsWritten(row.cells[column].written, value) if isinstance(row, Row) else value
