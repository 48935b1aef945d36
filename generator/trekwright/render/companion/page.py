"""The companion: one page that plays a turn, rolls tables and keeps a log, with no server."""

import hashlib
from base64 import b64encode
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...base.assets import TEMPLATES
from ...base.markup import plain
from ...document.document import Document, Link
from ..drawing import icon_svg
from ..html_text import inline_html
from ..job import Files, Job
from ..web.answers_json import script_literal
from ..web.reference import Reference, Target
from ..web.script_modules import joined_script
from .controls import drawn_flower, fields, table_buttons, table_fields
from .data import page_data
from .inlining import font_faces, picture_address

_ICON_POINTS = 20


def render(document: Document, job: Job) -> Files:
    answers = document.turn
    reference = Reference(document, Target(picture_address, _link), heading="h4")
    sections = reference.sections()
    data = page_data(document)
    if not (sections or answers.answers or answers.trip or document.rolls):
        return {}
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES / "companion"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    templates.filters |= {
        "label": inline_html,
        "plain": plain,
        "icon": partial(icon_svg, title="", side=_ICON_POINTS),
        "drawn": drawn_flower,
        "scoped": reference.scoped,
    }
    body = templates.get_template("body.html").render(
        document=document,
        words=document.words,
        answers=answers,
        fields=fields(answers),
        table_fields=table_fields(answers),
        tables=list(table_buttons(document)),
        sections=sections,
    )
    literal = script_literal(data)
    script = joined_script("companion/start.js")
    style = "\n".join(
        [
            font_faces(body + literal + script),
            reference.stylesheet(),
            (TEMPLATES / "companion/style.css").read_text("utf-8"),
        ]
    )
    page = templates.get_template("page.html").render(
        document=document,
        body=Markup(body),
        data=Markup(literal),
        script=Markup(script),
        style=Markup(style),
        script_hash=_hash(script),
        style_hash=_hash(style),
    )
    return {"companion.html": page.encode()}


def _link(link: Link) -> Markup:
    return Markup('<a href="#about-{}">{}</a>').format(link.table, inline_html(link.title))


def _hash(source: str) -> str:
    return b64encode(hashlib.sha256(source.encode()).digest()).decode()
