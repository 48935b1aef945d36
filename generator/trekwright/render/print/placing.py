"""An arrangement of blocks as a tree of rows and stacks, stretched so that its edges line up."""

from collections.abc import Iterator
from typing import NamedTuple

from .shapes.base import Frame, Part, Shape

NEARLY = 0.75
"""Lines are spread to the utmost only if that fills this much of the height that is left."""


class Placed(NamedTuple):
    """A part of a shape at its place on a page. Its height includes `extra` points of stretch."""

    shape: Shape
    part: Part
    left: float
    top: float
    height: float
    extra: float


class Tree(NamedTuple):
    """A part of one shape, or else trees in a row or a stack. Its height is before stretching."""

    width: float
    height: float
    stretch: float
    utmost: float
    """How far it may be stretched if that brings it level with its neighbour or the page's foot."""
    leaf: tuple[Shape, Part] | None = None
    children: tuple["Tree", ...] = ()
    in_a_row: bool = False
    alike: bool = False
    """It is a row of one family, whose lines stay level with each other."""


def leaf(shape: Shape, part: Part, width: float) -> Tree:
    stretch, utmost = shape.stretch(part), shape.utmost_stretch(part)
    return Tree(width, shape.height(part), stretch, utmost, (shape, part))


def row(children: tuple[Tree, ...], frame: Frame, alike: bool = False) -> Tree:
    width = sum(child.width for child in children) + frame.gap_across * (len(children) - 1)
    height = max(child.height for child in children)
    # A row may grow as far as a good part of its width can follow.
    wide = [child for child in children if 3.3 * child.width >= width] or children
    easy = max(height, *(child.height + child.stretch for child in wide))
    # It goes further only as far as all that came so far can follow.
    reaches = (child.height + child.utmost for child in children)
    utmost = min((reach for reach in reaches if reach >= easy), default=easy)
    return Tree(width, height, easy - height, utmost - height, None, children, True, alike)


def stack(trees: tuple[Tree, ...], frame: Frame) -> Tree:
    children = tuple(
        child
        for tree in trees
        for child in ([tree] if tree.leaf or tree.in_a_row else tree.children)
    )
    return Tree(
        max(child.width for child in children),
        sum(child.height for child in children) + frame.gap_down * (len(children) - 1),
        sum(child.stretch for child in children),
        sum(child.utmost for child in children),
        children=children,
    )


def placements(tree: Tree, frame: Frame, height: float) -> list[Placed]:
    """Where each part goes, stretched towards `height`."""
    return list(_placements(tree, frame, 0, 0, height))


def _placements(
    tree: Tree, frame: Frame, left: float, top: float, height: float
) -> Iterator[Placed]:
    wanted = max(0.0, height - tree.height)
    extra = min(wanted, tree.utmost if tree.utmost >= wanted * NEARLY else tree.stretch)
    if tree.leaf:
        yield Placed(*tree.leaf, left, top, tree.height + extra, extra)
    elif tree.in_a_row:
        share = min((tree.height + extra - c.height) / (c.utmost or 1) for c in tree.children)
        for child in tree.children:
            own = child.height + child.utmost * share if tree.alike else tree.height + extra
            yield from _placements(child, frame, left, top, own)
            left += child.width + frame.gap_across
    else:
        gap = frame.gap_down + min((wanted - extra) / (len(tree.children) - 1), frame.gap_down)
        easy = min(extra, tree.stretch)
        for child in tree.children:
            own = child.height + (easy and easy * child.stretch / tree.stretch)
            if extra > easy:
                own += (extra - easy) * (child.utmost - child.stretch) / (tree.utmost - easy)
            yield from _placements(child, frame, left, top, own)
            top += own + gap
