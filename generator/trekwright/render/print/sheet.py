"""The reference sheet: a cover, a title, contents when it is long, and everything else."""

from itertools import groupby

from ...base.markup import literal, plain
from ...base.problems import Problems
from ...document.document import Document, Titled
from ..phrases import credit_lines
from ..print_options import Sheet
from .book import Book
from .fitting import credit_note, enlarged, halves, rulings_note, shrunk
from .paging import Page, Paging, named, require_fit
from .pictures import picture_size
from .shapes.base import Frame
from .shapes.contents import Contents
from .theme import Theme
from .typesetting import DISPLAY, SERIF, Type

TITLE, SUBTITLE, LOGO = 3.4, 1.35, 5.5
"""In ems."""
_RUNNING = 18
"""Points kept at the head and at the foot."""
_LONG = 4
"""From this many pages, there are contents."""


def lay_out_sheet(
    document: Document, sheet: Sheet, theme: Theme, slack: float, problems: Problems
) -> Book:
    place = document.sheet[0].place
    usual = theme.text_size
    for picture in filter(None, (document.cover, document.logo)):
        # A damaged one is refused, where WeasyPrint would leave it out.
        picture_size(picture)
    contents = Contents(
        id="-contents",
        title=document.words["contents"],
        place=place,
        entries=[next(copies) for _, copies in groupby(document.sheet, lambda block: block.id)],
    )
    credit = [credit_note(document, place)] if credit_lines(document) else []
    cited = {ruling for block in document.sheet for ruling in block.cited()}
    opening: list[Titled] = []

    def lay_out(size: float) -> Paging:
        type = Type(size * slack, slack)
        frame = Frame(document, sheet.width, sheet.height - _RUNNING, type, theme.palette)
        tops = (_title_height(document, frame), _RUNNING)
        footnoted = cited
        while True:
            rest = tuple(ruling for ruling in document.rulings if ruling not in footnoted)
            listed = [rulings_note(document, rest, place)] if rest else []
            blocks = [*opening, *document.sheet, *listed, *credit]
            paging = Paging([[block] for block in blocks], frame, tops, together=False)
            if footnoted <= set(paging.footnoted()):
                return paging
            footnoted = set(paging.footnoted())

    if len(contents.entries) > 3 and lay_out(usual).count >= _LONG:
        opening.append(contents)
    paging = enlarged(lay_out, halves(usual, usual + 2))
    if paging.misfit:
        block = paging.misfit.block
        paging = require_fit(shrunk(lay_out, usual, None))
        size = paging.frame.type.set_size
        message = f"the sheet is set in {size:g} pt text so that {named(block)} fits."
        problems.warn(block.place, message)
    pages = [page for (page,) in paging.pages()]
    for number, page in enumerate(pages, 2 if document.cover else 1):
        page.number = number
        page.running = _running_head(document, page)
        for placed, _ in page.placed:
            contents.pages.setdefault(placed.shape.block.id, number)
    pages[0].title = document.title
    return Book(
        "sheet.html", sheet, pages, "", _RUNNING - 6, contents.entries, bool(document.cover)
    )


def _running_head(document: Document, page: Page) -> str:
    """The title and the page's first block, as far as they fit on one line."""
    title = f"**{literal(plain(document.title))}**"
    for text in (f"{title} · {page.placed[0][0].shape.block.title}", title):
        if page.frame.type.measure(text, 9 * page.frame.type.slack).width < page.frame.width:
            return text
    return ""


def _title_height(document: Document, frame: Frame) -> float:
    size = frame.type.size
    room = frame.width - (size * (LOGO * 2 + 1) if document.logo else 0)
    title = frame.type.measure(document.title, size * TITLE, DISPLAY).lines(room)
    subtitle = frame.type.measure(document.subtitle, size * SUBTITLE, SERIF).lines(room)
    text = title * TITLE * 1.1 + subtitle * SUBTITLE * 1.25
    return size * (max(text, LOGO if document.logo else 0) + 1.7)
