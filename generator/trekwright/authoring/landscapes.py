"""The words that maps and games have for kinds of land, by which one is matched to the other."""

import re

LANDSCAPES = {
    "water": "water waterborne sea ocean lake kelp shoals reef",
    "mountains": "mountain mountains peak peaks volcano alpine crags",
    "swamp": "swamp marsh bog fen fens moor wetland wetlands mire",
    "hills": "hill hills highland highlands badlands broken downs",
    "jungle": "jungle rainforest",
    "forest": "forest forests tree trees fir firs wood woods woodland",
    "desert": "desert dunes sand dust wastes wasteland cactus",
    "snow": "snow ice glacier tundra arctic snowfields",
    "coast": "coast coastal beach shore",
    "plains": (
        "plains plain grassland grass prairie fields farmland savanna steppe heath meadow grazing "
        "bush bushes brushland shrubland scrub clear open normal"
    ),
}
"""Where a hex has words for several, the first decides."""

STAND_INS = {
    "mountains": ("hills",),
    "swamp": ("jungle", "forest", "hills"),
    "hills": ("forest", "plains"),
    "jungle": ("forest", "hills"),
    "forest": ("jungle", "hills"),
    "desert": ("plains",),
    "snow": ("desert", "hills"),
    "coast": ("plains",),
}
"""What to propose when a game lacks the landscape itself."""

_BY_WORD = {word: name for name, words in LANDSCAPES.items() for word in words.split()}


def landscapes_in(text: str) -> list[str]:
    named = {_BY_WORD.get(word) for word in re.findall(r"[^\W\d_]+", text.casefold())}
    return [name for name in LANDSCAPES if name in named]
