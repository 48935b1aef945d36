"""plutoprint, kept to our own files, and made to tell how tall each part of a page came out.

It gives no boxes back, but it does write the rectangle of each link into the PDF. So a link is
stretched over every part that is measured, and `pluto_finishing.py` reads and removes those.
"""

import io
import re
from pathlib import Path
from typing import Any

from ...embedding import data_address
from ...job import Unavailable
from ...print_options import PageSetup
from ..resources import Refused, Resource, Resources

MEASURE, JUMP = "trekwright:measure/", "trekwright:jump/"
"""How the addresses of our own links start."""
STRETCH = 16
"""A measuring link is this many times as wide as its part is tall."""

_MEASURED = re.compile(r"""id=["']?((?:head|footnotes|foot|block)-[0-9-]+)[^<>]*>""")
_NOT_TEXT = re.compile(r"(?s)(<svg\b.*?</svg>|<style\b.*?</style>|<title\b.*?</title>)")
_TEXT = re.compile(r">([^<]{14,})")
# Scripts from U+2E80 on have no spaces, and break between any two letters.
_LONG_WORD = re.compile(r"(?<!\S)[^\s\-\u2e80-\U0010ffff]{14,}")
_NO_PICTURE = Resource(
    b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', "image/svg+xml"
)
_STYLE = """<style>
@page {{ size: {width}pt {height}pt !important; margin: 0 !important; -pluto-page-scale: 100% }}
.page {{ border: {beyond}pt solid transparent }}
header {{ position: relative }}
/* Rectangles are rounded to whole points, so it is turned off the page's side, and stretched. */
a.measure {{ display: block !important; visibility: visible !important;
  position: absolute; top: 0; bottom: 0; left: 0; width: 1pt; transform-origin: 0 0;
  transform: rotate(90deg) scaleY({stretch}) }}
/* Where a cell's borders differ, some viewers would drop one. */
.ruled {{ border-collapse: collapse }}
/* Beside emphasis, it would break any word that ends a line. A box keeps a word whole if it can. */
body, td:has(strong, em), th:has(strong, em) {{ overflow-wrap: normal }}
td, th, .long-word {{ overflow-wrap: break-word }}
/* It would misplace the box's baseline, so the box is lined up by its top. */
.long-word {{ display: inline-block; max-width: 100%; vertical-align: top;
  text-decoration: inherit }}
.heading .subtitle .long-word {{ display: inline; vertical-align: baseline }}
/* A marker would make its line taller. */
li::marker {{ margin: -0.5em 0 }}
/* A glyph that a font feature chooses would lose its text. */
body, .note, .subtitle, li::marker {{ font-variant-numeric: normal; font-variant-ligatures: none }}
</style>"""


def load_plutoprint() -> Any:
    try:
        import plutoprint
    except ImportError as error:
        raise Unavailable(
            "plutoprint is not installed, as it is made only for Windows x64, Linux x86-64, and "
            "macOS 14 or later on Apple silicon. Use --format pages, and print from a browser."
        ) from error
    return plutoprint


class Fetcher:
    """Gives plutoprint what `resources` allows. Stylesheets and fonts are loaded only once."""

    def __init__(self, resources: Resources) -> None:
        self._pluto = load_plutoprint()
        self._resources = resources
        self._kept: dict[str, Any] = {}
        self.base = resources.base
        self.messages: list[str] = []

    def for_plutoprint(self) -> Any:
        methods = {"fetch_url": staticmethod(self._fetch)}
        return type("Fetcher", (self._pluto.ResourceFetcher,), methods)()

    def _fetch(self, address: str) -> Any:
        decode = self._pluto.default_resource_fetcher.fetch_url
        if address.startswith("data:"):
            return decode(address)
        if address not in self._kept:
            content, media_type, _ = self._load(address)
            if media_type.startswith("image/"):
                return self._pluto.ResourceData(content, media_type, "utf-8")
            # It needs a copy of its own. It holds fonts until Python has ended, and would crash
            # in letting go of Python's bytes.
            self._kept[address] = decode(data_address(content, f"{media_type};charset=utf-8"))
        return self._kept[address]

    def _load(self, address: str) -> Resource:
        try:
            return _upright_and_in_rgb(self._resources.load(address))
        except Refused as reason:
            self.messages.append(f"'{address}' is left out, as {reason}.")
            # Given nothing, plutoprint would write a warning of its own to the terminal.
            return Resource(b" ", "text/css") if ".css" in address else _NO_PICTURE


class PlutoPdf:
    """One PDF, which gains a run of pages at a time. Only the thread that made it may use it."""

    def __init__(self, file: Path, setup: PageSetup, fetcher: Fetcher) -> None:
        self._pluto = pluto = load_plutoprint()
        self._base = fetcher.base
        self._fetcher = fetcher.for_plutoprint()
        width, height = (side + 2 * setup.beyond_trim for side in setup.paper[:2])
        # A page that is a hair too tall for its paper would spill onto another.
        self._style = _STYLE.format(
            stretch=STRETCH,
            width=f"{width:.2f}",
            height=f"{height + 0.5:.2f}",
            beyond=f"{setup.beyond_trim:.2f}",
        )
        self._canvas = pluto.PDFCanvas(file, pluto.PageSize(width, height))
        self._canvas.scale(pluto.UNITS_PX, pluto.UNITS_PX)

    def add(self, html: str) -> int:
        """Prints a run of pages, and returns how many there were."""
        book = self._pluto.Book()
        book.custom_resource_fetcher = self._fetcher
        book.load_html(_prepared(html) + self._style, base_url=self._base)
        count: int = book.get_page_count()
        for at in range(count):
            book.render_page(self._canvas, at)
            self._canvas.show_page()
        return count

    def finish(self) -> None:
        self._canvas.finish()
        del self._canvas


def _prepared(html: str) -> str:
    html = _MEASURED.sub(rf'\g<0><a class="measure" href="{MEASURE}\1"></a>', html)
    # It drops a link to a page that is in another run.
    html = html.replace('href="#', f'href="{JUMP}').replace(f'<use href="{JUMP}', '<use href="#')
    pieces = _NOT_TEXT.split(html)
    pieces[::2] = (_TEXT.sub(_with_long_words_boxed, piece) for piece in pieces[::2])
    return "".join(pieces)


def _with_long_words_boxed(found: re.Match[str]) -> str:
    return ">" + _LONG_WORD.sub(r'<span class="long-word">\g<0></span>', found[1])


def _upright_and_in_rgb(resource: Resource) -> Resource:
    """plutoprint neither turns a photograph as its camera says, nor reads CMYK."""
    if not resource.media_type.startswith("image/") or "svg" in resource.media_type:
        return resource
    from PIL import ExifTags, Image, ImageOps

    try:
        with Image.open(io.BytesIO(resource.content)) as image:
            is_upright = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1) == 1
            if is_upright and image.mode != "CMYK":
                return resource
            turned, content = ImageOps.exif_transpose(image), io.BytesIO()
            kind = "jpeg" if image.format in ("JPEG", "MPO") else "png"
            turned.convert("RGB" if kind == "jpeg" else "RGBA").save(content, kind, quality=92)
    except (OSError, Image.DecompressionBombError) as error:
        raise Refused("it cannot be read as a picture") from error
    return Resource(content.getvalue(), f"image/{kind}")
