"""Embedded fonts that are the same bytes on every day.

WeasyPrint saves some fonts with fontTools, which stamps them with the time: variable and emoji
fonts, and all fonts where HarfBuzz cannot subset. SOURCE_DATE_EPOCH would stop that too, but the
environment belongs to the program that calls us.
"""

import io
from contextlib import suppress
from typing import Any

from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import TTFont, TTLibError


class UndatedFonts(dict[Any, Any]):
    """Takes the place of a WeasyPrint document's `fonts`. Any that is stamped is dated 1970."""

    def __setitem__(self, key: Any, font: Any) -> None:
        clean = font.clean

        def clean_without_a_date(*arguments: object) -> None:
            original = font.file_content
            clean(*arguments)
            with suppress(TTLibError, KeyError):
                font.file_content = _without_new_date(font.file_content, original, font.index)

        font.clean = clean_without_a_date
        super().__setitem__(key, font)


def _without_new_date(content: bytes, original: bytes, index: int) -> bytes:
    before, after = (
        TTFont(io.BytesIO(each), fontNumber=index, recalcTimestamp=False, recalcBBoxes=False)
        for each in (original, content)
    )
    if after["head"].modified == before["head"].modified:
        return content
    after["head"].modified = timestampSinceEpoch(0)
    saved = io.BytesIO()
    after.save(saved)
    return saved.getvalue()
