"""Travel rules in; GM screens, reference sheets and VTT tables out.

These names are the whole public API. Every module in the package is private.
"""

from typing import TYPE_CHECKING

from .base.problems import Problem, TrekwrightError

if TYPE_CHECKING:
    from .api import Answer, Ruleset, load

__all__ = ["Answer", "Problem", "Ruleset", "TrekwrightError", "load"]


def __getattr__(name: str) -> object:
    # Commands and printing processes start sooner without the parts that they do not use.
    if name not in __all__:
        raise AttributeError(f"module 'trekwright' has no attribute '{name}'")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
