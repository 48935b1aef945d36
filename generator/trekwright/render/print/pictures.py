"""The size of a ruleset's picture on a page, and the address that asks for it at that size."""

import re
from pathlib import Path

from ...base.problems import Mistake, Place
from ..pictures import Box, pixel_size

_POINTS_PER_PIXEL = 0.75
_PIXELS_PER_POINT = 300 / 72


def picture_url(file: Path, width: float = 0, height: float = 0, cropped: bool = False) -> str:
    """Given its room in points, the picture is printed with no more pixels than that needs."""
    sides = "x".join(str(max(1, round(side * _PIXELS_PER_POINT))) for side in (width, height))
    query = f"?{'fill' if cropped else 'fit'}={sides}" if width and height else ""
    return file.resolve().as_uri() + query


def box_asked_for(query: str) -> Box | None:
    """The room that an address from `picture_url` names."""
    parts = re.fullmatch(r"(fit|fill)=([1-9][0-9]{0,5})x([1-9][0-9]{0,5})", query)
    return Box(int(parts[2]), int(parts[3]), parts[1] == "fill") if parts else None


def picture_size(file: Path) -> tuple[float, float]:
    """In points, as the page would show it if there were room."""
    if file.suffix.lower() == ".svg":
        # It takes whatever room it is given, so only its proportions matter.
        box = re.search(
            rb"viewBox=.[-\d.]+[ ,]+[-\d.]+[ ,]+([\d.]+)[ ,]+([\d.]+)", file.read_bytes()
        )
        return 10_000, 10_000 * (float(box[2]) / (float(box[1]) or 1) if box else 1)
    try:
        width, height = pixel_size(file)
        return width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL
    except OSError as error:
        message = "this picture cannot be read. Save it again as a PNG or JPEG, smaller if need be."
        raise Mistake(message, Place(str(file))) from error
