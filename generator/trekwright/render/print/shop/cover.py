"""The wrap-around cover: back, spine and front on one page."""

import jinja2

from ....base.assets import TEMPLATES
from ....base.markup import plain
from ....base.problems import Mistake, Place
from ....document.document import Document
from ...html_text import inline_html
from ...job import Job
from ...phrases import credit_lines
from ...print_options import PageSetup, Paper
from ...print_shops import BLEED, MARGIN, Binding
from ..pdf.binding import Binder
from ..pdf.weasy import PdfMaker, RunHtml
from ..pictures import picture_url
from ..planner import Planner
from ..typesetting import DISPLAY, FontSizes

_BAND = 0.6
"""The share of the height that is in the heading's colour. All the words are there."""
_SCALES = (1, 0.8, 0.64, 0.5, 0.4, 0.3)
_LETTER_HEIGHT = 1.3
"""In ems, with accents and descenders."""
_SMALLEST_SPINE_TEXT, _LARGEST_SPINE_TEXT = 6, 20


def wrap_around_cover(document: Document, job: Job, binding: Binding) -> bytes:
    planner, paper = Planner(document, job.printing), job.printing.paper
    setup = PageSetup(Paper(2 * paper.width + binding.spine, paper.height), 0, BLEED, True, False)
    room = paper.height * _BAND - 2 * MARGIN
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "shop"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {
        "text": inline_html,
        "plain": plain,
        "url": picture_url,
        "pt": lambda length: f"{length:.3f}pt",
    }
    pdf_maker = PdfMaker(planner.resources)
    for scale in _SCALES:
        html = environment.get_template("cover.html").render(
            document=document,
            credits=credit_lines(document),
            stylesheets=[*planner.theme.stylesheets, TEMPLATES / "shop/cover.css"],
            paper=paper,
            spine=binding.spine,
            bleed=BLEED,
            margin=MARGIN,
            band=paper.height * _BAND,
            text_size=scale * min(paper.width, paper.height) / 44,
            spine_text_size=_spine_text_size(document.title, binding, room),
        )
        printed = pdf_maker.print(RunHtml(html, setup, 0, frozenset()))
        job.read.update(printed.read)
        if max(printed.heights.get(side, 0) for side in ("front", "back")) <= room:
            place = Place(document.place.file)
            for message in printed.messages:
                blamed = planner.theme.blamed_for(message) or place
                job.problems.warn(blamed, f"while printing: {message}")
            binder = Binder()
            binder.add(printed.run_objects)
            return binder.pdf()
    raise Mistake("the title, subtitle and credit are too long for the cover.")


def _spine_text_size(title: str, binding: Binding, length: float) -> float:
    """0 if the spine stays empty."""
    width_at_one_point = FontSizes(1, 1).measure(plain(title), 1, DISPLAY).width
    size = min(
        _LARGEST_SPINE_TEXT,
        binding.spine_text_room / _LETTER_HEIGHT,
        length / max(1, width_at_one_point),
    )
    return size if size >= _SMALLEST_SPINE_TEXT else 0
