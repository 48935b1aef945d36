"""Rolling on a table or a flower that is asked for by name."""

import random
from collections.abc import Iterator

from ..base.markup import id_key, plain
from ..base.problems import quoted, suggestion, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.flowers import leads_to
from ..engine.given import read_situation
from ..engine.table_rolls import TableRoll, TableRoller
from ..engine.tables import current_column
from ..engine.turns import Turns
from ..model.flowers import Flower
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..model.typed import TypedValues
from ..values.showing import show


def roll_on(
    ruleset: Ruleset, name: str, typed: TypedValues, modifier: int, seed: str | None
) -> Iterator[TableRoll]:
    """An endless run of rolls. A flower goes on from where the last one left it."""
    evaluator, source = Evaluator(ruleset), random.Random(seed)
    situation, given = read_situation(evaluator, typed)
    roller, key = TableRoller(ruleset, source), id_key(name)
    tables = {key: each for key, each in ruleset.tables.items() if isinstance(each, RollTable)}
    if flower := ruleset.flowers.get(key):
        if modifier:
            raise wrong_arguments(f"{name} is a flower, whose roll takes no modifier.")
        return _moves(flower, roller, source, plain(ruleset.words["hex"]))
    if (table := tables.get(key)) and table.across:
        # Whatever chooses the column is rolled too, unless it is given.
        across, title = table.across, plain(ruleset.variable(table.across).title)
        varying = ruleset.varying(ruleset.analysis.reads[across], given) - {table.key}
        turns = Turns(evaluator, situation, {k for k in varying if not ruleset.inputs[k].previous})
        return (
            _with_detail(
                roller.roll(table.dice, current_column(table, value), modifier),
                (title, plain(show(value))),
            )
            for value in turns.rolled(lambda here: evaluator.value(across, here), source)
        )
    if key not in roller.columns:
        ids = (thing.id for thing in (*tables.values(), *ruleset.flowers.values()))
        advice = suggestion(name, ids)
        raise wrong_arguments(f"{quoted(name)} is not a roll table or a flower. {advice}")
    return iter(lambda: roller.roll(*roller.columns[key], modifier), None)


def _moves(
    flower: Flower, roller: TableRoller, source: random.Random, hex_word: str
) -> Iterator[TableRoll]:
    number = flower.start
    while True:
        total = flower.dice.roll(source)
        number = leads_to(flower, number, flower.move(total))
        rolled = roller.of_row(flower.title, flower.dice.label, total, flower.hexes[number - 1])
        yield _with_detail(rolled, (hex_word, str(number)))


def _with_detail(rolled: TableRoll, first: tuple[str, str]) -> TableRoll:
    return rolled._replace(details=[first, *rolled.details])
