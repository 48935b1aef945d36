"""YAML as text with line numbers. Whatever would make YAML eat text is a problem."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import yaml

from ..base import limits
from ..base.markup import id_key
from ..base.problems import AlreadyReported, Mistake, OverLimit, Place, Problems, quoted
from ..base.scalar import Scalar
from ..base.yaml_loader import LOADER
from .split_numbers import check_list


@dataclass
class Sequence:
    place: Place
    items: list["YamlNode"] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    """Each text in it, after the comma and any space that was typed before it."""


@dataclass
class Mapping:
    place: Place
    pairs: list[tuple[Scalar, "YamlNode"]] = field(default_factory=list)


class UnsavedText(NamedTuple):
    """YAML that is in no file yet, with the place that each of its lines came from."""

    text: str
    places: tuple[Place, ...]


YamlNode = Scalar | Sequence | Mapping
_Pairs = list[tuple[YamlNode, YamlNode]]

_QUOTE_IT = "Put the text in double quotes."
_ADVICE = {
    "mapping values": "If a text here has a colon in it, put the text in double quotes. "
    "Otherwise check the indentation of this line and the one above.",
    "cannot start any token": "Indent with spaces and never tabs, and put double quotes around "
    "text that starts with @, % or `.",
    "tab character": "Indent with spaces and never tabs.",
    "escape": "Inside double quotes a backslash is special. Use single quotes instead.",
    "quoted scalar": "A quote is opened and never closed.",
    "block scalar": "Start a table with a lone | after its name, and put its rows on the lines "
    "below, indented. Put double quotes around text that starts with > or |.",
    "an alias": f"Text cannot start with a bare *. {_QUOTE_IT}",
    "an anchor": f"Text cannot start with a bare &. {_QUOTE_IT}",
    "a tag": f"Text cannot start with a bare !. {_QUOTE_IT}",
    "nesting": f"It passes the limit of {limits.NESTING} levels of nesting.",
    "flow": "A { or [ is not closed, or a text inside it has brackets or braces and needs "
    "double quotes around it.",
    "simple key": "Each line needs a key and a colon, with a space after the colon.",
    "block": "Check that this line is indented like its neighbours, and that text which starts "
    "with a quote, [ or { is in double quotes as a whole.",
}
_PASTE_ADVICE = {
    "```": "Remove the ``` lines, which only mark code in Markdown.",
    r"[ -]*(?:\w+:)?\xa0": "This line has a non-breaking space. Type its spaces again.",
}


def read_yaml(text: str, file: str, problems: Problems, places: tuple[Place, ...] = ()) -> YamlNode:
    """The document's top node. `places` says where each line is from, if not from `file`."""
    return _YamlReader(text, file, problems, places).read()


