"""What Roll20 and Obsidian share: a table is called by name, and a result is one piece of text."""

import re
import unicodedata
from collections.abc import Callable

from ...document.document import Document, RollResult
from ...document.rulings import Rulings

BLANK = "\N{EM DASH}"
# Well inside the limit of a file's name.
_LONGEST_NAME = 100

TextConverter = Callable[[str], str]
"""Turns a line of users' text into the target's own."""


def safe_name(name: str) -> str:
    """Small ASCII letters, digits and single hyphens. Other alphabets become their codes."""
    letters = "".join(
        char if char.isascii() else f"u{ord(char):x}" if char.isalnum() else "-"
        for char in unicodedata.normalize("NFKD", name.casefold())
        if not unicodedata.combining(char)
    )
    return "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_NAME].rstrip("-") or "table"


def table_names(document: Document) -> dict[str, str]:
    """A distinct name for each Roll's id. It starts with the ruleset's, as a game may hold many."""
    wanted = {roll.id: safe_name(f"{document.name}-{roll.id}") for roll in document.rolls}
    taken = set(wanted.values())
    copies: dict[str, int] = {}
    names = {}
    for roll_id, first_choice in wanted.items():
        name = first_choice
        while first_choice in copies and name in taken:
            copies[first_choice] += 1
            name = f"{first_choice}-{copies[first_choice]}"
        copies.setdefault(first_choice, 1)
        taken.add(name)
        names[roll_id] = name
    return names


def result_lines(result: RollResult, words: dict[str, str], text: TextConverter) -> list[str]:
    """A result's name, its other cells and its rulings."""
    lines = [
        text(result.name),
        *(
            f"{text(header)}: {text(cell)}" if header else text(cell)
            for header, cell in result.details
        ),
        *ruling_lines(result.rulings, words, text),
    ]
    return [line for line in lines if line]


def ruling_lines(rulings: Rulings, words: dict[str, str], text: TextConverter) -> list[str]:
    return [f"{text(words['ruling'])}: {text(ruling.text)}" for ruling in rulings]
