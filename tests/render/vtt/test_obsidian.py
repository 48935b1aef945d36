import re
from collections import Counter
from fractions import Fraction
from html import unescape

import pytest
from markdown_it import MarkdownIt

import trekwright
from render.vtt.awkward_rolls import (
    ACROSS,
    LINKED,
    RULESETS,
    SHAPES,
    TABLES,
    TEXTS,
    die_of,
    filled_in,
    finished_by_night,
    first_lines,
    lettered,
    odds_by_name,
    one_table,
    saying,
)

ROLLER = re.compile(r"`dice:(.*?)`")
OBSIDIAN_ACTS_ON = re.compile(r"\[\[|%%|==|~~|::|\$|\^|(?<!&)#\w")


def lookup_table(notes, roller):
    """The formula and the rows, as Dice Roller 11.4.2 reads them."""
    name, block = re.fullmatch(r"\[\[(.+?)#?\^(.+?)\]\]", roller.strip()).groups()
    parts = notes[name].strip().split("\n\n")
    header, _, *lines = parts[parts.index(f"^{block}") - 1].split("\n")
    rows = []
    for line in lines:
        cells = [cell.strip() for cell in line.replace("\\|", "{ESCAPED_PIPE}").split("|")]
        totals, text, *_ = (cell.replace("{ESCAPED_PIPE}", "\\|") for cell in cells if cell)
        low, high = re.search(r"(\d+)(?:\D+?(\d+))?", totals).groups()
        rows.append((int(low), int(high or low), text))
    label, formula = header.split("|")[1].split(":")
    assert label.strip() == "dice"
    return formula, rows


def rolled(notes, roller):
    """The odds of each piece of Markdown, once the rollers inside it are rolled too."""
    if "[[" not in roller:
        die = die_of(roller)
        return {str(total): die.probability(total) for total in die.outcomes()}
    formula, rows = lookup_table(notes, roller)
    die, odds = die_of(formula), Counter()
    for total in die.outcomes():
        text = next((text for low, high, text in rows if low <= total <= high), "")
        for done, chance in filled_in(text, ROLLER, lambda inner: rolled(notes, inner)).items():
            odds[done] += die.probability(total) * chance
    return odds


def shown(markdown):
    assert not OBSIDIAN_ACTS_ON.search(markdown)
    html = MarkdownIt().render(markdown).strip().replace("<br>", "\n")
    return unescape(re.sub("<[^>]*>", "", html))


def all_odds(notes):
    """What the ready line at the top of each note gives."""
    return {
        name: {shown(text): odds for text, odds in rolled(notes, ROLLER.search(note)[1]).items()}
        for name, note in notes.items()
        if not name.endswith(" index")
    }


@pytest.fixture
def build(tmp_path):
    def build_notes(ruleset):
        files = trekwright.load(ruleset).build(tmp_path / "out", formats=["obsidian"])
        assert {file.parent.name for file in files} == {"obsidian"}
        return {file.stem: file.read_text("utf-8") for file in files}

    return build_notes


@pytest.mark.parametrize("ruleset", RULESETS)
def test_bundled_rulesets_keep_their_odds(build, tmp_path, ruleset):
    notes = build(ruleset)
    names = {name: first_lines(odds, "\n") for name, odds in all_odds(notes).items()}
    assert names == odds_by_name(ruleset, tmp_path / "foundry")
    assert set(re.findall(r"\[\[(.*?)\]\]", notes[f"{ruleset} index"])) == set(names)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_awkward_dice_keep_their_odds(build, write, table):
    text, odds = lettered(*table)
    assert all_odds(build(write(text))) == {"rules-sky": odds}


def test_each_column_across_is_a_table_and_blanks_keep_their_share(build, write):
    found = all_odds(build(write(ACROSS)))
    assert [found[name] for name in sorted(found)] == [
        {"Pike": Fraction(13, 16), "—": Fraction(3, 16)},
        {"Perch": Fraction(3, 16), "Pike": Fraction(3, 16), "—": Fraction(10, 16)},
    ]


def test_rows_beyond_the_dice_are_kept_and_raised_totals_show_the_printed_ones(build, write):
    notes = build(write(one_table("d6", [("-1 or less", "Ice"), ("0-6", "Rain"), ("7+", "Sun")])))
    formula, rows = lookup_table(notes, "[[rules-sky#^table]]")
    assert formula.strip() == "1d6+1"
    assert rows == [(0, 0, "Ice"), (1, 7, "Rain"), (8, 9999, "Sun")]
    assert re.findall(r"\| (\S+) +\|\n", notes["rules-sky"])[-3:] == ["≤−1", "0–6", "7+"]


def test_a_link_rolls_the_other_table_and_keeps_its_own_words(build, write):
    notes = build(write(LINKED))
    rain = "Rain\nEffect: Lose 1d4 hours.\nRuling: Rain lasts all day.\nRoll on Wind: "
    assert all_odds(notes)["rules-sky"] == {
        f"{rain}Gale": Fraction(1, 12),
        f"{rain}Calm": Fraction(1, 4),
        "Sun": Fraction(2, 3),
    }
    assert "Roll at dawn.\n\nRuling: It is rolled once." in notes["rules-sky"]
    assert all(note.endswith("By A & B\n\nLicence: CC0\n") for note in notes.values())


@pytest.mark.parametrize("words", TEXTS)
def test_text_stays_text(build, write, words):
    notes = build(write(saying(words)))
    assert all_odds(notes) == {"rules-sky": {words: 1}}
    title, _, credit = notes["rules index"].split("\n\n")
    assert shown(title) == shown(credit) == words


def test_a_lone_hyphen_is_not_a_list(build, write):
    assert all_odds(build(write(one_table("d6", [("1-6", "-")])))) == {"rules-sky": {"-": 1}}


def test_an_empty_result_keeps_its_share(build, write):
    notes = build(write(one_table("d4", [("1", ""), ("2-4", "Sun")])))
    assert all_odds(notes) == {"rules-sky": {"—": Fraction(1, 4), "Sun": Fraction(3, 4)}}


def test_links_in_text_give_finished_text_with_true_odds(build, write):
    notes = build(write(SHAPES))
    assert all_odds(notes)["rules-meeting-night"] == finished_by_night()
    assert "``" not in notes["rules-meeting-night"]
    assert "default modifier: Charm, +7.\n\nRoll again if a row comes twice" in notes["rules-mood"]
