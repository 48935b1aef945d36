"""A document's books, laid out ever more loosely. Nothing here needs a PDF engine."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from ...base.assets import TEMPLATES
from ...base.problems import Mistake, Place, Problems
from ...document.document import Document, Titled
from ..print_options import Printing
from .book import Book
from .glyphs import characters_in, printed_characters, warn_of_missing_glyphs
from .link_pages import BookLayout, layout_with_links
from .paging import name_in_messages
from .resources import Resources
from .screen import lay_out_screen
from .sheet import lay_out_sheet
from .theme import Theme

_ALLOWANCES = (1.0, 1.08, 1.2, 1.4, 1.75)
"""How many times larger than measured each layout takes text to be, since a theme's may be."""
LAYOUTS = len(_ALLOWANCES)


def overflow_mistake(block: Titled) -> Mistake:
    """The error for a block that overflows even in the loosest layout."""
    return Mistake(
        f"{name_in_messages(block)} comes out far taller than it measures, so it would be "
        "overprinted. If the theme enlarges text, do that with --text-size in theme.css.",
        block.place,
    )


class Planner:
    """Plans the books that a document has, out of `screen`, `sheet` and `booklet`."""

    def __init__(self, document: Document, printing: Printing, theme: Theme | None = None) -> None:
        self.document = document
        self.printing = printing
        self.theme = theme or Theme(printing.theme)
        self.resources = Resources([self.theme.folder, TEMPLATES, *document.folders])
        self.books = ["screen"] if any(panel.blocks for panel in document.screen) else []
        if document.sheet:
            self.books += ["sheet", "booklet"] if printing.booklet else ["sheet"]

    def layouts(self, name: str) -> Iterator[BookLayout]:
        """Ever looser layouts of one of `books`. The first in which all fits is the one to keep."""
        page_word = self.document.words["panel" if name == "screen" else "page"]
        for allowance in _ALLOWANCES:
            lay_out = partial(self._lay_out, name, allowance)
            yield layout_with_links(self.document, page_word, lay_out)

    def html(self, pages: Book) -> str:
        return pages.html(self.document, self.theme)

    def warn(
        self, layout: BookLayout, htmls: Iterable[str], messages: Iterable[str], problems: Problems
    ) -> None:
        """Passes on the warnings of the layout that fits, and the engine's messages about it."""
        for warning in layout.warnings.warnings:
            problems.warn(Place(warning.file, warning.line), warning.message)
        characters = self._characters
        if self.theme.has_templates:
            characters = characters.union(*map(characters_in, htmls))
        place = Place(self.document.place.file)
        warn_of_missing_glyphs(characters, place, problems, self.theme.folder)
        for message in dict.fromkeys(messages):
            problems.warn(self.theme.blamed_for(message) or place, f"while printing: {message}")

    @cached_property
    def _characters(self) -> set[str]:
        return printed_characters(self.document)

    def _lay_out(self, name: str, allowance: float, document: Document, warnings: Problems) -> Book:
        if name == "screen":
            return lay_out_screen(document, self.printing, self.theme, allowance, warnings)
        setup = self.printing.booklet_page() if name == "booklet" else self.printing.reference()
        return lay_out_sheet(document, setup, self.theme, allowance, warnings)
