"""A ruleset's pictures, scaled down to what an output needs. Pillow is imported only for one."""

import hashlib
import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..base import limits
from ..base.problems import OverLimit, Place
from ..document.document import Document, Note

if TYPE_CHECKING:
    from PIL.Image import Image

PHONE, DESKTOP = 1200, 2000
"""The longest side, in pixels, of a picture for each kind of screen."""
_AT_FULL_SIZE = 10
_ORIENTATION = 0x0112
_JPEG_QUALITY = 85
_STRIP_ROWS = 64


class Box(NamedTuple):
    """The room that an output has for a picture, in pixels."""

    width: int
    height: int
    cropped: bool = False
    """The picture fills the box, and what sticks out is not shown."""


class Picture(NamedTuple):
    content: bytes
    suffix: str


def note_pictures(document: Document) -> list[Path]:
    blocks = (*document.sheet, *(block for panel in document.screen for block in panel.blocks))
    notes = (block for block in blocks if isinstance(block, Note))
    return list(dict.fromkeys(file for note in notes for file in note.pictures.values()))


def screen_box(document: Document, longest: int) -> Box:
    """Up to ten pictures get the longest side. More share those pixels, down to half the side."""
    share = math.sqrt(_AT_FULL_SIZE / max(_AT_FULL_SIZE, len(note_pictures(document))))
    side = round(longest * max(share, 0.5))
    return Box(side, side)


@contextmanager
def _opened(file: Path) -> Iterator["Image"]:
    """The picture, not yet decoded. One that cannot be read raises an OSError."""
    from PIL import Image

    too_large = OverLimit(
        f"this picture passes the limit of {limits.PICTURE_PIXELS:,} pixels. Save a smaller copy.",
        Place(str(file)),
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except MemoryError as error:
        message = "there is not enough memory for this picture. Save a smaller copy."
        raise OverLimit(message, Place(str(file))) from error
    except (SyntaxError, ValueError, EOFError) as error:
        raise OSError from error


def _upright_size(image: "Image") -> tuple[int, int]:
    """A camera may store a photograph on its side."""
    from PIL.Image import Image

    # A PNG's own method would decode it.
    on_its_side = Image.getexif(image).get(_ORIENTATION) in (5, 6, 7, 8)
    return (image.height, image.width) if on_its_side else image.size


def pixel_size(file: Path) -> tuple[int, int]:
    """With the picture upright. One that cannot be read raises an OSError."""
    if find_spec("PIL"):
        with _opened(file) as image:
            return _upright_size(image)
    # The studio has only this library, which sees a JPEG on its side but not a PNG or WebP.
    import imagesize

    width, height = imagesize.get(io.BytesIO(file.read_bytes()))
    if min(width, height) < 1:
        raise OSError
    return width, height


def fitted(file: Path, box: Box) -> Picture:
    """A drawing, an animation, a damaged picture or one that is small enough comes as it is."""
    content, suffix = file.read_bytes(), file.suffix.lower()
    # The studio has no Pillow. Its page scales a picture as it is brought.
    can_scale = suffix != ".svg" and find_spec("PIL")
    smaller = can_scale and _smaller(file, box, hashlib.sha256(content).digest())
    return smaller or Picture(content, suffix)


@lru_cache(maxsize=48)
def _smaller(file: Path, box: Box, digest: bytes) -> Picture | None:
    """`digest` tells the cache when the file has changed."""
    from PIL import ImageOps

    weight = file.stat().st_size
    try:
        with _opened(file) as image:
            width, height = _upright_size(image)
            scale = min(1, (max if box.cropped else min)(box.width / width, box.height / height))
            is_photo = image.format in ("JPEG", "MPO")
            is_light = scale == 1 and weight <= box.width * box.height / 2
            if is_light or (not is_photo and getattr(image, "is_animated", False)):
                return None
            small = _scaled(image, scale)
            small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
            ImageOps.exif_transpose(small, in_place=True)
            picture = _encoded(small, is_photo, image.info.get("icc_profile"))
    except OSError:
        return None
    return picture if scale < 1 or len(picture.content) < weight else None


def _scaled(image: "Image", scale: float) -> "Image":
    from PIL import Image

    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)
    if "transparency" in image.info or image.mode in ("RGBA", "LA", "PA"):
        mode = "RGBA"
    else:
        mode = "CMYK" if image.mode == "CMYK" else Image.getmodebase(image.mode).replace("P", "RGB")
    # First by a whole factor and a strip at a time, so that a huge picture is in memory only once.
    factor = max(1, min(image.width // size[0], image.height // size[1]))
    reduced = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for row in range(0, reduced.height, _STRIP_ROWS):
        bottom = min(image.height, (row + _STRIP_ROWS) * factor)
        strip = image.crop((0, row * factor, image.width, bottom))
        if strip.mode.startswith("I"):
            strip = strip.point(lambda grey: grey / 256)
        reduced.paste(strip.convert(mode).reduce(factor), (0, row))
    return reduced.resize(size, Image.Resampling.BICUBIC)


def _encoded(image: "Image", is_photo: bool, profile: bytes | None) -> Picture:
    """A JPEG, unless it is see-through, or is line art that a PNG holds in little more room."""

    def saved(image: "Image", kind: str, suffix: str) -> Picture:
        content = io.BytesIO()
        image.save(content, kind, quality=_JPEG_QUALITY, compress_level=3, icc_profile=profile)
        return Picture(content.getvalue(), suffix)

    if image.mode == "RGBA":
        if image.getchannel("A").getextrema() != (255, 255):
            return saved(image, "PNG", ".png")
        image = image.convert("RGB")
    jpeg = saved(image, "JPEG", ".jpg")
    if is_photo or image.mode == "CMYK":
        return jpeg
    png = saved(image, "PNG", ".png")
    return png if len(png.content) <= 2 * len(jpeg.content) else jpeg
