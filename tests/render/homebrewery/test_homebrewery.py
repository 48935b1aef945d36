import re

import pytest
from markdown_it import MarkdownIt

PARSER = MarkdownIt("gfm-like", {"linkify": False})
# Its pages have room for 58 lines of 16 pixels.
LINES = 58
SYNTAX = [
    *(r"\page", r"\column", r"\pagebreak", "{color:red}", "[x]: y", "$[x]", "![x]", "a :: b"),
    *("::", ":", "<b>x</b>", "<div>", "^up^", "x^", "a:>b", ":fas_dragon:", ":-: mid", "&amp;"),
]


@pytest.fixture
def brew(write, run, tmp_path):
    def build(text):
        result = run("build", write(text), "--format", "homebrewery", "--out", tmp_path)
        assert result.exit_code == 0, result.stderr
        return (tmp_path / "rules/homebrewery.md").read_text("utf-8")

    return build


def table(rows, name="t"):
    return f"  {name}: |\n" + "".join(f"    | {' | '.join(row)} |\n" for row in rows)


def columns(text):
    return re.split(r"(?m)^\\(?:page|column)break$", text)


def rows_in(text):
    found = re.findall("<tr>(.*?)</tr>", PARSER.render(text), re.DOTALL)
    return [re.findall("<t[hd][^>]*>(.*?)</t[hd]>", row) for row in found]


def test_it_is_built_only_when_asked_for(run):
    assert "homebrewery" not in re.search(r"(?s)default: pdf.*?]", run("build", "-h").stdout)[0]


def test_a_long_table_continues_under_its_header(brew):
    body = [[f"r{n}", f"v{n}"] for n in range(200)]
    text = brew("tables:\n" + table([["Name", "Value"], *body]))
    assert re.findall(r"(?m)^\\\w+$", text) == [r"\columnbreak", r"\pagebreak", r"\columnbreak"]
    parts = [rows_in(column) for column in columns(text)]
    assert all(rows[0] == ["Name", "Value"] and len(rows) < LINES - 2 for rows in parts)
    assert [row for rows in parts for row in rows[1:]] == body
    assert text.count("### T (continued)") == 3


def test_rows_that_wrap_take_more_room(brew):
    body = [[f"r{n}", "many words " * 30] for n in range(60)]
    text = brew("tables:\n" + table([["Name", "Value"], *body]))
    # 330 letters are at least three lines, even across the page.
    assert max(len(rows_in(column)) for column in columns(text)) <= LINES / 3


def test_a_wide_table_is_split_by_columns(brew):
    header = ["Name", *(f"Column{n}" for n in range(30))]
    text = brew("tables:\n" + table([header, ["only", *(f"v{n}" for n in range(30))]]))
    rows = rows_in(text)
    assert len(rows) > 4 and [row[0] for row in rows] == ["Name", "only"] * (len(rows) // 2)
    assert [cell for row in rows[1::2] for cell in row[1:]] == [f"v{n}" for n in range(30)]
    assert text.count('<div class="wide">') == text.count("</div>") > 2


def test_a_long_paragraph_is_cut_and_keeps_its_words_and_emphasis(brew):
    words = [f"w{n}" for n in range(3000)]
    text = brew(f"notes:\n  a: A **{' '.join(words)}**")
    assert " ".join(re.findall("<strong>(.*?)</strong>", PARSER.render(text))).split() == words
    assert max(map(len, columns(text))) < LINES * 50


def test_a_long_word_can_break(brew):
    text = brew("tables:\n" + table([["Name", "Value"], ["a", "W" * 200]]))
    assert rows_in(text)[1][1].split("<wbr>") == ["W" * 20] * 10


def test_users_text_is_not_its_syntax(brew):
    cells = [*SYNTAX, "{{wide x}}"]
    note = "".join(f"    {line}\n\n" for line in [*SYNTAX, r"`\page`", "```", r"\page", "```"])
    rows = [["Name", "Text"], *([f"r{n}", cell] for n, cell in enumerate(cells))]
    text = brew(f"tables:\n{table(rows)}notes:\n  a: |\n{note}")
    own = re.sub(r'(?m)^(\\(page|column)break|<div class="wide">|</div>)$|</?code>', "", text)
    assert not re.search(r"[\\{}\[\]$^<]|::|:>|(?m:^:)|:\w+:", own)
    shown = [
        "".join(child.content for child in token.children)
        for token in PARSER.parse(own)
        if token.type == "inline"
    ]
    assert [each for each in shown if each in cells] == [*cells, *SYNTAX, r"\page", r"\page"]


def test_a_row_taller_than_a_page_is_refused(write, run, tmp_path):
    path = write("tables:\n" + table([["Name", "Text"], ["a", "word " * 3000]]))
    result = run("build", path, "--format", "homebrewery", "--out", tmp_path)
    assert result.exit_code == 1
    assert f"{path}:3: t does not fit a Homebrewery page" in result.stderr
