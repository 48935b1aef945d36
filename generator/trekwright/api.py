"""The Python API. See docs/api.md."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from .base.markup import plain
from .base.problems import Problem, Problems, reading_arguments
from .base.recursion import depth_restored
from .building.build import build_ruleset
from .building.options import BuildOptions, chosen_engine, chosen_formats
from .loading.load import load_sound_ruleset
from .model.ruleset import Ruleset as _Model
from .model.typed import TypedValues
from .play.lookup import look_up
from .render.job import read_paper
from .render.print_options import Printing
from .values.kinds import NA, YES, Value, Word
from .values.showing import show


@dataclass(frozen=True)
class Answer:
    """A rule's value in one situation."""

    exact: Fraction | bool | str | None
    shown: str
    rulings: tuple[str, ...]


class Ruleset:
    """A ruleset that was read without a problem. Get one from `load`."""

    def __init__(
        self,
        _model: _Model,
        _warnings: tuple[Problem, ...] = (),
        _bad_tables: Mapping[Problem, str] | None = None,
    ) -> None:
        self._bad_tables = dict(_bad_tables or {})
        self._model = _model
        self._load_warnings = (*_warnings, *self._bad_tables)
        self._build_warnings: tuple[Problem, ...] = ()

    @property
    def name(self) -> str:
        return self._model.name

    @property
    def title(self) -> str:
        return plain(self._model.about.title)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """The warnings of loading it, and then those of its latest build."""
        return self._load_warnings + self._build_warnings

    def lookup(self, given: Mapping[str, object] | None = None, /) -> dict[str, Answer]:
        """Every rule's answer, by id. A key such as `weather@` gives a roll table its total."""
        pairs = [(name, _written(value)) for name, value in (given or {}).items()]
        typed = TypedValues(
            tuple(pair for pair in pairs if not pair[0].endswith("@")),
            tuple((name[:-1], total) for name, total in pairs if name.endswith("@")),
        )
        with depth_restored():
            found = look_up(self._model, typed)
        return {
            each.rule.id: Answer(
                _exact(each.value), plain(each.shown), tuple(note.text for note in each.rulings)
            )
            for each in found.rules
        }

    def build(
        self,
        out: str | os.PathLike[str] = "output",
        *,
        formats: Iterable[str] | None = None,
        paper: str = "letter",
        engine: str | None = None,
    ) -> list[Path]:
        """Check the ruleset, write its files to `out/<name>/`, and return their paths.

        Of a set of tables, the good ones are written, and then the others' problems are raised.
        """
        with reading_arguments():
            options = BuildOptions(Printing(read_paper(paper), engine=chosen_engine(engine)))
        names = chosen_formats([formats] if isinstance(formats, str) else formats)
        problems = Problems()
        problems.bad_tables |= self._bad_tables
        try:
            with depth_restored():
                built = build_ruleset(self._model, Path(out), names, options, problems)
            problems.raise_if_incomplete()
            return built.files
        finally:
            self._build_warnings = problems.warnings


def load(ruleset: str | os.PathLike[str]) -> Ruleset:
    """Read a bundled ruleset by its name, or a folder or a file by its path."""
    problems = Problems()
    with depth_restored():
        model = load_sound_ruleset(ruleset if isinstance(ruleset, str) else Path(ruleset), problems)
    return Ruleset(model, problems.warnings, problems.bad_tables)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return NA.text if value is None else str(value)


def _exact(value: Value) -> Fraction | bool | str | None:
    if isinstance(value, Word):
        return None if value is NA else value is YES
    return value if isinstance(value, Fraction) else plain(show(value))
