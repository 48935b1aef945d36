"""What one build makes of a ruleset."""

from dataclasses import dataclass, field

from ..values.kinds import Row
from .variables import Given


@dataclass(frozen=True)
class Edition:
    players: bool = False
    """Everything secret is left out."""
    fixed: Given = field(default_factory=dict)
    """Inputs that have one value for this build."""

    def described(self) -> object:
        """In plain values that tell it from any other edition."""
        fixed = self.fixed.items()
        return self.players, sorted((k, v.rank if isinstance(v, Row) else str(v)) for k, v in fixed)
