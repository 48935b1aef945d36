"""The names by which Roll20 and Obsidian call tables."""

import re
import unicodedata

from ...document.document import Document

# Well inside the limit of a file's name.
_LONGEST_NAME = 100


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
