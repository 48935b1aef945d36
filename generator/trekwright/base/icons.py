"""The shipped icons."""

import json
from functools import cache

from .assets import TEMPLATES

ICON_SIDE = 30


@cache
def icon_paths() -> dict[str, str]:
    """Each icon's SVG path, in a square of `ICON_SIDE`, by name."""
    paths: dict[str, str] = json.loads((TEMPLATES / "icons/weather-icons.json").read_bytes())
    return paths
