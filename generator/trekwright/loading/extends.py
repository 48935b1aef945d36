"""House rules: a ruleset's keys laid over those of the ruleset that it extends."""

from dataclasses import replace
from typing import Any, TypeVar

from ..base.markup import id_key
from ..base.problems import Problems, quoted, suggestion
from ..base.scalar import Scalar
from .context import line_of, separate
from .key_types import FLAG_WORDS, Spec
from .later_tables import without_tables_that_give_way
from .specs import MapSpec, PanelSpec, PrintedSpec, RulesetSpec, TableSpec

_Spec = TypeVar("_Spec", bound=Spec)
_Entries = list[tuple[Scalar, Any]]

_COMPUTED = ("tables", "inputs", "rules")
_PRINTED = ("tables", "grids", "notes", "flowers", "forms", "maps")
_NAMED = tuple(dict.fromkeys((*_COMPUTED, *_PRINTED)))
_SECTIONS = (*_NAMED, "rulings", "words")


def extended(parent: RulesetSpec, child: RulesetSpec, problems: Problems) -> RulesetSpec:
    removed = _removed(parent, child, problems)
    inherited_tables = [*parent.inherited_tables, *parent.tables]
    written = [entry for section in _NAMED for entry in getattr(child, section)]
    parent = without_tables_that_give_way(parent, written, removed)
    spec = _overlaid(parent, child)
    # These say whose work it is, so they are never the parent's alone.
    spec.title, spec.format, spec.foundry = child.title, child.format, child.foundry
    spec.credit = _joined(child.credit, parent.credit)
    spec.licence = _joined(child.licence, parent.licence)
    spec.inherited_tables = inherited_tables
    spec.examples = [*(parent.examples or ()), *(child.examples or ())]
    for name in ("turn", "trip"):
        if (mine := getattr(child, name)) and (theirs := getattr(parent, name)):
            setattr(spec, name, _overlaid(theirs, mine))
    for section in _SECTIONS:
        # An id that the child gives to another kind of thing is no longer the parent's.
        rivals = {s for group in (_COMPUTED, _PRINTED) if section in group for s in group}
        taken = {key for rival in rivals - {section} for key in _keys(getattr(child, rival))}
        gone = taken | (removed if section != "words" else set())
        kept = [entry for entry in getattr(parent, section) if id_key(entry[0].text) not in gone]
        setattr(spec, section, _merged(kept, getattr(child, section)))
    _extend_layout(spec, parent, child)
    _extend_turn(spec, child, removed)
    return spec


def _keys(entries: _Entries) -> list[str]:
    return [id_key(label.text) for label, _ in entries]


def _overlaid(parent: _Spec, child: _Spec) -> _Spec:
    spec = replace(parent, **{name: getattr(child, name) for name in child.written})
    spec.place, spec.has_errors = child.place, parent.has_errors or child.has_errors
    spec.written = parent.written | child.written
    if isinstance(spec, MapSpec) and isinstance(child, MapSpec) and (child.file or child.painted):
        spec.file, spec.painted = child.file, child.painted
    if isinstance(spec, TableSpec) and isinstance(child, TableSpec):
        assert isinstance(parent, TableSpec)
        if child.rows or child.file:
            spec.rows, spec.file = child.rows, child.file
            # These say how rows are written, and the child's rows are its own.
            spec.weights = child.weights
            if parent.links and id_key(parent.links.text) in FLAG_WORDS:
                spec.links = child.links
        spec.earlier = [*parent.earlier, parent]
        spec.change, spec.add, spec.remove = child.change, child.add, child.remove
    return spec


def _merged(parent: _Entries, child: _Entries) -> _Entries:
    entries = dict(zip(_keys(parent), parent, strict=True))
    for key, (label, value) in zip(_keys(child), child, strict=True):
        if key in entries and isinstance(value, Spec):
            entries[key] = entries[key][0], _overlaid(entries[key][1], value)
        else:
            entries[key] = label, value
    return list(entries.values())


def _joined(own: Scalar | None, inherited: Scalar | None) -> Scalar | None:
    if not (own and inherited) or line_of(inherited) in line_of(own):
        return own or inherited
    return replace(own, text=f"{line_of(own)} · {line_of(inherited)}")


def _removed(parent: RulesetSpec, child: RulesetSpec, problems: Problems) -> set[str]:
    ids = [label.text for section in _SECTIONS[:-1] for label, _ in getattr(parent, section)]
    known = set(map(id_key, ids))
    for name in separate(child.remove):
        if id_key(name.text) not in known:
            advice = suggestion(name.text, ids)
            problems.add(
                name.place, f"{quoted(name.text)} is not an id in what this extends. {advice}"
            )
    return {id_key(name.text) for name in separate(child.remove)}


def _extend_turn(spec: RulesetSpec, child: RulesetSpec, removed: set[str]) -> None:
    """An inherited turn no longer rolls or shows what is removed."""
    gone = removed - {key for section in _COMPUTED for key in _keys(getattr(spec, section))}
    for name in ("roll", "show"):
        inherited = not (child.turn and name in child.turn.written)
        if inherited and (names := getattr(spec.turn, name, None)):
            kept = (n for n in separate(names) if id_key(n.text.partition(".")[0]) not in gone)
            setattr(spec.turn, name, list(kept))


def _printed(spec: RulesetSpec) -> dict[str, tuple[Scalar, PrintedSpec]]:
    entries = (entry for section in _PRINTED for entry in getattr(spec, section))
    return {id_key(label.text): (label, thing) for label, thing in entries}


def _extend_layout(spec: RulesetSpec, parent: RulesetSpec, child: RulesetSpec) -> None:
    """An inherited layout loses what is removed or no longer printed, and gains what is new."""
    old, own = _printed(parent), _printed(child)
    panels = parent.screen or []
    laid_out = [*(parent.sheet or ()), *(name for panel in panels for name in panel.show or ())]
    shown = {id_key(name.text) for name in separate(laid_out)}
    new = [
        label
        for key, (label, thing) in own.items()
        if thing.print_ and (key not in old or ("print_" in thing.written and key not in shown))
    ]
    gone = old.keys() - _printed(spec).keys()
    gone |= {key for key, (_, thing) in own.items() if not thing.print_}

    def remaining(names: list[Scalar] | None) -> list[Scalar]:
        return [name for name in separate(names) if id_key(name.text) not in gone]

    if child.sheet is None and parent.sheet is not None:
        spec.sheet = [*remaining(parent.sheet), *new]
    if child.screen is None and parent.screen is not None:
        panels = [replace(panel, show=remaining(panel.show)) for panel in parent.screen]
        panels += [PanelSpec(place=new[0].place, show=new)] if new else []
        spec.screen = [replace(panel, may_continue=True) for panel in panels if panel.show]
