"""One build after another, keeping all that can be used again."""

from collections.abc import Iterator
from pathlib import Path

from ..base.markup import plain
from ..base.problems import Place, Problem, Problems, TrekwrightError
from ..compose.compose import compose
from ..document.document import Document
from ..loading.load import load_ruleset
from ..render.print.pdf.weasy import PdfMaker
from ..render.print.planner import Planner
from ..render.print.resources import Resources, fingerprint
from ..render.print.theme import Theme
from ..render.print_options import Printing
from ..table_files.options import ReadingOptions
from .board import Board
from .pages import BookPreview, PagePreview
from .watcher import Watcher


class Builder:
    """Builds the ruleset onto the board, and prints only the pages that have changed."""

    def __init__(
        self,
        source: str,
        printing: Printing,
        board: Board,
        watcher: Watcher,
        reading: ReadingOptions | None = None,
    ) -> None:
        self._source = source
        self._reading = reading
        self._printing = printing
        self._board = board
        self._watcher = watcher
        self._planner: Planner | None = None
        self._theme_files: dict[Path, bytes | None] = {}
        self._previews: dict[bytes, PagePreview] = {}
        self._loosened: dict[str, bool] = {}

    def build(self) -> Iterator[None]:
        """One build. It yields after each page that it prints, and may be abandoned there."""
        problems = Problems()
        errors: tuple[Problem, ...] = ()
        try:
            with problems.at(Place(self._source)):
                ruleset = load_ruleset(self._source, problems, self._reading)
                sources = (file.resolve() for file in ruleset.origin.rulesets)
                self._watcher.add(file if file.is_dir() else file.parent for file in sources)
                planner = self._planner_for(compose(ruleset, problems))
                yield from self._print(planner, problems)
            problems.raise_if_incomplete()
        except TrekwrightError as error:
            errors = error.problems
        except OSError as error:
            errors = (Problem(str(error.filename or ""), 0, f"{error.strerror}."),)
        # A parent that is broken may be known only by its problems.
        blamed = (Path(problem.file) for problem in errors)
        self._watcher.add(file.resolve().parent for file in blamed if file.is_file())
        self._board.finish(errors, problems.warnings)

    def _planner_for(self, document: Document) -> Planner:
        last = self._planner
        theme = Theme(self._printing.theme)
        files = [*theme.stylesheets, *theme.folder.rglob("*.html")]
        theme_files = {file: fingerprint(file) for file in files}
        if last and theme_files == self._theme_files:
            # Its templates are compiled already.
            theme = last.theme
        self._planner = Planner(document, self._printing, theme)
        if not last or last.document.folders != document.folders or self._resources.is_outdated():
            self._resources: Resources = self._planner.resources
            self._pdf_maker = PdfMaker(self._resources)
            self._previews.clear()
        self._theme_files = theme_files
        return self._planner

    def _print(self, planner: Planner, problems: Problems) -> Iterator[None]:
        self._board.begin(plain(planner.document.title), planner.books)
        books: dict[str, BookPreview] = {}
        while step := self._next_step(planner.books, books):
            name, at = step
            if name not in books:
                books[name] = BookPreview(
                    planner, self._pdf_maker, name, self._previews, self._loosened.get(name, False)
                )
            printed = at in books[name].waiting() and books[name].check_page(at)
            self._loosened[name] = books[name].loosened
            self._board.show(name, books[name].size, books[name].pictures())
            if printed:
                yield
        for book in books.values():
            book.warn(problems)
        for key in self._previews.keys() - {key for book in books.values() for key in book.used}:
            del self._previews[key]

    def _next_step(self, names: list[str], books: dict[str, BookPreview]) -> tuple[str, int] | None:
        """The book and page to print next. What the browser shows comes first."""
        for name, at in self._board.looking_at:
            if name in names and (name not in books or at in books[name].waiting()):
                return name, at
        for name in names:
            if waiting := books[name].waiting() if name in books else [0]:
                return name, waiting[0]
        return None
