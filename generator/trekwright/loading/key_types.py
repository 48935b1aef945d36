"""The types that a key's value may have, and reading YAML nodes by them.

pydantic could do this, but importing it would take longer than the rest of a look-up.
"""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Protocol

from ..base.markup import id_key
from ..base.problems import AlreadyReported, Mistake, Place, Problems, nearest, quoted, suggestion
from ..base.scalar import Scalar
from .yaml_nodes import Mapping, Sequence, YamlNode

FLAG_WORDS = {"yes": True, "no": False, "true": True, "false": False}


class KeyType(Protocol):
    def read(self, node: YamlNode, name: str, problems: Problems) -> Any: ...


@dataclass(kw_only=True)
class Spec:
    """A YAML mapping whose keys have been checked. A field is a key, less any trailing `_`."""

    place: Place
    has_errors: bool = False
    """One of its keys was wrong, so what it would compute cannot be trusted."""
    written: frozenset[str] = frozenset()
    """The fields whose keys are in the file."""

    def lacking(self, message: str) -> Exception:
        """A missing key, unless that only follows from a wrong one."""
        return AlreadyReported() if self.has_errors else Mistake(message)


def key(key_type: KeyType, description: str, default: object = None) -> Any:
    metadata = {"key_type": key_type, "description": description}
    if isinstance(key_type, Entries):
        return field(default_factory=list, metadata=metadata)
    return field(default=default, metadata=metadata)


def _is_blank(node: YamlNode) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


class OneText:
    def read(self, node: YamlNode, name: str, problems: Problems) -> Scalar:
        if not isinstance(node, Scalar):
            raise Mistake(
                f"{name} takes one piece of text. If it has a colon in it, or starts with "
                "[, { or -, put it in double quotes.",
                node.place,
            )
        return node


@dataclass
class OneName(OneText):
    """The name of one thing. `advice` is for someone who lists several."""

    advice: str = "Keep one of them."

    def read(self, node: YamlNode, name: str, problems: Problems) -> Scalar:
        if isinstance(node, Sequence):
            advice = self.advice if len(node.items) > 1 else "Write it without [ ] or a dash."
            raise Mistake(f"{name} takes one name, and this is a list. {advice}", node.place)
        return super().read(node, name, problems)


class OneId(OneName):
    """An id has no comma, so `a, b` is a list too."""

    def read(self, node: YamlNode, name: str, problems: Problems) -> Scalar:
        if isinstance(node, Scalar) and "," in node.text:
            node = Sequence(node.place, [Scalar(id_, node.place) for id_ in node.text.split(",")])
        return super().read(node, name, problems)


class Flag:
    def read(self, node: YamlNode, name: str, problems: Problems) -> bool:
        word = id_key(node.text) if isinstance(node, Scalar) else ""
        if word not in FLAG_WORDS:
            raise Mistake(f"{name} takes yes or no.", node.place)
        return FLAG_WORDS[word]


@dataclass
class ListOf:
    """A list. One item may stand alone."""

    item: KeyType

    def read(self, node: YamlNode, name: str, problems: Problems) -> list[Any]:
        nodes = node.items if isinstance(node, Sequence) else [] if _is_blank(node) else [node]
        items = []
        for each in nodes:
            with problems.at(each.place):
                items.append(self.item.read(each, f"each item of {name}", problems))
        return items


class TextOrList:
    def read(self, node: YamlNode, name: str, problems: Problems) -> Scalar | list[Scalar]:
        key_type = TEXTS if isinstance(node, Sequence) else TEXT
        return key_type.read(node, name, problems)


class FlagOrTexts:
    def read(self, node: YamlNode, name: str, problems: Problems) -> bool | list[Scalar]:
        is_flag = isinstance(node, Scalar) and id_key(node.text) in ("", *FLAG_WORDS)
        return FLAG.read(node, name, problems) if is_flag else TEXTS.read(node, name, problems)


@dataclass
class Entries:
    """A mapping whose keys the user chooses."""

    value: KeyType

    def read(self, node: YamlNode, name: str, problems: Problems) -> list[tuple[Scalar, Any]]:
        if _is_blank(node):
            return []
        if not isinstance(node, Mapping):
            raise Mistake(
                f"{name} takes entries of the form `name: value`, with a space after the colon "
                "and no dash in front.",
                node.place,
            )
        entries = []
        for label, value in node.pairs:
            with problems.at(label.place):
                entries.append((label, self.value.read(value, label.text, problems)))
        return entries


@dataclass
class Record:
    """A mapping with the keys of `spec`. It may be written short, as just the key `short`."""

    spec: type[Spec]
    short: str = ""

    @cached_property
    def keys(self) -> dict[str, Any]:
        return {f.name.rstrip("_"): f for f in fields(self.spec) if f.metadata}

    def read(self, node: YamlNode, name: str, problems: Problems) -> Spec:
        before = problems.count
        spec = self.spec(place=node.place)
        if not isinstance(node, Mapping):
            if not self.short:
                example = next(known for known in self.keys if known != "title")
                raise Mistake(f"{name} takes keys with values, such as `{example}:`.", node.place)
            node = Mapping(node.place, pairs=[(Scalar(self.short, node.place), node)])
        written = {id_key(label.text) for label, _ in node.pairs}
        for label, value in node.pairs:
            meant: str | None = id_key(label.text)
            if meant not in self.keys:
                advice = suggestion(label.text, self.keys)
                problems.add(label.place, f"{quoted(label.text)} is not a key of {name}. {advice}")
                # Read as the key that was meant, or all that needs it would be reported too.
                meant = nearest(label.text, self.keys)
                if not meant or meant in written:
                    continue
            with problems.at(label.place):
                known = self.keys[meant]
                spec.written |= {known.name}
                setattr(
                    spec, known.name, known.metadata["key_type"].read(value, label.text, problems)
                )
        spec.has_errors = problems.count > before
        return spec


TEXT = OneText()
NAME = OneName()
ID = OneId()
TEXTS = ListOf(TEXT)
TEXT_OR_LIST = TextOrList()
FLAG = Flag()
FLAG_OR_TEXTS = FlagOrTexts()
