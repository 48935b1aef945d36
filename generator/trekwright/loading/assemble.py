"""From a ruleset's checked keys to a Ruleset."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from math import prod
from pathlib import Path
from typing import TypeVar

from ..base import limits
from ..base.markup import as_words, id_key
from ..base.problems import Place, Problems, listed, quoted, suggestion
from ..base.scalar import Scalar
from ..base.words import ENGLISH
from ..formula.parser import RESERVED
from ..model.grids import Grid
from ..model.named import Printable
from ..model.pages import Panel
from ..model.ruleset import Ruleset
from .context import Context, line_of
from .definitions import build_definitions
from .flowers import build_flower
from .forms import build_form
from .grid_marks import build_marked_grid
from .grids import build_example, check_cell_count, separate
from .links import check_links
from .notes import build_note
from .pictures import named_picture
from .specs import ExampleSpec, PrintedSpec, RulesetSpec
from .turn import build_trip, build_turn, read_publishing
from .varying import attach_flowers

_Entry = TypeVar("_Entry")
_PrintedEntry = TypeVar("_PrintedEntry", bound=PrintedSpec)


def assemble_ruleset(
    name: str, sources: list[Path], spec: RulesetSpec, problems: Problems
) -> Ruleset:
    """The parts of the ruleset that are sound. What is wrong with the rest is in `problems`."""
    ruleset = Ruleset(
        name=name,
        sources=sources,
        place=spec.place,
        title=line_of(spec.title) or as_words(name.replace("-", " ")),
        subtitle=line_of(spec.subtitle),
        credit=line_of(spec.credit),
        licence=line_of(spec.licence),
        language=_language(spec.language, problems),
        words=_words(spec, problems),
    )
    context = Context(ruleset, problems)
    ruleset.cover = named_picture(context, spec.cover)
    ruleset.logo = named_picture(context, spec.logo)
    spec.rulings = _claim(spec.rulings, {}, problems)
    ruleset.rulings = {id_key(label.text): line_of(text) for label, text in spec.rulings}

    computed: dict[str, Scalar] = {}
    spec.tables = _claim(spec.tables, computed, problems)
    printable = dict(computed)
    spec.inputs = _claim(spec.inputs, computed, problems)
    spec.rules = _claim(spec.rules, computed, problems)
    context.ids = {key: label.text for key, label in computed.items()}
    limits.allow_depth(limits.NESTING)
    build_definitions(context, spec)

    things: dict[str, Printable] = dict(ruleset.tables)
    things = {key: table for key, table in things.items() if key not in context.broken}
    things |= _build(context, _claim(spec.grids, printable, problems), build_marked_grid)
    things |= _build(context, _claim(spec.notes, printable, problems), build_note)
    things |= _build(context, _claim(spec.flowers, printable, problems), build_flower)
    things |= _build(context, _claim(spec.forms, printable, problems), build_form)
    oldest_first = [str(file) for file in reversed(sources)]
    places = {key: label.place for key, label in printable.items()}
    in_file_order = sorted(
        things, key=lambda k: (oldest_first.index(places[k].file), places[k].line)
    )
    ruleset.printed = {key: things[key] for key in in_file_order}
    _limit_cells(ruleset, problems)
    check_links(context)
    ruleset.turn = build_turn(context, spec.turn)
    attach_flowers(context)
    if spec.trip:
        with problems.at(spec.trip.place):
            ruleset.trip = build_trip(context, spec.trip, spec.turn)
    ruleset.publishing = read_publishing(spec.foundry, problems)

    for example in spec.examples or ():
        _add_example(context, example, inherited=example.place.file != spec.place.file)
    if spec.sheet is not None:
        ruleset.sheet = _layout(spec.sheet, printable, problems)
    ruleset.screen = [
        Panel(
            line_of(panel.title),
            _layout(panel.show or [], printable, problems),
            panel.place,
            panel.may_continue,
        )
        for panel in spec.screen or ()
    ]
    for panel in spec.screen or ():
        if panel.show is None and not panel.has_errors:
            problems.add(panel.place, "this panel needs `show`, with the ids of what it holds.")
    for key in context.broken:
        ruleset.rules.pop(key, None)
    return ruleset


def _add_example(context: Context, spec: ExampleSpec, inherited: bool) -> None:
    """An inherited example that house rules have made meaningless is only reported."""
    own = copy(context)
    own.problems = Problems()
    with own.problems.at(spec.place):
        example = build_example(own, spec)
        if not (own.problems.count or spec.has_errors):
            example.inherited = inherited
            context.ruleset.examples.append(example)
    for problem in own.problems.as_error().problems:
        place = Place(problem.file, problem.line)
        if inherited:
            context.problems.warn(
                place, f"changed: this example no longer applies: {problem.message}"
            )
        else:
            context.problems.add(place, problem.message)


def _language(source: Scalar | None, problems: Problems) -> str:
    tag = line_of(source).replace("_", "-") or "en"
    if source and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        problems.warn(
            source.place,
            f"{quoted(tag)} is not a language code such as en, de or pt-BR, "
            "so screen readers cannot use it.",
        )
        return "und"
    return tag


def _words(spec: RulesetSpec, problems: Problems) -> dict[str, str]:
    words = dict(ENGLISH)
    for label, text in spec.words:
        if id_key(label.text) in words:
            words[id_key(label.text)] = line_of(text)
        else:
            advice = suggestion(label.text, ENGLISH)
            problems.add(label.place, f"{quoted(label.text)} is not a word that we print. {advice}")
    return words


def _claim(
    entries: Sequence[tuple[Scalar, _Entry]], taken: dict[str, Scalar], problems: Problems
) -> list[tuple[Scalar, _Entry]]:
    """The entries whose ids are free, which are then taken."""
    claimed = []
    for label, entry in entries:
        key = id_key(label.text)
        if key in taken:
            first, second = sorted([taken[key].place, label.place])
            problems.add(
                second, f"the id {label.text} is already used on line {first.line}. Rename one."
            )
            continue
        if key in RESERVED:
            problems.add(
                label.place,
                f"{quoted(label.text)} cannot be an id: {listed(sorted(RESERVED))} are reserved.",
            )
        elif not re.fullmatch(r"[^\W\d]\w*", key):
            better = re.sub(r"^(?=\d)|\W+", "_", key) or "a_name"
            problems.add(
                label.place,
                f"{quoted(label.text)} cannot be an id. Use letters, digits and _, with no digit "
                f"first, such as {quoted(better)}, and put the words in `title`.",
            )
        taken[key] = label
        claimed.append((label, entry))
    return claimed


def _build(
    context: Context,
    entries: list[tuple[Scalar, _PrintedEntry]],
    build: Callable[[Context, Scalar, _PrintedEntry], Printable],
) -> dict[str, Printable]:
    sound = {}
    for label, spec in entries:
        before = context.problems.count
        with context.problems.at(label.place):
            thing = build(context, label, spec)
            if context.problems.count == before and not spec.has_errors:
                sound[thing.key] = thing
    return sound


def _limit_cells(ruleset: Ruleset, problems: Problems) -> None:
    grids = [thing for thing in ruleset.printed.values() if isinstance(thing, Grid)]
    cells = 0
    for grid in grids:
        cells += prod(len(axis.options) for axis in (*grid.each, *grid.rows, *grid.columns))
        check_cell_count(cells, grid.place)


def _layout(names: list[Scalar], printable: dict[str, Scalar], problems: Problems) -> list[str]:
    keys = []
    for name in separate(names):
        key = id_key(name.text)
        if key not in printable:
            advice = suggestion(name.text, (label.text for label in printable.values()))
            problems.add(name.place, f"{quoted(name.text)} is not something that prints. {advice}")
        elif key in keys:
            problems.add(name.place, f"{name.text} is listed twice here. Remove one of them.")
        else:
            keys.append(key)
    return keys
