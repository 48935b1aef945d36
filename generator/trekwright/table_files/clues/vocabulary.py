"""The everyday words by which a header tells what its column is."""

import re

from ...base.markup import name_key


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ROLL = _words(
    "roll rolls rolled die dice d range total score # no nr number wurf würfel jet dé dés "
    "tirada dado dados"
)
WEIGHT = _words(
    "weight weights weighting wt frequency freq odds chance chances probability likelihood "
    "percent percentage % gewicht gewichtung poids peso"
)
SEASON = _words(
    "spring summer autumn fall winter season frühling sommer herbst printemps été automne hiver "
    "primavera verano otoño invierno january february march april may june july august "
    "september october november december"
)
TIME = _words("day night dawn dusk morning afternoon evening daytime nighttime wet dry")
DETAIL = _words(
    "result results effect effects note notes description detail details number no qty quantity "
    "amount cost price value page source duration modifier comment comments text tags aliases"
)
DANGLING = _words(
    "a an the and or of for with within to by from at in than about every each takes after has are"
)
"""Words that no result ends with, so the line after them is wrapped."""
SUM = _words("total sum summe")
PRICE = _words("cost price value lb lbs kg oz")
LOW, HIGH = _words("from min minimum low von"), _words("to max maximum high bis")


def has_word(header: str, words: frozenset[str]) -> bool:
    """Whether one of the words is in the header, as a season is in `Late summer`."""
    return not words.isdisjoint(re.findall(r"[^\W\d_]+|[#%]", name_key(header)))


def has_only_words(header: str, words: frozenset[str]) -> bool:
    """Whether the header has no words but these, outside parentheses.

    `Weight (%)` and `Relative frequency` have only words for a weight, and `Weight carried` has
    not.
    """
    own = re.findall(r"[^\W_]+|[#%]", re.sub(r"\([^()]*\)", "", name_key(header)))
    return bool(own) and set(own) <= words | {"result", "relative"} and has_word(header, words)
