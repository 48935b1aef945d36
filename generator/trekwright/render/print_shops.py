"""What each print shop asks of a softcover book. docs/printing.md gives each figure's source.

Lengths are in points.
"""

from collections.abc import Callable
from typing import NamedTuple

NOT_MADE = "sheet-print.pdf and cover-print.pdf are not made"
SHOPS_NEED_WEASYPRINT = (
    f"{NOT_MADE}: a print shop's files need WeasyPrint, and it needs Pango. See docs/printing.md."
)
INCH = 72.0
BLEED, MARGIN = 0.125 * INCH, 0.5 * INCH
PIXELS_PER_INCH = 300
_GUTTERS = ((150, 0.2), (400, 0.5), (600, 0.625))
"""Up to so many pages, so many inches."""
_WIDEST_GUTTER = 0.75
_LULU_SIZES = (
    *((4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.63, 10.25)),
    *((7, 10), (7.44, 9.68), (8.27, 11.69), (8.5, 11), (7.5, 7.5), (8.5, 8.5)),
    *((9, 7), (11, 8.5), (11.69, 8.27)),
)


class Binding(NamedTuple):
    pages: int
    """The blank ones at the end included."""
    spine: float
    """A stapled book has none."""
    spine_text_room: float
    """How much of the spine's width may have words on it."""


class Shop(NamedTuple):
    name: str
    binding: Callable[[int, float], Binding]
    """For a number of printed pages, and their width."""
    bleeds_at_spine: bool = True
    wants_pdf_x: bool = False
    wants_its_cover_template: bool = False
    fewest_pages: int = 0
    most_pages: int | None = None
    sizes: tuple[tuple[float, float], ...] = ()
    """In inches. There are none if we do not know them."""

    def refuses_size(self, width: float, height: float) -> bool:
        misses = (max(abs(width / INCH - w), abs(height / INCH - h)) for w, h in self.sizes)
        return min(misses, default=0) > 0.02


def gutter_for(pages: int) -> float:
    """What is added to the margin at the spine."""
    return INCH * next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER)


def _rounded_up(pages: int, multiple: int) -> int:
    return -(-pages // multiple) * multiple


def _lulu_binding(printed: int, width: float) -> Binding:
    if (stapled := _rounded_up(printed, 4)) < 32:
        return Binding(stapled, 0, 0)
    pages = max(32, _rounded_up(printed, 2))
    spine = (pages / 444 + 0.06) * INCH
    return Binding(pages, spine, spine - 0.25 * INCH if pages > 80 else 0)


_DRIVETHRU_FEWEST_PAGES = 18


def _drivethru_binding(printed: int, width: float) -> Binding:
    # The last page stays blank for the printer's barcode.
    needed = max(_DRIVETHRU_FEWEST_PAGES, printed + 1)
    pages = _rounded_up(needed, 6 if width < 6.15 * INCH else 4)
    spine = pages / 340 * INCH
    return Binding(pages, spine, spine - 0.125 * INCH if pages >= 48 else 0)


SHOPS = {
    "lulu": Shop("Lulu", _lulu_binding, most_pages=800, sizes=_LULU_SIZES),
    "drivethrurpg": Shop(
        "DriveThruRPG",
        _drivethru_binding,
        bleeds_at_spine=False,
        wants_pdf_x=True,
        wants_its_cover_template=True,
        fewest_pages=_DRIVETHRU_FEWEST_PAGES,
    ),
}
