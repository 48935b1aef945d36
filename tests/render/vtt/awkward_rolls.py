"""Tables that are hard to export, and their odds by icepool."""

import json
import re
from collections import Counter
from itertools import product

import icepool
from icepool import d

import trekwright
from render.vtt.test_foundry import row_words
from trekwright.base.markup import literal, plain

RULESETS = ["long-road", "tread", "watch-trek"]

# The dice, the die that they mean, and each row's range with the totals in it.
TABLES = [
    ("2d6", 2 @ d(6), {"4 or less": range(5), "5-9": range(5, 10), "10+": range(10, 13)}),
    ("d66", d(6) * 10 + d(6), {"11-26": range(27), "31-65": range(31, 66), "66": [66]}),
    ("d666", d(6) * 100 + d(6) * 10 + d(6), {"111-234": range(235), "235+": range(235, 667)}),
    ("d%", d(100), {"01-15": range(16), "16-95": range(16, 96), "96-00": range(96, 101)}),
    ("2d4-5", 2 @ d(4) - 5, {"-3 to -1": range(-3, 0), "0": [0], "1+": range(1, 4)}),
    ("d6-d8", d(6) - d(8), {"-2 or less": range(-7, -1), "-1 to 5": range(-1, 6)}),
    ("3d6kh2", d(6).highest(3, 2), {"2-6": range(7), "7": [7], "8-12": range(8, 13)}),
    ("4d6dh1", d(6).lowest(4, 3), {"3-7": range(8), "8+": range(8, 19)}),
    ("2d4", 2 @ d(4), {"2, 5, 7-8": [2, 5, 7, 8], "3-4, 6": [3, 4, 6]}),
    ("d4", d(4), {"-2 or less": [], "-1 to 1": [1], "2-4": [2, 3, 4], "5+": []}),
    ("d6*5000", d(6) * 5000, {"5000": [5000], "10000+": range(10000, 30001)}),
    ("20d6", 20 @ d(6), {"20": [20], "21-69": range(21, 70), "70+": range(70, 121)}),
    ("5d6>=6", 5 @ (d(6) >= 6), {"0": [0], "1": [1], "2+": range(2, 6)}),
    ("(3d8>=5)-1", 3 @ (d(8) >= 5) - 1, {"-1": [-1], "0-2": range(3)}),
    ("4dF", 4 @ icepool.Die([-1, 0, 1]), {"-4 to -1": range(-4, 0), "0": [0], "1+": range(1, 5)}),
]

TEXTS = [
    "<b>bold</b> & &amp; \"double\" 'single' <%%91%%> <br>",
    "[[1d6]] $[[0]] @UUID[Actor.a]{b} [a](!b) ![[c]] [TABLEEXPORT:ESCAPE]",
    "@{a|b} %{a|b} ?{a|b} &{template:a} {{a}} #macro ${a} $& $a$",
    "-- a --5 --- b --",
    "a | b {ESCAPED_PIPE} `dice: 1d6` ``c`` \\",
    "1. %%hidden%% ==lit== ~~gone~~ *a* _b_ c:: d ^table",
    "- 2d6 wolves",
]

LINKED = """
    credit: By A & B
    licence: CC0
    rulings: {wet: Rain lasts all day., dawn: It is rolled once.}
    tables:
      sky:
        note: Roll at dawn.
        ruling: dawn
        links: Next
        rows: |
          | d6  | Sky  | Effect          | Ruling | Next |
          | 1-2 | Rain | Lose 1d4 hours. | wet    | wind |
          | 3-6 | Sun  |                 |        |      |
      wind: |
        | d4  | Wind |
        | 1   | Gale |
        | 2-4 | Calm |
"""

ACROSS = """
    inputs: {season: [Summer, Winter]}
    tables:
      fish:
        across: season
        rows: |
          | 2d4 | Summer | Winter |
          | 2-3 | Pike   | Perch  |
          | 4   | —      | Pike   |
          | 5-8 | Pike   | —      |
"""


