"""What the cells of a column look like when they are taken together."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from ...base.markup import plain
from ...values.dice import read_dice
from ...values.kinds import read_number
from .dates import date_readings
from .dice_cells import ends, is_roll, read_roll
from .vocabulary import SUM, has_only_words

Cells = Sequence[str]
USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_AMOUNT = re.compile(r"(?i)d?\d[-+−–×x*d\d.,()%/ ]*")
_CODE = re.compile(
    r'^[\[\]{}(),;]+$|^(?://|#|/\*|[$@!]\w|\{%)|^"?\w+"? ?(?:=|: ?["\[{])|[\[{]$|^[\w ]{1,20}:$'
)
_SET_OFF_FIGURE = re.compile(r"^[\d.-]+ ?[|;:=^*/]|^\d+,\D|(?:[|;:=^*]|\D,) ?[\d.]+%?$|\|.*\|")


def is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")


def filled_down(cells: Cells) -> list[str]:
    """The cells, with each empty one as the one above it."""
    last = ""
    return [last := cell or last for cell in cells]


def mostly_rolls(cells: Cells) -> bool:
    """Whether over half of the cells are rolls, not counting empty ones and dashes."""
    written = [cell for cell in cells if not is_blank(cell)]
    return 2 * sum(map(is_roll, written)) > len(written)


def span_of(cells: Cells) -> tuple[int, int] | None:
    """The lowest and the highest total in a column, or None if it has no rolls."""
    spans = [*filter(None, map(_span_of_cell, cells))]
    return (min(low for low, _ in spans), max(high for _, high in spans)) if spans else None


@lru_cache(maxsize=32768)
def _span_of_cell(cell: str) -> tuple[int, int] | None:
    totals = read_roll(cell) or date_readings(cell)[:1]
    return ends(totals) if totals else None


def has_ranges(cells: Cells) -> bool:
    """Whether some cell stands for several totals, as `1-3` does."""
    return any(low < high for low, high in _spans(cells))


def has_bonuses(cells: Cells) -> bool:
    return any(plain(cell).startswith("+") for cell in cells)


def counts_up(cells: Cells) -> bool:
    """Whether the rolls carry on from one another, in any order. A few may be mistyped."""
    steps = _steps(_spans(cells))
    return bool(steps) and 3 * steps.count(1) >= 2 * len(steps)


def covers_a_die(cells: Cells) -> bool:
    """Whether cells such as `1-2`, `3`, `4-6` run up from a low total, in any order."""
    if not all(is_blank(cell) or is_roll(cell) for cell in cells):
        return False
    spans = _spans(cells)
    return (
        len(spans) > 1
        and all(0 < step <= 2 for step in _steps(spans))
        and has_ranges(cells)
        and spans[0][0] <= 3
    )


def _steps(spans: list[tuple[int, int]]) -> list[int]:
    return [low - high for (_, high), (low, _) in pairwise(spans)]


def _spans(cells: Cells) -> list[tuple[int, int]]:
    """Each roll's ends, ascending. Those of a d66 or the like count from 1, so that 21 is 7th."""
    spans = sorted(filter(None, map(_span_of_cell, cells)))
    if spans and spans[0][0] in (11, 111):
        for dice in ("d66", "d88", "d666"):
            places = {total: place for place, total in enumerate(read_dice(dice).totals, 1)}
            if all(end in places for span in spans for end in span):
                return [(places[low], places[high]) for low, high in spans]
    return spans


def is_index(cells: Cells) -> bool:
    """Whether the cells only count the rows, from 0 or 1."""
    numbers = [*map(str, range(len(cells) + 1))]
    return [*map(plain, cells)] in (numbers[1:], numbers[:-1])


def read_weight(cell: str) -> Fraction | None:
    """The number in a cell such as `3`, `0.5`, `0,5` or `25 %`."""
    text = re.sub(r"^(\d+),(\d\d?|\d{4,})(?!\d)|^(0),(\d+)", r"\1\3.\2\4", plain(cell))
    return read_number(text.replace(" %", "%"))


def sum_of(cells: Cells) -> Fraction | None:
    """The sum of a column of weights, or None if some cell is no weight."""
    weights = [read_weight(cell) for cell in cells if not is_blank(cell)]
    usable = [weight for weight in weights if weight is not None and weight >= 0]
    return sum(usable, Fraction()) if usable and len(usable) == len(weights) else None


def ends_in_its_sum(rows: Sequence[Cells]) -> bool:
    """Whether the last row is called Total, and each of its figures adds up those above it.

    A row for total darkness or total cover, which has figures of its own, is a row like any other.
    """
    *above, last = rows
    labels = [cell for cell in last if cell and read_weight(cell) is None]
    if len(above) < 2 or len(labels) != 1 or not has_only_words(labels[0], SUM):
        return False
    figures = [at for at, cell in enumerate(last) if cell not in ("", *labels)]
    return bool(figures) and all(
        read_weight(last[at]) == sum_of([row[at] for row in above]) for at in figures
    )


def is_amount(cell: str) -> bool:
    """Whether a cell is a quantity with no name, as `30` and `4d6 × 10 (140)` are."""
    return bool(_AMOUNT.fullmatch(plain(cell)))


def are_amounts(cells: Cells) -> bool:
    return all(is_blank(cell) or is_amount(cell) for cell in cells)


def mean_words(cells: Cells) -> float:
    return sum(len(cell.split()) for cell in cells) / max(1, len(cells))


def are_wrapped(cells: Cells) -> bool:
    """Whether the cells are the lines of a paragraph, whose sentences run on across them."""
    runs_on = sum(below[:1].islower() and above[-1:].isalpha() for above, below in pairwise(cells))
    return mean_words(cells) > 8 and 3 * runs_on >= len(cells) and ". " in " ".join(cells)


def first_in_notation(cells: Cells) -> str:
    """The first cell that suggests a list in some program's own notation, if any does.

    Such a list has stray brackets, comments, keys or subheadings, or figures set off in most lines.
    """
    texts = [*map(plain, cells)]
    figured = [text for text in texts if _SET_OFF_FIGURE.search(text)]
    marked = (text for text in texts if _CODE.search(text))
    return figured[0] if 2 * len(figured) > len(texts) else next(marked, "")


def are_sentences(cells: Cells) -> bool:
    finished = sum(plain(cell).rstrip("\"'”’)").endswith((".", "!", "?", ":")) for cell in cells)
    return 2 * finished >= len(cells) and mean_words(cells) > 5
