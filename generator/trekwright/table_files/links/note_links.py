"""Ordinary links to a note that is nothing but one roll table: `[Planet](Planets.md)`."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath
from urllib.parse import unquote

from ...base.markup import slug
from ..cells.markdown_lines import visible_lines
from ..meaning.inferred_table import InferredTable
from ..sets.table_set import SourceFile
from .blocks import Blocks
from .made_tables import MOST_TIMES
from .marks import Reference, marked, split_at_marks
from .names import Names, Target

_LINK = re.compile(
    r"\[\[(?P<wiki>[^\[\]|#^\\]{1,300})(?:\\?\|(?P<alias>[^\[\]]{1,300}))?\]\]"
    r"|\[(?P<words>[^\[\]]{1,300})\]\(<?(?P<url>[^()#:]{1,300}\.md)>?\)"
)
_MOST_TEXT = 3
"""So many lines may introduce a note's table. With more, the note is about something else."""


class NoteLinks:
    """A cell has only a link's words, so where it leads is looked up in the cell's line."""

    def __init__(self, blocks: Blocks, names: Names) -> None:
        self._blocks, self._names = blocks, names
        self._lines: dict[PurePosixPath, list[str]] = {}
        self._tables: dict[PurePosixPath, InferredTable | None] = {}

    def with_links_marked(self, cell: str, file: SourceFile, line: int) -> str:
        """A link's words stay before its roll, unless the cell has only the titles of tables."""
        links = [(words, table) for words, table in self._links_in(file, line) if words in cell]
        if not links:
            return cell
        titles = " ".join(table.title for _, table in links)
        only_titles = slug(cell) == slug(titles)
        for words, table in links:
            self._names.add_address(address := f"note {table.id}", Target(table.id))
            cell = _first_marked(
                cell, words, Reference(address=address, keeps_words=not only_titles)
            )
        return cell

    def _links_in(self, file: SourceFile, line: int) -> Iterator[tuple[str, InferredTable]]:
        for written in self._lines_of(file)[line - 1 : line]:
            for link in islice(_LINK.finditer(written), MOST_TIMES):
                name = (link["wiki"] or unquote(link["url"])).strip().removesuffix(".md")
                words = (link["alias"] or link["words"] or link["wiki"]).strip()
                note = self._blocks.note(name, file)
                if words and note and note is not file and (table := self._only_table(note)):
                    yield words, table

    def _lines_of(self, file: SourceFile) -> list[str]:
        if file.path not in self._lines:
            self._lines[file.path] = visible_lines(file.text) if "[" in file.text else []
        return self._lines[file.path]

    def _only_table(self, note: SourceFile) -> InferredTable | None:
        if note.path not in self._tables:
            self._tables[note.path] = None
            if len(note.every) == len(note.tables) == 1 and (table := note.tables[0]).is_rolled:
                own, numbered = table.lines, enumerate(visible_lines(note.text), 1)
                text = [x for at, x in numbered if at not in own and x[:1] not in ("", "#", "^")]
                self._tables[note.path] = table if len(text) <= _MOST_TEXT else None
        return self._tables[note.path]


def _first_marked(cell: str, words: str, link: Reference) -> str:
    """The cell with a mark where the words first stand outside another link."""
    pieces, is_done = [], False
    for text, other in split_at_marks(cell):
        if other:
            text = marked(text, other)
        elif not is_done and (found := re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text)):
            text, is_done = text[: found.start()] + marked(words, link) + text[found.end() :], True
        pieces.append(text)
    return "".join(pieces)
