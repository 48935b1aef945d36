"""Ordinary links to a note that is nothing but one roll table: `[Planet](Planets.md)`."""

import re
from itertools import islice
from pathlib import PurePosixPath
from urllib.parse import unquote

from ..cells.markdown_lines import visible_lines
from ..meaning.inferred_table import InferredTable
from ..sets.table_set import SourceFile
from .blocks import Blocks
from .made_tables import MOST_TIMES
from .marks import Reference, marked, split_at_marks
from .names import Names, Target, loose_key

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
        lines = self._lines_of(file)
        if not 0 < line <= len(lines):
            return cell
        for link in islice(_LINK.finditer(lines[line - 1]), MOST_TIMES):
            name = (link["wiki"] or unquote(link["url"])).strip().removesuffix(".md")
            note = self._blocks.note(name, file)
            if note and note is not file and (table := self._only_table(note)):
                words = (link["alias"] or link["words"] or link["wiki"]).strip()
                cell = self._marked(cell, words, table) if words else cell
        return cell

    def _marked(self, cell: str, words: str, table: InferredTable) -> str:
        """The words stay before the roll, unless the cell says no more than the table's title."""
        self._names.add_address(address := f"note {table.id}", Target(table.id))
        only_title = loose_key(re.sub(r"^\W+|\W+$", "", cell)) == loose_key(table.title)
        link = marked(words, Reference(address=address, keeps_words=not only_title))
        pieces, is_done = [], False
        for text, reference in split_at_marks(cell):
            if reference:
                text = marked(text, reference)
            elif not is_done and (found := re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text)):
                text, is_done = text[: found.start()] + link + text[found.end() :], True
            pieces.append(text)
        return link if only_title and is_done else "".join(pieces)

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
