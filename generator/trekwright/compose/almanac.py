"""What each turn brings, rolled ahead."""

import random
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import Mistake
from ..document import document as doc
from ..document.rulings import in_order
from ..document.turn import PlayableTurn
from ..engine.evaluator import Evaluator
from ..engine.flowers import leads_to
from ..engine.situation import Situation
from ..engine.turns import Turns
from ..model.flowers import Flower
from ..model.named import Named
from ..model.ruleset import Ruleset
from ..model.variables import Rule
from ..values.kinds import Row
from .marks import Marks


class TurnResult(NamedTuple):
    cell: doc.Cell
    effects: tuple[tuple[str, str], ...]
    rank: int


class Almanac(NamedTuple):
    subjects: list[Named]
    days: list[list[tuple[TurnResult, ...]]]
    """For each day and each of its turns, an outcome for each subject."""


def roll_ahead(
    evaluator: Evaluator, situation: Situation, given: Collection[str], days: int, seed: str
) -> Almanac:
    ruleset, marks = evaluator.ruleset, Marks(evaluator.ruleset)
    subjects = [each for each in ruleset.turn.almanac if isinstance(each, Rule)]
    varying = ruleset.varying_by_turn({key for rule in subjects for key in rule.reads}, given)
    flowers, dice = (
        [each for each in ruleset.turn.almanac if isinstance(each, Flower)],
        random.Random(seed),
    )
    if not (varying or flowers):
        raise Mistake(
            f"{ruleset.name} has no weather to roll. An almanac needs a roll table or a flower "
            "that `roll`, under `turn`, names and that is not given a value."
        )

    def outcome(rule: Rule, here: Situation) -> TurnResult:
        shown, (value, cited) = evaluator.shown(rule, here)
        cell = doc.Cell(marks.worded(shown, value), marks.of(cited))
        if not isinstance(value, Row):
            return TurnResult(cell, (), 0)
        return TurnResult(cell._replace(icon=value.icon), marks.details(value), value.rank)

    def walk(flower: Flower) -> Iterator[TurnResult]:
        number = flower.start
        while True:
            number = leads_to(flower, number, flower.move(flower.dice.roll(dice)))
            row = flower.hexes[number - 1]
            yield TurnResult(doc.Cell(row.name, marks.of(flower.rulings)), (), row.rank)

    rolled = Turns(evaluator, situation, varying).rolled(
        lambda here: tuple(outcome(rule, here) for rule in subjects), dice
    )
    walks = list(map(walk, flowers))
    turns = ((*outcomes, *map(next, walks)) for outcomes in rolled)
    by_day = [list(islice(turns, ruleset.turn.per_day)) for _ in range(days)]
    return Almanac([*subjects, *flowers], by_day)


def almanac_document(ruleset: Ruleset, almanac: Almanac, subtitle: str) -> doc.Document:
    words = ruleset.words
    blocks = (_calendar(ruleset, almanac), *filter(None, _keys(ruleset, almanac)))
    return doc.Document(
        name=ruleset.name,
        place=ruleset.place,
        folders=(),
        title=f"{ruleset.about.title}: {words['almanac']}",
        subtitle=subtitle,
        credit=ruleset.about.credit,
        licence=ruleset.about.licence,
        language=ruleset.about.language,
        words=words,
        rulings=in_order(block.cited() for block in blocks),
        sheet=blocks,
        grids=(_data(almanac),),
        turn=PlayableTurn(ruleset.turn.title, (), ()),
    )


def _calendar(ruleset: Ruleset, almanac: Almanac) -> doc.Table:
    turn, subjects = ruleset.turn, almanac.subjects
    labels = [
        " ".join(
            [f"{turn.title} {number}"] * (turn.per_day > 1)
            + [rule.title] * (turn.per_day == 1 or len(subjects) > 1)
        )
        for number in range(1, turn.per_day + 1)
        for rule in subjects
    ]
    return doc.Table(
        id="almanac",
        title=", ".join(rule.title for rule in subjects),
        place=ruleset.place,
        columns=(
            doc.Column(ruleset.words["day"], "dice"),
            *(doc.Column(x, "name") for x in labels),
        ),
        rows=tuple(
            doc.Row((doc.Cell(str(day)), *(each.cell for outcomes in turns for each in outcomes)))
            for day, turns in enumerate(almanac.days, 1)
        ),
        name_columns=1,
    )


def _distinct_results(almanac: Almanac, at: int) -> tuple[list[TurnResult], list[str]]:
    """A subject's distinct outcomes, and the headers of their effects."""
    met = dict.fromkeys(outcomes[at] for turns in almanac.days for outcomes in turns)
    ordered = sorted(met, key=lambda outcome: outcome.rank)
    fullest_first = sorted(ordered, key=lambda outcome: -len(outcome.effects))
    return ordered, list(dict.fromkeys(name for each in fullest_first for name, _ in each.effects))


def _keys(ruleset: Ruleset, almanac: Almanac) -> list[doc.Table | None]:
    """For each subject, a table of the effects of what came up."""
    tables: list[doc.Table | None] = []
    for at, rule in enumerate(almanac.subjects):
        met, headers = _distinct_results(almanac, at)
        rows = (
            doc.Row((each.cell, *(doc.Cell(dict(each.effects).get(name, "–")) for name in headers)))
            for each in met
        )
        table = doc.Table(
            id=f"almanac-{at}",
            title=ruleset.words["effects"],
            place=ruleset.place,
            columns=(
                doc.Column(rule.title, "name"),
                *(doc.Column(name, "text") for name in headers),
            ),
            rows=tuple(rows),
            name_columns=1,
        )
        tables.append(table if headers else None)
    return tables


def _data(almanac: Almanac) -> doc.GridData:
    headers = [_distinct_results(almanac, at)[1] for at in range(len(almanac.subjects))]
    names = ["day", "turn"]
    for subject, own in zip(almanac.subjects, headers, strict=True):
        for name in (subject.id, *own):
            # Two subjects may have an effect of one name, and JSON would keep only the last.
            unique = name
            while plain(unique) in map(plain, names):
                unique = f"{subject.id}.{unique}"
            names.append(unique)
    lines = [
        (
            str(day),
            str(turn),
            *(
                text
                for each, own in zip(outcomes, headers, strict=True)
                for text in (each.cell.text, *(dict(each.effects).get(name, "") for name in own))
            ),
        )
        for day, turns in enumerate(almanac.days, 1)
        for turn, outcomes in enumerate(turns, 1)
    ]
    return doc.GridData("almanac", tuple(names), lines)
