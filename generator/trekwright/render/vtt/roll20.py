"""Each roll table as chat commands for Roll20's TableExport script."""

import re
from collections import Counter
from collections.abc import Iterable
from math import gcd

from ...base.markup import Span, plain, spans
from ...base.problems import Problems, quoted
from ...document.document import Document, Link, Roll, RollResult
from ...values.link_text import MARK, filled
from ..job import Files, Job
from ..phrases import credit_lines
from .named_results import ResultWriter
from .named_tables import table_names

_JOINER = "\N{WORD JOINER}"
_INSIDE_SYNTAX = re.compile(
    r"""(?<=[<&\#\[])(?=\S)  # a tag, an entity, a macro, an inline roll
    | (?<=[@%?${])(?=\{)     # an attribute, an ability, a query, a template
    | (?<=\])(?=[\](]) | (?<=\})(?=\}) | (?<=`)(?=`)
    | (?<=\$)(?=[$&'`])      # what RecursiveTable's replacing would expand
    | (?<=-)(?=-)            # the script's next field
    """,
    re.VERBOSE,
)
_BRACKETS = str.maketrans({"[": "<%%91%%>", "]": "<%%93%%>"})
# What is rolled into a text could finish a command that the text around it begins.
_BESIDE_A_ROLL = re.compile(rf"(?<=[^\w\s{_JOINER}])(?={MARK})|(?<={MARK})(?=[^\s.,;:)])")
_MISREAD_START = re.compile(r"(?![-+]?[0-9]+\Z)[-+]?\.?[0-9]|[/!]")
# The script reads a weight as a JavaScript number.
_LARGEST_EXACT = 2**53
_ROUNDED_TOTAL = 10**9


def render(document: Document, job: Job) -> Files:
    if not document.rolls:
        return {}
    names = table_names(document)
    lines = [_whisper([_words(line) for line in (document.title, *credit_lines(document))])]
    writer, noted = ResultWriter(document, _line, " · "), set()
    for roll in document.rolls:
        name = names[roll.id]
        lines.append(f"!import-table --{name} --hide")
        weights = _weights(roll, writer, names)
        lines += (
            f"!import-table-item --{name} --{item} --{weight} --"
            for item, weight in _smallest_weights(weights, roll, job.problems).items()
        )
        _warn_of_unreached(roll, job.problems)
        # A Roll20 table has no description. The hexes of a flower share theirs.
        about = tuple(writer.about(roll))
        if any(about) and (roll.place, about) not in noted:
            noted.add((roll.place, about))
            lines.append(_whisper([_words(roll.title), *about]))
    return {"roll20.txt": "".join(f"{line}\n" for line in lines).encode()}


def warn_of_changed_odds(document: Document, problems: Problems) -> None:
    """The warnings that `render` gives."""
    names, writer = table_names(document), ResultWriter(document, _line, " · ")
    for roll in document.rolls:
        if sum(result.weight for result in roll.results) > _LARGEST_EXACT:
            _smallest_weights(_weights(roll, writer, names), roll, problems)
        _warn_of_unreached(roll, problems)


def _weights(roll: Roll, writer: ResultWriter, names: dict[str, str]) -> Counter[str]:
    weights: Counter[str] = Counter()
    for result in roll.results:
        if result.weight:
            weights[_item(roll, result, writer, names)] += result.weight
    return weights


def _words(text: str) -> str:
    return _line(spans(text))


def _line(line: Iterable[Span]) -> str:
    return " ".join("".join(span.text for span in line).split())


def _inert(words: str) -> str:
    """The words with an unseen character in each command. Entities would show in plain text."""
    return _INSIDE_SYNTAX.sub(_JOINER, words)


def _whisper(lines: list[str]) -> str:
    return "/w gm " + _inert(" · ".join(filter(None, lines))).replace("*", "&#42;")


def _item(roll: Roll, result: RollResult, writer: ResultWriter, names: dict[str, str]) -> str:
    text, to_roll = writer.written(roll, result)
    if writer.is_finished(roll):
        rolls = (f"1t[{names[e.roll]}]" if isinstance(e, Link) else e.formula for e in to_roll)
        item = filled(_BESIDE_A_ROLL.sub(_JOINER, _inert(text)), (f"[[{each}]]" for each in rolls))
    else:
        # A column of links needs no further script: the GM rolls the table that is named.
        named = (f" ({names[link.roll]})" for link in result.links)
        item = _inert(filled(text.replace(f": {MARK}", MARK), named))
    # An inline roll would take `2d6 wolves` for the number 2, and chat takes `/em` for a command.
    return (_JOINER if _MISREAD_START.match(item) else "") + item.translate(_BRACKETS)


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
