"""Links that are plain words: `[Treasure]`, `Roll on Treasure`, and a cell under `Then`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...base.markup import name_key
from .marks import Reference, marked, split_at_marks

IsTable = Callable[[str], bool]

_NEXT_HEADERS = re.compile(r"(?:then|next|sub-? ?table|links?|(?:then )?roll on)(?: tables?)?:?")
_BRACKETS = re.compile(r"\\.|\[([^\[\]]{1,200})\]")
_TIMES = {"once": "", "twice": "2", "thrice": "3", "two": "2", "three": "3"}
_HOW_OFTEN = (
    r"(?:(?P<adverb>once|twice|thrice) |(?P<count>two|three|\d{1,2}|\d?d\d{1,2}) (?:more )?times )?"
    r"(?P<again>(?:again|more) )?(?:on|from) "
)
_ROLL_ON = re.compile(
    r"(?<!not )(?<!n't )(?<!n’t )(?<!never )(?<!no )(?<!\ba )(?<!the )(?<!next )"
    rf"\b(?:re-?)?roll {_HOW_OFTEN}",
    re.IGNORECASE,
)
_AND_ON = re.compile(rf"\*{{0,3}},? (?:and|or|then) (?P<phrase>(?:roll )?{_HOW_OFTEN})", re.I)
"""The second phrase of `Roll on Gems and twice on Coins`."""
_ONLY_AGAIN = re.compile(
    r"(?:^|(?<=\())(?:re-?roll|roll again"
    r"|roll (?:(twice|thrice)(?: more| again)?|(two|three|[23]) (?:more )?times))(?=\)?\.?$)",
    re.IGNORECASE,
)
"""A whole cell, or all that its closing parentheses hold."""
_THIS_TABLE = re.compile(r"(?i)(?:this(?: same)?|the same|(?P<vague>the)) (?:table|chart|list)\b")
_CLAUSE_OPENS = re.compile(r"(?i)(?:^|[^\w\s*]|\b(?:and|or|then|plus))[\s*]*$")
_CLAUSE_CLOSES = re.compile(r"\*{0,3}(?:$|[.;:!?)]| \(| [–—] )")
_BEFORE_NAME = re.compile(r"(?i)(?:the |table )?")
# A name must end here: `Roll on Treasure Hoards` and `Roll on Treasure +2` are not plain links.
_AFTER_NAME = re.compile(
    r"(?P<stars>\*{0,3})[\"'”’]?(?: (?:sub-?)?table\b)?(?P<where> (?:below|above)\b)?"
    r"(?: (?P<times>twice|thrice)\b)?(?P<again> again\b)?"
    r"(?=\*{0,3}(?:$|[.,;:!?)](?!\w)| (?:and|or|then|for|to|if|instead)\b| \((?![-+−])| [–—] ))",
    re.IGNORECASE,
)
_WORD_END = re.compile(r"(?<=[^\s*])(?!\w)")
_OPENING = re.compile(r"[\"'“‘]?(\*{0,3})")
_LONGEST_NAME = 100


def with_phrases_marked(cell: str, header: str, is_table: IsTable) -> str:
    """The cell with a mark for each phrase that names a table."""
    if _NEXT_HEADERS.fullmatch(name_key(header)):
        names = [cell] if is_table(cell) else re.split(r" ?[,;] ?| and ", cell)
        if all(map(is_table, names)):
            return ", ".join(marked(name, Reference(name)) for name in names)
    if "[" not in cell and "roll" not in cell.lower():
        return cell
    if again := _ONLY_AGAIN.search(cell):
        said = (again[1] or again[2] or "").lower()
        own = Reference(times=_TIMES.get(said, said), is_own_table=True, keeps_words=True)
        cell = cell[: again.start()] + marked(again[0], own) + cell[again.end() :]
    for change in (_roll_on_marked, _brackets_marked):
        cell = "".join(
            marked(words, reference) if reference else change(words, is_table)
            for words, reference in split_at_marks(cell)
        )
    return cell


def _brackets_marked(text: str, is_table: IsTable) -> str:
    def mark(found: re.Match[str]) -> str:
        return marked(found[0], Reference(found[1])) if is_table(found[1] or "") else found[0]

    return _BRACKETS.sub(mark, text) if "[" in text else text


class _Phrase(NamedTuple):
    start: int
    end: int
    words: str
    reference: Reference
    stars: str
    """Those that close an emphasis around the whole phrase, and so stay outside its link."""


def _roll_on_marked(text: str, is_table: IsTable) -> str:
    """Phrases that are a clause of their own give way to their rolls: `A chest: a ruby`.

    Within a longer clause the words stay, as in `Roll on Gems (a ruby) to see what it holds`.
    """
    pieces, done = [], 0
    for opening in _ROLL_ON.finditer(text):
        if opening.start() < done or not (run := [*_run_of_phrases(text, opening, is_table)]):
            continue
        before = text[max(0, run[0].start - _LONGEST_NAME) : run[0].start]
        alone = _CLAUSE_OPENS.search(before) and _CLAUSE_CLOSES.match(text, run[-1].end)
        for start, end, words, reference, stars in run:
            link = marked(words, reference._replace(keeps_words=not alone))
            pieces += [text[done:start], link, stars]
            done = end
    return "".join(pieces) + text[done:]


def _run_of_phrases(text: str, first: re.Match[str], is_table: IsTable) -> Iterator[_Phrase]:
    phrase = _phrase_at(text, first.start(), first, is_table)
    while phrase:
        yield phrase
        more = _AND_ON.match(text, phrase.end)
        phrase = more and _phrase_at(text, more.start("phrase"), more, is_table)


def _phrase_at(text: str, start: int, verb: re.Match[str], is_table: IsTable) -> _Phrase | None:
    if found := _name_at(text, verb.end(), is_table):
        name, stars, after = found
    elif ending := _end_of_own_table(text, verb):
        name, stars, after = "", "", ending
    else:
        return None
    said = (verb["adverb"] or verb["count"] or after["times"] or "").lower()
    reference = Reference(name, times=_TIMES.get(said, said), is_own_table=not name)
    outside = "" if stars else after["stars"]
    words = text[start : after.start()] + after[0].removeprefix(outside)
    return _Phrase(start, after.end(), words, reference, outside)


def _end_of_own_table(text: str, verb: re.Match[str]) -> re.Match[str] | None:
    """What ends `on this table`. `The table` may be any, unless it is rolled on again."""
    own = _THIS_TABLE.match(text, verb.end())
    after = own and _AFTER_NAME.match(text, own.end())
    if not (own and after) or after["where"]:
        return None
    return None if own["vague"] and not (verb["again"] or after["again"]) else after


def _name_at(text: str, at: int, is_table: IsTable) -> tuple[str, str, re.Match[str]] | None:
    """The longest name of a table that starts here, the stars before it, and what ends it."""
    skipped = _BEFORE_NAME.match(text, at)
    for start in dict.fromkeys([at, skipped.end() if skipped else at]):
        opening = _OPENING.match(text, start)
        assert opening
        start, stars = opening.end(), opening[1]
        for end in reversed([*_WORD_END.finditer(text[start : start + _LONGEST_NAME])]):
            name, after = (
                text[start : start + end.end()],
                _AFTER_NAME.match(text, start + end.end()),
            )
            bare = name[1:-1] if name[0] + name[-1] == "[]" else name
            if after and stars in ("", after["stars"]) and is_table(bare):
                return bare, stars, after
    return None
