"""The one pass over a set of tables that finds where each link leads."""

from collections.abc import Iterator
from typing import NamedTuple

from ...base.problems import Place, Problems, listed, quoted
from ..meaning.ids import FreeIds
from ..meaning.inferred_table import InferredTable
from ..sets.table_set import SourceFile
from .blocks import Blocks
from .made_tables import MOST_TIMES, possible_counts, repeating
from .marks import Reference, has_marks, marked, split_at_marks, without_marks
from .names import Names, Target
from .note_links import NoteLinks
from .phrases import with_phrases_marked


class Piece(NamedTuple):
    """Part of a cell."""

    words: str
    target: Target | None = None
    times: int = 1
    keeps_words: bool = False


class ResolvedTable(NamedTuple):
    table: InferredTable
    cells: list[list[list[Piece]]]
    """For each row, each cell's pieces."""
    warnings: Problems

    def targets(self) -> Iterator[str]:
        """The ids of the tables that it needs."""
        pieces = (piece for row in self.cells for cell in row for piece in cell)
        yield from (piece.target.table for piece in pieces if piece.target)
        yield self.table.across


def resolve_links(files: list[SourceFile], outside: dict[str, str]) -> dict[str, ResolvedTable]:
    """Every table by its id, with those that had to be made for a link after them.

    `outside` has the title of each further roll table that may be linked to, by its id.
    """
    return _Resolver(files, outside).resolved()


class _Resolver:
    def __init__(self, files: list[SourceFile], outside: dict[str, str]) -> None:
        self._waiting = [(file, table) for file in files for table in file.tables]
        self._titles = outside | {each.id: each.title for file in files for each in file.every}
        self._ids = FreeIds([*self._titles, *(table.across for _, table in self._waiting)])
        self._names = Names(files, outside)
        self._blocks = Blocks(files, self._ids, self._waiting)
        self._note_links = NoteLinks(self._blocks, self._names)
        self._repeating: dict[tuple[Target, str], Target] = {}

    def resolved(self) -> dict[str, ResolvedTable]:
        # The list grows meanwhile. A plain list that a link rolls comes again, as a roll table.
        return {table.id: self._table(file, table) for file, table in self._waiting}

    def _table(self, file: SourceFile, table: InferredTable) -> ResolvedTable:
        warnings, is_rolled, results_down = Problems(), table.is_rolled, table.has_results_down
        lost: dict[str, Place] = {}

        def cut(cell: str, header: str, place: Place) -> list[Piece]:
            if not table.links_are_marked:
                cell = with_phrases_marked(cell, header, is_table)
                cell = self._note_links.with_links_marked(cell, file, place.line)
            return [*pieces(cell, place)] if has_marks(cell) else [Piece(cell)]

        def pieces(cell: str, place: Place) -> Iterator[Piece]:
            for words, reference in split_at_marks(cell):
                target = reference and self._target(reference, file, table, place, warnings)
                if reference and target:
                    link = Piece(words, target, keeps_words=reference.keeps_words)
                    yield self._repeated(link, reference.times, file, place, warnings)
                    continue
                if reference and reference.expected:
                    lost.setdefault(words, place)
                yield Piece(words)

        def is_table(name: str) -> bool:
            return bool(name and self._names.named(name, file.path))

        cells = [
            [
                cut(cell, header, place)
                if is_rolled and bool(at) != results_down
                else [Piece(without_marks(cell))]
                for at, (cell, header) in enumerate(zip(row, table.raw.header.cells, strict=True))
            ]
            for row, place in table.raw.rows
        ]
        if lost:
            warnings.warn(
                next(iter(lost.values())),
                f"kept as words, since no one table here is meant: "
                f"{listed([*map(quoted, lost)], most=3)}. If a table is in another file, put both "
                "files in a folder, and name the folder.",
            )
        return ResolvedTable(table, cells, warnings)

    def _target(
        self,
        to: Reference,
        file: SourceFile,
        table: InferredTable,
        place: Place,
        warnings: Problems,
    ) -> Target | None:
        if to.is_own_table:
            return Target(table.id)
        if not to.block:
            found = self._names.addressed(to.address, file.path)
            found = found or self._names.named(to.name, file.path)
            return found[0] if len(found) == 1 else None
        if note := self._blocks.note(to.name, file):
            return self._blocks.target(note, to)
        # The note may be this one, pasted or renamed.
        target = self._blocks.target(file, to)
        if target is None or target.table == table.id:
            return None
        message = f"there is no note {quoted(to.name)} here, so its blocks are taken from this one."
        warnings.warn(place._replace(line=0), message)
        return target

    def _repeated(
        self, link: Piece, times: str, file: SourceFile, place: Place, warnings: Problems
    ) -> Piece:
        """The link, followed so many times. Dice need a table of their own for that."""
        assert link.target
        if not (counts := possible_counts(times)):
            message = f"kept as words: a link is followed 1 to {MOST_TIMES} times, not {times}."
            warnings.warn(place, message)
            return Piece(link.words)
        if len(counts) == 1:
            return link._replace(times=counts[0])
        if (key := (link.target, times)) not in self._repeating:
            name = link.target.column or link.target.table
            self._names.add_address(own := f"made {name}", link.target)
            title = f"{self._titles.get(link.target.table, name)} ({times} times)"
            once = marked(link.words, Reference(address=own))
            made = repeating(self._ids.take(f"{name} {times}"), title, times, once, place)
            self._waiting.append((file, made))
            self._repeating[key] = Target(made.id)
        return link._replace(target=self._repeating[key])
