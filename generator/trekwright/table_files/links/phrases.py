"""Links that are plain words: `[Treasure]`, `Roll on Treasure`, and a cell under `Then`."""

import re
from collections.abc import Callable

from ...base.markup import name_key
from .marks import Reference, marked, split_at_marks

IsTable = Callable[[str], bool]

_NEXT_HEADERS = re.compile(r"(?:then|next|sub-? ?table|links?|(?:then )?roll on)(?: tables?)?:?")
_BRACKETS = re.compile(r"\\.|\[([^\[\]]{1,200})\]")
_TIMES = {"once": "", "again": "", "twice": "2", "thrice": "3", "two": "2", "three": "3"}
_ROLL_ON = re.compile(
    r"(?<!not )(?<!n't )(?<!n’t )(?<!never )(?<!no )(?<!\ba )(?<!the )(?<!next )\broll "
    r"(?:(once|again|twice|thrice) |(two|three|\d{1,2}|\d?d\d{1,2}) times )?(?:on|from) ",
    re.IGNORECASE,
)
_BEFORE_NAME = re.compile(r"(?i)(?:the |table )?")
# A name must end here: `Roll on Treasure Hoards` and `Roll on Treasure +2` are not plain links.
_AFTER_NAME = re.compile(
    r"(?P<stars>\*{0,3})[\"'”’]?(?: (?:sub-?)?table\b)?(?: (?:below|above)\b)?"
    r"(?: (?P<times>twice|thrice)\b)?"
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


def _roll_on_marked(text: str, is_table: IsTable) -> str:
    """The whole phrase gives way to the roll: `A chest: roll on Gems` gives `A chest: a ruby`."""
    pieces, done = [], 0
    for phrase in _ROLL_ON.finditer(text):
        if phrase.start() >= done and (found := _name_at(text, phrase.end(), is_table)):
            name, stars, after = found
            said = (phrase[1] or phrase[2] or after["times"] or "").lower()
            reference = Reference(name, times=_TIMES.get(said, said))
            # Stars that close an emphasis around the whole phrase stay outside it.
            outside = "" if stars else after["stars"]
            words = text[phrase.start() : after.end()].replace(name + outside, name, 1)
            pieces += [text[done : phrase.start()], marked(words, reference), outside]
            done = after.end()
    return "".join(pieces) + text[done:]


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
