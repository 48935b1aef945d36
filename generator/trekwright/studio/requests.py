"""The one door between the page and Python."""

import gc
import json
from collections.abc import Iterator
from importlib import import_module

from ..base.problems import Mistake, TrekwrightError, failure
from .project import Json, problem_json, sound_ruleset


def answer(request: str, arguments: str) -> str:
    """`request` is `module.function`, and `arguments` has its keyword arguments.

    Gives `{"value": …}`, or `{"problems": […]}` if the user has something to mend.
    """
    module, _, function = request.partition(".")
    job = getattr(import_module(f".{module}", __package__), function)
    reply: Json
    try:
        reply = {"value": job(**json.loads(arguments))}
    except Mistake as mistake:
        reply = {"problems": [*map(problem_json, failure(mistake.message, mistake.place).problems)]}
    except TrekwrightError as error:
        reply = {"problems": [*map(problem_json, error.problems)]}
    return json.dumps(reply)


def forget_files() -> None:
    """The page has changed some."""
    sound_ruleset.cache_clear()


def refresh(arguments: str) -> Iterator[str]:
    """News of the project as it now is. Between any two, the page may ask for something else."""
    from .refreshing import news

    for each in news(**json.loads(arguments)):
        yield json.dumps(each) if each else ""
    # Nobody is waiting now.
    gc.collect()
