"""What a map's `file`, `painted` and `rows` hold."""

import re
from pathlib import Path

from ...base import limits
from ...base.markup import id_key
from ...base.problems import Mistake, Place, suggestion
from ...map_files.drawn import DrawnMap
from ...map_files.painted import read_painted
from ...map_files.recognising import WORLDOGRAPHER
from ...map_files.text_mapper import has_hex_lines, has_map_block, read_text_mapper
from ...table_files.files import file_inside, folder_of, read_bytes, read_text
from ...table_files.options import DELIMITED, MARKDOWN, WORKBOOKS
from ...table_files.pipe_table import RawTable, read_pipe_table
from ...values.hexes import LAYOUTS, Layout
from ..context import Context, line_of
from ..specs import MapSpec
from .hex_table import is_hex_header

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".pdf")


def read_sources(context: Context, spec: MapSpec) -> tuple[DrawnMap, list[RawTable]]:
    """What is drawn, and then the tables of hexes that lie over it."""
    if spec.file and spec.painted:
        raise Mistake("a map takes `file` or `painted`, not both.", spec.painted.place)
    if not (spec.file or spec.painted or spec.rows):
        raise spec.lacking("this map needs `file`, `painted` or `rows`.")
    drawn, tables = DrawnMap((layout := _layout(spec)) or Layout()), list[RawTable]()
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
        drawn = read_painted(
            ((line, painted.place_of_line(at)) for at, line in lines), drawn.layout
        )
    if spec.rows:
        tables.append(read_pipe_table(spec.rows, context.problems, limits.MAP_HEXES))
    if spec.layout and layout != drawn.layout:
        context.problems.warn(
            spec.layout.place, "this file has a layout of its own, which is used."
        )
    for place, message in drawn.warnings:
        context.problems.warn(place, message)
    return drawn, tables


def read_map_file(path: Path, layout: Layout | None) -> DrawnMap | RawTable:
    """`layout` is the one that the ruleset names, if any."""
    from ...table_files.single_table import read_delimited_table, read_table_file

    suffix = path.suffix.lower()
    if suffix == WORLDOGRAPHER:
        from ...map_files.worldographer import read_worldographer

        return read_worldographer(read_bytes(path), str(path))
    if suffix in _PICTURES:
        raise Mistake("a picture has no hexes to read. Give the file of the editor that drew it.")
    if suffix in (*DELIMITED, *WORKBOOKS):
        return read_table_file(path, limits.MAP_HEXES)
    text = read_text(path)
    if suffix in MARKDOWN and not has_map_block(text):
        return read_table_file(path, limits.MAP_HEXES)
    top = (re.split(r"[\t,;]", line) for line in text.strip().split("\n", 5)[:5])
    if any(len(cells) > 1 and any(map(is_hex_header, cells)) for cells in top):
        return read_delimited_table(path, limits.MAP_HEXES)
    if has_hex_lines(text) or re.search(r"(?m)^\s*\d{3}", text):
        return read_text_mapper(text, str(path), layout)
    lines = ((line, Place(str(path), at)) for at, line in enumerate(text.split("\n"), 1))
    return read_painted(lines, layout or Layout())


def _layout(spec: MapSpec) -> Layout | None:
    name = "-".join(id_key(line_of(spec.layout)).replace("_", " ").split())
    if spec.layout and name not in LAYOUTS:
        raise Mistake(f"there is no such layout. {suggestion(name, LAYOUTS)}", spec.layout.place)
    return LAYOUTS.get(name)
