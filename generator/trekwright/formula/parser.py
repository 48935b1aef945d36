"""Text to syntax, by precedence climbing."""

import re
import unicodedata
from collections.abc import Container
from fractions import Fraction
from typing import NamedTuple

from ..base import limits
from ..base.markup import id_key
from ..base.problems import Mistake, OverLimit, quoted
from ..values.choices import column_id
from ..values.kinds import NA, NO, VULGAR, YES, Text, read_number, read_value
from .syntax import Call, Chain, Comparison, Index, Literal, Member, Name, Node, Prefix, Replace

RESERVED = frozenset({"and", "or", "not", "is", "yes", "no", "na", "any", "otherwise"})

_TOKEN = re.compile(
    rf"""\s*(?:
      (?<=[\w)\]])\.(?P<member>\w+)
    | (?P<number>(?:(?:[0-9]+\ ?)?[{VULGAR}]|[0-9]+\ [0-9]+/0*[1-9][0-9]*(?![0-9.])
                 |[0-9]+(?:\.[0-9]+)?|\.[0-9]+)%?)
    | (?P<name>[^\W\d]\w*)
    | (?P<text>'(?:[^']|'')*'|"(?:[^"]|"")*"|‘[^’]*’|“[^”]*”)
    | (?P<symbol><>|<=|>=|==|!=|\S)
    )""",
    re.VERBOSE,
)
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "<>"}
_SPELLINGS |= {"!=": "<>", "==": "="}
_CONSTANTS = {"yes": YES, "no": NO, "na": NA}
_NOT, _COMPARE, _NEGATE = 3, 4, 7
_LEVELS = {"or": 1, "and": 2, "+": 5, "-": 5, "*": 6, "/": 6, "^": 8}
_LEVELS |= dict.fromkeys(("=", "<>", "<", "<=", ">", ">=", "is"), _COMPARE)
_ADVICE = {
    "'": "A quote is opened and never closed.",
    '"': "A quote is opened and never closed.",
    "&": "Write `and`.",
    "|": "Write `or`.",
    ";": "Put commas between a function's values.",
    ",": "Write numbers without commas: 1000, or 0.75.",
    "%": "A % belongs straight after a number.",
    ":": "Write a time in hours: 2:40 is 2 + 40/60.",
    "x": "To multiply, write * or ×.",
    "and": "It goes between its tests, as in a and b.",
    "or": "It goes between its tests, as in a or b.",
    ")": "It closes a bracket that was never opened.",
}


def level(operator: str) -> int:
    """How tightly an operator binds."""
    return _LEVELS[operator]


class _Token(NamedTuple):
    kind: str
    key: str
    written: str
    after_space: bool = False


_END = _Token("end", "", "")


def parse(formula: str, ids: Container[str] = ()) -> Node:
    """The syntax of a formula. `ids` are the ruleset's own, which hide functions."""
    text = unicodedata.normalize("NFC", formula).strip().removeprefix("=").strip()
    # A lone value may be written as in a cell, unless it also reads as ids (x2, n/a, n.a).
    if not all(name in ids for name in id_key(text).removesuffix(".a").split("/")):
        whole = read_value(text)
        if isinstance(whole, Fraction) or whole is NA:
            return Literal(whole, text)
    return _Parser(text, ids).formula()


def _tokens(text: str) -> list[_Token]:
    tokens, terms = [], 0
    for found in _TOKEN.finditer(text):
        kind = found.lastgroup or ""
        written = found[kind]
        key = _SPELLINGS.get(written, written.casefold())
        if kind == "name" and (key in _LEVELS or key == "not"):
            kind = "symbol"
        if kind != "symbol" and (terms := terms + 1) > limits.FORMULA_TERMS:
            raise OverLimit(
                f"the formula passes the limit of {limits.FORMULA_TERMS:,} terms. "
                "Split it into several rules."
            )
        tokens.append(_Token(kind, key, written, found[0][0].isspace()))
    return tokens