SHAPES = """
    inputs: {time: [Day, Night], charm: {values: 0..9, default: 7}}
    tables:
      meeting:
        links: yes
        rows: |
          | d4  | Meeting                  |
          | 1   | Sound                    |
          | 2   | **1d2** [mood] [mood]s!  |
          | 3-4 | [first][last]            |
      sound:
        across: time
        rows: |
          | d3  | Day   | Night (d2) |
          | 1   | Larks | Owls       |
          | 2   | Bells | Foxes      |
          | 3   | Wind  |            |
      mood:
        modifier: charm
        repeats: no
        rows: |
          | d66   | Mood | Says |
          | 11-26 | glum |      |
          | 31-66 | glad | Hail |
      first:
        weights: yes
        rows: |
          | First | Weight |
          | /Al@  | 2      |
          | Bo    | 1      |
      last: |
        | d1 | Last  |
        | 1  | {a}$& |
"""


def finished_by_night():
    """The odds of each text that `meeting` of SHAPES gives."""
    mood = (d(6) * 10 + d(6) + 7).map(lambda total: "glum" if total <= 28 else "glad (Says: Hail)")
    crowd = icepool.map(lambda n, a, b: f"{n} (1d2) {a} {b}s!", d(2), mood, mood)
    name = icepool.Die({"/Al@{a}$&": 2, "Bo{a}$&": 1})
    die = icepool.Die([icepool.Die(["Owls", "Foxes"]), crowd, name, name])
    return {text: die.probability(text) for text in die.outcomes()}


def one_table(dice, rows, table_id="sky"):
    lines = "".join(f"\n    | {totals} | {text} |" for totals, text in [(dice, "Sky"), *rows])
    return f"tables:\n  {table_id}: |{lines}\n"


def lettered(dice, die, rows):
    """A ruleset whose rows are named by letters, and the odds of each letter."""
    letters = dict(zip(rows, "ABCD", strict=False))
    odds = {
        letters[written]: sum(die.probability(total) for total in die.outcomes() if total in totals)
        for written, totals in rows.items()
    }
    return one_table(dice, letters.items()), {name: odds for name, odds in odds.items() if odds}


def saying(words):
    """A ruleset with these words as its title, credit and only result."""
    text = literal(words)
    head = "".join(f"{key}: {json.dumps(text)}\n" for key in ("title", "credit"))
    return head + one_table("d6", [("1-6", text.replace("|", "\\|"))])


def die_of(formula):
    """Only what Dice Roller's lexer reads: no sign first, and no d66 or d%."""
    term = r"(\d+)(?:d(\d+)(?:k([hl])(\d+))?)?(?:\*(\d+))?"
    formula = formula.replace(" ", "")
    if counted := re.fullmatch(r"(\d+)d(?:F|(\d+)>=(\d+))([-+]\d+)?", formula):
        count, sides, target, added = counted.groups()
        one = d(int(sides)) >= int(target) if sides else icepool.Die([-1, 0, 1])
        return int(count) @ one + int(added or 0)
    assert re.fullmatch(rf"{term}(?:[-+]{term})*", formula)
    total = icepool.Die([0])
    for sign, count, sides, end, keep, times in re.findall(rf"([-+]?){term}", formula):
        value = int(count)
        if end:
            value = (d(int(sides)).highest if end == "h" else d(int(sides)).lowest)(
                value, int(keep)
            )
        elif sides:
            value = value @ d(int(sides))
        total += value * int(sign + (times or "1"))
    return total


def odds_by_name(ruleset, folder):
    """For each table of a ruleset, the odds of each result's name, from its Foundry ranges."""
    tables = {}
    for file in trekwright.load(ruleset).build(folder, formats=["foundry"]):
        table, odds = json.loads(file.read_bytes()), Counter()
        die = die_of(table["formula"])
        for total in die.outcomes():
            row = next(r for r in table["results"] if r["range"][0] <= total <= r["range"][1])
            odds[plain(row_words(row))] += die.probability(total)
        tables[f"{ruleset}-{file.stem}".replace("_", "-").lower()] = odds
    assert tables
    return tables


def first_lines(odds, separator):
    names = Counter()
    for text, chance in odds.items():
        names[text.split(separator)[0]] += chance
    return names


def filled_in(text, pattern, odds_of):
    """The odds of each text, once everything that the pattern finds in it has been rolled."""
    first, *rest = pattern.split(text)
    odds = {first: 1}
    for inner, after in zip(rest[::2], rest[1::2], strict=True):
        longer = Counter()
        for (start, a), (more, b) in product(odds.items(), odds_of(inner).items()):
            longer[start + more + after] += a * b
        odds = longer
    return odds
