"""Rendering several formats, of which this machine may be unable to make some."""

from typing import NamedTuple

from ..base.problems import NOWHERE, Place, Problems
from ..document.document import Document
from ..render.formats import render
from ..render.job import Files, Job, Unavailable


class Rendered(NamedTuple):
    files: dict[str, Files]
    """By format."""
    without_warning: list[str]
    """The formats that gave no warning. Only those may be kept, as a warning must come again."""
    unavailable: Problems
    """Why any format cannot be made on this machine."""


def render_formats(document: Document, formats: list[str], job: Job) -> Rendered:
    made = Rendered({}, [], Problems())
    for name in formats:
        warned = job.problems.warning_count
        with job.problems.at(Place(document.place.file)):
            try:
                made.files[name] = render(name, document, job)
            except Unavailable as reason:
                made.unavailable.add(NOWHERE, reason.message)
        if job.problems.warning_count == warned:
            made.without_warning.append(name)
    job.problems.raise_if_any()
    return made
