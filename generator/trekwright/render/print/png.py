"""The screen's panels as pictures, for handouts in a VTT."""

import io

import pypdfium2

from ...document.document import Document
from ..job import Files, Job
from .book_builder import BookBuilder

_DOTS_PER_INCH = 150


def render(document: Document, job: Job) -> Files:
    screen = BookBuilder(document, job).pdfs(["screen"]).get("screen")
    files = {}
    for number, page in enumerate(pypdfium2.PdfDocument(screen) if screen else (), 1):
        page.set_cropbox(*page.get_trimbox())
        files[f"png/screen-{number}.png"] = as_png(page)
    return files


def as_png(
    page: pypdfium2.PdfPage, dots_per_inch: float = _DOTS_PER_INCH, effort: int = -1
) -> bytes:
    """`effort` is zlib's level of compression."""
    content = io.BytesIO()
    page.render(scale=dots_per_inch / 72).to_pil().save(content, "PNG", compress_level=effort)
    return content.getvalue()
