"""What a user may ask of a build."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..base.problems import Problems, failure, suggestion, wrong_arguments
from ..model.edition import Edition
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..render.formats import FORMATS
from ..render.job import Job
from ..render.print_options import ENGINES, Printing


@dataclass(frozen=True)
class BuildOptions:
    """Every choice that can change an output. The cache's key holds the whole of it."""

    printing: Printing
    foundry_version: int = Job.foundry_version
    players: bool = False
    given: TypedValues = field(default_factory=TypedValues)

    def job(self, problems: Problems, run_store: Path | None = None) -> Job:
        return Job(self.printing, problems, self.foundry_version, run_store)

    def edition(self, ruleset: Ruleset, problems: Problems) -> Edition:
        if self.given == TypedValues():
            return Edition(self.players)
        problems.raise_if_any()
        # A build that changes nothing is quicker without the engine.
        from ..engine.evaluator import Evaluator
        from ..engine.given import read_situation

        situation, keys = read_situation(Evaluator(ruleset), self.given)
        if situation.rules:
            raise wrong_arguments(f"--given takes inputs, and {situation.rules[0][0]} is a rule.")
        fixed = {key: value for key, value in situation.inputs.items() if key in keys}
        return Edition(self.players, fixed)


def chosen_engine(name: str | None) -> str | None:
    if name and name.casefold() not in ENGINES:
        raise failure(f"'{name}' is not an engine. {suggestion(name, ENGINES)}")
    return name.casefold() if name else None


def chosen_formats(names: Iterable[str] | None) -> list[str]:
    wanted = [name.casefold() for name in names or ()]
    for name in wanted:
        if name != "all" and name not in FORMATS:
            raise failure(f"'{name}' is not a format. {suggestion(name, ['all', *FORMATS])}")
    if not wanted:
        return [name for name, known in FORMATS.items() if known.by_default]
    return [name for name in FORMATS if name in wanted or "all" in wanted]
