"""The pictures that a ruleset names: its cover, its logo, and those in its notes."""

from pathlib import Path
from urllib.parse import unquote

from ..base.markup import note_parser
from ..base.problems import Mistake, Problems, quoted
from ..base.scalar import Scalar
from ..table_files.files import file_inside, folder_of, read_bytes
from .context import Context, line_of


def _picture(folder: Path, name: str) -> Path:
    if "://" in name:
        raise Mistake(f"{quoted(name)} is on the web. Save the picture in the ruleset's folder.")
    file = file_inside(folder, name)
    if file.suffix.lower() not in (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"):
        raise Mistake(f"{quoted(name)} is not a PNG, JPEG, SVG, GIF or WebP picture.")
    # Refuses one that is unreadable or past the limit.
    read_bytes(file)
    return file


def named_picture(name: Scalar | None, problems: Problems) -> Path | None:
    if name and line_of(name):
        with problems.at(name.place):
            return _picture(folder_of(name), line_of(name))
    return None


def pictures_in(context: Context, note: Scalar) -> dict[str, Path]:
    """By address. A note is still a note without one of its pictures, so that only warns."""
    pictures = {}
    for block in note_parser().parse(note.text) if "![" in note.text else ():
        place = note.place.below(block.map[0] if block.map and note.style == "|" else 0)
        for token in block.children or ():
            if token.type == "image":
                address = str(token.attrs["src"])
                try:
                    pictures[address] = _picture(folder_of(note), unquote(address))
                except Mistake as mistake:
                    context.problems.warn(place, f"{mistake.message} Its description is printed.")
    return pictures
