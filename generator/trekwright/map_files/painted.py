"""A map typed as lines of words or letters, one line for each row."""

from collections.abc import Iterable

from ..base.problems import Mistake, Place
from ..values.hexes import Address, Layout
from .drawn import DrawnHex, DrawnMap


def looks_painted(text: str) -> bool:
    """Whether this is a block of rows of one length, made of a few short words."""
    rows = [line.split() for line in text.split("\n") if line.strip()]
    words = {word for row in rows for word in row}
    is_block = len(rows) > 2 and len(rows[0]) > 2 and len(set(map(len, rows))) == 1
    is_plain = all(len(word) == 1 or word.replace("-", "").isalpha() for word in words)
    has_few = 3 * len(words) <= sum(map(len, rows)) and len(words) <= 26
    return (
        is_block and is_plain and has_few and not any(map(str.isdigit, words)) and "|" not in words
    )


def read_painted(lines: Iterable[tuple[str, Place]], layout: Layout) -> DrawnMap:
    drawn = DrawnMap(layout)
    rows = [(line.split(), place) for line, place in lines if line.strip()]
    if len(rows) > 1 and all(len(words) == 1 and _is_letters(words[0]) for words, _ in rows):
        raise Mistake("these letters need spaces between them, one for each hex.", rows[0][1])
    for row, (words, place) in enumerate(rows, 1):
        if len(words) != len(rows[0][0]):
            message = (
                f"this row has {len(words)} hexes, and the first has {len(rows[0][0])}. "
                "Write . where there is no hex, and give each hex one word."
            )
            drawn.warnings.append((place, message))
        for column, word in enumerate(words, 1):
            if word != ".":
                drawn.add_hex(Address(column, row), DrawnHex(word, place))
    return drawn


def _is_letters(word: str) -> bool:
    """`FFGG` is a row of hexes that were run together, and `Forest` is one hex."""
    return len(word) > 2 and (word.isupper() or not any(map(str.isalpha, word)))
