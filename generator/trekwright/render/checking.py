"""What renderers would say of a Document on any paper, without rendering it."""

from pathlib import Path

from ..base.problems import Mistake, OverLimit, Place, Problems
from ..document.document import Document
from .pictures import note_pictures
from .print.glyphs import printed_characters, warn_of_missing_glyphs
from .print.pictures import picture_size
from .vtt.foundry_ids import warn_of_system_id
from .vtt.foundry_links import warn_of_links_to_click
from .vtt.roll20 import warn_of_changed_odds


def check_rendering(document: Document, problems: Problems) -> None:
    warn_of_missing_glyphs(printed_characters(document), Place(document.place.file), problems)
    warn_of_system_id(document, problems)
    warn_of_links_to_click(document, problems)
    warn_of_changed_odds(document, problems)
    for file in filter(None, (document.cover, document.logo, *note_pictures(document))):
        with problems.at(document.place):
            _check_picture(file, problems)


def _check_picture(file: Path, problems: Problems) -> None:
    from xml.etree import ElementTree

    try:
        picture_size(file)
        if file.suffix.lower() == ".svg":
            ElementTree.parse(file)
    except OverLimit:
        raise
    except Mistake as mistake:
        # The formats that only copy a picture can still be built.
        problems.warn(Place(str(file)), mistake.message)
    except (ElementTree.ParseError, ValueError, LookupError):
        problems.warn(Place(str(file)), "this drawing cannot be read. Save it again as an SVG.")
