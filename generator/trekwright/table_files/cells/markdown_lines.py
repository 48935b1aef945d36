"""The lines of a Markdown file that a reader sees. `pipe_rows` splits those of a table."""

import re

from ..pipe_table import has_bar

_STYLE_OR_COMMENT = r"<style\b.*?(?:</style>|\Z)|<!--.*?(?:-->|\Z)"
_ROW_OR_HIDDEN = re.compile(
    # A whole row comes first, so that nothing in a cell can hide the rows below it.
    r"(?P<row>^ *\|[^\n]*\| *$)"
    r"|\A---\n(?=[\w-]+:).*?\n---$"  # front matter
    rf"|{_STYLE_OR_COMMENT}"
    r"|^%%.*?(?:%%|\Z)"  # Obsidian's comment
    r"|^(?P<fence>```|~~~)(?!(?:markdown|md)?$)[^\n]*\n.*?(?:^(?P=fence)|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_QUOTE_MARKS = re.compile(r"^\s*(?:> ?)*(?:\[!\w+\][-+]? ?)?")
_GREATER_THAN = re.compile(r"\s*>=? ?[-−]?\d")


def visible_lines(text: str) -> list[str]:
    """Each line, without the marks of a quote or a callout. A hidden line is empty.

    Front matter, styles, comments and code in another language are hidden.
    """
    shown = _ROW_OR_HIDDEN.sub(lambda match: match["row"] or "\n" * match[0].count("\n"), text)
    lines, below_unquoted_row = [], False
    for line in shown.split("\n"):
        # Below `2-10 | Fair`, the line `>10 | Storm` is a row and not a quote.
        if not (below_unquoted_row and has_bar(line) and _GREATER_THAN.match(line)):
            if line.strip():
                below_unquoted_row = has_bar(line) and not line.lstrip().startswith(">")
            line = _QUOTE_MARKS.sub("", line)
        lines.append(line.strip())
    return lines


def without_comments(line: str) -> str:
    """A row without the HTML comments and styles in its cells."""
    return re.sub(_STYLE_OR_COMMENT, "", line, flags=re.IGNORECASE) if "<" in line else line
