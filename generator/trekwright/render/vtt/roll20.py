"""Each roll table as chat commands for Roll20's TableExport script."""

import re
from collections import Counter
from math import gcd

from ...base.markup import plain
from ...base.problems import Problems, quoted
from ...document.document import Document, Roll, RollResult
from ..job import Files, Job
from ..phrases import credit_lines
from .named_tables import BLANK, result_lines, ruling_lines, table_names

_JOINER = "\N{WORD JOINER}"
_INSIDE_SYNTAX = re.compile(
    r"""(?<=[<&\#\[])(?=\S)  # a tag, an entity, a macro, an inline roll
    | (?<=[@%?${])(?=\{)     # an attribute, an ability, a query, a template
    | (?<=\])(?=[\](]) | (?<=\})(?=\}) | (?<=`)(?=`)
    | (?<=-)(?=-)            # the script's next field
    """,
    re.VERBOSE,
)
_BRACKETS = str.maketrans({"[": "<%%91%%>", "]": "<%%93%%>"})
_NUMBER_THEN_WORDS = re.compile(r"(?![-+]?[0-9]+\Z)[-+]?\.?[0-9]")
# The script reads a weight as a JavaScript number.
_LARGEST_EXACT = 2**53
_ROUNDED_TOTAL = 10**9


def render(document: Document, job: Job) -> Files:
    if not document.rolls:
        return {}
    names = table_names(document)
    lines = [_whisper([_words(line) for line in (document.title, *credit_lines(document))])]
    noted = set()
    for roll in document.rolls:
        name = names[roll.id]
        lines.append(f"!import-table --{name} --hide")
        weights = _weights(roll, document.words, names)
        lines += (
            f"!import-table-item --{name} --{item} --{weight} --"
            for item, weight in _smallest_weights(weights, roll, job.problems).items()
        )
        _warn_of_unreached(roll, job.problems)
        # A Roll20 table has no description. The hexes of a flower share theirs.
        about = (_words(roll.note), *ruling_lines(roll.rulings, document.words, _words))
        if any(about) and (roll.place, about) not in noted:
            noted.add((roll.place, about))
            lines.append(_whisper([_words(roll.title), *about]))
    return {"roll20.txt": "".join(f"{line}\n" for line in lines).encode()}


def warn_of_changed_odds(document: Document, problems: Problems) -> None:
    """The warnings that `render` gives."""
    names = table_names(document)
    for roll in document.rolls:
        if sum(result.weight for result in roll.results) > _LARGEST_EXACT:
            _smallest_weights(_weights(roll, document.words, names), roll, problems)
        _warn_of_unreached(roll, problems)


def _weights(roll: Roll, words: dict[str, str], names: dict[str, str]) -> Counter[str]:
    weights: Counter[str] = Counter()
    for result in roll.results:
        if result.weight:
            weights[_item(result, words, names)] += result.weight
    return weights


def _words(text: str) -> str:
    return " ".join(plain(text).split())


def _inert(words: str) -> str:
    """The words with an unseen character in each command. Entities would show in plain text."""
    return _INSIDE_SYNTAX.sub(_JOINER, words)


def _whisper(lines: list[str]) -> str:
    return "/w gm " + _inert(" · ".join(filter(None, lines))).replace("*", "&#42;")


def _item(result: RollResult, words: dict[str, str], names: dict[str, str]) -> str:
    lines = result_lines(result, words, _words)
    lines += (
        f"{_words(words['roll_on'])} {_words(link.title)} ({names[link.roll]})"
        for link in result.links
    )
    item = _inert(" · ".join(lines)).translate(_BRACKETS) or BLANK
    # An inline roll would take `2d6 wolves` for the number 2.
    return _JOINER + item if _NUMBER_THEN_WORDS.match(item) else item


def _smallest_weights(weights: Counter[str], roll: Roll, problems: Problems) -> dict[str, int]:
    """The smallest whole numbers with the same odds: 6, 12 and 18 become 1, 2 and 3."""
    shared, total = gcd(*weights.values()), weights.total()
    if total <= _LARGEST_EXACT * shared:
        return {item: weight // shared for item, weight in weights.items()}
    problems.warn(
        roll.place,
        f"the exact odds of {quoted(plain(roll.title))} need weights too large for Roll20, so "
        "roll20.txt rounds each to a billionth. Use fewer dice to keep them exact.",
    )
    return {item: max(1, weight * _ROUNDED_TOTAL // total) for item, weight in weights.items()}


def _warn_of_unreached(roll: Roll, problems: Problems) -> None:
    if unreached := [str(result.totals) for result in roll.results if not result.weight]:
        problems.warn(
            roll.place,
            f"Roll20 cannot add a modifier to a table, so roll20.txt leaves out "
            f"{', '.join(unreached)} of {quoted(plain(roll.title))}. For a modified roll, roll "
            f"{roll.dice} and read the printed table.",
        )
