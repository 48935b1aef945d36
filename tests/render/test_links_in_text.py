import re

from render.vtt.awkward_rolls import SHAPES

TOUCHING = """
    tables:
      call:
        links: yes
        rows: |
          | d2 | Call             |
          | 1  | [loot][loot]     |
          | 2  | Hey![loot]s here |
      loot: {title: Loot (rare), rows: "| d1 | Loot |\\n| 1 | Gold |"}
"""


def built(run, path, kind, name):
    run("build", path, "--out", path.parent, "--format", kind)
    return next((path.parent / "rules").glob(name)).read_text("utf-8")


def test_titles_that_touch_other_text_show_no_stars(write, run):
    text = built(run, write(TOUCHING), "homebrewery", "homebrewery*")
    assert re.findall(r"\| (\S*Loot.*?) +\| +50%", text) == [
        "<strong>Loot (rare)</strong>\u2009**Loot (rare)**",
        "Hey!<strong>Loot (rare)</strong>\u2009s here",
    ]


def test_a_link_in_markdown_is_never_a_picture(write, run):
    text = built(run, write(TOUCHING), "markdown", "reference.md")
    assert r"Hey\![Loot (rare)](#loot-rare)s here" in text


def test_the_companions_reference_keeps_the_words_around_a_link(write, run):
    page = built(run, write(TOUCHING), "html", "companion.html")
    assert 'Hey!<a href="#about-loot">Loot (rare)</a>s here' in page


def test_diff_gives_the_odds_of_a_tables_copies_once(write, run):
    edited = SHAPES.replace("| 2   | **1d2", "| 2-3 | **1d2").replace("| 3-4 | [", "| 4 | [")
    edited = edited.replace("| Bo    | 1", "| Bo    | 2").replace("default: 7", "default: 0")
    said = run("diff", write(SHAPES), write(edited, "new.yaml")).stdout
    assert re.findall("Odds of .*", said) == [
        "Odds of meeting",
        "Odds of mood: dice d66+7 → d66",
        "Odds of first: dice d3 → d4",
    ]
