"""WeasyPrint, kept to our own files, with what it has to say turned into warnings."""

import contextlib
import gc
import io
import logging
import re
import threading
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from PIL import ImageFile

from ....base.garbage import uncollected
from ...job import Unavailable
from ...print_options import PageSetup
from ..resources import Resources
from .binding import RunObjects, objects_of_run
from .fonts import UndatedFonts

_INSTALL_PANGO = """\
WeasyPrint needs the Pango library, which was not found. To install it:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:          sudo dnf install pango
  macOS:           brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
  Windows:         install MSYS2, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"""

_POINTS_PER_PIXEL = 0.75
_TAGS_OF_A_FULL_RUN = 3000
_ONE_THREAD = threading.RLock()


class RunHtml(NamedTuple):
    """A run of a book's pages to print."""

    html: str
    setup: PageSetup
    first_page: int
    """How many pages come before it, the cover included."""
    anchors: frozenset[str]
    """What its links may lead to in the rest of the book."""

    def fullness(self) -> float:
        """How large the run is, from 0 to 1. The runs of a long book all reach 1."""
        return min(self.html.count("<") / _TAGS_OF_A_FULL_RUN, 1)


class PrintedRun(NamedTuple):
    """A run's PDF objects, the heights of its elements, any warnings, and the files it read."""

    run_objects: RunObjects
    heights: dict[str, float]
    messages: list[str]
    read: dict[Path, bytes | None]


def _heights(laid_out: Any) -> dict[str, float]:
    """How tall each element with an id came out, in points."""
    return {
        name: (bottom - top) * _POINTS_PER_PIXEL
        for page in laid_out.pages
        for name, (_, top, _, bottom) in page.anchors.items()
    }


@contextlib.contextmanager
def _weasyprint_settings() -> Iterator[None]:
    """Changes process-wide settings for WeasyPrint, and then puts back the caller's.

    Importing WeasyPrint tells Pillow to accept truncated pictures, and it counts on that.
    """
    with _ONE_THREAD, uncollected():
        before = ImageFile.LOAD_TRUNCATED_IMAGES
        ImageFile.LOAD_TRUNCATED_IMAGES = True
        try:
            yield
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = before


class _PictureCache(dict[str, Any]):
    """WeasyPrint's cache. It names a picture after its path, which would show in the bytes."""

    def __setitem__(self, key: str, value: Any) -> None:
        if hasattr(value, "id"):
            value.id = f"{len(self)}-"
        super().__setitem__(key, value)


class PdfMaker:
    """Prints HTML with WeasyPrint, which loads only what `resources` allows."""

    def __init__(self, resources: Resources) -> None:
        try:
            with contextlib.redirect_stdout(io.StringIO()), _weasyprint_settings():
                import weasyprint
                from weasyprint.text.fonts import FontConfiguration
                from weasyprint.urls import URLFetcherResponse
        except (OSError, ImportError) as error:
            raise Unavailable(_INSTALL_PANGO) from error

        class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: object = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url, headers)
                content, media_type, _ = resources.load(url)
                # Given a picture's own address, WeasyPrint would read the original again.
                is_raster = media_type.startswith("image/") and "svg" not in media_type
                headers = {"Content-Type": media_type}
                return URLFetcherResponse("data:" if is_raster else url, content, headers)

        self._html = weasyprint.HTML
        self._fetcher = Fetcher(allowed_protocols=["data"])
        self._fonts = FontConfiguration()
        self._resources = resources
        self._messages: list[str] = []
        self._last_was_full = False

    def _lay_out(self, html: str) -> Any:
        # WeasyPrint can leave a word alone on a line, if the space before emphasis does not fit.
        html = re.sub(r" (<strong>|<em>)", r"\1 ", html)
        with self._collecting_messages():
            page = self._html(string=html, base_url=self._resources.base, url_fetcher=self._fetcher)
            laid_out = page.render(font_config=self._fonts, cache=_PictureCache())
        laid_out.fonts = UndatedFonts()
        return laid_out

    def print(self, run_html: RunHtml) -> PrintedRun:
        """Prints a run of pages as tagged PDF objects, for a Binder."""
        self._messages.clear()
        if self._last_was_full:
            # A full run leaves some 70 MiB, which the last run of all need not spend time to free.
            gc.collect(0)
        self._last_was_full = run_html.fullness() == 1
        with uncollected():
            laid_out = self._lay_out(run_html.html)
            measured = _heights(laid_out)
            run_objects = self._objects(laid_out, run_html)
            # All that the layout made is still young, so it is freed without a full pass.
            del laid_out
        return PrintedRun(run_objects, measured, [*self._messages], dict(self._resources.read))

    def _objects(self, laid_out: Any, run_html: RunHtml) -> RunObjects:
        pages = laid_out.pages
        bookmarks = [SimpleNamespace(bookmarks=p.bookmarks, height=p.height) for p in pages]
        for page in pages:
            page.bookmarks = []
        # WeasyPrint drops a link unless it sees where it leads.
        elsewhere = run_html.anchors.difference(*(page.anchors for page in pages))
        pages[0].anchors.update(dict.fromkeys(elsewhere, (0, 0, 0, 0)))
        taken = []

        def take(_: object, pdf: Any) -> None:
            # WeasyPrint's own bleed box takes in the crop marks' room, and stops at 10 pt.
            for number, at in enumerate(pdf.pages["Kids"][::3], run_html.first_page + 1):
                pdf.objects[at]["BleedBox"][:] = run_html.setup.bleed_box(number)
            taken.append(objects_of_run(pdf, run_html.first_page, bookmarks))
            # The binder writes them, so WeasyPrint need not.
            del pdf.objects[pdf.catalog.number + 1 :]

        with self._collecting_messages():
            laid_out.write_pdf(pdf_variant="pdf/ua-1", finisher=take)
        for name in elsewhere:
            del taken[0].anchors[name]
        return taken[0]

    @contextlib.contextmanager
    def _collecting_messages(self) -> Iterator[None]:
        messages = self._messages

        class Listener(logging.Handler):
            def emit(self, record: logging.LogRecord) -> None:
                # `glyphs.py` names the missing characters better. Only the wording marks this one.
                if ".notdef" not in (message := record.getMessage()):
                    messages.append(message)

        logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
        with _weasyprint_settings():
            logger.addHandler(listener)
            try:
                yield
            finally:
                logger.removeHandler(listener)
