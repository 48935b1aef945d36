"""What one build makes of a ruleset."""

from dataclasses import dataclass, field

from .variables import Given


@dataclass(frozen=True)
class Edition:
    players: bool = False
    """Everything secret is left out."""
    fixed: Given = field(default_factory=dict)
    """Inputs that have one value for this build."""
