"""Rendering several formats, of which this machine may be unable to make some."""

from typing import NamedTuple

from ..base.problems import NOWHERE, Place, Problems
from ..document.document import Document
from ..render.formats import render
from ..render.job import Files, Job, Misfit, Unavailable
from ..render.misfits import without_misfit
from ..render.print_shops import SHOPS_NEED_WEASYPRINT

_PAGES_INSTEAD = (
    "no PDF engine can load here, so the pages are written as HTML, to print from a browser. "
)


class Rendered(NamedTuple):
    files: dict[str, Files]
    """By format."""
    without_warning: list[str]
    """The formats that gave no warning. Only those may be kept, as a warning must come again."""
    unavailable: Problems
    """Why any format cannot be made on this machine."""


def render_formats(
    document: Document,
    formats: list[str],
    job: Job,
    may_leave_out: bool = False,
    pages_will_do: bool = False,
) -> Rendered:
    """With `may_leave_out`, a table that fits no page is a bad table, and the rest is printed.

    A machine with no PDF engine gets `pages` in place of `pdf`. That is an error too, unless
    `pages_will_do`.
    """
    made, waiting = Rendered({}, [], Problems()), list(formats)
    for name in waiting:
        warned = job.problems.warning_count
        with job.problems.at(Place(document.place.file)):
            try:
                made.files[name] = _render(name, document, job, may_leave_out)
            except Unavailable as reason:
                is_replaced = name == "pdf" and not job.printing.engine
                waiting += ["pages"] if is_replaced and "pages" not in waiting else []
                message = f"{_PAGES_INSTEAD if is_replaced else ''}{reason.message}"
                report = (
                    job.problems.warn if is_replaced and pages_will_do else made.unavailable.add
                )
                report(NOWHERE, message)
                if name == "pdf" and job.printing.printer:
                    job.problems.warn(NOWHERE, SHOPS_NEED_WEASYPRINT)
        if job.problems.warning_count == warned and name in made.files:
            made.without_warning.append(name)
    job.problems.raise_if_any()
    return made


def _render(name: str, document: Document, job: Job, may_leave_out: bool) -> Files:
    while True:
        try:
            return render(name, document, job)
        except Misfit as misfit:
            if not may_leave_out:
                raise
            document = without_misfit(document, misfit, job.problems)
