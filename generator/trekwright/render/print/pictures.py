"""The size of a ruleset's picture."""

import re
from pathlib import Path

from PIL import ExifTags, Image

from ...base.problems import Mistake, Place

_POINTS_PER_PIXEL = 0.75


def picture_size(file: Path) -> tuple[float, float]:
    """In points, as the page would show it if there were room."""
    if file.suffix.lower() == ".svg":
        # It takes whatever room it is given, so only its proportions matter.
        box = re.search(
            rb"viewBox=.[-\d.]+[ ,]+[-\d.]+[ ,]+([\d.]+)[ ,]+([\d.]+)", file.read_bytes()
        )
        return 10_000, 10_000 * (float(box[2]) / (float(box[1]) or 1) if box else 1)
    try:
        with Image.open(file) as image:
            # A camera may store a photograph on its side.
            on_its_side = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            width, height = image.size[::-1] if on_its_side else image.size
            return width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL
    except (OSError, Image.DecompressionBombError) as error:
        message = "this picture cannot be read. Save it again as a PNG or JPEG, smaller if need be."
        raise Mistake(message, Place(str(file))) from error
