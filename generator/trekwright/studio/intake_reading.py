"""One brought file of tables, read as the user has corrected and mended it."""

import hashlib
import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from ..base.markup import literal, plain
from ..base.problems import Place, Problems
from ..table_files.links.marks import without_marks
from ..table_files.meaning.inference import TableInference
from ..table_files.meaning.inferred_table import BadTable, InferredTable, blaming
from ..table_files.options import ReadingOptions
from ..table_files.pipe_table import RawRow, RawTable
from ..table_files.sets.reading import read_source
from ..table_files.sets.table_set import SourceFile
from .intake_names import BROUGHT, path_of
from .project import Json

Found = InferredTable | BadTable
_OPTIONS = ("dice", "columns", "first_row")


def shown(cell: str) -> str:
    return plain(without_marks(cell))


def rows_of(table: Found) -> list[RawRow]:
    """The header, which may be blank, and the rows. None, if no cells were found."""
    if isinstance(table, InferredTable):
        return [table.raw.header, *table.raw.rows]
    if not (region := table.region):
        return []
    return [region.header or RawRow([""] * region.width, region.place.below(-1)), *region.rows]


def read_corrected(file: Path, corrections: dict[str, Json]) -> SourceFile:
    """`corrections` is by each table's id in this file."""
    options = {
        option: {name: said[option] for name, said in corrections.items() if said.get(option)}
        for option in _OPTIONS
    }
    digest = hashlib.sha256()
    for each in sorted(file.iterdir()) if file.is_dir() else [file]:
        digest.update(each.read_bytes() if each.is_file() else b"")
    read = _read(file, digest.digest(), json.dumps(options))
    result = replace(read, tables=[], bad=[], problems=Problems())
    result.problems.warn_of(read.problems.warnings)
    for table in list[Found]([*read.tables, *read.bad]):
        said = corrections.get(table.id, {})
        if said.get("cells") and rows_of(table):
            _add_mended(result, table, said)
        elif isinstance(table, InferredTable):
            result.tables.append(table)
        else:
            result.bad.append(table)
    return result


@lru_cache(maxsize=1024)
def _read(file: Path, digest: bytes, options: str) -> SourceFile:
    """A correction reads only its own file again. `digest` tells the cache when one has changed."""
    reading = ReadingOptions(**json.loads(options))
    return read_source(file, PurePosixPath(path_of(file)), reading, file.parent != BROUGHT)


def _add_mended(file: SourceFile, table: Found, said: Json) -> None:
    old = rows_of(table)
    # A cell that was not changed keeps its emphasis and its links.
    as_read = {shown(cell): cell for row in old for cell in row.cells}
    header, *rows = (
        RawRow(
            [as_read.get(cell, literal(" ".join(cell.split()))) for cell in cells],
            Place(old[0].place.file, old[0].place.line + at),
        )
        for at, cells in enumerate(said["cells"])
    )
    rows = [row for row in rows if row.filled]
    problems, good = Problems(), None
    with blaming(BadTable(table.id, table.title), header.place, problems, bad := list[BadTable]()):
        raw = RawTable(header, rows)
        if isinstance(table, InferredTable):
            good = replace(table, raw=raw)
        elif table.region:
            own = header if header.filled else None
            region = replace(table.region, header=own, rows=rows, header_guessed=False)
            options = (said.get(option, "") for option in _OPTIONS)
            good = TableInference(table.id, table.title, problems, *options).table(region)
    file.problems.warn_of(problems.warnings)
    if good and not bad:
        file.tables.append(good)
    else:
        file.bad += bad or [BadTable(table.id, table.title, problems.warnings)]
