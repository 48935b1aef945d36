"""The roll table that a block of an Obsidian note is, or that Dice Roller would make of it."""

from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from ...base.markup import as_words, literal, name_key
from ...base.problems import Problems
from ..cells.markdown_lines import visible_lines
from ..meaning.ids import FreeIds
from ..meaning.inferred_table import BadTable, InferredTable
from ..pipe_table import RawRow
from ..regions.by_file_kind import text_regions
from ..sets.table_set import SourceFile
from .dice_roller import blocks_in, without_block_id
from .made_tables import evenly_rolled, one_column
from .marks import Reference
from .names import Target, column_target, nearest_files

_ANY_CELL = "xy"


class Blocks:
    """Finds blocks. A table that has to be made for one is added to `made`, with its note."""

    def __init__(
        self, files: list[SourceFile], ids: FreeIds, made: list[tuple[SourceFile, InferredTable]]
    ) -> None:
        self._ids, self._made = ids, made
        self._notes: dict[str, dict[PurePosixPath, SourceFile]] = defaultdict(dict)
        for file in files:
            self._notes[file.path.stem.casefold()][file.path] = file
        self._blocks: dict[PurePosixPath, tuple[list[str], dict[str, range]]] = {}
        self._targets: dict[tuple[PurePosixPath, str, str], Target | None] = {}

    def note(self, name: str, asker: SourceFile) -> SourceFile | None:
        """The note that `Beasts` or `Tables/Beasts` means. With no name, it is the asker."""
        parts = tuple(part for part in name.casefold().split("/") if part.strip("."))
        if not parts:
            return asker
        notes = {path: file for path, file in self._notes[parts[-1]].items() if file.text}
        folders = "".join(f"/{part}" for part in parts[:-1])
        exact = [path for path in notes if f"/{path.parent}".casefold().endswith(folders)]
        return next((notes[path] for path in nearest_files(exact or notes, asker.path)), None)

    def target(self, note: SourceFile, reference: Reference) -> Target | None:
        key = (note.path, reference.block, name_key(reference.column))
        if key not in self._targets:
            self._targets[key] = self._find(note, *key[1:])
        return self._targets[key]

    def _find(self, note: SourceFile, block: str, column: str) -> Target | None:
        if note.path not in self._blocks:
            lines = visible_lines(note.text)
            self._blocks[note.path] = lines, blocks_in(lines)
        lines, blocks = self._blocks[note.path]
        if not (span := blocks.get(block)):
            return None
        every: list[InferredTable | BadTable] = [*note.bad, *note.tables]
        table = next((each for each in every if _overlap(each.lines, span)), None)
        if isinstance(table, BadTable):
            return Target(table.id)
        if table and table.is_rolled:
            return self._in_roll_table(note, table, column)
        if table:
            return self._in_list(note, table, table.raw.header, table.raw.rows, column)
        text = "\n".join(without_block_id(lines[number - 1]) for number in span)
        with (problems := Problems()).at(note.place):
            for region in text_regions(
                "\n" * (span.start - 1) + text, note.place.file, ".md", problems
            ):
                header = region.header or RawRow([""] * region.width, region.place)
                whole = evenly_rolled("", literal(as_words(block)), header, region.rows)
                return self._in_list(note, whole, header, region.rows, column)
        return None

    def _in_roll_table(self, note: SourceFile, table: InferredTable, column: str) -> Target | None:
        headers = table.raw.header.cells
        if column == _ANY_CELL and not table.has_results_down:
            return self._in_list(note, table, table.raw.header, table.raw.rows, column)
        at = next((at for at, header in enumerate(headers) if name_key(header) == column), 0)
        if not (at and column) or len(headers) == 2:
            return Target(table.id)
        if table.across:
            return column_target(table, table.across_values[at - 1])
        return self._add(note, one_column(self._ids.take(f"{table.id} {column}"), table, at))

    def _in_list(
        self,
        note: SourceFile,
        table: InferredTable,
        header: RawRow,
        rows: list[RawRow],
        column: str,
    ) -> Target | None:
        """Dice Roller picks any row, any cell of a named column, or with `xy` any cell."""
        headers = [name_key(cell) for cell in header.cells]
        if not column:
            rolled = evenly_rolled(
                table.id or self._ids.take(table.title), table.title, header, rows
            )
            return self._add(note, replace(rolled, note=table.note))
        if column in headers:
            columns, called = [headers.index(column)], header.cells[headers.index(column)]
        elif column == _ANY_CELL:
            columns, called = [*range(1, len(headers))], "Any"
        else:
            return None
        if not (cells := [row.only([at]) for at in columns for row in rows if row.cells[at]]):
            return None
        name, title = (
            self._ids.take(f"{table.id or table.title} {called}"),
            f"{table.title}: {called}",
        )
        return self._add(note, evenly_rolled(name, title, RawRow([called], header.place), cells))

    def _add(self, note: SourceFile, table: InferredTable) -> Target:
        self._made.append((note, table))
        return Target(table.id)


def _overlap(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)
