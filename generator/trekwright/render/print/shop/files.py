"""`sheet-print.pdf` and `cover-print.pdf`."""

import io
from collections.abc import Callable
from dataclasses import replace

from pypdf import PdfReader

from ....base.markup import plain
from ....base.problems import NOWHERE, Mistake
from ....document.document import Document
from ...job import Files, Job
from ...print_shops import INCH, NOT_MADE, Shop, gutter_for
from .cover import wrap_around_cover
from .prepress import prepared
from .warnings import warn_of_binding, warn_of_coarse_pictures, warn_of_options

_LONGEST_SIDE = 14 * INCH

SheetPrinter = Callable[[Document, Job], bytes]


def shop_files(
    document: Document, job: Job, shop: Shop, sheet: bytes, print_sheet: SheetPrinter
) -> Files:
    """`sheet` is the ordinary one. If these files cannot be made, the build goes on without."""
    paper, problems = job.printing.paper, job.problems
    if max(paper.width, paper.height) > _LONGEST_SIDE:
        problems.warn(NOWHERE, f"{NOT_MADE}, as this --paper is too large for a book.")
        return {}
    try:
        interior = _interior(document, job, _page_count(sheet) - bool(document.cover), print_sheet)
        printed = _page_count(interior)
        binding = shop.binding(printed, paper.width)
        cover = wrap_around_cover(document, job, binding)
    except Mistake as mistake:
        problems.warn(mistake.place or NOWHERE, f"{NOT_MADE}: {mistake.message}")
        return {}
    warn_of_options(shop, job.printing, problems)
    warn_of_binding(shop, binding, printed, problems)
    files = {}
    for name, pdf, pages in (
        ("sheet-print.pdf", interior, binding.pages),
        ("cover-print.pdf", cover, 1),
    ):
        files[name], pictures = prepared(pdf, pages, plain(document.title), shop.wants_pdf_x)
        warn_of_coarse_pictures(shop, name, pictures, document, problems)
    return files


def _interior(document: Document, job: Job, pages: int, print_sheet: SheetPrinter) -> bytes:
    """`pages` is a first guess: a gutter can add pages, and more pages can need a wider gutter."""
    gutter = gutter_for(pages)
    store = job.run_store and job.run_store / "shop"
    while True:
        printing = replace(job.printing, bleed=None, crop_marks=False, gutter=gutter)
        own_job = replace(job, printing=printing, run_store=store)
        pdf = print_sheet(replace(document, cover=None), own_job)
        if (needed := gutter_for(_page_count(pdf))) <= gutter:
            return pdf
        gutter = needed


def _page_count(pdf: bytes) -> int:
    return len(PdfReader(io.BytesIO(pdf)).pages)
