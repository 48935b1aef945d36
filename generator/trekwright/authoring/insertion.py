"""Putting tables or a map into a ruleset's text. Every other line stays as it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base.markup import as_words, id_key
from ..base.problems import Mistake, Place, Problems
from ..base.scalar import Scalar
from ..loading.yaml_nodes import Mapping, YamlNode, read_yaml
from ..table_files.meaning.inferred_table import InferredTable
from .yaml_writing import pipe_lines, yaml_text

_LINE_ENDS = "\r\n\x85\u2028\u2029"
_LINE = re.compile(f"[^{_LINE_ENDS}]*(?:\r\n|[{_LINE_ENDS}])|[^{_LINE_ENDS}]+")
_ROW_KEYS = ("rows", "file", "change", "add", "remove")


class SourceLine(NamedTuple):
    text: str
    origin: Place
    """Where the user can find it: in the ruleset, or in the file that is being imported."""


class _KeyLines(NamedTuple):
    """The slice of lines that a key and its value take up."""

    start: int
    stop: int
    value: YamlNode


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


class RulesetText:
    """A ruleset's lines, for one call of `put` or `put_map` to change. `str` gives them all."""

    def __init__(self, text: str, file: str) -> None:
        self._byte_order_mark = "\ufeff" if text.startswith("\ufeff") else ""
        texts = _LINE.findall(text.removeprefix(self._byte_order_mark))
        self.lines = [SourceLine(each, Place(file, number)) for number, each in enumerate(texts, 1)]
        self._newline = match[0] if (match := re.search("\r\n|\r|\n", text)) else "\n"
        self._file = file
        top = read_yaml("".join(re.sub("\r\n?", "\n", each) for each in texts), file, Problems())
        assert isinstance(top, Mapping)
        closing = (at for at, each in enumerate(texts) if re.match(r"\.\.\.\s*$", each))
        self._document_end = next(closing, len(texts))
        self._sections = self._lines_by_key(top, self._document_end)
        self._margin = _indent(texts[top.pairs[0][0].place.line - 1])
        self._edits: list[tuple[int, int, list[SourceLine]]] = []
        """The start and stop of each slice of lines to replace, and what takes its place."""

    def __str__(self) -> str:
        return self._byte_order_mark + "".join(line.text for line in self.lines)

    def table_ids(self) -> list[str]:
        return list(self._section("tables")[0])

    def put(self, tables: list[InferredTable], inputs: list[InferredTable]) -> None:
        """Adds or replaces `tables`, and adds the input that each of `inputs` is across."""
        present, indent = self._section("tables")
        new: list[SourceLine] = []
        for table in tables:
            if entry := present.get(id_key(table.id)):
                self._replace(entry, table, indent)
            else:
                new += [self._new_line(0, "", table), *self._table_lines(table, indent)]
        self._append("tables", new if present else new[1:])
        indent = self._section("inputs")[1] if inputs else 0
        self._append("inputs", [self._input_line(table, indent) for table in inputs])
        self._apply_edits()

    def put_map(self, name: str, keys: list[str], origin: Place) -> None:
        """Adds or replaces a map. `keys` are its lines, with no margin."""
        present, indent = self._section("maps")
        texts = [f"{name}:", *(f"  {line}" for line in keys)]
        lines = [SourceLine(" " * indent + text + self._newline, origin) for text in texts]
        if entry := present.get(id_key(name)):
            self._edits.append((entry.start, entry.stop, lines))
        else:
            self._append("maps", lines)
        self._apply_edits()

    def _apply_edits(self) -> None:
        # From the end, so that line numbers hold.
        for start, stop, added in sorted(self._edits, key=lambda edit: edit[0])[::-1]:
            if start and self.lines[start - 1].text[-1] not in _LINE_ENDS:
                last = self.lines[start - 1]
                self.lines[start - 1] = last._replace(text=last.text + self._newline)
            self.lines[start:stop] = added

    def _lines_by_key(self, mapping: Mapping, stop: int) -> dict[str, _KeyLines]:
        """Each key's lines, without the blank lines and comments that lead to the next."""
        starts = [label.place.line - 1 for label, _ in mapping.pairs]
        entries = {}
        for (label, value), start, end in zip(
            mapping.pairs, starts, [*starts[1:], stop], strict=True
        ):
            own = self.lines[start].text
            if not re.match(rf" *[\"']?{re.escape(label.text)}[\"']? *:", own):
                raise self._braces_mistake(label.place)
            while end > start + 1 and (
                not (last := self.lines[end - 1].text).strip()
                or (last.lstrip().startswith("#") and _indent(last) <= _indent(own))
            ):
                end -= 1
            entries[id_key(label.text)] = _KeyLines(start, end, value)
        return entries

    def _braces_mistake(self, place: Place) -> Mistake:
        return Mistake(
            "nothing can be put between { and }. Write each key here on a line of its own, "
            "without the braces, and import again.",
            place,
        )

    def _keys_inside(self, entry: _KeyLines) -> dict[str, _KeyLines]:
        if not isinstance(entry.value, Mapping):
            return {}
        if entry.value.place.line - 1 == entry.start or not entry.value.pairs:
            raise self._braces_mistake(entry.value.place)
        return self._lines_by_key(entry.value, entry.stop)

    def _section(self, name: str) -> tuple[dict[str, _KeyLines], int]:
        """The keys under a top-level key such as `tables`, and how far they are indented."""
        entries = self._keys_inside(self._sections[name]) if name in self._sections else {}
        indents = (_indent(self.lines[entry.start].text) for entry in entries.values())
        return entries, next(indents, self._margin + 2)

    def _append(self, name: str, lines: list[SourceLine]) -> None:
        if lines and (section := self._sections.get(name)):
            # Before any new section, which may have been given the same line.
            self._edits.insert(0, (section.stop, section.stop, lines))
        elif lines:
            heading = " " * self._margin + f"{name}:{self._newline}"
            head = [SourceLine(text, lines[0].origin) for text in (self._newline, heading)]
            self._edits.append((self._document_end, self._document_end, [*head, *lines]))

    def _new_line(self, indent: int, text: str, table: InferredTable) -> SourceLine:
        return SourceLine(" " * indent + text + self._newline, table.raw.header.place)

    def _input_line(self, table: InferredTable, indent: int) -> SourceLine:
        values = ", ".join(map(yaml_text, table.across_values))
        text = f"{{values: [{values}], previous: {table.id}}}" if table.remembers else f"[{values}]"
        return self._new_line(indent, f"{table.across}: {text}", table)

    def _row_lines(self, table: InferredTable, indent: int) -> Iterator[SourceLine]:
        rows = [table.raw.header, *table.raw.rows]
        for row, text in zip(rows, pipe_lines([row.cells for row in rows]), strict=True):
            yield SourceLine(" " * indent + text + self._newline, row.place)

    def _written_keys(self, table: InferredTable) -> dict[str, str]:
        keys = {
            "title": "" if table.title == as_words(table.id) else table.title,
            "note": table.note,
            "across": table.across,
            "weights": "yes" if table.weights else "",
            "links": "yes" if table.links else "",
            "modifier": table.modifier,
            "repeats": "" if table.repeats else "no",
            "roll": "no" if table.roll is False else "",
        }
        return {key: f"{key}: {yaml_text(text)}" for key, text in keys.items() if text}

    def _table_lines(
        self, table: InferredTable, indent: int, comment: str = ""
    ) -> list[SourceLine]:
        if not (keys := self._written_keys(table)):
            head = self._new_line(indent, f"{table.id}: |{comment}", table)
            return [head, *self._row_lines(table, indent + 2)]
        return [
            self._new_line(indent, f"{table.id}:{comment}", table),
            *(self._new_line(indent + 2, text, table) for text in (*keys.values(), "rows: |")),
            *self._row_lines(table, indent + 4),
        ]

    def _trailing_comment(self, entry: _KeyLines) -> str:
        match = re.search(f" +#[^{_LINE_ENDS}]*", self.lines[entry.start].text)
        return match[0] if match and isinstance(entry.value, Scalar) else ""

    def _replace(self, entry: _KeyLines, table: InferredTable, indent: int) -> None:
        """Only the rows are replaced. A title, a note and the other keys are the user's."""
        if not (keys := self._keys_inside(entry)):
            lines = self._table_lines(table, indent, self._trailing_comment(entry))
            self._edits.append((entry.start, entry.stop, lines))
            return
        indent = _indent(self.lines[next(iter(keys.values())).start].text)
        old = [each for key, each in keys.items() if key in _ROW_KEYS]
        needed = [
            text for key, text in self._written_keys(table).items() if key not in (*keys, "title")
        ]
        texts = [*needed, f"rows: |{self._trailing_comment(old[0]) if old else ''}"]
        # Loading tells a table's own keys from inherited ones by their file, so these new keys
        # must share the file of those that stay.
        own = self.lines[entry.start].origin
        lines = [SourceLine(" " * indent + text + self._newline, own) for text in texts]
        lines += self._row_lines(table, indent + 2)
        start, stop = old[0][:2] if old else (entry.start + 1,) * 2
        self._edits += [(start, stop, lines), *((each.start, each.stop, []) for each in old[1:])]
