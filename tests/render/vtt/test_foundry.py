import json
import re
from fractions import Fraction
from html import unescape

import icepool
import pytest
from icepool import d

import trekwright
from trekwright.render.vtt.foundry_text import text_html

COMMAND = re.compile(r"\[\[(.*?)\]{2,3}(?:\{([^}]+)\})?|[@&]\w+\[")


@pytest.fixture
def tables(write, tmp_path):
    def build(text):
        files = trekwright.load(write(text)).build(tmp_path / "out", formats=["foundry"])
        return {file.stem: json.loads(file.read_bytes()) for file in files}

    return build


def one_table(header, *rows):
    lines = "".join(f"\n    | {row} |" for row in (header, *rows))
    return f"tables:\n  sky: |{lines}\n"


def die_of(formula):
    """Reads a formula without the package's own dice."""
    total = icepool.Die([0])
    for term in formula.replace("-", "+-").split("+"):
        parts = re.fullmatch(r"(\d+)d(\d+)(?:k([hl])(\d+))?(?:\*(\d+))?", term)
        if parts:
            count, sides = int(parts[1]), int(parts[2])
            keep = d(sides).lowest if parts[3] == "l" else d(sides).highest
            total += keep(count, int(parts[4] or count)) * int(parts[5] or 1)
        else:
            total += int(term)
    return total


def commands(html):
    """What Foundry would act on: it searches each text node, with its entities decoded."""
    return [m[0] for node in re.split("<[^>]*>", html) for m in COMMAND.finditer(unescape(node))]


def shown(html):
    text = unescape(re.sub("<[^>]*>", "", html))
    return COMMAND.sub(r"\2", text).replace("\u2060", "")


def row_words(result):
    """A row's name, or else the first paragraph of its description."""
    return result["name"].replace("\u2060", "") or shown(result["description"].split("</p>")[0])


@pytest.mark.parametrize(
    ("dice", "ranges", "die"),
    [
        ("2d6", ["4 or less", "5-9", "10+"], 2 @ d(6)),
        ("d%", ["01-15", "16-95", "96-00"], d(100)),
        ("d66", ["11-26", "31-55", "56-66"], d(6) * 10 + d(6)),
        ("3d6kh2", ["2-6", "7", "8-12"], d(6).highest(3, 2)),
        ("d8+d12-3", ["-1 to 0", "1-9", "10-17"], d(8) + d(12) - 3),
        ("d6*5000", ["5000", "10000-15000", "20000+"], d(6) * 5000),
    ],
)
def test_ranges_and_weights_give_the_odds_of_the_dice(tables, dice, ranges, die):
    table = tables(one_table(f"{dice} | Sky", *(f"{r} | Row {r}" for r in ranges)))["sky"]
    assert die_of(table["formula"]).simplify().equals(die.simplify())
    weights = sum(result["weight"] for result in table["results"])
    drawn = []
    for result in table["results"]:
        low, high = result["range"]
        totals = [total for total in die.outcomes() if low <= total <= high]
        assert Fraction(result["weight"], weights) == sum(map(die.probability, totals))
        drawn += totals
    assert drawn == list(die.outcomes())


def test_rows_beyond_the_dice_are_kept_for_modifiers(tables):
    table = tables(one_table("d6 | Sky", "0 or less | Ice", "1-6 | Rain", "7+ | Sun"))["sky"]
    found = [(result["range"], result["weight"]) for result in table["results"]]
    assert found == [([-9999, 0], 1), ([1, 6], 6), ([7, 9999], 1)]


def test_a_whole_table(tables):
    table = tables("""
        credit: A & B
        licence: CC0
        rulings: {wet: Rain lasts all day.}
        tables:
          sky:
            note: Roll at *dawn*.
            rows: |
              | d6  | Sky            | Effect          | Ruling |
              | 1-2 | **Rain**       | Lose 1d4 hours. | wet    |
              | 3-6 | 2d6 wild geese |                 |        |
    """)["sky"]
    rain, geese = table["results"]
    assert table["name"] == "Sky"
    assert table["description"] == "<p>Roll at <em>dawn</em>.</p>"
    assert table["flags"]["trekwright"] == {"header": "Sky", "credit": "A & B", "licence": "CC0"}
    assert (rain["type"], rain["name"], rain["drawn"]) == ("text", "Rain", False)
    assert rain["description"] == (
        "<p><strong>Effect:</strong> Lose [[/r 1d4]]{1d4} hours.</p>"
        "<p><em>Ruling:</em> Rain lasts all day.</p>"
    )
    assert geese["name"] == ""
    assert geese["description"] == "<p>[[/r 2d6]]{2d6} wild geese</p>"
    assert {each["_stats"]["coreVersion"] for each in (table, rain, geese)} == {"13.341"}


def test_ids_are_unique_and_outlast_edits_to_other_rows(tables):
    def ids(*rows):
        table = tables(one_table("d6 | Sky", *rows))["sky"]
        return [table["_id"], *(result["_id"] for result in table["results"])]

    before = ids("1-2 | Rain", "3-4 | Sun", "5-6 | Rain")
    after = ids("1 | Fog", "2 | Rain", "3-4 | Hail", "5-6 | Rain")
    assert len(set(before)) == 4
    assert all(re.fullmatch("[A-Za-z0-9]{16}", each) for each in before)
    assert [after[0], after[2], after[4]] == [before[0], before[1], before[3]]


@pytest.mark.parametrize(
    ("text", "buttons"),
    [
        ("6d6 × 10 feet", ["[[/r 6d6*10]]{6d6 × 10}"]),
        ("1d6*5 or 2d6*10", ["[[/r 1d6*5]]{1d6*5}", "[[/r 2d6*10]]{2d6*10}"]),
        ("d% then d66.", ["[[/r 1d100]]{d%}", "[[/r 1d6*10+1d6]]{d66}"]),
        ("1d6 × 1,000 coins", ["[[/r 1d6*1000]]{1d6 × 1,000}"]),
        ("1d6 × 1.5 km", ["[[/r 1d6]]{1d6}"]),
        ("[1d6]{x} [[2d6]]", ["[[/r 1d6]]{1d6}", "[[/r 2d6]]{2d6}"]),
        ("d0, 500d6, d6! and https://example.org/d20", []),
        ("[[/gmroll 5]] [[[3]]] @UUID[Actor.x]{y} &Reference[prone] <b>&amp;</b>", []),
    ],
)
def test_only_dice_become_commands_and_every_word_stays(text, buttons):
    html = text_html(text)
    assert commands(html) == buttons
    assert shown(html) == text


def test_a_name_holds_no_command(tables):
    name = "[[5]] @UUID[x] <b> &"
    (result,) = tables(one_table("d6 | Sky", f"1-6 | {name}"))["sky"]["results"]
    assert not COMMAND.search(result["name"])
    assert result["name"].replace("\u2060", "") == name


def test_a_flower_is_a_table_for_each_hex(tables):
    found = tables(f"flowers: {{sky: {{hexes: [{', '.join('ABCDEFGHIJKLMNOPQRS')}]}}}}")
    assert set(found) == {f"sky-{number}" for number in range(1, 20)}
    assert len({table["_id"] for table in found.values()}) == 19
    north = found["sky-10"]["results"][-1]
    assert (north["range"], north["name"]) == ([12, 12], "O (Hex 15)")


def test_no_roll_table_gives_no_file(tables):
    assert tables("notes: {hello: Hello.}") == {}
