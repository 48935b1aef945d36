"""One build after another, from the ruleset's files to the board."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import NamedTuple

from ..base.problems import Place, Problem, Problems, TrekwrightError
from ..compose.compose import compose
from ..document.document import Document
from ..loading.load import load_ruleset
from ..model.edition import Edition
from ..model.ruleset import Ruleset
from ..render.job import Misfit
from ..render.misfits import without_misfit
from ..render.print.versions import Version, VersionMaker
from ..render.print_options import Printing
from ..table_files.options import ReadingOptions
from .board import Board
from .watcher import Watcher


class Subject(NamedTuple):
    """What is previewed, and how."""

    source: str
    printing: Printing
    reading: ReadingOptions
    edition: Callable[[Ruleset, Problems], Edition]


class Builder:
    def __init__(self, subject: Subject, board: Board, watcher: Watcher) -> None:
        self._subject = subject
        self._board = board
        self._watcher = watcher
        self._maker = VersionMaker(subject.printing)
        self._latest = ""
        self._looseness: Counter[str] = Counter()

    def overflowing(self) -> set[str]:
        """The books of the latest version that a browser found too full."""
        return {book for version, book in [*self._board.overflows] if version == self._latest}

    def build(self, saved: bool = True) -> Iterator[None]:
        """One build. It yields after each page, and may be abandoned there.

        Unless something was `saved`, it gives more room to the books that are overflowing.
        """
        self._looseness = Counter() if saved else self._looseness + Counter(self.overflowing())
        self._latest = ""
        source, _, reading, edition = self._subject
        problems, whole = Problems(postponing=True), None
        errors: tuple[Problem, ...] = ()
        try:
            with problems.at(Place(source)):
                ruleset = load_ruleset(source, problems, reading)
                sources = (file.resolve() for file in ruleset.origin.rulesets)
                self._watcher.add(file if file.is_dir() else file.parent for file in sources)
                document = compose(ruleset, problems, edition(ruleset, problems))
                whole = yield from self._pages(document, problems, ruleset.origin.is_set_of_tables)
                for check in problems.postponed:
                    check()
                    yield
            problems.raise_if_incomplete()
        except TrekwrightError as error:
            errors = error.problems
        except OSError as error:
            errors = (Problem(str(error.filename or ""), 0, f"{error.strerror}."),)
        # A parent that is broken or missing is known only by its problems.
        blamed = (Path(problem.file) for problem in errors)
        self._watcher.add(file.resolve().parent for file in blamed if file.is_file())
        self._watcher.add(folder for path in problems.missing for folder in (path, path.parent))
        self._board.finish(whole, errors, problems.warnings)

    def _pages(
        self, document: Document, problems: Problems, may_leave_out: bool
    ) -> Generator[None, None, Version | None]:
        """Posts each stage but the last, which it returns."""
        board, version = self._board, None
        try:
            for version in self._maker.stages(
                document, problems, lambda: board.looking_at, self._looseness
            ):
                if version:
                    self._latest = version["id"]
                if version and not version["whole"]:
                    board.show(version)
                yield
        except Misfit as misfit:
            if not may_leave_out:
                raise
            rest = without_misfit(document, misfit, problems)
            return (yield from self._pages(rest, problems, may_leave_out))
        return version
