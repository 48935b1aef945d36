"""Laying rulesets out, printing them, and reading the PDFs back."""

import io
from functools import cache
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import Image, ImageChops
from PIL.ImageFilter import BoxBlur

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.render.job import Job, read_paper
from trekwright.render.print import standalone
from trekwright.render.print.book_builder import BookBuilder
from trekwright.render.print.screen import lay_out_screen
from trekwright.render.print.sheet import lay_out_sheet
from trekwright.render.print.theme import Theme
from trekwright.render.print_options import Printing


@cache
def document(ruleset):
    problems = Problems()
    model = load_ruleset(ruleset, problems)
    problems.raise_if_any()
    return compose(model, problems)


def printing(paper="letter", **options):
    return Printing(read_paper(paper), **options)


def laid_out(ruleset, kind, **options):
    """The pages as they are planned, which needs no WeasyPrint."""
    chosen = printing(**options)
    theme = Theme(chosen.theme)
    if kind == "screen":
        return lay_out_screen(document(ruleset), chosen, theme, 1.0, Problems())
    return lay_out_sheet(document(ruleset), chosen.reference(), theme, 1.0, Problems())


class Proof(NamedTuple):
    pdf: bytes
    pages: list
    margin: float
    warnings: list[str]
    attempts: int

    @property
    def texts(self):
        """Each page's characters in the order of drawing, without spaces."""
        return [squeezed("".join(char["text"] for char in page.chars)) for page in self.pages]


def squeezed(text):
    return "".join(text.split())


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def printed(ruleset, kind, **options):
    job = Job(printing(**options), Problems())
    book_builder = BookBuilder(document(ruleset), job)
    attempts, layouts = [], book_builder.planner.layouts
    book_builder.planner.layouts = lambda name: (
        attempts.append(each) or each for each in layouts(name)
    )
    pdf = book_builder.pdfs([kind])[kind]
    sheet = job.printing.screen() if kind == "screen" else job.printing.reference()
    warnings = [warning.message for warning in job.problems.warnings]
    return Proof(pdf, pages_of(pdf), sheet.margin, warnings, len(attempts))


def printed_by(browser, ruleset, kind, **options):
    """The format `pages`, as the browser prints it. One that reports a misfit has 2 attempts."""
    job = Job(printing(**options), Problems())
    html = standalone.render(document(ruleset), job)[f"{kind}.html"]
    with browser.new_page() as tab:
        tab.set_content(html.decode())
        fits = tab.wait_for_selector("[data-fit]", state="attached").get_attribute("data-fit")
        pdf = tab.pdf(prefer_css_page_size=True)
    sheet = job.printing.screen() if kind == "screen" else job.printing.reference()
    warnings = [warning.message for warning in job.problems.warnings]
    return Proof(pdf, pages_of(pdf), sheet.margin, warnings, 1 if fits == "yes" else 2)


def runs_of(page):
    """The letters that were set in one go: a cell, or a line of one."""
    runs = []
    for char in page.chars:
        last = runs[-1][-1] if runs else None
        is_next = last and abs(char["x0"] - last["x1"]) < 0.15 * char["size"]
        if not (is_next and abs(char["matrix"][5] - last["matrix"][5]) < 0.01):
            runs.append([])
        runs[-1].append(char)
    return runs


def shades(pdf):
    """Each page, blurred so that a shift of a point hardly shows, but a missing word does."""
    for page in pypdfium2.PdfDocument(pdf):
        width, height = page.get_size()
        # The corner of a huge page is enough.
        picture = page.render(crop=(0, max(0, height - 900), max(0, width - 900), 0)).to_pil()
        size = [round(min(side, 900) / 6) for side in (width, height)]
        yield picture.convert("RGB").resize(size, Image.Resampling.BILINEAR).filter(BoxBlur(1))


def unlikeness(pdf, other):
    """The greatest difference in shade, from 0 to 255, between any place in the two."""
    pairs = zip(shades(pdf), shades(other), strict=True)
    return max(high for pair in pairs for _, high in ImageChops.difference(*pair).getextrema())


def _ink(page):
    """Each letter's box, from its baseline to the height of a capital."""
    for char in page.chars:
        if char["text"].strip():
            baseline = page.height - char["matrix"][5]
            yield char["x0"], baseline - 0.68 * char["size"], char["x1"], baseline, char


def outside_margins(proof):
    edge = proof.margin - 0.6
    return [
        (page.page_number, char["text"])
        for page in proof.pages
        for left, top, right, bottom, char in _ink(page)
        if min(left, top, page.width - right, page.height - bottom) < edge
    ]


def overprinted(proof):
    """Letters that share more room than kerning explains."""
    found = []
    for page in proof.pages:
        passed, run = [], {id(char): at for at, own in enumerate(runs_of(page)) for char in own}
        for left, top, right, bottom, char in sorted(_ink(page), key=lambda box: box[0]):
            passed = [box for box in passed if box[2] > left]
            found += [
                (page.page_number, other["text"], char["text"], round(left), round(top))
                for _, other_top, other_right, other_bottom, other in passed
                if min(bottom, other_bottom) - max(top, other_top) > 0.5
                and min(right, other_right) - left > 0.5
                and run[id(other)] != run[id(char)]
            ]
            passed.append((left, top, right, bottom, char))
    return found
