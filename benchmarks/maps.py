"""A large map with roads and places, the same each time."""

import random
from pathlib import Path

SIZE, PLACES = 99, 40
_LANDS = ("grassland", "forest", "dense-forest", "hills", "mountains", "swamp", "desert", "water")
_LEGEND = "{dense-forest: Dense Forest, hills: Rolling Hills, water: N.A.}"


def ruleset_with_map(folder: Path) -> Path:
    """House rules for Watch Trek. Land comes in patches, and roads join some of the places."""
    dice = random.Random(99)
    patches = {(c, r): dice.choice(_LANDS) for c in range(SIZE) for r in range(SIZE)}
    hexes = [(column, row) for column in range(1, SIZE + 1) for row in range(1, SIZE + 1)]
    places = [hexes[0], hexes[-1], *dice.sample(hexes[1:-1], PLACES - 2)]
    lines = []
    for column, row in hexes:
        land = patches[(column + dice.randint(0, 1)) // 4, (row + dice.randint(0, 1)) // 4]
        if (column, row) in places:
            land = f'grassland town "Place {places.index((column, row)) + 1}"'
        lines.append(f"{column:02}{row:02} {land}")
    for ends in zip(places[:10], places[10:20], strict=True):
        lines.append("-".join(f"{column:02}{row:02}" for column, row in ends) + " road")
    (folder / "map.txt").write_text("\n".join(lines), "utf-8")
    (ruleset := folder / "ruleset.yaml").write_text(
        "format: 1\nextends: watch-trek\nmaps:\n  world:\n    file: map.txt\n"
        f"    legend: {_LEGEND}\n    paths: {{road: {{given: {{terrain: Road}}}}}}\n",
        "utf-8",
    )
    return ruleset
