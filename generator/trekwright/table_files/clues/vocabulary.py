"""The everyday words by which a header tells what its column is."""

import re
from functools import lru_cache

from ...base.markup import name_key


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ROLL = _words(
    "roll rolls rolled die dice d range total # no nr number wurf würfel jet dé dés tirada dado "
    "dados tiro rolagem rzut бросок percentile"
)
"""Headers of a column of rolls."""
NUMBERING = _words("range total # no nr number id index n num")
"""Headers that suit a column of rolls, and other numbers too."""
SCALE = _words(
    "level levels lvl tier rank cr dc hd xp intensity degree stage step phase round rounds turn "
    "turns day days hour hours week weeks month months year years age size siz distance depth "
    "floor hex room page attack skill successes strength str dex con int wis cha ability "
    "exhaustion stufe niveau nivel nível livello poziom уровень"
)
"""Headers of numbers that are looked up, and not rolled."""
UNIT = _words("days hours rounds turns levels xp hd")
RANDOM = _words(
    "roll rolls rolling random randomly table tables encounter encounters rumor rumors rumour "
    "rumours würfle würfel lancez tira"
)
"""Words by which a title or a sentence says that what follows is rolled on."""
STEPS = _words("sequence steps procedure procedures order phases checklist summary")
"""Words by which a title says that a numbered list is followed from top to bottom."""
CALENDAR = _words("calendar week weekdays months")
"""Words by which a title says that a numbered list is the order of days or months."""
HAPPENING = _words("effect result outcome event encounter rumor rumour")
"""Headers of a first column that has what happens, and so names nothing to look up."""
MODIFIED = _words("add adding adds plus subtract minus modifier modifiers modified bonus penalty")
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
PLACE = _words(
    "table list terrain region biome environment habitat area zone location season forest woods "
    "hills mountain mountains swamp marsh desert plains grassland jungle coast coastal sea ocean "
    "river lake arctic tundra urban city town road dungeon underdark"
)
NAME_PART = _words(
    "adjective adjectives noun nouns verb verbs adverb prefix suffix first last given name names "
    "surname surnames male female action subject theme descriptor focus"
)
"""Headers of columns that are each rolled, and then put together."""
GENERIC = _words("name names result results item items entry entries title description desc text")
"""Headers that would suit any list."""
ATTRIBUTE = _words(
    "type kind category rank rarity size speed damage range weight hp ac cr xp level stats "
    "alignment meaning example examples reason then tipo typ"
)
"""Headers of columns that describe a row's result, as those in DETAIL do."""
DETAIL = _words(
    "result results effect effects note notes description detail details number no qty quantity "
    "amount cost price value page source duration modifier comment comments text tags aliases "
    "then efeito efecto effet effekt effetto descrição descripción beschreibung descrizione"
)
DANGLING = _words(
    "a an the and or of for with within to by from at in than about every each takes after has are"
)
"""Words that no result ends with, so the line after them is wrapped."""
RANGE_WORDS = "bis|à|até|tot|till|hasta"
"""The `to` of `1 to 3` in other languages, as a pattern."""
INSTRUCTIONS = _words(
    "roll choose pick select determine decide check declare resolve record note add subtract "
    "calculate make take draw write describe repeat move apply open click install copy create "
    "use set place go if when then each the you"
)
"""Words that open a step of a procedure more often than they open a short result."""
HEAVINESS = _words("weight wt gewicht poids peso")
SUM = _words("total sum summe")
PRICE = _words("cost price value lb lbs kg oz")
LOW, HIGH = _words("from min minimum low von"), _words("to max maximum high bis")


def has_word(header: str, words: frozenset[str]) -> bool:
    """Whether one of the words is in the header, as a season is in `Late summer`."""
    return not words.isdisjoint(re.findall(r"[^\W\d_]+|[#%]", name_key(header)))


@lru_cache(maxsize=4096)
def has_only_words(header: str, words: frozenset[str]) -> bool:
    """Whether the header has no words but these, outside parentheses.

    `Weight (%)` and `Relative frequency` have only words for a weight, and `Weight carried` has
    not.
    """
    own = re.findall(r"[^\W_]+|[#%]", re.sub(r"\([^()]*\)", "", name_key(header)))
    return bool(own) and set(own) <= words | {"result", "relative"} and has_word(header, words)
