"""The parts of a parsed formula. Names are kept in lower case, beside their spelling."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..values.kinds import Plain


@dataclass(frozen=True, eq=False)
class Literal:
    value: Plain
    written: str


@dataclass(frozen=True, eq=False)
class Name:
    key: str
    written: str


@dataclass(frozen=True, eq=False)
class Member:
    """`terrain.pace`"""

    row: "Node"
    column: str


@dataclass(frozen=True, eq=False)
class Index:
    """`terrain['Bog']`"""

    table: "Node"
    name: "Node"


@dataclass(frozen=True, eq=False)
class Call:
    function: str
    arguments: tuple["Node", ...]
    split_numbers: tuple[str, ...] = ()
    """Numbers with nothing but its commas between them, as typed: `1,500`."""
    has_spaced_comma: bool = False


@dataclass(frozen=True, eq=False)
class Replace:
    """`crossing(weather = 'Fair')`"""

    target: Name
    replacements: tuple[tuple[Name, "Node"], ...]


@dataclass(frozen=True, eq=False)
class Prefix:
    operator: str
    operand: "Node"


@dataclass(frozen=True, eq=False)
class Chain:
    """Operators of one level, left to right. Flat, so that a long sum is not a deep one."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


@dataclass(frozen=True, eq=False)
class Comparison:
    left: "Node"
    operator: str
    right: "Node"


Node = Literal | Name | Member | Index | Call | Replace | Prefix | Chain | Comparison


def children(node: Node) -> list[Node]:
    match node:
        case Member():
            return [node.row]
        case Index():
            return [node.table, node.name]
        case Call():
            return list(node.arguments)
        case Replace():
            return [node.target, *(value for _, value in node.replacements)]
        case Prefix():
            return [node.operand]
        case Chain():
            return [node.first, *(operand for _, operand in node.rest)]
        case Comparison():
            return [node.left, node.right]
    return []


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (current := waiting.pop())
        waiting += reversed(children(current))
