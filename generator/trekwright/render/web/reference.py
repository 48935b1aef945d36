"""Everything that a ruleset prints, as pieces of HTML that take the colours of the page around."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import groupby
from typing import Any, NamedTuple, assert_never
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...base.assets import TEMPLATES
from ...base.icons import ICON_SIDE
from ...base.markup import plain
from ...document.document import Block, Cell, Document, Flower, Hex, HexMap, Link, Note, Table
from ...document.maps import RegionMap
from ...document.rulings import in_order
from ...values.link_text import filled
from ..drawing import Palette, flower_svg, icon_svg, key_svg, map_svg
from ..html_text import Button, WordsToHtml, inline_html, note_html, note_tree
from ..maps.picture import whole_map
from ..phrases import credit_lines, flower_help
from ..pictures import PHONE, fitted, screen_box
from .tables import header_rows, moves_table

RULINGS, CREDITS = "-rulings", "-credits"
"""The ids of the last two sections. No id in a ruleset starts with a hyphen."""

_TEXT_SIZE = 10
_HEX_RADIUS = 44
_HEX_LETTERS, _HEX_LINES = 12, 3
_HEXES_SHOWN_AT_ONCE = 1000
"""The companion keeps a larger map back until it is in view: see its large_maps.js."""


class Target(NamedTuple):
    """What differs between the places that show the reference."""

    picture: Callable[[bytes, str], str]
    """The address at which to show a picture, given its contents and its file's suffix."""
    link: Callable[[Link], Markup]
    words: WordsToHtml = escape
    button: Button | None = None
    """For dice in running text. Titles and credits only mention them."""
    palette: Palette | None = None
    """With this, drawings are pictures. Without, they are inline SVG in the colour of the text."""
    picture_side: int = PHONE
    """The most pixels that a note's picture needs along its longer side."""


class Section(NamedTuple):
    id: str
    title: str
    html: Markup
    """Without the title."""


class Reference:
    """A document's blocks as HTML for one Target. `heading` is the tag for inner headings."""

    def __init__(self, document: Document, target: Target, heading: str = "h2") -> None:
        self._document = document
        self._target = target
        self._picture_box = screen_box(document, target.picture_side)
        self._heading = heading
        self._palette = target.palette or Palette()
        self._icons: set[str] = set()
        self._templates = templates = Environment(
            loader=FileSystemLoader(TEMPLATES / "web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        templates.globals |= {
            "words": document.words,
            "heading": heading,
            "header_rows": header_rows,
            "moves_table": partial(moves_table, words=document.words),
            "flower_help": partial(flower_help, document),
        }
        templates.filters |= {
            "text": partial(inline_html, words=target.words, button=target.button),
            "label": partial(inline_html, words=target.words),
            "plain": plain,
            "with_links": self._with_links,
            "icon_class": self._icon_class,
        }

    def sections(self) -> list[Section]:
        """The sheet, then what is only on the screen, the rulings and the credits."""
        document, words = self._document, self._document.words
        copies_by_id: dict[str, Sequence[Block]] = {}
        for blocks in (document.sheet, *(panel.blocks for panel in document.screen)):
            for own_id, copies in groupby(blocks, lambda block: block.id):
                copies_by_id.setdefault(own_id, list(copies))
        sections = [self._section(blocks) for blocks in copies_by_id.values()]
        if sections and document.rulings:
            html = self._template_html("rulings.html", rulings=document.rulings)
            sections.append(Section(RULINGS, words["rulings"], html))
        if sections and (lines := credit_lines(document)):
            title = words["credit" if document.credit else "licence"]
            sections.append(
                Section(CREDITS, title, self._template_html("credits.html", lines=lines))
            )
        return sections

    def scoped(self, html: Markup) -> Markup:
        """The HTML inside the element to which the stylesheet is confined."""
        element = Markup('<div class="trekwright" lang="{}" dir="{}">{}</div>')
        return element.format(self._document.language, self._document.direction, html)

    def stylesheet(self) -> str:
        """The CSS. Call `sections` first, since it holds only the icons that they used."""
        rules = (
            f".trekwright .tw-icon-{name} {{ mask-image: "
            f'url("data:image/svg+xml,{quote(icon_svg(name, name, ICON_SIDE))}"); }}\n'
            for name in sorted(self._icons)
        )
        return (TEMPLATES / "web/reference.css").read_text("utf-8") + "".join(rules)

    def _template_html(self, template: str, **values: object) -> Markup:
        return Markup(self._templates.get_template(template).render(values))

    def _section(self, blocks: Sequence[Block]) -> Section:
        rulings = in_order(block.cited() for block in blocks)
        bodies = [self._body(block) for block in blocks]
        html = self._template_html(
            "section.html", bodies=bodies, note=blocks[0].note, rulings=rulings
        )
        return Section(blocks[0].id, blocks[0].title, html)

    def _body(self, block: Block) -> Markup:
        macros: Any = self._templates.get_template("blocks.html").module
        match block:
            case Table():
                return Markup(macros.table_body(block))
            case Note():
                return Markup(macros.note_body(self._prose(block)))
            case Flower():
                return Markup(macros.flower_body(block, self._flower_drawings(block)))
            case HexMap():
                drawing = self._svg_or_picture(
                    map_svg(block, _HEX_RADIUS, self._palette), block.title
                )
                return Markup(macros.drawings_body([drawing]))
            case RegionMap():
                svg = whole_map(block, self._document.words, is_file=bool(self._target.palette))
                if len(block.hexes) > _HEXES_SHOWN_AT_ONCE and not self._target.palette:
                    svg = Markup("<noscript>{}</noscript>").format(svg)
                return Markup(macros.map_body(block, self._svg_or_picture(svg, block.title)))
            case _:
                assert_never(block)

    def _with_links(self, cell: Cell) -> Markup:
        target = self._target
        html = inline_html(cell.marked, target.words, target.button)
        return Markup(filled(html, map(target.link, cell.links)))

    def _icon_class(self, name: str) -> str:
        self._icons.add(name)
        return f"tw-icon tw-icon-{name}"

    def _prose(self, note: Note) -> Markup:
        def address(source: str) -> str | None:
            file = note.pictures.get(source)
            return self._target.picture(*fitted(file, self._picture_box)) if file else None

        target = self._target
        return note_html(note_tree(note.text), target.words, address, self._heading, target.button)

    def _flower_drawings(self, block: Flower) -> list[Markup]:
        palette = self._palette
        widths = {move.dice: len(move.dice) * _TEXT_SIZE * 0.65 for move in block.moves}
        key = ", ".join(f"{move.dice} {move.label}" for move in block.moves)
        flower = flower_svg(block, _HEX_RADIUS, _TEXT_SIZE, hex_lines, palette)
        return [
            self._svg_or_picture(flower, block.title),
            self._svg_or_picture(
                key_svg(block, _TEXT_SIZE, widths, palette), f"{block.dice}: {key}"
            ),
        ]

    def _svg_or_picture(self, svg: Markup, description: str) -> Markup:
        if not self._target.palette:
            return svg
        address = self._target.picture(svg.encode(), ".svg")
        return Markup('<img src="{}" alt="{}">').format(address, plain(description))


def hex_lines(each: Hex) -> list[str]:
    """The lines of a hex's label. A name that is cut short is whole in the table of moves."""
    name = plain(each.name.text) + "".join(ruling.mark for ruling in each.name.rulings)
    return textwrap.wrap(name, _HEX_LETTERS, max_lines=_HEX_LINES, placeholder="…")
