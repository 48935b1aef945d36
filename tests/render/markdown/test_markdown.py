import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import trekwright
from trekwright.base.markup import spans
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.document.document import Cell, Fact, HexMap
from trekwright.loading.load import load_ruleset
from trekwright.render.html_text import note_html, note_tree
from trekwright.render.markdown.notes import note_markdown
from trekwright.render.markdown.reference import render
from trekwright.render.markdown.text import heading, inline_markdown, paragraph, pipe_table

MOOR = Path(__file__).parents[2] / "data" / "moor.yaml"
GITHUB = MarkdownIt("gfm-like", {"linkify": False})


class Page(HTMLParser):
    """What a reader sees: each letter with its emphasis, and the other tags in order."""

    def __init__(self, html):
        super().__init__()
        self.letters, self.tags, self.depth = [], [], {"strong": 0, "em": 0}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag in self.depth:
            self.depth[tag] += 1
        elif tag != "span":
            self.tags.append({"del": "s"}.get(tag, tag))

    def handle_endtag(self, tag):
        if tag in self.depth:
            self.depth[tag] -= 1

    def handle_data(self, data):
        style = (self.depth["strong"] > 0, self.depth["em"] > 0)
        self.letters += [(letter, *style) for letter in data if not letter.isspace()]


@pytest.fixture
def reference(write, tmp_path):
    def build(ruleset):
        path = ruleset if isinstance(ruleset, Path) else write(ruleset)
        files = trekwright.load(path).build(tmp_path / "out", formats=["markdown"])
        return files[0].read_text(encoding="utf-8").replace("\xa0", " ") if files else None

    return build


def rows(markdown):
    found = re.findall("<tr>(.*?)</tr>", GITHUB.render(markdown), re.DOTALL)
    return [re.findall("<t[hd][^>]*>(.*?)</t[hd]>", row) for row in found]


def test_a_grid_says_what_its_cells_hold_and_cites_its_rulings(reference):
    text = reference(MOOR)
    assert "Each cell: Per Watch (km) · Hex crossing (h:mm)" in text
    laden = text.partition("### Laden\n\n")[2].partition("\n\n## ")[0]
    assert laden == (
        "| Terrain | Storm (2–4) | Fair (5–12) |\n"
        "| :------ | ----------: | ----------: |\n"
        "| Road    |    9 · 3:35 |   12 · 2:40 |\n"
        "| Heath   |  4.5 · 7:05 |    9 · 3:35 |\n"
        "| Bog     |  6 · 5:20\\* |    6 · 5:20 |\n"
        "\n"
        "> \\* A storm slows only the terrain that it names."
    )


def test_rulings_and_credit_come_last(reference):
    assert reference(MOOR).endswith(
        "## Rulings\n\n\\* A storm slows only the terrain that it names.\n\n"
        "---\n\n**Credit**: An example. No rights reserved.\n"
    )


def test_nothing_that_prints_gives_no_file(reference):
    assert reference("notes: {hello: {text: Hello., print: no}}") is None


def test_contents_link_to_each_section_even_when_titles_repeat(reference):
    titles = ["Fog & Rain", "Camp", "Camp", "Été (½ day)", "Contents", "Fire", "Last"]
    notes = "".join(f"\n  n{at}: {{title: {t}, text: '# Fire'}}" for at, t in enumerate(titles))
    anchors = re.findall(r"^- \[.*\]\(#(.*)\)$", reference(f"notes:{notes}"), re.MULTILINE)
    assert anchors == ["fog--rain", "camp", "camp-1", "été--day", "contents-1", "fire-5", "last"]
    assert "Contents" not in reference("notes: {hello: Hello.}")


def test_a_flower_shows_its_map_key_start_and_exceptions(reference):
    text = reference(f"""
        flowers:
          sky: {{hexes: [{", ".join("ABCDEFGHIJKLMNOPQRS")}], edges: {{19: {{N: 19}}}}}}
    """)
    found = rows(text)
    assert "Start: Hex 10, J" in text
    assert ["9. I", "", "10. J", "", "11. K"] in found
    assert ["12", "N", "3%"] in found
    assert ["10", "J", "15", "13", "8", "5", "7", "12"] in found
    assert found[-1][:3] == ["19", "S", "<strong>19</strong>"]


