"""Blocks as shapes: how tall each is at a width, and what its template needs to draw it."""

from collections.abc import Sequence
from typing import assert_never

from ....document.document import Flower, HexMap, Note, Table
from ....document.maps import RegionMap
from ..added_blocks import Contents, PageBlock
from .base import Frame, Shape
from .chart import chart_shapes
from .contents import ContentsShape
from .drawings import MapShape, flower_shapes
from .note import note_shapes
from .region_map import region_shapes
from .table import table_shapes


def shapes_of(copies: Sequence[PageBlock], frame: Frame) -> list[Shape]:
    """The shapes of one block. A grid's swap-in copies share theirs, so that they line up."""
    block = copies[0]
    match block:
        case Table(is_chart=True):
            return chart_shapes(block, frame)
        case Table():
            return list(table_shapes([copy for copy in copies if isinstance(copy, Table)], frame))
        case Note():
            return note_shapes(block, frame)
        case Flower():
            return flower_shapes(block, frame)
        case HexMap():
            return [MapShape(block, frame)]
        case RegionMap():
            return region_shapes(block, frame)
        case Contents():
            return [ContentsShape(block, frame)]
        case _:
            assert_never(block)
