"""Which files are files of tables, and what a user may say about how one is read."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..base.markup import slug

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITED = (".csv", ".tsv", ".tab")
MARKDOWN = (".md", ".markdown")
YAML = (".yaml", ".yml")
FOUNDRY_TEXT = (".json", ".db", *YAML)
TABLE_FILES = (*WORKBOOKS, *DELIMITED, *MARKDOWN, ".txt", ".text", ".json", ".db", ".zip")
NO_DICE = "none"


@dataclass(frozen=True)
class ReadingOptions:
    """Each maps a table's id or title, or "" for every table, to what the user said."""

    dice: dict[str, str] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    first_row: dict[str, str] = field(default_factory=dict)
    only: tuple[str, ...] = ()
    """The ids or titles of the tables that are wanted, if not all are."""

    @property
    def by_table(self) -> dict[str, dict[str, str]]:
        return {name: said for name, said in vars(self).items() if isinstance(said, dict)}

    def for_tables(self, ids: dict[str, str]) -> "ReadingOptions":
        """What was said of all tables, and of those in one file, whose `ids` are by name's slug."""
        ids = ids | {"": ""}
        own: dict[str, Any] = {
            option: {ids[slug(name)]: value for name, value in said.items() if slug(name) in ids}
            for option, said in self.by_table.items()
        }
        return replace(self, **own)


def said_of(option: dict[str, str], *names: str) -> str:
    """An option's value for the table of these names, or else its value for every table."""
    if not option:
        return ""
    by_slug = {slug(name): value for name, value in option.items()}
    return next((by_slug[key] for name in (*names, "") if (key := slug(name)) in by_slug), "")
