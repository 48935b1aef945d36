"""The links of Obsidian's Dice Roller plugin, and the blocks of a note that they lead to."""

import re
from urllib.parse import unquote

from ...base.markup import literal
from .marks import Reference, marked

_ROLLER = re.compile(
    r"(?P<tick>`)?\bdice(?:-mod|[-+])?: ?(?P<times>[\dd+ ]{0,12})"
    r"(?:\[\[(?P<wiki>[^\[\]`]{1,300})\]\]|\[[^\[\]`]{0,300}\]\((?P<url>[^()`]{1,300})\))"
    r"(?(tick)(?P<options>[^`]{0,200})`)",
    re.IGNORECASE,
)
_HOW_TO_SHOW = re.compile(r"nodice|(?:no)?(?:render|form|round|paren)|avg|none|floor|ceil|signed")
_BLOCK_ID = re.compile(r"(?:^|[\s|])\^([\w-]+)$")


def with_rollers_marked(line: str) -> str:
    """A line of a note, with a mark for each link such as `dice: 2[[Note#^block]]|Column`."""
    return _ROLLER.sub(_mark, line) if "[" in line else line


def _mark(roller: re.Match[str]) -> str:
    target = re.split(r"\\?\|", roller["wiki"])[0] if roller["wiki"] else unquote(roller["url"])
    note, _, block = map(str.strip, target.partition("^"))
    note = re.sub(r"(?i)\.md(?=#|$)", "", note).rstrip("#")
    options = [each.strip() for each in re.split(r"\\?\|", roller["options"] or "")[1:]]
    column = next((each for each in options if not _HOW_TO_SHOW.fullmatch(each)), "")
    # `2d[[Note]]` is an older way to write `2[[Note]]`.
    times = roller["times"].strip().lower().removesuffix("d")
    words = f"{block} ({note})" if block and note else block or note
    reference = Reference(note, block=block.casefold(), column=column if block else "", times=times)
    return marked(literal(words).replace("|", " "), reference)


def blocks_in(lines: list[str]) -> dict[str, range]:
    """The numbers of the lines of each block that ends in an id such as `^weather`."""
    blocks: dict[str, range] = {}
    start = stop = 1
    for number, line in enumerate(lines, 1):
        found = _BLOCK_ID.search(line)
        if line.startswith("#"):
            start = stop = number + 1
        elif line and not (found and found[0] == line):
            start, stop = start if stop == number else number, number + 1
        if found:
            blocks.setdefault(found[1].casefold(), range(start, stop))
            start = stop = number + 1
    return blocks


def without_block_id(line: str) -> str:
    return line[: found.start(1) - 1].rstrip() if (found := _BLOCK_ID.search(line)) else line
