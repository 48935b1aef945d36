"""Rolling a table, a flower, a rule or an input with dice that is asked for by name."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..base import limits
from ..base.markup import id_key, plain
from ..base.problems import OverLimit, quoted, suggestion, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.flowers import leads_to
from ..engine.given import read_situation
from ..engine.link_walk import LinkWalk
from ..engine.situation import Situation
from ..engine.table_rolls import TableRoll, TableRoller, table_giving
from ..engine.turns import RolledTurn, Turns
from ..model.flowers import Flower
from ..model.links import link_named
from ..model.named import Named
from ..model.ruleset import Ruleset
from ..model.tables import Link
from ..model.typed import TypedValues
from ..model.variables import Rule
from ..values.kinds import Row, Value
from ..values.showing import show, with_unit


def rollable(ruleset: Ruleset) -> list[Named]:
    """The roll tables, the inputs that are dice, the flowers, and the rules that read a roll."""
    inputs = (each for each in ruleset.inputs.values() if each.is_rolled)
    rules = (rule for rule in ruleset.rules.values() if ruleset.varying(rule.reads))
    return [*inputs, *ruleset.flowers.values(), *rules]


def roll_on(
    ruleset: Ruleset, name: str, typed: TypedValues, modifier: int, seed: str | None
) -> Iterator[TableRoll]:
    """An endless run of rolls. A flower goes on from where the last one left it."""
    rolls, key = _Rolls(ruleset, typed, seed), id_key(name)
    flower, asked = ruleset.flowers.get(key), ruleset.inputs.get(key)
    if not flower and (link := link_named(ruleset, name)):
        return rolls.of_table(link, modifier)
    if not (flower or key in ruleset.rules or (asked and asked.roll)):
        advice = suggestion(name, (each.id for each in rollable(ruleset)))
        raise wrong_arguments(
            f"{quoted(name)} is not a roll table, a flower, a rule or an input with dice. {advice}"
        )
    if modifier:
        what = "a flower" if flower else "an input" if asked else "a rule"
        raise wrong_arguments(f"{name} is {what}, whose roll takes no modifier.")
    if flower:
        return rolls.of_flower(flower)
    return rolls.of_dice(key) if asked else rolls.of_rule(ruleset.rules[key])


class _Rolls:
    def __init__(self, ruleset: Ruleset, typed: TypedValues, seed: str | None) -> None:
        self._ruleset = ruleset
        self._evaluator, self._source = Evaluator(ruleset), random.Random(seed)
        self._situation, self._given = read_situation(self._evaluator, typed)
        self._roller = TableRoller(self._evaluator, self._source, self._given)

    def _turns(
        self, varying: Iterable[str], find: Callable[[Situation], Any]
    ) -> Iterator[RolledTurn[Any]]:
        """Turns in which these are rolled when they are read. Nothing is remembered but hexes."""
        rolled = {key for key in varying if not self._ruleset.inputs[key].previous}
        turns = Turns(self._evaluator, self._situation, rolled, self._roller.draws)
        return turns.rolled(find, self._source)

    def of_table(self, link: Link, modifier: int) -> Iterator[TableRoll]:
        """Whatever chooses the column is rolled too, unless it is given."""
        ruleset, table = self._ruleset, self._ruleset.roll_tables[link.table]
        walk = LinkWalk(self._evaluator, self._situation, self._given)
        varying = ruleset.varying(walk.inputs_of(link), self._given) - {table.key}
        if table.has_links:
            count = sum(count for _, count in walk.average_rolls([walk.visit(link, {})]))
            if count > limits.STEPS:
                message = "one roll and its links pass the limit of a million steps, on average."
                raise OverLimit(message, table.place)
        across = table.across if link.column is None else ""

        def chosen(here: Situation) -> Value | None:
            return self._evaluator.value(across, here) if across else None

        for turn in self._turns(varying, chosen):
            rolled = self._roller.roll(link, turn, modifier)
            if across:
                title = (
                    ruleset.inputs.get(across)
                    or ruleset.rules.get(across)
                    or ruleset.tables[across]
                ).title
                rolled = _with_detail(rolled, (plain(title), plain(show(turn.found))))
            yield rolled

    def of_flower(self, flower: Flower) -> Iterator[TableRoll]:
        number, hex_word = flower.start, plain(self._ruleset.words["hex"])
        while True:
            total = flower.dice.roll(self._source)
            number = leads_to(flower, number, flower.move(total))
            row = flower.hexes[number - 1]
            rolled = self._roller.of_row(flower.title, flower.dice.label, total, row)
            yield _with_detail(rolled, (hex_word, str(number)))

    def of_dice(self, key: str) -> Iterator[TableRoll]:
        varying = self._ruleset.varying([key], self._given - {key})
        for turn in self._turns(varying, lambda here: self._evaluator.value(key, here)):
            behind = [self._roller.finish(each, turn) for each in turn.totals if each != key]
            yield self._roller.finish(key, turn)._replace(then=behind)

    def of_rule(self, rule: Rule) -> Iterator[TableRoll]:
        varying = self._ruleset.varying(rule.reads, self._given)
        for turn in self._turns(varying, lambda here: self._evaluator.shown(rule, here)):
            shown, (value, _) = turn.found
            behind = {key: self._roller.finish(key, turn) for key in turn.totals}
            if key := table_giving(value, turn):
                result = behind[key].result
            elif isinstance(value, Row):
                result = self._roller.with_totals(shown)
            else:
                result = with_unit(shown, value, rule.unit)
            yield TableRoll(plain(rule.title), "", None, result, [], list(behind.values()))


def _with_detail(rolled: TableRoll, first: tuple[str, str]) -> TableRoll:
    return rolled._replace(details=[first, *rolled.details])