class _YamlReader:
    """Builds nodes from events without recursion, so that depth is only a matter of the limit."""

    def __init__(self, text: str, file: str, problems: Problems, places: tuple[Place, ...]) -> None:
        self._text = text
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._file = file
        self._problems = problems
        self._places = places
        self._last_scalar: yaml.ScalarEvent | None = None

    def read(self) -> YamlNode:
        try:
            return self._top_node()
        except yaml.MarkedYAMLError as error:
            raise self._syntax_mistake(error) from error
        except yaml.reader.ReaderError as error:
            raise Mistake(
                "there is an invisible control character here. Delete it, and save the file as "
                "UTF-8.",
                self._place(self._text.encode().count(b"\n", 0, error.position)),
            ) from error

    def _place(self, index: int) -> Place:
        """The place of a line, which PyYAML counts from 0."""
        if self._places:
            return self._places[min(index, len(self._places) - 1)]
        return Place(self._file, index + 1)

    def _syntax_mistake(self, error: yaml.MarkedYAMLError) -> Mistake | AlreadyReported:
        # PyYAML has no codes for its errors, so only its words tell the cause.
        fault = f"{error.context or ''} {error.problem}"
        cause = next((cause for cause in _ADVICE if cause in fault), "block")
        # These are noticed late, so the line that began them is the one to mend.
        noticed_late = cause in ("quoted scalar", "flow", "simple key")
        mark = (noticed_late and error.context_mark) or error.problem_mark
        index = mark.line if mark else 0
        if self._problems.any_at(self._place(index)):
            return AlreadyReported()
        found = self._paste_advice(index) or self._colon_advice(index)
        index, advice = found or (index, _ADVICE[cause])
        return Mistake(f"this is not valid YAML. {advice}", self._place(index))

    def _line(self, index: int) -> str:
        """A line's text. YAML puts the very end of a file on a line after its last."""
        return self._lines[index] if index < len(self._lines) else ""

    def _paste_advice(self, failed: int) -> tuple[int, str] | None:
        """The line that failed, or the one above, if it has debris from a web page; and advice."""
        for index, line in list(enumerate(self._lines[: failed + 1]))[:-3:-1]:
            for pattern, advice in _PASTE_ADVICE.items():
                if re.match(pattern, line):
                    return index, advice
        return None

    def _colon_advice(self, failed: int) -> tuple[int, str] | None:
        """The line of a key such as `hours:6`, and advice.

        YAML takes it for a text that runs on, and fails only at the next key.
        """
        last = self._last_scalar
        starts = [failed]
        if last and not last.style and last.start_mark:
            starts.insert(0, last.start_mark.line)
        for index in starts:
            if key := re.match(r"[ -]*([^\W\d]\w*:(?!//)\S+)", self._line(index)):
                return index, f"{quoted(key[1])} needs a space after its colon."
        return None

    def _top_node(self) -> YamlNode:
        top = Sequence(self._place(0))
        # Each collection that is not yet closed, and whether it is written in brackets.
        opened: list[tuple[Sequence, bool]] = [(top, False)]
        for event in yaml.parse(self._text, Loader=LOADER):
            place = self._place(event.start_mark.line if event.start_mark else 0)
            if isinstance(event, yaml.NodeEvent):
                self._refuse_anchors_and_tags(event, place)
            if isinstance(event, yaml.ScalarEvent):
                opened[-1][0].items.append(self._scalar(event, place))
                self._last_scalar = event
                if opened[-1][1]:
                    opened[-1][0].typed.append(self._comma_before(event) + event.value)
            elif isinstance(event, yaml.AliasEvent):
                opened[-1][0].items.append(Scalar(f"*{event.anchor}", place))
            elif isinstance(event, yaml.CollectionStartEvent):
                self._refuse_placeholder(event, place)
                opened.append((Sequence(place), bool(event.flow_style)))
                if len(opened) > limits.NESTING + 1:
                    message = f"this passes the limit of {limits.NESTING} levels of nesting."
                    raise OverLimit(message, place)
            elif isinstance(event, yaml.CollectionEndEvent):
                closed, braces = opened.pop()
                is_list = isinstance(event, yaml.SequenceEndEvent)
                if is_list and braces:
                    check_list("".join(closed.typed).lstrip(", \n"), closed.place, self._problems)
                opened[-1][0].items.append(closed if is_list else self._mapping(closed, braces))
        documents = [item for item in top.items if not isinstance(item, Scalar) or item.text]
        if len(documents) > 1:
            message = "a --- line starts a second ruleset here. Remove that line."
            raise Mistake(message, documents[1].place)
        return documents[0] if documents else Mapping(top.place)

    def _comma_before(self, event: yaml.ScalarEvent) -> str:
        """What parts an item in brackets from the one before, with any quote that opens it."""
        start = event.start_mark
        if event.style or not start:
            return ",'"
        before = self._line(start.line)[max(0, start.column - 2) : start.column]
        return "," if before.endswith(",") else ", " if before == ", " else ",\n"

    def _refuse_anchors_and_tags(self, event: yaml.NodeEvent, place: Place) -> None:
        if isinstance(event, yaml.AliasEvent):
            eaten = f"{quoted(f'*{event.anchor}')} as an alias"
        elif event.anchor:
            eaten = f"{quoted(f'&{event.anchor}')} as an anchor"
        elif tag := getattr(event, "tag", None):
            eaten = f"{quoted(tag.replace('tag:yaml.org,2002:', '!!'))} as a tag"
        else:
            return
        self._problems.add(place, f"YAML reads {eaten}, and would drop it. {_QUOTE_IT}")

    def _refuse_placeholder(self, event: yaml.CollectionStartEvent, place: Place) -> None:
        start = event.start_mark
        if start and self._line(start.line).startswith("{{", start.column):
            raise Mistake(f"YAML reads {{{{ at the start of a text as brackets. {_QUOTE_IT}", place)

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Scalar:
        end = event.end_mark
        if not event.style and end:
            comment = re.compile(r"[ \t]+(#+[^\s#].*)").match(self._line(end.line), end.column)
            if comment:
                self._problems.add(
                    self._place(end.line),
                    f"YAML reads {quoted(comment[1])} as a comment, and would drop it. "
                    f"{_QUOTE_IT} For a real comment, put a space after the #.",
                )
        style = event.style or ""
        if style not in ("|", ">") or not (event.start_mark and end):
            return Scalar(event.value, place, style)
        first = event.start_mark.line + 1
        line_places = self._places[first : end.line + 1] if style == "|" else ()
        return Scalar(event.value, self._place(first), style, line_places)

    def _mapping(self, flat: Sequence, braces: bool) -> Mapping:
        """The mapping whose keys and values take turns in `flat`."""
        mapping = Mapping(flat.place)
        pairs = list(zip(flat.items[::2], flat.items[1::2], strict=True))
        seen: dict[str, Scalar] = {}
        for key, value in self._pairs_as_meant(pairs) if braces else pairs:
            if not isinstance(key, Scalar):
                raise Mistake(f"YAML reads {{ and [ as brackets. {_QUOTE_IT}", key.place)
            if (first := seen.setdefault(id_key(key.text), key)) is not key:
                self._problems.add(
                    key.place,
                    f"{quoted(key.text)} is repeated: it is already on line {first.place.line}. "
                    "Rename or remove one of them.",
                )
            else:
                mapping.pairs.append((key, value))
        return mapping

    def _pairs_as_meant(self, pairs: _Pairs) -> _Pairs:
        """The pairs between braces, with text that a comma cut short put together again.

        YAML reads `{value: max(a, b)}` as the keys `value` and `b)`. That is reported here, and
        then read as it was meant, so that it causes no further problems.
        """
        whole: _Pairs = []
        for key, value in pairs:
            if not (isinstance(key, Scalar) and value == Scalar("", value.place)):
                whole.append((key, value))
                continue
            last = whole[-1][1] if whole else None
            name, colon, rest = key.text.partition(":")
            if isinstance(last, Scalar) and last.text.count("(") > last.text.count(")"):
                whole[-1] = whole[-1][0], replace(last, text=f"{last.text}, {key.text}")
                self._problems.add(
                    last.place, "inside {}, a formula with commas needs double quotes around it."
                )
            elif colon:
                whole.append((replace(key, text=name), replace(key, text=rest)))
                self._problems.add(key.place, f"{quoted(key.text)} needs a space after its colon.")
            else:
                self._problems.add(
                    key.place,
                    f"{quoted(key.text)} has no value. Inside {{}}, text with commas needs double "
                    "quotes around it, and a list needs [ ].",
                )
        return whole
