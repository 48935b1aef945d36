"""What plutoprint leaves out of a PDF: bookmarks, page boxes, crop marks and links within it."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    Destination,
    Fit,
    IndirectObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)

from ....base.markup import plain
from ...print_options import PageSetup
from ..book import Book
from .pluto import JUMP, MEASURE, STRETCH


class _Heading(NamedTuple):
    label: str
    is_top_level: bool
    page: int
    top: float
    anchor: str = ""


class UnfinishedPdf:
    def __init__(self, file: Path) -> None:
        self._reader = PdfReader(io.BytesIO(file.read_bytes()))
        # The reader's pages are copies, so the originals are changed, which the writer will clone.
        pages = (page.indirect_reference for page in self._reader.pages)
        self.heights = [_take_measures(page.get_object()) for page in pages if page]
        """For each page, how tall each part with an id came out, in points."""

    def finished(self, book: Book, title: str, language: str) -> bytes:
        # What it has of tags is only its links, which would keep those that measured.
        self._reader.root_object.pop("/StructTreeRoot", None)
        writer = PdfWriter(clone_from=self._reader)
        writer.pdf_header = "%PDF-1.7"
        for number, page in enumerate(writer.pages, 1):
            page.pop("/StructParents", None)
            _set_boxes(page, book.setup, number)
            if book.setup.crop_marks:
                _add_crop_marks(writer, page, book.setup)
        _add_headings(writer, book)
        # With no dates, the same pages are the same bytes.
        writer.metadata = {"/Title": title, "/Creator": "trekwright", "/Producer": "plutoprint"}
        writer.root_object[NameObject("/Lang")] = TextStringObject(language)
        content = io.BytesIO()
        writer.write(content)
        return content.getvalue()


def _take_measures(page: Any) -> dict[str, float]:
    """Removes the links that measure, and points our other links at their places in the book."""
    heights: dict[str, float] = {}
    kept = ArrayObject()
    annotations = page.pop("/Annots", ArrayObject())
    for reference in annotations.get_object():
        link = reference.get_object()
        address = str(link["/A"].get("/URI", "")) if "/A" in link else ""
        if address.startswith(MEASURE):
            heights[address.removeprefix(MEASURE)] = (
                abs(link["/Rect"][2] - link["/Rect"][0]) / STRETCH
            )
            continue
        link.pop("/StructParent", None)
        if address.startswith(JUMP):
            del link["/A"]
            link[NameObject("/Dest")] = TextStringObject(unquote(address.removeprefix(JUMP)))
        kept.append(reference)
    if kept:
        page[NameObject("/Annots")] = kept
    return heights


def _set_boxes(page: PageObject, setup: PageSetup, number: int) -> None:
    left, bottom, right, top = (side + setup.beyond_trim for side in setup.bleed_box(number))
    page.bleedbox = RectangleObject((left, bottom, right, top))
    if not setup.crop_marks:
        page.mediabox = page.bleedbox
    edge, (width, height, _) = setup.beyond_trim, setup.paper
    page.trimbox = RectangleObject((edge, edge, edge + width, edge + height))


def _add_crop_marks(writer: PdfWriter, page: PageObject, setup: PageSetup) -> None:
    """Two at each corner, in the outer half of what is trimmed off."""
    edge, (width, height, _) = setup.beyond_trim, setup.paper
    across = ((0, edge), (width + 1.5 * edge, edge + width))
    up = ((0, edge), (height + 1.5 * edge, edge + height))
    lines = (
        f"{x:.2f} {trim_y:.2f} m {x + edge / 2:.2f} {trim_y:.2f} l S "
        f"{trim_x:.2f} {y:.2f} m {trim_x:.2f} {y + edge / 2:.2f} l S"
        for x, trim_x in across
        for y, trim_y in up
    )

    def stream(operators: str) -> IndirectObject:
        content = DecodedStreamObject()
        content.set_data(operators.encode())
        return writer._add_object(content)

    marks = stream(f"\nQ 0 G 0.75 w {' '.join(lines)}")
    page[NameObject("/Contents")] = ArrayObject([stream("q\n"), page.raw_get("/Contents"), marks])


def _add_headings(writer: PdfWriter, book: Book) -> None:
    setup, parent = book.setup, None
    for heading in _headings(book):
        inside = setup.beyond_trim + setup.margin
        place = Fit.xyz(inside, inside + setup.height - heading.top, 0)
        above = None if heading.is_top_level else parent
        item = writer.add_outline_item(
            title=heading.label, page_number=heading.page, parent=above, fit=place
        )
        parent = item if heading.is_top_level else parent
        if heading.anchor and (page := writer.pages[heading.page].indirect_reference):
            writer.add_named_destination_object(Destination(heading.anchor, page, place))


def _headings(book: Book) -> Iterator[_Heading]:
    """Those that the templates make bookmarks of."""
    entries = {id(entry) for entry in book.entries}
    for at, page in enumerate(book.pages, book.covered):
        if page.title:
            yield _Heading(plain(page.title), True, at, 0)
        for placed, copy in page.placed:
            block, top = placed.shape.copies[copy], page.top + placed.top
            if not (placed.shape.continued or placed.part.slices.start):
                anchor = f"at-{block.id}" if id(block) in entries else ""
                yield _Heading(plain(placed.shape.title(copy)), page.frame.alone, at, top, anchor)
