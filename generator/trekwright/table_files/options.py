"""Which files are files of tables, and what a user may say about how one is read."""

from dataclasses import dataclass, field

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITED = (".csv", ".tsv", ".tab")
MARKDOWN = (".md", ".markdown")
TABLE_FILES = (*WORKBOOKS, *DELIMITED, *MARKDOWN, ".txt", ".text", ".json")
NO_DICE = "none"


@dataclass(frozen=True)
class ReadingOptions:
    """Each maps a table's id or title, or "" for every table, to what the user said."""

    dice: dict[str, str] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    first_row: dict[str, str] = field(default_factory=dict)
