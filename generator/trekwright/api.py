"""The Python API. See docs/api.md."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from .base.markup import plain
from .base.problems import Mistake, Problems, failure
from .building.build import build_ruleset, chosen_formats
from .engine.evaluator import Evaluator
from .engine.every_rule import every_rule
from .engine.given import read_situation
from .loading.load import load_ruleset
from .model.edition import Edition
from .model.ruleset import Ruleset as _Model
from .render.job import Job, read_paper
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

    def __init__(self, _model: _Model) -> None:
        self._model = _model

    @property
    def name(self) -> str:
        return self._model.name

    @property
    def title(self) -> str:
        return plain(self._model.about.title)

    def lookup(self, given: Mapping[str, object] | None = None, /) -> dict[str, Answer]:
        """Every rule's answer, by id. A key such as `weather@` gives a roll table its total."""
        pairs = [(name, _written(value)) for name, value in (given or {}).items()]
        evaluator = Evaluator(self._model)
        situation, _ = read_situation(
            evaluator,
            [pair for pair in pairs if not pair[0].endswith("@")],
            [(name[:-1], total) for name, total in pairs if name.endswith("@")],
        )
        return {
            rule.id: Answer(
                _exact(value),
                plain(show(value, rule.step, rule.unit)),
                tuple(plain(text) for key, text in self._model.rulings.items() if key in cited),
            )
            for rule, (value, cited) in every_rule(evaluator, situation).checked().items()
        }

    def build(
        self,
        out: str | os.PathLike[str] = "output",
        *,
        formats: Iterable[str] | None = None,
        paper: str = "letter",
    ) -> list[Path]:
        """Check the ruleset, write its files to `out/<name>/`, and return their paths."""
        try:
            job = Job(printing=Printing(read_paper(paper)), problems=Problems())
        except Mistake as mistake:
            raise failure(mistake.message) from mistake
        names = chosen_formats([formats] if isinstance(formats, str) else formats)
        return build_ruleset(self._model, Path(out), names, job, Edition()).files


def load(ruleset: str | os.PathLike[str]) -> Ruleset:
    """Read a bundled ruleset by its name, or a folder or a file by its path."""
    problems = Problems()
    model = load_ruleset(ruleset if isinstance(ruleset, str) else Path(ruleset), problems)
    problems.raise_if_any()
    return Ruleset(model)


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return NA.text if value is None else str(value)


def _exact(value: Value) -> Fraction | bool | str | None:
    if isinstance(value, Word):
        return None if value is NA else value is YES
    return value if isinstance(value, Fraction) else plain(show(value))
