"""Colours as cyan, magenta, yellow and black, by a formula and with no press's profile."""

import re
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

_MOST_INK = 2.39
"""The shop's limit is 240%, and rounding may add a little."""
_SOLID_BLACK = 0.87
"""A colour this dark gets all the black ink, so that text is not printed as dots."""
_NEARLY_GREY = 0.09
"""A dark colour this close to grey gets black ink alone, so that small text stays sharp."""
_RICH_BLACK = np.array([0.6, 0.4, 0.4], np.float32)
"""What goes under the black of a picture, which would otherwise look grey."""
_STRIP_ROWS = 128
_COLOUR = re.compile(rb"(?m)^([-\d. e]+) (rg|RG|k|K)$")


def content_in_cmyk(content: bytes) -> bytes:
    return _COLOUR.sub(lambda found: _colour_operator(found[1], found[2]), content)


def picture_in_cmyk(picture: Image.Image, has_rich_black: bool) -> Image.Image:
    """One that is CMYK already keeps its inks, up to the limit."""
    inked = Image.new("CMYK", picture.size)
    for top in range(0, picture.height, _STRIP_ROWS):
        strip = picture.crop((0, top, picture.width, min(picture.height, top + _STRIP_ROWS)))
        colours = np.asarray(strip, np.float32) / 255
        inks = np.rint(_inks(colours, has_rich_black) * 255).astype(np.uint8)
        inked.paste(Image.frombytes("CMYK", strip.size, inks.tobytes()), (0, top))
    return inked


@cache
def _colour_operator(operands: bytes, operator: bytes) -> bytes:
    inks = _inks(np.clip([float(each) for each in operands.split()], 0, 1), has_rich_black=False)
    return b" ".join([*(b"%.3f" % ink for ink in inks), b"k" if operator.islower() else b"K"])


def _inks(colours: Any, has_rich_black: bool) -> Any:
    """The last axis holds RGB or CMYK, from 0 to 1."""
    if colours.shape[-1] == 4:
        return _limited(colours[..., :3], colours[..., 3:])
    red, green, blue = colours[..., :1], colours[..., 1:2], colours[..., 2:]
    lightest = np.maximum(np.maximum(red, green), blue)
    chroma = lightest - np.minimum(np.minimum(red, green), blue)
    colourful = np.clip(chroma / (_NEARLY_GREY * (1 - lightest) + 1e-6) - 1, 0, 1)
    coloured = (lightest - colours) * (colourful / (lightest + 1e-6))
    if has_rich_black:
        coloured = np.maximum(coloured, _RICH_BLACK * (1 - lightest / 0.25))
    return _limited(coloured, np.minimum(1, (1 - lightest) / _SOLID_BLACK))


def _limited(coloured: Any, black: Any) -> Any:
    total = coloured[..., :1] + coloured[..., 1:2] + coloured[..., 2:]
    share = np.minimum(1, (_MOST_INK - black) / (total + 1e-6))
    return np.concatenate([coloured * share, black], axis=-1)
