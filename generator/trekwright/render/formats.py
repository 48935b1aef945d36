"""A Document to files. Each format is a module with a `render` function, and a line here."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from .job import Files, Job

if TYPE_CHECKING:
    from ..document.document import Document


class Format(NamedTuple):
    module: str
    by_default: bool
    lacking: str
    """What a ruleset has when this format gives no file."""
    paths: tuple[str, ...]
    """Patterns for every file that it can write, by which `--players` finds a GM's files."""


FORMATS = {
    "pdf": Format(
        "print.book_builder",
        True,
        "nothing that prints",
        ("screen.pdf", "sheet.pdf", "booklet.pdf", "sheet-print.pdf", "cover-print.pdf"),
    ),
    "markdown": Format(
        "markdown.reference", True, "nothing that prints", ("reference.md", "pictures/*-[0-9]*.*")
    ),
    "csv": Format("csv_data", True, "no grid or roll table", ("data/*.csv", "tables/*.csv")),
    "foundry": Format("vtt.foundry", True, "no roll table or flower", ("foundry/*.json",)),
    "foundry-module": Format(
        "vtt.foundry_module",
        True,
        "nothing that prints or rolls",
        ("foundry-module.zip", "module.json"),
    ),
    "html": Format("companion.page", True, "nothing that prints or rolls", ("companion.html",)),
    "roll20": Format("vtt.roll20", False, "no roll table or flower", ("roll20.txt",)),
    "obsidian": Format("vtt.obsidian", False, "no roll table or flower", ("obsidian/*.md",)),
    "homebrewery": Format("homebrewery.sheet", False, "nothing that prints", ("homebrewery.md",)),
    "pages": Format(
        "print.standalone", False, "nothing that prints", ("screen.html", "sheet.html")
    ),
    "png": Format("print.png", False, "nothing on its screen", ("png/screen-*.png",)),
}


def render(format_name: str, document: "Document", job: Job) -> Files:
    """The files of one of FORMATS. There are none if the document has nothing for it."""
    # Imported only when asked for, since some take a second to load.
    module = import_module(f".{FORMATS[format_name].module}", __package__)
    renderer: Callable[[Document, Job], Files] = module.render
    return renderer(document, job)
