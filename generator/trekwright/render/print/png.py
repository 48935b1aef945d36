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
        files[f"png/screen-{number}.png"] = _as_png(page)
    return files


def _as_png(page: pypdfium2.PdfPage) -> bytes:
    content = io.BytesIO()
    page.render(scale=_DOTS_PER_INCH / 72).to_pil().save(content, "PNG")
    return content.getvalue()
