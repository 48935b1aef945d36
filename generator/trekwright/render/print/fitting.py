"""Choosing the size of text."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from .paging import Paging

SMALLEST = 7.0
_QUICK_TO_TRY = 12
"""Up to this many pages, other sizes are worth trying."""


def half_point_sizes(low: float, high: float) -> list[float]:
    """From `low` to `high` by half points: 9 to 10 gives 9, 9.5 and 10."""
    return [low + step / 2 for step in range(int((high - low) * 2) + 1)]


def largest_paging(
    lay_out: Callable[[float], Paging], sizes: Sequence[float], pages: int = 0
) -> Paging:
    """The paging in the largest text that needs no more pages or split tables than the smallest.

    If 9 pt to 10.5 pt all take two pages and 11 pt takes three, it is 10.5 pt. Up to `pages` pages
    may be used in any case.
    """
    laid = cache(lay_out)
    least = laid(sizes[0])
    if least.misfit or least.count > _QUICK_TO_TRY:
        return least

    def is_worse(size: float) -> bool:
        other = laid(size)
        more_pages = other.count > max(least.count, pages)
        return bool(other.misfit) or more_pages or len(other.shapes) > len(least.shapes)

    return laid(sizes[bisect_left(sizes, True, lo=1, key=is_worse) - 1])


def shrunk_paging(lay_out: Callable[[float], Paging], usual: float, pages: int | None) -> Paging:
    """The paging in the largest text below `usual` that fits on `pages`, or else the smallest."""
    laid = cache(lay_out)
    sizes = half_point_sizes(SMALLEST, usual - 0.5) or [SMALLEST]

    def overflows(size: float) -> bool:
        return not fits(laid(size), pages)

    return laid(sizes[max(0, bisect_left(sizes, True, key=overflows) - 1)])


def fits(paging: Paging, pages: int | None) -> bool:
    return not paging.misfit and (pages is None or paging.count <= pages)
