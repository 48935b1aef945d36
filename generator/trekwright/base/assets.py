"""Where the shipped templates and rulesets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds them inside the package; a checkout keeps them at its top level.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
RULESETS = _ROOT / "rulesets"


def bundled_rulesets() -> list[str]:
    return sorted(file.parent.name for file in RULESETS.glob("*/ruleset.yaml"))


def bundled_examples() -> dict[str, Path]:
    """House rules that show a feature, by name. They are not among the games."""
    files = sorted(RULESETS.glob("*/*.yaml"))
    return {file.stem: file for file in files if file.stem != "ruleset"}
