"""Notes: Markdown that may show the values of rules."""

import re

from ..base.problems import quoted
from ..base.scalar import Scalar
from ..model.pages import PLACEHOLDER, Note
from ..model.variables import Rule
from .context import Context, printed_fields
from .grids import shown_rule
from .pictures import pictures_in
from .specs import NoteSpec


def placeholders(context: Context, source: Scalar) -> dict[str, Rule]:
    """What each `{{ name }}` in a text shows."""
    values = {}
    for number, line in enumerate(source.text.split("\n")):
        place = source.place.below(number if source.style == "|" else 0)
        for found in re.finditer(r"(?<!\\)\{\{[^{}]*\}\}", line):
            if name := PLACEHOLDER.fullmatch(found[0]):
                with context.problems.at(place):
                    values[name[1]] = shown_rule(context, Scalar(name[1], place))
            else:
                context.problems.warn(
                    place, f"{quoted(found[0])} is printed as it is: only a rule's id is replaced."
                )
    return values


def build_note(context: Context, label: Scalar, spec: NoteSpec) -> Note:
    if not spec.text or not spec.text.text.strip():
        raise spec.lacking("this note needs `text`.")
    return Note(
        **printed_fields(label, spec),
        text=spec.text.text.strip("\n"),
        values=placeholders(context, spec.text),
        pictures=pictures_in(context, spec.text),
    )
