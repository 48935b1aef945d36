"""One build after another, keeping all that can be used again."""

from collections.abc import Iterator
from pathlib import Path

from ..base.markup import plain
from ..base.problems import Place, Problem, Problems, TrekwrightError
from ..compose.compose import compose
from ..document.document import Document
from ..loading.load import load_ruleset
from ..render.job import Job
from ..render.print.pdf.weasy import fingerprint
from ..render.print.press import Press, printer_for
from ..render.print.theme import Theme
from ..render.print.typesetting import advances
from ..render.print_options import Printing
from .board import Board
from .proofs import Proof, Proofing
from .watcher import Watcher


class Builder:
    def __init__(self, source: str, printing: Printing, board: Board, watcher: Watcher) -> None:
        self._source = source
        self._printing = printing
        self._board = board
        self._watcher = watcher
        self._press: Press | None = None
        self._theme_files: dict[Path, bytes | None] = {}
        self._proofs: dict[bytes, Proof] = {}
        self._loosened: dict[str, bool] = {}

    def build(self) -> Iterator[None]:
        """It pauses after each page that it prints, and may be abandoned there."""
        problems = Problems()
        errors: tuple[Problem, ...] = ()
        try:
            with problems.at(Place(self._source)):
                ruleset = load_ruleset(self._source, problems)
                self._watcher.add(file.resolve().parent for file in ruleset.origin.rulesets)
                press = self._press_for(compose(ruleset, problems), Job(self._printing, problems))
                yield from self._print(press)
            problems.raise_if_any()
        except TrekwrightError as error:
            errors = error.problems
        except OSError as error:
            errors = (Problem(str(error.filename or ""), 0, f"{error.strerror}."),)
        # A parent that is broken may be known only by its problems.
        blamed = (Path(problem.file) for problem in errors)
        self._watcher.add(file.resolve().parent for file in blamed if file.is_file())
        self._board.finish(errors, problems.warnings)

    def _press_for(self, document: Document, job: Job) -> Press:
        last = self._press
        theme = Theme(self._printing.theme)
        files = [*theme.stylesheets, *theme.folder.rglob("*.html")]
        theme_files = {file: fingerprint(file) for file in files}
        if last and theme_files == self._theme_files:
            # Its templates are compiled already.
            theme = last.theme
        if last and last.document.folders == document.folders and not last.printer.is_outdated():
            printer = last.printer
        else:
            printer = printer_for(document, theme)
            self._proofs.clear()
            advances.cache_clear()
        self._theme_files = theme_files
        self._press = Press(document, job, theme, printer)
        return self._press

    def _print(self, press: Press) -> Iterator[None]:
        self._board.begin(plain(press.document.title), press.books)
        books: dict[str, Proofing] = {}
        while step := self._next_step(press.books, books):
            name, at = step
            if name not in books:
                books[name] = Proofing(press, name, self._proofs, self._loosened.get(name, False))
            printed = at in books[name].waiting() and books[name].prove(at)
            self._loosened[name] = books[name].loosened
            self._board.show(name, books[name].size, books[name].pictures())
            if printed:
                yield
        for book in books.values():
            book.warn()
        for key in self._proofs.keys() - {key for book in books.values() for key in book.used}:
            del self._proofs[key]

    def _next_step(self, names: list[str], books: dict[str, Proofing]) -> tuple[str, int] | None:
        """A book and a page of it. What the browser shows comes first."""
        for name, at in self._board.looking_at:
            if name in names and (name not in books or at in books[name].waiting()):
                return name, at
        for name in names:
            if waiting := books[name].waiting() if name in books else [0]:
                return name, waiting[0]
        return None
