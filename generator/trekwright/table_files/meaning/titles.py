"""What a table is called."""

import re
from collections import Counter

from ...base.markup import literal, name_key, plain
from ..clues.dice_cells import dice_in_title, heads_rolls
from ..clues.vocabulary import DETAIL, WEIGHT, has_only_words
from ..regions.region import Region
from .ids import ids_for


def name_of(region: Region, fallback: str) -> str:
    """The words that a table's id is made from. Users have stored those ids, so this stays.

    They are its own title, or else the header of its one column of results, without dice.
    """
    own = without_dice(region.title).rstrip(":")
    own = "" if has_only_words(own, DETAIL) else own
    names = _column_names(region)
    return own or (names[0] if len(names) == 1 else fallback)


def ids_of(regions: list[Region], fallback: str) -> list[str]:
    """A different id for each. A list among prose chooses last, so that it moves no table's id."""

    def chooses_last(at: int) -> bool:
        return regions[at].among_prose and not dice_in_title(regions[at].title)[0]

    order = sorted(range(len(regions)), key=chooses_last)
    ids = dict(zip(order, ids_for(name_of(regions[at], fallback) for at in order), strict=True))
    return [ids[at] for at in range(len(regions))]


def titles_of(regions: list[Region], fallback: str) -> list[str]:
    """Each table's name or, where that does not tell it from the others, a better title.

    Under the headings Spring and Summer, two tables called Weather are `Spring: Weather` and
    `Summer: Weather`.
    """
    names = [name_of(region, fallback) for region in regions]
    uses = Counter(map(name_key, names))
    titles = []
    for region, name in zip(regions, names, strict=True):
        own, section = (without_dice(text).rstrip(":") for text in (region.title, region.section))
        if name == fallback and name_key(own) != name_key(name) and len(regions) > 1:
            name = own or ": ".join(filter(None, [section, *_column_names(region)[:1]])) or name
        elif section and re.match(r"(?i)roll (?:an? )?\d*d\d", region.title):
            name = section
        elif uses[name_key(name)] > 1 and name_key(section) not in ("", name_key(name)):
            name = f"{section}: {name}"
        titles.append(name)
    return titles


def without_dice(title: str) -> str:
    dice, words = dice_in_title(title)
    return literal(words) if dice else title


def _column_names(region: Region) -> list[str]:
    headers = (region.heading(at) for at in range(region.width))
    names = (without_dice(header) for header in headers if not has_only_words(header, WEIGHT))
    return [
        literal(plain(name))
        for name in names
        if name and not (heads_rolls(name) or has_only_words(name, DETAIL))
    ]
