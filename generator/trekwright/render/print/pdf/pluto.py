"""plutoprint, kept to our own files, and made to tell how tall each part of a page came out.

It gives no boxes back, but it does write the rectangle of each link into the PDF. So a link is
stretched over every part that is measured, and `pluto_finishing.py` reads and removes those.
"""

import io
import re
from pathlib import Path
from typing import Any

from ...job import Unavailable
from ...print_options import PageSetup
from ..resources import Refused, Resource, Resources

MEASURE, JUMP = "trekwright:measure/", "trekwright:jump/"
"""How the addresses of our own links start."""
STRETCH = 16
"""A measuring link is this many times as wide as its part is tall."""

_MEASURED = re.compile(r"""<\w+\s[^<>]*?\bid=["']?((?:head|footnotes|foot|block)-[0-9-]+)[^<>]*>""")
_TEXT = re.compile(r"(?s)<(svg|style|title)\b.*?</\1>|(?<=>)([^<]{14,})")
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
a.measure {{ position: absolute; top: 0; bottom: 0; left: 0; width: 1pt; transform-origin: 0 0;
  transform: rotate(90deg) scaleY({stretch}) }}
/* Where a cell's borders differ, some viewers would drop one. */
.ruled {{ border-collapse: collapse }}
/* Beside emphasis, it would break any word that ends a line. A box keeps a word whole if it can. */
body, td:has(strong, em), th:has(strong, em) {{ overflow-wrap: normal }}
td, th, .long-word {{ overflow-wrap: break-word }}
.long-word {{ display: inline-block; max-width: 100% }}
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


class PlutoPdf:
    """One PDF, which gains a run of pages at a time. Only the thread that made it may use it."""

    def __init__(self, file: Path, setup: PageSetup, resources: Resources) -> None:
        self._pluto = pluto = load_plutoprint()
        self._resources = resources
        self.messages: list[str] = []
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
        pluto, load = self._pluto, self._load

        class Fetcher(pluto.ResourceFetcher):  # type: ignore[name-defined, misc]
            def fetch_url(self, url: str) -> Any:
                if url.startswith("data:"):
                    return pluto.default_resource_fetcher.fetch_url(url)
                return pluto.ResourceData(*load(url)[:2], "utf-8")

        book = pluto.Book()
        book.custom_resource_fetcher = Fetcher()
        book.load_html(_prepared(html) + self._style, base_url=self._resources.base)
        count: int = book.get_page_count()
        for at in range(count):
            book.render_page(self._canvas, at)
            self._canvas.show_page()
        return count

    def finish(self) -> None:
        self._canvas.finish()
        del self._canvas

    def _load(self, address: str) -> Resource:
        try:
            return _upright_and_in_rgb(self._resources.load(address))
        except Refused as reason:
            self.messages.append(f"'{address}' is left out, as {reason}.")
            # Given nothing, plutoprint would write a warning of its own to the terminal.
            return Resource(b" ", "text/css") if ".css" in address else _NO_PICTURE


def _prepared(html: str) -> str:
    html = _MEASURED.sub(rf'\g<0><a class="measure" href="{MEASURE}\1"></a>', html)
    # It drops a link to a page that is in another run.
    html = html.replace('href="#', f'href="{JUMP}').replace(f'<use href="{JUMP}', '<use href="#')
    return _TEXT.sub(_with_long_words_boxed, html)


def _with_long_words_boxed(found: re.Match[str]) -> str:
    return (
        _LONG_WORD.sub(r'<span class="long-word">\g<0></span>', found[0]) if found[2] else found[0]
    )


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
