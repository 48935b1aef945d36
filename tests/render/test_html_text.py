import pytest

from trekwright.render.html_text import inline_html, note_html, note_tree


def button(found):
    return f"({found.dice.formula})"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("hex **D12**", "hex <strong>D12</strong>"),
        ("*rooms* D4 and **D6**", "<em>rooms</em> D4 and <strong>D6</strong>"),
        ("hex **D12**, D6 wolves", "hex <strong>D12</strong>, (1d6) wolves"),
        ("**2d6**+1 < *d4* bats", "<strong>(2d6+1)</strong> &lt; <em>(1d4)</em> bats"),
    ],
)
def test_emphasis_does_not_change_what_is_dice(text, html):
    assert inline_html(text, button=button) == html
    assert note_html(note_tree(text), button=button) == f"<p>{html}</p>"


def test_a_notes_paragraph_is_one_line():
    note = note_tree("In hex\nD12, `d4` ![d6 bats](bats.png) and 2d6 +\n1")
    html = note_html(note, button=button)
    assert html == "<p>In hex D12, <code>(1d4)</code> (1d6) bats and (2d6+1)</p>"