def test_facts_and_pictures_are_shown_and_blank_hexes_are_mentioned(tmp_path):
    document = compose(load_ruleset(MOOR, Problems()), Problems())
    *_, grid, note = document.sheet
    (tmp_path / "map.PNG").write_bytes(b"a picture")
    sheet = (
        replace(grid, facts=(Fact("Fire", (Cell("no"), Cell("yes"))),)),
        replace(note, text="![The moor](map.PNG)", pictures={"map.PNG": tmp_path / "map.PNG"}),
        HexMap(id="blank", title="Blank", place=note.place, columns=2, rows=2, boxes=0),
    )
    files = render(replace(document, sheet=sheet), None)
    text = files.pop("reference.md").decode()
    assert rows(text)[-1] == ["<strong>Fire</strong>", "no", "yes"]
    assert "![The moor](pictures/hexes-1.png)" in text
    assert files == {"pictures/hexes-1.png": b"a picture"}
    assert "## Blank\n\nThis blank hex map is in the PDF." in text


def test_letters_as_marks_are_raised(reference):
    rulings = ", ".join(f"r{number}: Text {number}." for number in range(17))
    text = reference(f"""
        rulings: {{{rulings}}}
        tables:
          land: |
            | Land | Ruling |
            | Bog  | r0, r2 |
            | Road |        |
    """)
    assert ["Bog<sup>a,c</sup>"] in rows(text)
    assert "> <sup>c</sup> Text 2." in text


@pytest.mark.parametrize(
    "text",
    ["Fog & rain (2-4): -1, <5 km!", "hex_km #3 > 50% + 1.5", "**Bold**, *slanted* and ***both***"],
)
def test_ordinary_text_is_left_alone(text):
    assert paragraph(inline_markdown(text)) == text


def test_addresses_and_dollars():
    assert inline_markdown("See https://example.org/~a_(b).") == "See <https://example.org/~a_(b)>."
    assert inline_markdown("$5 or $9, $x$") == r"\$5 or \$9, \$x<span>\$</span>"


BITS = [
    *"*_\\`[]()|~$#<>&!-+=:. a1é†",
    *("**", "~~", "<b>", "&amp;", "&#42;", "1d6*5", "2d6*10", "1. ", "---", "[a](b)", "<!--"),
]
TEXTS = st.lists(st.sampled_from(BITS), min_size=1, max_size=12).map("".join)


@settings(max_examples=300)
@given(TEXTS)
def test_any_text_shows_the_same_letters_and_emphasis_everywhere(text):
    expected = [(c, s.bold, s.italic) for s in spans(text) for c in s.text if not c.isspace()]
    source = inline_markdown(text)
    for markdown, tags in [
        (paragraph(source), ["p"] if expected else []),
        (heading(2, source), ["h2"]),
        (pipe_table([[source]], ["left"]), ["table", "thead", "tr", "th"]),
    ]:
        page = Page(GITHUB.render(markdown))
        assert (page.letters, page.tags) == (expected, tags)


@pytest.mark.parametrize(
    "note",
    [
        "<script>x</script> &copy; 1d6*5 and 2d6*10\n===",
        "# Camp #1\n\n- one\n  - **two** *2*\n- three\n\n3. a\n\n   b\n4. c",
        "> [!NOTE]\n> quoted  \n> \\- no list\n\n***\n\n~~gone~~ ~kept~",
        "| a | b |\n|--|--:|\n| `x\\|y` | <i> \\| |",
        "````math\n```\n<b>\n````\n\n`` ` `` and `<b>`",
        "Wow\\![a *b*](https://example.org/a_(b)) [c](other.md) ![a map](map.png)",
        "[ref]: https://example.org\n\n- [ ] task[^1]\n\n      deep",
    ],
)
def test_a_note_reads_on_github_as_it_does_in_print(note):
    ours = Page(note_html(note_tree(note)))
    theirs = Page(GITHUB.render(note_markdown(note, 3)).replace("<pre><code>", "<pre>"))
    assert theirs.letters == ours.letters
    assert [tag for tag in theirs.tags if tag != "a"] == [tag for tag in ours.tags if tag != "a"]
    assert theirs.tags.count("a") == note.count("https://")
