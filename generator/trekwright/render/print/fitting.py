"""Choosing the size of text."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from .paging import Paging

SMALLEST = 7.0
_QUICK_TO_TRY = 12
"""Up to this many pages, other sizes are worth trying."""
_SPARSE, _LARGEST_SPARSE = 0.6, 22
"""Text that fills less of a panel than this grows past the usual sizes, up to so many points."""
_FLAWED, _WORTH_OF_A_POINT = 0.2, 0.05
"""Shares of a page. With more spoilt than the first, smaller text is tried."""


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


def best_on_one_page(lay_out: Callable[[float], Paging], sizes: Sequence[float]) -> Paging | None:
    """One page in the largest text, unless slightly smaller text can be arranged far better."""
    laid = cache(lay_out)
    paging = largest_paging(laid, sizes)
    if not fits(paging, 1):
        return None
    size = paging.frame.font.set_size
    while sizes[-1] - 0.01 < size < _LARGEST_SPARSE and paging.fullness < _SPARSE:
        size = round(2 * size * min(1.2, max(1.05, (_SPARSE / paging.fullness) ** 0.5))) / 2
        larger = laid(size)
        if not fits(larger, 1) or len(larger.shapes) > len(paging.shapes):
            break
        paging = larger
    size = round(paging.frame.font.set_size, 2)
    if paging.flaws > _FLAWED and len(paging.shapes) > 1 and size - 1 >= sizes[0]:
        smaller = laid(size - 1)
        if fits(smaller, 1) and smaller.flaws + _WORTH_OF_A_POINT < paging.flaws:
            return smaller
    return paging


def shrunk_paging(lay_out: Callable[[float], Paging], usual: float, pages: int | None) -> Paging:
    """The paging in the largest text below `usual` that fits on `pages`, or else the smallest."""
    laid = cache(lay_out)
    sizes = half_point_sizes(SMALLEST, usual - 0.5) or [SMALLEST]

    def overflows(size: float) -> bool:
        return not fits(laid(size), pages)

    return laid(sizes[max(0, bisect_left(sizes, True, key=overflows) - 1)])


def fits(paging: Paging, pages: int | None) -> bool:
    return not paging.misfit and (pages is None or paging.count <= pages)
