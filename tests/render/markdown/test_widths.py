import pytest

from trekwright.render.markdown.widths import editor_width


@pytest.mark.parametrize(
    ("text", "width"),
    [
        ("Ford", 4),
        ("森林", 4),
        ("e\u0301", 1),
        ("a\u2060b", 2),
        ("\u2600\ufe0f", 2),
        ("\U0001f44d\U0001f3fd", 2),
        ("\U0001f468\u200d\U0001f469\u200d\U0001f467", 2),
    ],
)
def test_text_is_as_wide_as_an_editor_shows_it(text, width):
    assert editor_width(text) == width
