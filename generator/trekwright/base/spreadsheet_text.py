"""Text that stays text in a spreadsheet, and the way back."""

import re

TABLE_KEY = "trekwright table"
"""It starts the CSV of a roll table, which is then read exactly as it is written."""

_FORMULA = re.compile(r"'*\s*[-=+@]")
# A number or a time with its sign, or the lone dash of an empty cell.
_SIGNED_FIGURE = re.compile(
    r"-|[-+](?:[0-9]*\.?[0-9]+|[0-9]+:[0-9]{2}|(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]* ?[¼-¾⅐-⅞]) ?%?"
)


def guarded(words: str) -> str:
    """The words, behind an apostrophe if a spreadsheet would run them as a formula."""
    runs = _FORMULA.match(words) and not _SIGNED_FIGURE.fullmatch(words.strip())
    return f"'{words}" if runs else words


def unguarded(cell: str) -> str:
    return cell[1:] if guarded(cell[1:]) == cell else cell
