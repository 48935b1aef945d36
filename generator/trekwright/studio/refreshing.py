"""What follows each edit: the pages in view, then the outline, then the other pages."""

from collections.abc import Iterator
from functools import lru_cache

from ..base.problems import Place, Problem, Problems, TrekwrightError
from ..compose.compose import compose
from ..loading.load import load_ruleset
from ..render.print.versions import VersionMaker, Wanted
from .outline import outline
from .project import RULESET, Json, build_options, problem_json

_maker_for = lru_cache(maxsize=1)(VersionMaker)
_in_view = [Wanted()]


def look_at(book: str, pages: list[int]) -> None:
    _in_view[0] = Wanted(book, pages)


def news(settings: Json, looseness: dict[str, int]) -> Iterator[Json | None]:
    """Each has a `version` of the pages or an `outline`. The last has the `report`."""
    problems, untold = Problems(postponing=True), None
    errors: tuple[Problem, ...] = ()
    try:
        with problems.at(Place(str(RULESET))):
            options = build_options(settings)
            untold = ruleset = load_ruleset(RULESET, problems)
            yield None
            edition = options.edition(ruleset, problems)
            document = compose(ruleset, problems, edition, with_lines=False)
            yield None
            maker = _maker_for(options.printing)
            for version in maker.stages(document, problems, lambda: _in_view[0], looseness):
                yield {"version": version} if version else None
                if untold:
                    yield {"outline": outline(untold)}
                    untold = None
            for check in problems.postponed:
                check()
                yield None
        problems.raise_if_any()
    except TrekwrightError as error:
        errors = error.problems
    if untold:
        yield {"outline": outline(untold)}
    lists = {"errors": errors, "warnings": problems.warnings}
    yield {"report": {name: [*map(problem_json, each)] for name, each in lists.items()}}