class _Parser:
    def __init__(self, text: str, ids: Container[str]) -> None:
        self._ids = ids
        self._waiting = [_END, _END, *reversed(_tokens(text))]
        self._previous = _END
        self._depth = 0

    def formula(self) -> Node:
        if self._waiting[-1] is _END:
            raise Mistake("the formula is empty.")
        node = self._expression(0)
        if self._waiting[-1] is not _END:
            raise self._unexpected("An operator such as + or * is missing, or text needs quotes.")
        return node

    def _symbol(self) -> str:
        token = self._waiting[-1]
        return token.key if token.kind == "symbol" else ""

    def _take(self) -> _Token:
        self._previous = self._waiting.pop()
        return self._previous

    def _skip(self, symbol: str) -> bool:
        return self._symbol() == symbol and bool(self._take())

    def _close(self, bracket: str) -> None:
        if not self._skip(bracket):
            raise self._unexpected(f"A closing {bracket} or an operator is missing.")

    def _unexpected(self, advice: str) -> Mistake:
        token, previous = self._waiting[-1], self._previous
        if token is _END:
            return Mistake(f"the formula ends too soon, after {quoted(previous.written)}. {advice}")
        if previous.kind == "number" and re.fullmatch(r"d[0-9]*\w*", token.key):
            advice = "A formula does not roll dice; to show them as text, put them in quotes."
        elif (token.key, self._waiting[-2].key) == ("is", ":") or (previous.kind, token.key) == (
            "name",
            ":",
        ):
            advice = "If that is a key, put a space after its colon."
        elif token.key in _ADVICE and (token.key != ")" or not self._depth):
            advice = _ADVICE[token.key]
        where = "at its start" if previous is _END else f"after {quoted(previous.written)}"
        return Mistake(f"the formula cannot have {quoted(token.written)} {where}. {advice}")

    def _nested(self, loosest: int) -> Node:
        self._depth += 1
        self._check_depth(self._depth)
        node = self._expression(loosest)
        self._depth -= 1
        return node

    @staticmethod
    def _check_depth(depth: int) -> None:
        if depth > limits.NESTING:
            raise OverLimit(
                f"the formula passes the limit of {limits.NESTING} levels of nesting. "
                "Split it into several rules."
            )

    def _expression(self, loosest: int) -> Node:
        node = self._operand(loosest)
        while (found := _LEVELS.get(self._symbol(), -1)) >= loosest:
            if found == _COMPARE:
                node = self._comparison(node)
            elif self._skip("^"):
                node = Chain(node, (("^", self._nested(_NEGATE)),))
            else:
                node = self._chain(node, found)
        return node

    def _comparison(self, left: Node) -> Node:
        operator = self._take().key
        negated = operator == "is" and self._skip("not")
        node = Comparison(left, operator, self._expression(_COMPARE + 1))
        if _LEVELS.get(self._symbol()) == _COMPARE:
            raise Mistake("comparisons cannot be chained. For a < b < c, write a < b and b < c.")
        return Prefix("not", node) if negated else node

    def _chain(self, first: Node, at_level: int) -> Node:
        rest: list[tuple[str, Node]] = []
        while _LEVELS.get(self._symbol()) == at_level:
            operator = self._take().key
            if operator == "/" and rest and rest[-1][0] == "/":
                raise Mistake(
                    "one division straight after another can be read in two ways. "
                    "Add parentheses: 8 / (3/4), or (8 / 3) / 4."
                )
            rest.append((operator, self._expression(at_level + 1)))
        return Chain(first, tuple(rest))

    def _operand(self, loosest: int) -> Node:
        if loosest <= _NOT and self._skip("not"):
            return Prefix("not", self._nested(_NOT))
        if self._symbol() in ("-", "+"):
            return Prefix(self._take().key, self._nested(_NEGATE))
        node, depth = self._atom(), self._depth
        while self._waiting[-1].kind == "member" or self._symbol() == "[":
            self._check_depth(depth := depth + 1)
            if self._skip("["):
                node = Index(node, self._nested(0))
                self._close("]")
            else:
                node = Member(node, column_id(self._take().written))
        return node

    def _atom(self) -> Node:
        if self._skip("("):
            node = self._nested(0)
            self._close(")")
            return node
        if self._waiting[-1].kind not in ("number", "text", "name"):
            raise self._unexpected("A number, a name or quoted text belongs there.")
        kind, key, written, _ = self._take()
        if kind == "number":
            return Literal(read_number(written) or Fraction(0), written)
        if kind == "text":
            words = written[1:-1].replace(written[0] * 2, written[0])
            return Literal(Text(" ".join(words.split())), written)
        if key in _CONSTANTS:
            return Literal(_CONSTANTS[key], written)
        name = Name(key, written)
        if not self._skip("("):
            return name
        return self._replace(name) if key in self._ids else self._call(name)

    def _call(self, name: Name) -> Node:
        arguments: list[Node] = []
        runs: list[list[_Token]] = []
        spaced = False
        if self._symbol() != ")":
            arguments.append(self._nested(0))
        while self._symbol() == ",":
            before, comma, after = self._previous, self._take(), self._waiting[-1]
            spaced |= after.after_space
            if before.kind == after.kind == "number" and not (
                comma.after_space or after.after_space
            ):
                if not (runs and runs[-1][-1] is before):
                    runs.append([before])
                runs[-1].append(after)
            arguments.append(self._nested(0))
        self._close(")")
        numbers = tuple(",".join(token.written for token in run) for run in runs)
        return Call(name.key, tuple(arguments), numbers, spaced)

    def _replace(self, target: Name) -> Node:
        replacements: list[tuple[Name, Node]] = []
        while self._skip(",") if replacements else self._symbol() != ")":
            if self._waiting[-1].kind != "name" or self._waiting[-2].key != "=":
                raise Mistake(
                    f"{target.written} is this ruleset's own id, which hides any function of that "
                    f"name. Its brackets take replacements, as in {target.written}(input = value)."
                )
            _, key, written, _ = self._take()
            self._take()
            replacements.append((Name(key, written), self._nested(0)))
        self._close(")")
        return Replace(target, tuple(replacements))
