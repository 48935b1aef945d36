"""The choices that a build makes about printing, and the page that follows from them."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .print_shops import BLEED, MARGIN, SHOPS

ENGINES = ("weasyprint", "plutoprint")
PRINTERS = tuple(SHOPS)


class Paper(NamedTuple):
    """In points. A named size may be turned, while a custom one is as the user wrote it."""

    width: float
    height: float
    named: bool = False

    def turned(self, landscape: bool) -> "Paper":
        short, long = sorted((self.width, self.height))
        return Paper(long, short, self.named) if landscape else Paper(short, long, self.named)


class PageSetup(NamedTuple):
    """A size of page, with its margin and what a print shop trims off. In points."""

    paper: Paper
    margin: float
    bleed: float
    bleeds_at_spine: bool
    crop_marks: bool
    gutter: float = 0
    """Added to the margin at the spine."""

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.margin - self.gutter

    @property
    def height(self) -> float:
        return self.paper.height - 2 * self.margin

    @property
    def beyond_trim(self) -> float:
        """The bleed and the room for crop marks, which take the outer half of it all."""
        return self.bleed + (max(18, self.bleed + 6) if self.crop_marks else 0)

    def bleed_box(self, number: int) -> tuple[float, float, float, float]:
        """Left, bottom, right and top. A page with an odd number has the spine on its left."""
        inner = self.bleed if self.bleeds_at_spine else 0
        left, right = (inner, self.bleed) if number % 2 else (self.bleed, inner)
        return -left, -self.bleed, self.paper.width + right, self.paper.height + self.bleed


@dataclass(frozen=True)
class Printing:
    """The options of `build` that concern PDFs. `printer` names a print shop, one of PRINTERS."""

    paper: Paper
    orientation: str | None = None
    panels: int | None = None
    theme: str | Path = "default"
    booklet: bool = False
    printer: str | None = None
    bleed: float | None = None
    crop_marks: bool = False
    engine: str | None = None
    """One of ENGINES. With none, it is WeasyPrint if that can load."""
    gutter: float = 0
    """Only a print shop's interior has one."""

    def screen(self) -> PageSetup:
        paper = self.paper
        if self.orientation or paper.named:
            paper = paper.turned(landscape=self.orientation != "portrait")
        return self._setup(paper, 25, bound=False)

    def reference(self) -> PageSetup:
        return self._setup(self.paper, 36 if min(self.paper[:2]) > 500 else 28, bound=True)

    def booklet_page(self) -> PageSetup:
        spread = self.paper.turned(landscape=True)
        return PageSetup(Paper(spread.width / 2, spread.height), 25, 0, True, False)

    def _setup(self, paper: Paper, margin: float, bound: bool) -> PageSetup:
        bleed = BLEED if self.printer else 0
        return PageSetup(
            paper,
            MARGIN if self.printer else margin,
            bleed if self.bleed is None else self.bleed,
            SHOPS[self.printer].bleeds_at_spine if bound and self.printer else True,
            self.crop_marks,
            self.gutter,
        )
