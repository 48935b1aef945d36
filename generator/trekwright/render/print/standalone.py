"""The format `pages`: each book as one HTML file, which a browser shows and prints at true size."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from html import unescape
from urllib.parse import urljoin

from ...base.assets import TEMPLATES
from ...document.document import Document
from ..embedding import data_address, font_address
from ..job import Files, Job
from .book import Book
from .glyphs import characters_in
from .planner import Planner
from .resources import Refused, Resource, Resources

_STYLESHEET = re.compile(r"""<link\b(?=[^<>]*\bstylesheet)[^<>]*\bhref=["']([^"']*)[^<>]*>""")
_STYLE = re.compile(r"(?s)(<style\b[^<>]*>)(.*?)(</style>)")
_PICTURE = re.compile(r"""(<img\b[^<>]*?\bsrc=)(?:"([^"]*)"|'([^']*)')""")
_STYLE_ATTRIBUTE = re.compile(r'(<\w+\s[^<>]*?\bstyle=")([^"]*url\([^"]*)')
_ADDRESS = r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)"""
_IMPORT_OR_ADDRESS = re.compile(rf"""(@import\s*)?{_ADDRESS};?|@import\s*["']([^"']*)["'];?""")
_DEEPEST_IMPORT = 5


def render(document: Document, job: Job) -> Files:
    # A browser prints no bleed and no marks, so the pages are as they would be once trimmed.
    printing = replace(job.printing, booklet=False, bleed=0, crop_marks=False)
    planner, files = Planner(document, printing), {}
    for name in planner.books:
        layout = next(planner.layouts(name))
        html = planner.html(layout.book)
        inliner = Inliner(planner.resources, characters_in(html))
        files[f"{name}.html"] = _for_a_browser(inliner.html(html), layout.book).encode()
        planner.warn(layout, [html], inliner.messages, job.problems)
    job.read.update(planner.resources.read)
    return files


def _for_a_browser(html: str, book: Book) -> str:
    """With a policy that lets it load nothing and run no script but ours, which checks the fit."""
    rooms = json.dumps(book.rooms_in_a_browser())
    script = f"const rooms = {rooms};\n{(TEMPLATES / 'pages/fit.js').read_text('utf-8')}"
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    )
    head = f"""
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<style>{(TEMPLATES / "pages/browser.css").read_text("utf-8")}</style>
<script type="module">{script}</script>"""
    opening = re.match(r"(?i)\s*(?:<!doctype[^<>]*>)?\s*(?:<html[^<>]*>)?\s*(?:<head>)?", html)
    end = opening.end() if opening else 0
    return html[:end].lstrip() + head + html[end:]


class Inliner:
    """Puts a page's stylesheets, pictures and fonts into it. Fonts keep only `characters`."""

    def __init__(self, resources: Resources, characters: set[str]) -> None:
        self._resources = resources
        self._characters = characters
        self.messages: list[str] = []

    def html(self, html: str) -> str:
        base = self._resources.base

        def replaced(pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> None:
            nonlocal html
            html = pattern.sub(new, html)

        replaced(_STYLE, lambda own: own[1] + self._css(own[2], base) + own[3])
        replaced(_STYLE_ATTRIBUTE, lambda own: own[1] + self._css(unescape(own[2]), base))
        replaced(
            _PICTURE, lambda own: f'{own[1]}"{self._data(unescape(own[2] or own[3] or ""), base)}"'
        )
        replaced(
            _STYLESHEET, lambda own: f"<style>{self._sheet(unescape(own[1]), base, 0)}</style>"
        )
        return html

    def _sheet(self, address: str, base: str, depth: int) -> str:
        address = urljoin(base, address)
        content = self._load(address)[0] if depth < _DEEPEST_IMPORT else b""
        css = re.sub(r"(?s)/\*.*?\*/", "", content.decode("utf-8-sig", "replace"))
        self._characters.update(css)
        return self._css(css, address, depth).replace("</", r"<\/")

    def _css(self, css: str, base: str, depth: int = 0) -> str:
        def inlined(found: re.Match[str]) -> str:
            address = next(filter(None, found.groups()[1:]), "")
            if found[1] or found[5]:
                return self._sheet(address, base, depth + 1)
            if address.startswith(("data:", "#")):
                return found[0]
            return f"url({self._data(address, base)})" + ";" * found[0].endswith(";")

        return _IMPORT_OR_ADDRESS.sub(inlined, css)

    def _data(self, address: str, base: str) -> str:
        if address.startswith("data:"):
            return address
        content, media_type, file = self._load(urljoin(base, address))
        if file and media_type in ("font/ttf", "font/otf"):
            return font_address(file, self._characters)
        return data_address(content, media_type)

    def _load(self, address: str) -> Resource:
        try:
            return self._resources.load(address)
        except Refused as reason:
            self.messages.append(f"'{address}' is left out, as {reason}.")
            return Resource(b"", "")
