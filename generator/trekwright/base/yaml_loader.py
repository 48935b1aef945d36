"""PyYAML's loader. In a web page it has no part in C, and must still accept the same files."""

import re
from typing import Any

import yaml

_INDENT_AND_REST = re.compile(r"([ \t-]*)(.*)")


class LoaderInPython(yaml.SafeLoader):
    """Like the one in C, it allows a tab that does not indent, and a ? in text inside brackets.

    The scanner decides by what `peek` shows it, and takes its texts from the file itself.
    """

    def __init__(self, text: str) -> None:
        ended = text + "\0" * 10
        self._outside = _INDENT_AND_REST.sub(lambda x: x[1] + x[2].replace("\t", " "), ended)
        self._in_brackets = ended.replace("\t", " ")
        self._in_bracketed_text = self._in_brackets.replace("?", "x")
        try:
            super().__init__(text)
        except yaml.reader.ReaderError as error:
            # The one in C counts bytes.
            error.position = len(text[: error.position].encode())
            raise

    def peek(self, index: int = 0) -> str:
        return (self._in_brackets if self.flow_level else self._outside)[self.index + index]

    def scan_plain(self) -> Any:
        usual, self._in_brackets = self._in_brackets, self._in_bracketed_text
        token = super().scan_plain()
        self._in_brackets = usual
        return token


LOADER = getattr(yaml, "CSafeLoader", LoaderInPython)
