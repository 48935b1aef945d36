"""The values that a user gives, read as a situation."""

from fractions import Fraction

from ..base.markup import id_key
from ..base.problems import (
    NOWHERE,
    Mistake,
    Problems,
    TrekwrightError,
    WrongArguments,
    quoted,
    suggestion,
)
from ..model.tables import RollTable
from ..model.typed import TypedValues
from ..model.variables import Given
from ..values.kinds import Text, Value, read_number
from .evaluator import Evaluator
from .situation import Situation
from .tables import current_column, rolled_entry


def read_situation(
    evaluator: Evaluator, typed: TypedValues, beneath: Given | None = None
) -> tuple[Situation, set[str]]:
    """The situation, and the keys of the inputs and rules that were given a value.

    `beneath` takes the place of the defaults.
    """
    defaults = evaluator.defaults.given((beneath or {}).items())
    ruleset, problems = evaluator.ruleset, Problems()
    given: dict[str, Value] = {}

    def give(key: str, value: Value) -> None:
        if given.setdefault(key, value) != value:
            raise Mistake(f"{ruleset.variable(key).id} is given twice. Give it one value.")

    for name, written in typed.values:
        with problems.at(NOWHERE):
            variable = ruleset.variable(name)
            give(variable.key, variable.accept(Text(written.strip())))
    rolls = {key: table for key, table in ruleset.tables.items() if isinstance(table, RollTable)}
    # A total is read in the current column, which another total may decide.
    for name, written in sorted(typed.totals, key=lambda total: _has_across(rolls, total[0])):
        with problems.at(NOWHERE):
            if not (table := rolls.get(id_key(name))):
                advice = suggestion(name, (table.id for table in rolls.values()))
                raise Mistake(f"{quoted(name)} is not a roll table. {advice}")
            total = Fraction(100) if written == "00" else read_number(written)
            if total is None:
                raise Mistake(f"after {name}@ comes the total rolled, not {quoted(written)}.")
            situation = defaults.given(given.items())
            across = evaluator.named(table.across)(situation) if table.across else None
            give(table.key, rolled_entry(table, current_column(table, across), total).row)
    if found := problems.as_error().problems:
        blames_a_file = any(problem.file for problem in found)
        raise TrekwrightError(found) if blames_a_file else WrongArguments(found)
    return defaults.given(given.items()), set(given)


def _has_across(rolls: dict[str, RollTable], name: str) -> bool:
    return id_key(name) in rolls and bool(rolls[id_key(name)].across)
