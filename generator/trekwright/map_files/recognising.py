"""Telling a map from a file of tables."""

from pathlib import PurePath

from .painted import looks_painted
from .text_mapper import has_map_block, looks_like_text_mapper

WORLDOGRAPHER = ".wxx"


def is_drawn_map(file: PurePath, content: bytes) -> bool:
    """Whether this is Worldographer's, Text Mapper's or painted. A table of hexes is not drawn."""
    suffix = file.suffix.lower()
    if suffix in ("", ".txt", ".text", ".map", ".md", ".markdown"):
        text = content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
        is_note = suffix in (".md", ".markdown")
        return (
            has_map_block(text) if is_note else looks_like_text_mapper(text) or looks_painted(text)
        )
    return suffix == WORLDOGRAPHER
