"""What everything that prints has in common."""

from dataclasses import dataclass

from ..base.problems import Place
from .rulings import Rulings


@dataclass(frozen=True, kw_only=True)
class Titled:
    id: str
    title: str
    place: Place
    note: str = ""
    rulings: Rulings = ()
    """The rulings whose marks follow the title, because they apply to the whole block."""

    def cited(self) -> Rulings:
        return self.rulings
