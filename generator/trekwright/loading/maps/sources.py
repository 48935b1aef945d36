"""What a map's `file`, `painted` and `rows` hold."""

from pathlib import Path

from ...base.markup import id_key
from ...base.problems import Mistake, Place, suggestion
from ...map_files.drawn import DrawnMap
from ...map_files.painted import read_painted
from ...map_files.text_mapper import read_text_mapper
from ...table_files.files import file_inside, folder_of, read_text
from ...table_files.options import DELIMITED, MARKDOWN, WORKBOOKS
from ...table_files.pipe_table import RawTable, read_pipe_table
from ...values.hexes import LAYOUTS, Layout
from ..context import Context, line_of
from ..specs import MapSpec


def read_sources(context: Context, spec: MapSpec) -> tuple[DrawnMap, list[RawTable]]:
    """What is drawn, and then the tables of hexes that lie over it."""
    if spec.file and spec.painted:
        raise Mistake("a map takes `file` or `painted`, not both.", spec.painted.place)
    if not (spec.file or spec.painted or spec.rows):
        raise spec.lacking("this map needs `file`, `painted` or `rows`.")
    drawn, tables = DrawnMap(layout := _layout(spec)), list[RawTable]()
    if spec.file:
        try:
            found = read_map_file(file_inside(folder_of(spec.file), line_of(spec.file)), layout)
        except Mistake as mistake:
            raise Mistake(mistake.message, mistake.place or spec.file.place) from mistake
        drawn, tables = (found, []) if isinstance(found, DrawnMap) else (drawn, [found])
    if painted := spec.painted:
        if painted.style == ">":
            raise Mistake("a > joins a map's lines into one. Write | in its place.", painted.place)
        lines = enumerate(painted.text.split("\n"))
        drawn = read_painted(((line, painted.place_of_line(at)) for at, line in lines), layout)
    if spec.rows:
        tables.append(read_pipe_table(spec.rows, context.problems))
    for place, message in drawn.warnings:
        context.problems.warn(place, message)
    return drawn, tables


def read_map_file(path: Path, layout: Layout) -> DrawnMap | RawTable:
    if path.suffix.lower() in (*DELIMITED, *MARKDOWN, *WORKBOOKS):
        from ...table_files.single_table import read_table_file

        return read_table_file(path)
    lines = enumerate(read_text(path).split("\n"), 1)
    return read_text_mapper(((line, Place(str(path), at)) for at, line in lines), layout)


def _layout(spec: MapSpec) -> Layout:
    name = "-".join(id_key(line_of(spec.layout)).replace("_", " ").split()) or "columns"
    if spec.layout and name not in LAYOUTS:
        raise Mistake(f"there is no such layout. {suggestion(name, LAYOUTS)}", spec.layout.place)
    return LAYOUTS[name]
