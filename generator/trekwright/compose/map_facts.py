"""What `diff` compares in a map's drawing. The hex key and the chart are compared as tables."""

from itertools import pairwise

from ..base.markup import literal
from ..document.maps import RegionMap
from ..values.hexes import LAYOUTS


def map_facts(region: RegionMap) -> dict[str, str]:
    facts = {
        "layout": next(name for name, layout in LAYOUTS.items() if layout == region.layout),
        "scale": region.scale_in_words,
        "boxes": str(region.boxes),
        "start": str(region.start or ""),
    }
    names = [terrain.name + " (N.A.)" * terrain.is_closed for terrain in region.terrains]
    facts |= {f"hex {address}": names[terrain] for address, terrain in region.hexes.items()}
    for site in (site for site in region.sites if site.kind):
        key = f"symbol in {site.hex}"
        facts[key] = ", ".join(filter(None, [facts.get(key), site.kind]))
    kinds: dict[str, set[str]] = {}
    for kind, lines in region.paths:
        for step in (step for line in lines for step in pairwise(line)):
            kinds.setdefault("path from {} to {}".format(*sorted(step)), set()).add(kind)
    return facts | {key: literal(", ".join(sorted(own))) for key, own in kinds.items()}
