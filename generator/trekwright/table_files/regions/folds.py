"""One whole table in each region, however the tables were folded or split to fit a page."""

from collections.abc import Iterable

from ...base.markup import name_key
from ..clues.columns import span_of
from ..clues.dice_cells import heads_rolls
from ..pipe_table import check_row_count
from .cuts import cut_at_headers, cut_at_restarts, cut_by_key, cut_into_columns
from .layouts import in_usual_layout
from .region import Region, row_span


def unfolded(regions: Iterable[Region]) -> list[Region]:
    """The regions with each whole table in one of its own.

    A d20 table that is printed as 1-10 beside 11-20 is first cut in two, and then joined, since the
    second part carries on from the first.
    """
    parts = [in_usual_layout(part) for region in regions for part in cut_at_headers(region)]
    for cut in (cut_at_restarts, cut_by_key, cut_into_columns):
        parts = [part for region in parts for part in cut(region) if part.rows]
    whole: list[Region] = []
    for part in parts:
        if whole and _continues(whole[-1], part):
            above = whole[-1]
            above.rows = [*above.rows, *part.rows]
            if above.is_rolled:
                above.rows.sort(key=row_span)
            check_row_count(above.rows)
        else:
            whole.append(part)
    return whole


def _continues(above: Region, part: Region) -> bool:
    """Whether `part` is more of the table above, as 11-20 is after 1-10 under the same headers."""
    if part.width != above.width or part.among_prose != above.among_prose:
        return False
    if not (above.is_rolled and part.is_rolled):
        # With no rolls to count on from, only the same header under no new title shows it.
        repeated = part.header and above.header and part.header.cells == above.header.cells
        return bool(repeated) and not part.title and not (above.is_rolled or part.is_rolled)
    first, second = span_of(above.column(0)), span_of(part.column(0))
    if not (first and second) or second[0] <= first[0] or second[1] == first[1]:
        return False
    same = [
        name_key(part.heading(at)) in ("", name_key(above.heading(at))) for at in range(part.width)
    ]
    if second[0] > first[1]:
        return all(same) or (same[0] and heads_rolls(above.heading(0)) and not part.title)
    return all(same) and name_key(part.title) in ("", name_key(above.title))
