"""YAML as text with line numbers. Whatever would make YAML eat text is a problem."""

import re
from dataclasses import dataclass, field, replace

import yaml

from ..base import limits
from ..base.markup import id_key
from ..base.problems import AlreadyReported, Mistake, OverLimit, Place, Problems, quoted
from ..base.scalar import Scalar


@dataclass
class Sequence:
    place: Place
    items: list["YamlNode"] = field(default_factory=list)


@dataclass
class Mapping:
    place: Place
    pairs: list[tuple[Scalar, "YamlNode"]] = field(default_factory=list)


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
_PASTED = {
    "```": "Remove the ``` lines, which only mark code in Markdown.",
    r"[ -]*(?:\w+:)?\xa0": "This line has a non-breaking space. Type its spaces again.",
}


def read_yaml(text: str, file: str, problems: Problems) -> YamlNode:
    try:
        return _Builder(text, file, problems).build()
    except yaml.MarkedYAMLError as error:
        fault = f"{error.context or ''} {error.problem}"
        cause = next((cause for cause in _ADVICE if cause in fault), "block")
        # These are noticed late, so the line that began them is the one to mend.
        began = cause in ("quoted scalar", "flow", "simple key")
        mark = (began and error.context_mark) or error.problem_mark
        place = Place(file, mark.line + 1 if mark else 1)
        if problems.any_at(place):
            raise AlreadyReported from error
        place, advice = _pasted(text, place) or (place, _ADVICE[cause])
        raise Mistake(f"this is not valid YAML. {advice}", place) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise Mistake(
            "there is an invisible control character here. Delete it, and save the file as UTF-8.",
            Place(file, line),
        ) from error


def _pasted(text: str, place: Place) -> tuple[Place, str] | None:
    """What comes along with text from a web page, on the line that failed or the one above."""
    lines = text.split("\n")[: place.line]
    for number, line in list(enumerate(lines, 1))[:-3:-1]:
        for pattern, advice in _PASTED.items():
            if re.match(pattern, line):
                return Place(place.file, number), advice
    return None


class _Builder:
    """Builds nodes from events without recursion, so that depth is only a matter of the limit."""

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self._text = text
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._file = file
        self._problems = problems

    def build(self) -> YamlNode:
        top = Sequence(Place(self._file, 1))
        opened: list[tuple[Sequence, bool]] = [(top, False)]
        for event in yaml.parse(self._text, Loader=yaml.CBaseLoader):
            place = Place(self._file, event.start_mark.line + 1 if event.start_mark else 1)
            if isinstance(event, yaml.NodeEvent):
                self._refuse_marks(event, place)
            if isinstance(event, yaml.ScalarEvent):
                opened[-1][0].items.append(self._scalar(event, place))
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
                opened[-1][0].items.append(closed if is_list else self._paired(closed, braces))
        documents = [item for item in top.items if not isinstance(item, Scalar) or item.text]
        if len(documents) > 1:
            message = "a --- line starts a second ruleset here. Remove that line."
            raise Mistake(message, documents[1].place)
        return documents[0] if documents else Mapping(top.place)

    def _refuse_marks(self, event: yaml.NodeEvent, place: Place) -> None:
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
        if start and self._lines[start.line].startswith("{{", start.column):
            raise Mistake(f"YAML reads {{{{ at the start of a text as brackets. {_QUOTE_IT}", place)

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Scalar:
        end = event.end_mark
        if not event.style and end and end.line < len(self._lines):
            comment = re.compile(r"[ \t]+(#+[^\s#].*)").match(self._lines[end.line], end.column)
            if comment:
                self._problems.add(
                    Place(self._file, end.line + 1),
                    f"YAML reads {quoted(comment[1])} as a comment, and would drop it. "
                    f"{_QUOTE_IT} For a real comment, put a space after the #.",
                )
        style = event.style or ""
        return Scalar(event.value, place.below(1) if style in ("|", ">") else place, style)

    def _paired(self, flat: Sequence, braces: bool) -> Mapping:
        mapping = Mapping(flat.place)
        pairs = list(zip(flat.items[::2], flat.items[1::2], strict=True))
        seen: dict[str, Scalar] = {}
        for key, value in self._uncut(pairs) if braces else pairs:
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

    def _uncut(self, pairs: _Pairs) -> _Pairs:
        """Report text that a comma cut short, and read it as meant so that it is reported once."""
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
