"""Text and tables, written so that a ruleset reads them back as they are."""

import json
import re
from collections.abc import Sequence

_WIDEST_PADDING = 60
_NOT_IN_YAML = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def yaml_text(text: str) -> str:
    """A line of text, in quotes unless it is safe anywhere without them."""
    text = _NOT_IN_YAML.sub(" ", text)
    if re.fullmatch(r"[\w.][\w ./’'()-]*(?<! )", text) and not text.startswith("..."):
        return text
    return json.dumps(text, ensure_ascii=False)


def pipe_lines(rows: Sequence[Sequence[str]]) -> list[str]:
    """A pipe table with its bars in line. One very long cell does not widen the others."""
    cells = [[_escaped_cell(cell) for cell in row] for row in rows]
    widths = [
        max((len(cell) for cell in column if len(cell) <= _WIDEST_PADDING), default=0)
        for column in zip(*cells, strict=True)
    ]
    return [f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells]


def _escaped_cell(text: str) -> str:
    line = " ".join(_NOT_IN_YAML.sub(" ", text).split())
    return re.sub(r"\\.|\|", lambda match: r"\|" if match[0] == "|" else match[0], line)
