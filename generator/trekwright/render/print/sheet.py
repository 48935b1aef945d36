"""The reference sheet: a cover, a title, contents when it is long, and everything else."""

from itertools import groupby

from ...base.markup import literal, plain
from ...base.problems import Problems
from ...document.document import Document
from ...document.rulings import Ruling
from ..phrases import credit_lines
from ..print_options import PageSetup
from .added_blocks import Contents, PageBlock, credit_note, rulings_note
from .book import Book
from .fitting import half_point_sizes, largest_paging, shrunk_paging
from .paging import Page, Paging, name_in_messages, require_fit
from .pictures import picture_size
from .shapes.base import Frame
from .theme import Theme
from .tidying import tidied
from .typesetting import DISPLAY, SERIF, FontSizes

TITLE, SUBTITLE, LOGO = 3.4, 1.35, 5.5
"""In ems."""
_RUNNING_HEIGHT = 18
"""Points kept at the head and at the foot."""
_PAGES_FOR_CONTENTS = 4
"""From this many pages, there are contents."""


def lay_out_sheet(
    document: Document, setup: PageSetup, theme: Theme, allowance: float, problems: Problems
) -> Book:
    """The pages of the reference sheet, in the largest text that adds no page."""
    document, usual = tidied(document), theme.text_size
    for picture in filter(None, (document.cover, document.logo)):
        # A damaged one is refused, where WeasyPrint would leave it out.
        picture_size(picture)
    contents = Contents(
        id="-contents",
        title=document.words["contents"],
        place=document.sheet[0].place,
        entries=[next(copies) for _, copies in groupby(document.sheet, lambda block: block.id)],
    )
    cited = {ruling for block in document.sheet for ruling in block.cited()}
    blocks: list[PageBlock] = list(document.sheet)

    def lay_out(size: float) -> Paging:
        font = FontSizes(size * allowance, allowance)
        height = setup.height - _RUNNING_HEIGHT
        frame = Frame(document, setup.width, height, font, theme.palette, usual_size=usual)
        return _paging_with_closing_notes(blocks, cited, frame)

    if len(contents.entries) > 3 and lay_out(usual).count >= _PAGES_FOR_CONTENTS:
        blocks.insert(0, contents)
    paging = largest_paging(lay_out, half_point_sizes(usual, usual + 2))
    if paging.misfit:
        block = paging.misfit.block
        paging = require_fit(shrunk_paging(lay_out, usual, None))
        size = paging.frame.font.set_size
        message = f"the sheet is set in {size:g} pt text so that {name_in_messages(block)} fits."
        problems.warn(block.place, message)
    pages = _numbered_pages(document, paging, contents)
    return Book(
        "sheet.html", setup, pages, "", _RUNNING_HEIGHT - 6, contents.entries, bool(document.cover)
    )


def _paging_with_closing_notes(blocks: list[PageBlock], cited: set[Ruling], frame: Frame) -> Paging:
    """The blocks, then a list of the rulings that are in no page's footnotes, then the credits."""
    document = frame.document
    place = document.sheet[0].place
    credit = [credit_note(document, place)] if credit_lines(document) else []
    tops = (_title_height(document, frame), _RUNNING_HEIGHT)
    footnoted = cited
    while True:
        rest = tuple(ruling for ruling in document.rulings if ruling not in footnoted)
        listed = [rulings_note(document, rest, place)] if rest else []
        paging = Paging(
            [[block] for block in (*blocks, *listed, *credit)], frame, tops, together=False
        )
        if footnoted <= set(paging.footnoted()):
            return paging
        footnoted = set(paging.footnoted())


def _numbered_pages(document: Document, paging: Paging, contents: Contents) -> list[Page]:
    """The pages with their numbers and heads. It also gives `contents` those numbers."""
    pages = [page for (page,) in paging.pages()]
    for number, page in enumerate(pages, 2 if document.cover else 1):
        page.number = number
        page.running = _running_head(document, page)
        for placed, _ in page.placed:
            contents.pages.setdefault(placed.shape.block.id, number)
    pages[0].title = document.title
    return pages


def _running_head(document: Document, page: Page) -> str:
    """The title and the page's first block, as far as they fit on one line."""
    title = f"**{literal(plain(document.title))}**"
    for text in (f"{title} · {page.placed[0][0].shape.block.title}", title):
        if page.frame.font.measure(text, 9 * page.frame.font.allowance).width < page.frame.width:
            return text
    return ""


def _title_height(document: Document, frame: Frame) -> float:
    size = frame.font.size
    room = frame.width - (size * (LOGO * 2 + 1) if document.logo else 0)
    title = frame.font.measure(document.title, size * TITLE, DISPLAY).lines(room)
    subtitle = frame.font.measure(document.subtitle, size * SUBTITLE, SERIF).lines(room)
    text = title * TITLE * 1.1 + subtitle * SUBTITLE * 1.25
    return size * (max(text, LOGO if document.logo else 0) + 1.7)
