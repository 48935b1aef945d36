"""Maps to draw."""

import random
from fractions import Fraction

from trekwright.base.problems import Place
from trekwright.base.words import ENGLISH
from trekwright.document.maps import Path, RegionMap, Site, Terrain
from trekwright.map_files.drawn import LANDMARKS
from trekwright.render.maps.drawing import MapArtist
from trekwright.values.hexes import LAYOUTS, Address

TERRAINS = (
    *map(Terrain, ("Grassland", "Forest", "Wooded Hills", "Mountains", "Gloam")),
    Terrain("Lake", is_closed=True),
)
_WORDS = "Ash Wyrm of the Drowned Abbey Übermoor WWWWWWWW Llanfairpwllgwyngyllgogerychwyrn 塔"


def region(columns=6, rows=5, first=1, **fields):
    hexes = {
        Address(first + column, first + row): (column // 3 + row // 4) % len(TERRAINS)
        for column in range(columns)
        for row in range(rows)
    }
    usual = {
        **{"id": "vale", "title": "The Vale", "place": Place("vale.yaml"), "hexes": hexes},
        **{"layout": LAYOUTS["columns"], "terrains": TERRAINS, "sites": (), "paths": ()},
        **{"scale": Fraction(6), "unit": "miles", "scale_in_words": "1 hex = 6 miles"},
        **{"boxes": 0, "start": None},
    }
    return RegionMap(**usual | fields)


def random_region(seed):
    chance = random.Random(seed)
    layout = chance.choice(list(LAYOUTS.values()))
    columns, rows, first = chance.randint(2, 12), chance.randint(2, 9), chance.choice([-3, 1, 95])
    hexes = list(region(columns, rows, first).hexes)
    sites = tuple(
        Site(
            chance.choice(hexes),
            " ".join(chance.choices(_WORDS.split(), k=chance.randint(1, 4))),
            chance.choice(["", *LANDMARKS]),
            "",
            chance.random() < 0.2,
        )
        for _ in range(chance.randint(1, len(hexes) // 3))
    )
    paths = tuple(
        Path(kind, tuple(tuple(layout.line(chance.sample(hexes, 3))) for _ in range(2)))
        for kind in ("river", "road", "trail", "ley line")
    )
    fields = {"layout": layout, "sites": sites, "paths": paths, "start": hexes[0]}
    return region(columns, rows, first, boxes=chance.choice([0, 3]), **fields)


def artist(drawn):
    return MapArtist(drawn, ENGLISH)
