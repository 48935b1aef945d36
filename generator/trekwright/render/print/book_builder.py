"""A document's books as PDFs, by whichever engine this machine has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager

from ...base.markup import plain
from ...base.problems import NOWHERE
from ...base.progress import advancing
from ...document.document import Document
from ..job import Files, Job, Unavailable
from ..print_shops import SHOPS, SHOPS_NEED_WEASYPRINT
from .link_pages import BookLayout
from .pdf.engine import Engine, Overflow, Printout
from .planner import Planner, overflow_mistake

_WITHOUT_WEASYPRINT = (
    "WeasyPrint cannot load here, so plutoprint made the PDFs. They look the same, but have no "
    "tags for screen readers. To get those, install Pango: see docs/printing.md."
)


def render(document: Document, job: Job) -> Files:
    builder = BookBuilder(document, job)
    pdfs = builder.pdfs(builder.planner.books)
    if "booklet" in pdfs:
        from .booklet import imposed

        pdfs["booklet"] = imposed(pdfs["booklet"], plain(document.title))
    if builder.has_fallen_back:
        job.problems.warn(NOWHERE, _WITHOUT_WEASYPRINT)
    files = {f"{name}.pdf": pdf for name, pdf in pdfs.items()}
    if job.printing.printer and "sheet" in pdfs:
        if builder.has_fallen_back or job.printing.engine == "plutoprint":
            job.problems.warn(NOWHERE, SHOPS_NEED_WEASYPRINT)
        else:
            from .shop.files import shop_files

            files |= shop_files(document, job, SHOPS[job.printing.printer], pdfs["sheet"], _sheet)
    return files


def _sheet(document: Document, job: Job) -> bytes:
    return BookBuilder(document, job).pdfs(["sheet"])["sheet"]


class BookBuilder:
    def __init__(self, document: Document, job: Job) -> None:
        self.planner = Planner(document, job.printing)
        self._job = job
        self.has_fallen_back = False
        """No engine was named, and WeasyPrint could not load."""

    def pdfs(self, names: Sequence[str]) -> dict[str, bytes]:
        """The PDF of each named book that the document has. The booklet is not yet imposed."""
        names = [name for name in names if name in self.planner.books]
        if not names:
            return {}
        if self._job.printing.engine:
            return self._pdfs_by(self._job.printing.engine, names)
        try:
            return self._pdfs_by("weasyprint", names)
        except Unavailable as without_weasyprint:
            self.has_fallen_back = True
            try:
                return self._pdfs_by("plutoprint", names)
            except Unavailable as error:
                raise without_weasyprint from error

    def _pdfs_by(self, engine_name: str, names: Sequence[str]) -> dict[str, bytes]:
        with _engine_named(engine_name)(self.planner, self._job, names) as engine:
            attempts = {name: self._attempts(name, engine) for name in names}
            # The engine prints one book while the next is laid out.
            first = {name: next(attempts[name]) for name in names}
            return {name: self._fitting(name, first.pop(name), attempts[name]) for name in names}

    def _attempts(self, name: str, engine: Engine) -> Iterator[tuple[BookLayout, Printout]]:
        return ((layout, engine.start(layout.book)) for layout in self.planner.layouts(name))

    def _fitting(
        self,
        name: str,
        attempt: tuple[BookLayout, Printout],
        looser: Iterator[tuple[BookLayout, Printout]],
    ) -> bytes:
        while True:
            layout, printout = attempt
            try:
                with advancing(f"Printing the {name}", len(layout.book.pages)) as advance:
                    pdf, htmls, messages = printout(advance)
            except Overflow as overflow:
                if not (following := next(looser, None)):
                    raise overflow_mistake(overflow.block) from overflow
                attempt = following
            else:
                self.planner.warn(layout, htmls, messages, self._job.problems)
                return pdf


def _engine_named(
    name: str,
) -> Callable[[Planner, Job, Sequence[str]], AbstractContextManager[Engine]]:
    if name == "plutoprint":
        from .pdf.pluto_engine import pluto_engine

        return pluto_engine
    from .pdf.weasy_engine import weasy_engine

    return weasy_engine
