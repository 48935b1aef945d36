"""Compares a bundled ruleset's grids with plain calculations made from its source."""

import json
from fractions import Fraction
from functools import cache
from math import floor

from trekwright import load
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset


@cache
def composed(name):
    problems = Problems()
    return compose(load_ruleset(name, problems), problems)


def nearest(number, step):
    return floor(number / Fraction(step) + Fraction(1, 2)) * Fraction(step)


def check_grids(name, usual, cell_counts, own=None):
    """A calculation takes a cell's inputs, as text, and gives every value as it should be shown.

    A grid that is headed by a rule has its `own`.
    """
    grids = composed(name).grids
    assert {grid.id: len(set(grid.lines)) for grid in grids} == cell_counts
    for grid in grids:
        calculate = (own or {}).get(grid.id, usual)
        known = calculate()
        shown = [column for column in grid.header if column in known]
        assert shown, f"{grid.id} has no second calculation"
        for line in grid.lines:
            cell = dict(zip(grid.header, line, strict=True))
            # A value with no second calculation is passed as an input, and so is refused.
            expected = calculate(**{key: text for key, text in cell.items() if key not in known})
            assert cell == cell | {key: str(expected[key]) for key in shown}, grid.id


def cited(name, rule, **given):
    ids = {ruling.text: ruling.id for ruling in composed(name).rulings}
    return {ids[text] for text in load(name).lookup(given)[rule].rulings}


def printed_rows(name, table):
    (block,) = (block for block in composed(name).sheet if block.id == table)
    return [[cell.text for cell in row.cells] for row in block.rows]


def check_sheet_is_whole(name):
    """The sheet has everything printable, and a footnote for every ruling."""
    document = composed(name)
    printable = {key for key, it in load_ruleset(name, Problems()).printed.items() if it.printed}
    assert {block.id for block in document.sheet} == printable
    assert {ruling for block in document.sheet for ruling in block.cited()} == {*document.rulings}
    assert 1 <= len(document.screen) <= 4


def printed_json(run, *arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def odds(run, *arguments):
    return {key: Fraction(text) for key, text in printed_json(run, "odds", *arguments).items()}


def decimal(number):
    return f"{float(number):g}"


def percent(chance):
    return f"{nearest(100 * chance, 1)}%"
