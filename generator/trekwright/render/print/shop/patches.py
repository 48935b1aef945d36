"""Pictures that stand in for what is see-through or shaded on a page."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageChops

from ...print_shops import INCH, PIXELS_PER_INCH

_WIDEST_GAP = 30
"""In pixels. Differences that are closer together share a patch."""


class Patch(NamedTuple):
    image: Image.Image
    left: float
    bottom: float
    width: float
    height: float


def patches(whole: pypdfium2.PdfPage, opaque: pypdfium2.PdfPage) -> Iterator[Patch]:
    """The parts of the whole page in which its opaque part looks different."""
    wanted, got = (
        page.render(scale=PIXELS_PER_INCH / INCH, may_draw_forms=False).to_pil().convert("RGB")
        for page in (whole, opaque)
    )
    differs: Any = np.asarray(ImageChops.difference(wanted, got)).any(axis=2)
    page_left, page_bottom, page_right, page_top = whole.get_mediabox()
    across = (page_right - page_left) / wanted.width
    down = (page_top - page_bottom) / wanted.height
    for top, bottom in _stretches(differs.any(axis=1)):
        for left, right in _stretches(differs[top:bottom].any(axis=0)):
            yield Patch(
                wanted.crop((left, top, right, bottom)),
                page_left + left * across,
                page_top - bottom * down,
                (right - left) * across,
                (bottom - top) * down,
            )


def _stretches(flags: Any) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of true values."""
    places = np.flatnonzero(flags)
    for run in np.split(places, np.flatnonzero(np.diff(places) > _WIDEST_GAP) + 1):
        if run.size:
            yield int(run[0]), int(run[-1]) + 1
