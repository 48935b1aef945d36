"""From a ruleset's checked keys to a Ruleset."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from math import prod
from typing import TypeVar

from ..base import limits
from ..base.markup import id_key
from ..base.problems import Place, Problems, listed, quoted, suggestion
from ..base.recursion import allow_depth
from ..base.scalar import Scalar
from ..formula.parser import RESERVED
from ..model.named import Printable
from ..model.pages import Panel
from ..model.ruleset import Origin, Ruleset
from ..model.turn import Trip, Turn
from .about import read_about, read_words
from .context import Context, line_of, separate
from .definitions import build_definitions
from .flowers import build_flower
from .forms import build_form
from .grid_marks import build_marked_grid
from .grids import build_example, check_cell_count
from .inputs import limit_all_values
from .likely_mistakes import warn_of_likely_mistakes
from .links import resolve_links
from .notes import build_note
from .specs import ExampleSpec, PanelSpec, PrintedSpec, RulesetSpec, TurnSpec
from .trip import build_trip
from .turn import build_turn
from .varying import attach_flowers

_Entry = TypeVar("_Entry")
_PrintedEntry = TypeVar("_PrintedEntry", bound=PrintedSpec)


def assemble_ruleset(name: str, origin: Origin, spec: RulesetSpec, problems: Problems) -> Ruleset:
    """The parts of the ruleset that are sound. What is wrong with the rest is in `problems`."""
    spec.rulings = _claim(spec.rulings, {}, problems)
    ruleset = Ruleset(
        name=name,
        place=spec.place,
        origin=origin,
        about=read_about(name, spec, problems),
        words=read_words(spec, problems),
        rulings={id_key(label.text): line_of(text) for label, text in spec.rulings},
    )
    context = Context(ruleset, problems)

    # Tables share one set of ids with inputs and rules, and another with all else that prints.
    computed: dict[str, Scalar] = {}
    spec.tables = _claim(spec.tables, computed, problems)
    printable = dict(computed)
    spec.inputs = _claim(spec.inputs, computed, problems)
    spec.rules = _claim(spec.rules, computed, problems)
    context.ids = {key: label.text for key, label in computed.items()}
    allow_depth(limits.NESTING)
    limit_all_values(spec.inputs)
    build_definitions(context, spec)
    ruleset.printed.update(_printables(context, spec, printable))
    spec.maps = _claim(spec.maps, printable, problems)

    _limit_cells(ruleset, problems)
    resolve_links(context, spec)
    attach_flowers(context)
    trip = None
    if spec.trip:
        with problems.at(spec.trip.place):
            trip = build_trip(context, spec)
    for example in spec.examples or ():
        _add_example(context, example, inherited=example.place.file != spec.place.file)
    turn = build_turn(context, spec.turn or TurnSpec(place=spec.place), trip)
    things = ruleset.printed | _maps(context, spec, trip, turn)
    finished = replace(
        ruleset,
        printed=_in_file_order(ruleset, things, printable) if spec.maps else ruleset.printed,
        turn=turn,
        trip=trip,
        sheet=None if spec.sheet is None else _layout(spec.sheet, printable, problems),
        screen=[_panel(panel, printable, problems) for panel in spec.screen or ()],
    )
    for key in context.broken:
        finished.rules.pop(key, None)
    if not problems.count:
        warn_of_likely_mistakes(context)
    return finished


def _printables(
    context: Context, spec: RulesetSpec, labels: dict[str, Scalar]
) -> dict[str, Printable]:
    """Whatever is sound and can be printed, in file order, with what is inherited first."""
    ruleset, problems = context.ruleset, context.problems
    things: dict[str, Printable] = {
        key: table for key, table in ruleset.tables.items() if key not in context.broken
    }
    things |= _build(context, _claim(spec.grids, labels, problems), build_marked_grid)
    things |= _build(context, _claim(spec.notes, labels, problems), build_note)
    things |= _build(context, _claim(spec.flowers, labels, problems), build_flower)
    things |= _build(context, _claim(spec.forms, labels, problems), build_form)
    if any(table.inferred for _, table in spec.tables):
        # These come from several sheets or files, and are in order already.
        return {key: things[key] for key in labels if key in things}
    return _in_file_order(ruleset, things, labels)


def _maps(
    context: Context, spec: RulesetSpec, trip: Trip | None, turn: Turn
) -> dict[str, Printable]:
    if spec.maps and not spec.trip:
        message = "a map's terrains are the legs of a trip, so this ruleset needs the key `trip`."
        context.problems.add(spec.maps[0][0].place, message)
    if not (spec.maps and trip):
        return {}
    from .maps.building import build_map

    return _build(context, spec.maps, partial(build_map, trip, turn))


def _in_file_order(
    ruleset: Ruleset, things: dict[str, Printable], labels: dict[str, Scalar]
) -> dict[str, Printable]:
    generations = {str(file): -age for age, file in enumerate(ruleset.origin.rulesets)}

    def position(key: str) -> tuple[int, int]:
        place = labels[key].place
        return generations.get(place.file, 0), place.line

    return {key: things[key] for key in sorted(things, key=position)}


def _panel(spec: PanelSpec, printable: dict[str, Scalar], problems: Problems) -> Panel:
    if spec.show is None and not spec.has_errors:
        problems.add(spec.place, "this panel needs `show`, with the ids of what it holds.")
    keys = _layout(spec.show or [], printable, problems)
    return Panel(line_of(spec.title), keys, spec.place, spec.may_continue)


def _add_example(context: Context, spec: ExampleSpec, inherited: bool) -> None:
    """An inherited example that house rules have made meaningless is only reported."""
    own = copy(context)
    own.problems, own.formulas = Problems(), []
    with own.problems.at(spec.place):
        example = build_example(own, spec)
        if not (own.problems.count or spec.has_errors):
            example.inherited = inherited
            context.ruleset.examples.append(example)
            context.formulas += own.formulas
            for warning in own.problems.warnings:
                context.problems.warn(Place(warning.file, warning.line), warning.message)
    for problem in own.problems.as_error().problems:
        place = Place(problem.file, problem.line)
        if inherited:
            context.problems.warn(
                place, f"changed: this example no longer applies: {problem.message}"
            )
        else:
            context.problems.add(place, problem.message)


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
    cells = 0
    for grid in ruleset.grids:
        cells += prod(len(axis.options) for axis in grid.axes)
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
