"""Values as a user typed them for one command, before they are checked against a ruleset."""

from typing import NamedTuple


class TypedValues(NamedTuple):
    """`terrain=Bog weather@7` has the value ("terrain", "Bog") and the total ("weather", "7")."""

    values: tuple[tuple[str, str], ...] = ()
    totals: tuple[tuple[str, str], ...] = ()

    def written(self) -> list[str]:
        return [*map("=".join, self.values), *map("@".join, self.totals)]
