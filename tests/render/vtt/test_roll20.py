import re
from collections import Counter
from fractions import Fraction
from html import unescape

import pytest
from icepool import d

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

JOINER = "\u2060"
CHAT_ACTS_ON = re.compile(r"\[\[|[@%?&]\{|\{\{|#\w|\]\(|``|<[a-zA-Z/]|&\w+;")
INLINE_ROLL = re.compile(r"\[\[(1t\[[a-z0-9-]+\]|\d+d[-+*\dkhld]+)\]\]")
ESCAPES = {"<%%91%%>": "[", "<%%93%%>": "]", "<%%-%%>": "--", "[TABLEEXPORT:ESCAPE]": " --"}


def imported(text, joiner=""):
    """Each table's odds, and the whispers, as TableExport 0.2.4 takes the lines."""
    tables, whispers = {}, []
    for line in text.splitlines():
        assert not CHAT_ACTS_ON.search(line.replace("&#42;", ""))
        command, *fields = re.split(r"\s+--", line)
        if line.startswith("/w gm "):
            whispers.append(unescape(line[6:]).replace(JOINER, ""))
        elif command == "!import-table":
            name, shown = fields
            assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name)
            assert (name in tables, shown) == (False, "hide")
            tables[name] = Counter()
        else:
            name, item, weight, picture = fields
            item = re.sub("|".join(map(re.escape, ESCAPES)), lambda m: ESCAPES[m[0]], item)
            assert (command, picture) == ("!import-table-item", "")
            assert not CHAT_ACTS_ON.search(INLINE_ROLL.sub("0", item))
            tables[name][item.replace(JOINER, joiner)] += int(float(weight)) or 1
    odds = {
        name: {item: Fraction(weight, items.total()) for item, weight in items.items()}
        for name, items in tables.items()
    }
    return odds, whispers


@pytest.fixture
def build(run, tmp_path):
    """The file's text, and the messages."""

    def build_file(ruleset):
        result = run("build", ruleset, "--format", "roll20", "--out", tmp_path / "out")
        assert result.exit_code == 0, result.stderr
        [file] = tmp_path.glob("out/*/roll20.txt")
        return file.read_text("utf-8"), result.stderr

    return build_file


@pytest.fixture
def tables(build, write):
    return lambda text: imported(build(write(text))[0])[0]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_bundled_rulesets_keep_their_odds(build, tmp_path, ruleset):
    found, whispers = imported(build(ruleset)[0])
    names = {name: first_lines(odds, " · ") for name, odds in found.items()}
    assert names == odds_by_name(ruleset, tmp_path / "foundry")
    assert len(whispers) == len(set(whispers))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_awkward_dice_keep_their_odds(tables, table):
    text, odds = lettered(*table)
    assert tables(text) == {"rules-sky": odds}


def test_each_column_across_is_a_table_and_blanks_keep_their_share(tables):
    assert list(tables(ACROSS).values()) == [
        {"Pike": Fraction(13, 16), "—": Fraction(3, 16)},
        {"Perch": Fraction(3, 16), "Pike": Fraction(3, 16), "—": Fraction(10, 16)},
    ]


def test_rows_beyond_the_dice_are_left_out_with_a_warning(build, write):
    rows = [("0 or less", "Ice"), ("1-6", "Rain"), ("7+", "Sun")]
    text, messages = build(write(one_table("d6", rows)))
    assert imported(text)[0] == {"rules-sky": {"Rain": 1}}
    assert re.search(r"rules.yaml:3: .*leaves out ≤0, 7\+ of .Sky", messages)


def test_weights_past_javascript_are_rounded_with_a_warning(build, write):
    text, messages = build(write(one_table("40d6", [("40", "A"), ("41-139", "B"), ("140+", "C")])))
    odds = imported(text)[0]["rules-sky"]
    assert 0 < odds["A"] < 2e-9
    assert abs(odds["C"] - (40 @ d(6)).probability(">=", 140)) < 2e-9
    assert "rounds each to a billionth" in messages


def test_effects_rulings_links_and_credit_come_along(build, write):
    found, whispers = imported(build(write(LINKED))[0])
    assert list(found["rules-sky"]) == [
        "Rain · Effect: Lose 1d4 hours. · Ruling: Rain lasts all day. · Roll on Wind (rules-wind)",
        "Sun",
    ]
    assert whispers == [
        "Rules · By A & B · Licence: CC0",
        "Sky · Roll at dawn. · Ruling: It is rolled once.",
    ]


@pytest.mark.parametrize("words", TEXTS)
def test_text_stays_text(build, write, words):
    assert imported(build(write(saying(words)))[0]) == (
        {"rules-sky": {words: 1}},
        [f"{words} · {words}"],
    )


def test_only_a_whole_number_starts_with_a_digit(build, write):
    text, _ = build(write(one_table("d2", [("1", "2d6 wolves"), ("2", "12")])))
    assert re.findall("sky --(.*) --1 --", text) == [f"{JOINER}2d6 wolves", "12"]


def test_any_ids_give_distinct_names(tables):
    ids = ["a_b", "a__b", "_a_b", "a_b_2", "é", "e", "天", "雨", "x" * 120, "x" * 121]
    each = (one_table("d6", [("1-6", f"Row {at}")], name) for at, name in enumerate(ids))
    found = tables("tables:\n" + "".join(text.removeprefix("tables:\n") for text in each))
    assert list(found.values()) == [{f"Row {at}": 1} for at in range(len(ids))]
    assert found["rules-a-b-2"] == {"Row 3": 1}


def test_an_empty_result_keeps_its_share(tables):
    found = tables(one_table("d4", [("1", ""), ("2-4", "Sun")]))
    assert found == {"rules-sky": {"—": Fraction(1, 4), "Sun": Fraction(3, 4)}}


def recursively(tables, roll):
    """The odds of each text that RecursiveTable 0.2.6 makes of an inline roll."""
    if not roll.startswith("1t["):
        return {str(total): die_of(roll).probability(total) for total in die_of(roll).outcomes()}
    odds = Counter()
    for item, chance in tables[roll[3:-1]].items():
        for text, part in filled_in(item, INLINE_ROLL, lambda e: recursively(tables, e)).items():
            odds[text] += chance * part
    return odds


def test_links_in_text_give_finished_text_with_true_odds(build, write):
    found, whispers = imported(build(write(SHAPES))[0], JOINER)
    odds = recursively(found, "1t[rules-meeting-night]")
    assert {text.replace(JOINER, ""): each for text, each in odds.items()} == finished_by_night()
    assert [text for text in odds if CHAT_ACTS_ON.search(text) or re.search(r"^/|\$&", text)] == []
    assert "Charm, +7. · Roll again if a row comes twice" in whispers[1]
