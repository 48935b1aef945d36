"""What decides a reading, and when a doubt about it is worth a warning."""

import pytest

from trekwright.base.markup import plain
from trekwright.base.problems import Problems
from trekwright.table_files.all_tables import find_tables
from trekwright.table_files.options import ReadingOptions
from trekwright.table_files.single_table import read_table_file

PRICES = "\n| Ware | Price |\n|-|-|\n| Rope | 1 gp |\n"
PRICE_LIST = "Ware: Rope 1 gp"
ARTICLE = "Some words.\n\n" * 11 + "# Kit\n"
PARAGRAPHS = "\nThis is one of the long sentences that a rulebook has many of.\n" * 3
GRID = """\
+-----+----------+
| Skies          |
+=====+==========+
| d6  | Sky      |
+-----+----------+
| 1-2 | Rain     |
|     | and wind |
+-----+----------+
| 3   | Fog      |
+-----+----------+
| 4-6 | Sun      |
+-----+----------+
"""


def pipes(*rows):
    header, *body = (f"| {row} |" for row in rows)
    return "\n".join([header, "|" + "-|" * (header.count("|") - 1), *body, ""])


def numbered(count):
    return "".join(f"{number}. w{number}\n" for number in range(1, count + 1))


def rolled(count):
    return "; ".join(f"{number} w{number}" for number in range(1, count + 1))


@pytest.fixture
def read(tmp_path):
    def tables_and_warnings(name, text, **said):
        (tmp_path / name).write_text(text, "utf-8")
        tables = find_tables(tmp_path / name, ReadingOptions(**said), problems := Problems())
        problems.raise_if_any()
        return tables, [warning.message for warning in problems.warnings]

    return tables_and_warnings


def brief(table):
    """`dice: roll result/result; ...`, with a star if each column is a table."""
    rows = (f"{roll} {'/'.join(map(plain, rest))}" for (roll, *rest), _ in table.raw.rows)
    return f"{table.raw.header.cells[0]}{'*' * bool(table.across)}: {'; '.join(rows)}"


def points(title, count):
    bullets = "".join(f"- Point {n} has a few more words\n" for n in range(count))
    return f"# {title}\nMind these.\n{bullets}\n"


SURE = {
    "a number with no space after it": (
        "md",
        "1. w1\n2. w2\n3.w3\n",
        [f"1d3: {rolled(3)}"],
    ),
    "a title that counts its list": (
        "md",
        "# 25 Omens\n" + numbered(25) + PRICES,
        [f"1d25: {rolled(25)}", PRICE_LIST],
    ),
    "a title that lists the columns": (
        "md",
        "# Places, Shrines and Items\n" + pipes("d2 | Place | Shrine | Item", "1|a|b|c", "2|d|e|f"),
        ["d2*: 1 a/b/c; 2 d/e/f"],
    ),
    "columns that a second roll picks": (
        "csv",
        "d2,(1-10),(11-20)\n1,a,b\n2,c,d",
        ["d2*: 1 a/b; 2 c/d"],
    ),
    "a count of dice for a header": ("csv", "2D,X\n2-6,1\n7-12,2", ["2d6: 2–6 1; 7–12 2"]),
    "dice and a modifier in a title": (
        "md",
        "# Brews (1d4 + level)\n" + pipes("Sum | X", "1-4 | a", "5-9 | b"),
        ["1d4: 1–4 a; 5–9 b"],
    ),
    "levels in bold within the first cells": (
        "md",
        pipes("Level | Effect", *(f"**{n}** w{n} | e{n}" for n in range(1, 5))),
        ["Level: " + "; ".join(f"**{n}** w{n} e{n}" for n in range(1, 5))],
    ),
    "rolls in bold within the first cells": (
        "md",
        pipes("Sight | Effect", *(f"**{n}** w{n} | e{n}" for n in range(1, 5))),
        ["1d4: 1 w1/e1; 2 w2/e2; 3 w3/e3; 4 w4/e4"],
    ),
    "levels": ("md", pipes("Level | Effect", "1 | a", "2 | b"), ["Level: 1 a; 2 b"]),
    "weeks": ("csv", "Weeks,Inn\n1,a\n2,b", ["Weeks: 1 a; 2 b"]),
    "levels in ranges": ("csv", "Size,Hit\n1-10,a\n11-20,b", ["Size: 1-10 a; 11-20 b"]),
    "a word over two dice": ("csv", "Mood,Deed\n2-7,a\n8-12,b", ["2d6: 2–7 a; 8–12 b"]),
    "a sentence that fits": (
        "md",
        "# A\nText.\n\nRoll d8+d12.\n\n" + pipes("Roll | X", "2-9 | a", "10-20 | b"),
        ["d8+d12: 2–9 a; 10–20 b"],
    ),
    "a sentence that does not": (
        "md",
        "# A\nRoll 1d4 for their number.\n\n" + pipes("Roll | X", "1-9 | a", "10-20 | b"),
        ["1d20: 1–9 a; 10–20 b"],
    ),
    "dice with something added": ("csv", "d6+,X\n2-5,a\n6-9,b", ["d6: ≤5 a; 6–9 b"]),
    "open ends in any words": (
        "csv",
        "2d6,X\n2 oder weniger,a\n3-11,b\n12 或以上,c",
        ["2d6: ≤2 a; 3–11 b; 12+ c"],
    ),
    "a d10 from 0": ("csv", "d10,X\n0-4,a\n5-9,b", ["1d10-1: 0–4 a; 5–9 b"]),
    "a Polish die": ("csv", "k6,X\n1-4,a\n5-7,b", ["d6: 1–4 a; 5–7 b"]),
    "percent signs": ("csv", "%,X\n01-40%,a\n41-100%,b", ["1d100: 1–40 a; 41–100 b"]),
    "an empty dice column": ("md", pipes("d2 | X", " | a", " | b"), ["d2: 1 a; 2 b"]),
    "unheaded ends": ("txt", "a;1;50\nb;51;100", ["1d100: 1–50 a; 51–100 b"]),
    "named ends": ("csv", "name,min,max\na,1,5\nb,6,8", ["1d8: 1–5 a; 6–8 b"]),
    "rolls last": ("csv", "Beast,Chance\na,1-30\nb,31-100", ["1d100: 1–30 a; 31–100 b"]),
    "a line above the header": (
        "csv",
        "Chance,1-2,\nCR,Beast,d6\n2,a,1-3\n1,b,4-5\n4,c,6",
        ["d6: 1–3 a/2; 4–5 b/1; 6 c/4"],
    ),
    "a table for each key": (
        "csv",
        "Level,d6,X\n1,1-3,a\n,4-6,b\n2,1-2,c\n,3-6,d",
        ["d6: 1–3 a; 4–6 b", "d6: 1–2 c; 3–6 d"],
    ),
    "a kind is no key": (
        "csv",
        "Kind,Odds,X\nBeast,1,a\nBeast,2,b\nFolk,1,c\nFolk,1,d",
        ["1d5: 1 Beast/a; 2–3 Beast/b; 4 Folk/c; 5 Folk/d"],
    ),
    "subheadings that restart": (
        "md",
        pipes("d2 | X", "1 | a", "2 | b", "**Night** | ", "1 | c", "2 | d", "*Reroll ties* | "),
        ["d2: 1 a; 2 b", "d2: 1 c; 2 d"],
    ),
    "two unlike dice": (
        "md",
        pipes("d2 | d4 | X", "1 | - | a", "2 | 1-3 | b", " | 4 | c"),
        ["d2×10+d4: 11–14 a; 21–23 b; 24 c"],
    ),
    "sideways": ("md", pipes("d6 | 1 | 2-6", "Mood | a | b"), ["d6: 1 a; 2–6 b"]),
    "amounts": (
        "md",
        pipes("d4 | CP | SP | GP", "1-3 | `dice: 4d6` | – | –", "4 | 1d6 | – | 2d6"),
        ["d4: 1–3 4d6 CP; 4 1d6 CP, 2d6 GP"],
    ),
    "a number beside its beast": ("csv", "d2,No.,Beast\n1,2d6,a\n2,1,b", ["d2: 1 2d6/a; 2 1/b"]),
    "parts of a name": ("csv", "d2,Name,Surname\n1,a,b\n2,c,d", ["d2*: 1 a/b; 2 c/d"]),
    "places": ("csv", "d6,Forest,Hills\n1-2,a,b\n3-6,c,d", ["d6*: 1–2 a/b; 3–6 c/d"]),
    "spans": (
        "md",
        "|  | Sky ||\n" + pipes("d4 | Day | Night", "1 | a | b", "2 | ^| c") + "| 3-4 | d ||",
        ["d4*: 1 a/b; 2 a/c; 3–4 d/d"],
    ),
    "bold numbers": (
        "md",
        "# A\n**1-2:** a\n**3-4:** b\n" + PRICES,
        ["1d4: 1–2 a; 3–4 b", PRICE_LIST],
    ),
    "bare numbers": (
        "md",
        "# d4 A\n1 a\n2 b\n3-4 c\n" + PRICES,
        ["d4: 1 a; 2 b; 3–4 c", PRICE_LIST],
    ),
    "nested bullets": ("md", "# A\n- a\n  - why\n- b\n", ["1d2: 1 a - why; 2 b"]),
    "steps": ("md", "# Steps\n" + numbered(4) + PRICES, [PRICE_LIST]),
    "rumours": ("md", "# Rumours\n" + numbered(6) + PRICES, [f"1d6: {rolled(6)}", PRICE_LIST]),
    "a sequence": ("md", "# Encounter sequence\n" + numbered(5) + PRICES, [PRICE_LIST]),
    "levels along the top": (
        "csv",
        "d2,Level 1,Level 2-3,Level 4+\n1,a,b,c\n2,d,e,f",
        ["d2*: 1 a/b/c; 2 d/e/f"],
    ),
    "a choice of dice": (
        "md",
        pipes("B: d2 | X: d6 | Item", "1 | 1-2 | a", " | 3 | b", "2 | 4-6 | c"),
        ["d2: 1 a; 2 c", "d6: 1–2 a; 3 b; 4–6 c"],
    ),
    "a grid": ("md", GRID, ["d6: 1–2 Rain and wind; 3 Fog; 4–6 Sun"]),
    "a grid with few borders": (
        "txt",
        "+----+---+\n| d2 | X |\n+----+---+\n| 1  | a |\n| 2  | b |\n+----+---+\n",
        ["d2: 1 a; 2 b"],
    ),
    "a kit in an article": (
        "md",
        ARTICLE + pipes(" ", "Sickle (d6)", "Rope", "Map"),
        [": Sickle (d6) ; Rope ; Map "],
    ),
    "a list in an article, with a block id": (
        "md",
        ARTICLE + pipes("Omen", "a", "b") + "^omens\n",
        ["1d2: 1 a; 2 b"],
    ),
    "prices in an article": (
        "md",
        ARTICLE + pipes(" | ", "Axe (d8 damage) | 10", "Rope | 5"),
        [": Axe (d8 damage) 10; Rope 5"],
    ),
    "hashes above lists": ("txt", "# A\na\nb\n# B\nc\nd\n", ["1d2: 1 a; 2 b", "1d2: 1 c; 2 d"]),
    "a program's list": ("txt", 'Jobs:\n"a, b",\n"c",\n', ["1d2: 1 a, b; 2 c"]),
    "bars in sentences": (
        "md",
        "Then roll {1d6|Sky}.\n\n"
        + pipes("d2 | X | Y", "1 | a | 1", "2 | b | 2")
        + "\nNext, see {a|b}.\n\n- Or roll {2d6|Low}.\n",
        ["d2: 1 a/1; 2 b/2"],
    ),
    "00 to 09, twice": (
        "txt",
        "".join(f"0{n} w{n}\n" for n in range(10)) * 2,
        ["1d10-1: 0 w0; " + rolled(9)] * 2,
    ),
    "a header below a title, above an open end": (
        "md",
        pipes("Mood | ", "2d6 | X", "2 o menos | a", "3-11 | b", "12 | c"),
        ["2d6: ≤2 a; 3–11 b; 12 c"],
    ),
    "a ruled comment": ("txt", "# d2  X\n# =====\n1  a\n2  b\n", ["1d2: 1 a; 2 b"]),
    "a hundred that lost a zero": (
        "csv",
        "a,1-50,1-99\nb,51-99,-\nc,0,0",
        ["1d100: 1–50 a; 51–99 b; 100 c", "1d100: 1–99 a; 100 c"],
    ),
    "contents": ("md", "- [A](#a)\n- [B](#b)\n# A\n- a\n- b\n", ["1d2: 1 a; 2 b"]),
    "a header that the file names": ("csv", "Table\na\nb", ["1d2: 1 a; 2 b"]),
    "names in order": (
        "csv",
        "\n".join("ABCDEFGHIJK"),
        ["1d11: " + "; ".join(f"{n} {name}" for n, name in enumerate("ABCDEFGHIJK", 1))],
    ),
    "arrows": ("csv", "Roll,X\n01->05,a\n06->10,b", ["1d10: 1–5 a; 6–10 b"]),
    "a value in words": ("csv", "Weight,Value\n1,a\n2,b", ["1d3: 1 a; 2–3 b"]),
    "odds in words": (
        "csv",
        "Odds,Yes on\nLikely,a\n50/50,b\nUnlikely,c",
        ["Odds: Likely a; 50/50 b; Unlikely c"],
    ),
    "codes like dice": ("csv", "ID,X\nw4,a\nw6,b\nd8,c", ["ID: w4 a; w6 b; d8 c"]),
    "a difficulty first": (
        "csv",
        "d2,DC,Find\n1,6,a\n2,9,b",
        ["d2: 1 DC: 6, Find: a; 2 DC: 9, Find: b"],
    ),
    "named blocks": (
        "txt",
        "Cult\na b\nc d\n\nGang\ne f\ng h\n\nCrew\ni j\nk l",
        ["1d2: 1 a b; 2 c d", "1d2: 1 e f; 2 g h", "1d2: 1 i j; 2 k l"],
    ),
    "repeated names": ("csv", "Kind,Name\nOrc,a\nOrc,b", ["No.: 1 Orc/a; 2 Orc/b"]),
    "chances that count a die": (
        "csv",
        "Chance,Gem\n" + numbered(6).replace(". ", ","),
        [f"1d6: {rolled(6)}"],
    ),
    "two hyphens": ("md", pipes("2d6 | X", "2--9 | a", "10--12 | b"), ["2d6: 2–9 a; 10–12 b"]),
    "the dice after roll": (
        "md",
        "# A\nThey lie 2d4kh1 miles off, so roll d4.\n\n" + numbered(4) + PRICES,
        [f"d4: {rolled(4)}", PRICE_LIST],
    ),
    "numbered columns": (
        "csv",
        "Level,1,2,3\n1,a,b,c\n4,d,e,f",
        ["Level: 1 a/b/c; 4 d/e/f"],
    ),
    "a list of dice": ("md", pipes(" | ", "d4 | a", "d6 | b"), [": d4 a; d6 b"]),
    "a bonus among numbers": ("md", pipes(" | ", "1 | a", "2 | b", "+1 | c"), [": 1 a; 2 b; +1 c"]),
    "figures that happen to reach 100": (
        "csv",
        "Hull,Frame,Crew\na,1-40,2\nb,41-100,9",
        ["Hull: a 1-40/2; b 41-100/9"],
    ),
    "bare lines above a block id": (
        "md",
        "Rumours\n\n" + "".join(f"w{n}\n" for n in range(1, 7)) + "^talk\n\n# Shop" + PRICES,
        [f"1d6: {rolled(6)}", PRICE_LIST],
    ),
    "numbered lists of one length": (
        "md",
        f"# A\n{numbered(6)}\n# B\n{numbered(6)}{PRICES}",
        [f"1d6: {rolled(6)}", f"1d6: {rolled(6)}", PRICE_LIST],
    ),
    "HTML with spans and no closing tags": (
        "md",
        "<table>\n<tr><th>d4<th>Day<th>Night\n<tr><td>1<td rowspan=2>a<td>b &amp; c\n"
        "<tr><td>2<td><b>d</b>\n<tr><td>3-4<td colspan='2'>e\n</table>\n",
        ["d4*: 1 a/b & c; 2 a/d; 3–4 e/e"],
    ),
    "a roll in every cell": (
        "md",
        pipes("1 - a | 3 - c", "2 - b | 4 - d"),
        ["1d4: 1 a; 2 b; 3 c; 4 d"],
    ),
    "both dice in one cell": (
        "md",
        pipes("Roll | X", "1,1 | a", "1,2 | b", "2,1 | c", "2,2 | d"),
        ["d2×10+d2: 11 a; 12 b; 21 c; 22 d"],
    ),
    "ranges in German": ("txt", "1 bis 4: a\n5 bis 6: b", ["1d6: 1–4 a; 5–6 b"]),
    "a forum's ones": ("txt", "**Omens**\n1. a\n1. b\n1. c", ["1d3: 1 a; 2 b; 3 c"]),
    "a column that names the die": (
        "csv",
        "Die,Roll,X\n4,1,a\n4,2,b\n4,3-4,c",
        ["1d4: 1 a/4; 2 b/4; 3–4 c/4"],
    ),
    "a line that leads in": ("csv", "You find...\na\nb", ["1d2: 1 a; 2 b"]),
    "an open end in a note": ("md", "# Mood (d6)\n1-3: a\n4: b\n5+: c", ["d6: 1–3 a; 4 b; 5+ c"]),
    "counts that are in no order": (
        "md",
        "- 2 wolves\n- 3 rats\n- 1 bear",
        ["1d3: 1 2 wolves; 2 3 rats; 3 1 bear"],
    ),
    "steps above an HTML table with a remark": (
        "md",
        numbered(3) + "\n<table><tr><th>d2<th>X<tr><td>1<td>a<tr><td>2<td>b"
        "<tr><td colspan=2>Not in winter.</table>",
        ["d2: 1 a; 2 b"],
    ),
    "a table within a result": (
        "md",
        pipes("d2 | X", "1 | Statue<br>| d2 | Y |<br>|-|-|<br>| 1 | owl |<br>| 2 | goat", "2 | b"),
        ["d2: 1 Statue d2 Y 1: owl 2: goat; 2 b"],
    ),
    "a count above a list": ("txt", "3\na\nb\nc", ["1d3: 1 a; 2 b; 3 c"]),
    "a remark beside a roll": ("csv", "d2,X\n1,a\n2 (rare),b", ["d2: 1 a; 2 (rare) b"]),
    "Persian digits": ("csv", "d4,X\n۱-۳,a\n۴,b", ["d4: 1–3 a; 4 b"]),
    "percentile dice": ("csv", "Percentile,X\n1-30,a\n31-100,b", ["1d100: 1–30 a; 31–100 b"]),
    "what is added to a roll": (
        "csv",
        "X,d100 roll modifier\na,+10\nb,+0\nc,-10",
        ["X: a +10; b +0; c -10"],
    ),
    "a step for each further one": ("csv", "Force,X\n1,a\n2,b\n+1,c", ["Force: 1 a; 2 b; +1 c"]),
    "lines of unusual spaces": (
        "txt",
        "1. a\n2. b\n\u2028\n\u3000\nSky\n1. c\n2. d",
        ["1d2: 1 a; 2 b", "1d2: 1 c; 2 d"],
    ),
    "the months": ("md", "# Months\n" + numbered(12) + PRICES, [PRICE_LIST]),
    "a figure that is dice": (
        "md",
        ARTICLE + pipes("**Hit points:** 2d6", "Bold", "Slow"),
        ["**Hit points:** 2d6: Bold ; Slow "],
    ),
}
DOUBTFUL = {
    "an outline": (
        "md",
        points("Aims", 3) + points("Risks", 5) + "# d20 Omens\n" + numbered(20) + points("Tips", 7),
        [f"d20: {rolled(20)}"],
        "left out as notes, with 2 more",
    ),
    "a long numbered list": (
        "md",
        "# Omens\n" + numbered(25) + PRICES,
        [f"1d25: {rolled(25)}", PRICE_LIST],
        "--dice omens_list=none",
    ),
    "steps of five": (
        "csv",
        "Roll,X\n5,a\n10,b\n20,c\n30,d",
        ["Roll: 5 a; 10 b; 20 c; 30 d"],
        "plain list",
    ),
    "dice that do not reach every row": (
        "md",
        "# Loot\nRoll 2d2.\n" + pipes("Roll | X", "1-2 | a", "3-5 | b"),
        ["2d2: 1–2 a; 3–5 b"],
        "--dice loot=DICE",
    ),
    "records numbered from nothing": (
        "csv",
        ",Name\n0,a\n1,b\n2,c",
        [": 0 a; 1 b; 2 c"],
        "rows 0 to 2 read as a plain list",
    ),
    "numbered records": (
        "csv",
        "id,Name,Type,Size,Notes\n" + "".join(f"{n},a,b,c,d\n" for n in range(1, 6)),
        ["1d5: " + "; ".join(f"{n} a/b/c/d" for n in range(1, 6))],
        "rows 1 to 5 read as 1d5",
    ),
    "short lines in a document": (
        "txt",
        "Aim\nFire\nDuck\n\nd2 Sky\n1 a\n2 b\n\nRun\nHide\nPray\n" + PARAGRAPHS,
        ["d2: 1 a; 2 b"],
        "no part of a table",
    ),
    "rolls within a result, on rows of their own": (
        "md",
        pipes("d2 | X", "1 | Famine (d4) | ", " | 1-3 | blight", " | 4 | drought", "2 | b | "),
        ["d2: 1 Famine (d4) 1-3: blight 4: drought; 2 b"],
        "the rest of the row above",
    ),
    "ranges within a result": (
        "csv",
        "1,Mail (d4)\n-,1-3: old\n-,4: new\n2,b",
        ["1d2: 1 Mail (d4) 1-3: old 4: new; 2 b"],
        "the rest of the row above",
    ),
    "a chance among other figures": (
        "csv",
        "X,CR,Forage,Lost,Chance\na,3,12,12,2\nb,5,10,14,1",
        ["1d3: 1–2 a/3/12/12; 3 b/5/10/14"],
        "read as weights",
    ),
    "a list among price lists": (
        "md",
        PRICES + "# Other" + PRICES + "# Kinds\n" + pipes("Kind", "a", "b"),
        [PRICE_LIST, PRICE_LIST, "1d2: 1 a; 2 b"],
        "--dice kinds=none",
    ),
    "a part of 3d6": ("csv", "Roll,X\n3-4,a\n5,b\n6,c", ["3d2: 3–4 a; 5 b; 6 c"], "as 3d2"),
    "effects with their kinds": (
        "csv",
        "Effect,Kind\n" + "".join(f"You turn into a w{n},Bad\n" for n in range(1, 7)),
        ["1d6: " + "; ".join(f"{n} You turn into a w{n}/Bad" for n in range(1, 7))],
        "to roll 1d6 on",
    ),
    "a page number": ("txt", "1. a\n2. b\n57\n3. c", ["1d3: 1 a; 2 b 57; 3 c"], "the row above"),
    "a d100 under any name": (
        "csv",
        "Fur,Usual\na,1-40\nb,41-00",
        ["1d100: 1–40 a; 41–100 b"],
        "1d100",
    ),
    "an empty form": ("md", pipes(" | ", "1 | ", "2 | "), ["1d2: 1 ; 2 "], "a roll and no result"),
    "a subheading": (
        "txt",
        "a\nb\nAt night:\nc",
        ["1d4: 1 a; 2 b; 3 At night:; 4 c"],
        "'At night:'",
    ),
    "a template": ("txt", "a\n{% end %}", ["1d2: 1 a; 2 {% end %}"], "is read as one result"),
    "names with descriptions": (
        "csv",
        "Mere,A lake lies here and is still.\nTor,A hill stands here and is bare.",
        ["1d2: 1 Mere/A lake lies here and is still.; 2 Tor/A hill stands here and is bare."],
        "read as a table to roll 1d2 on",
    ),
    "weights in a notation": (
        "txt",
        "wolf^3\nbear^1",
        ["1d2: 1 wolf^3; 2 bear^1"],
        "'wolf^3' is read as one result",
    ),
    "2 to 20": ("csv", "Roll,X\n2-9,a\n10-20,b", ["2d10: 2–9 a; 10–20 b"], "--dice x=DICE"),
    "an attack": ("csv", "Attack roll,X\n1-5,a\n6+,b", ["Attack roll: 1-5 a; 6+ b"], "plain list"),
    "upper ends": ("csv", "Roll,X\n5,a\n15,b\n20,c", ["1d20: 1–5 a; 6–15 b; 16–20 c"], "one end"),
    "lower ends": ("csv", "d20,X\n1,a\n6,b\n16,c", ["d20: 1–5 a; 6–15 b; 16–20 c"], "one end"),
    "shares": ("txt", "70 a\n20 b\n10 c", ["1d100: 1–70 a; 71–90 b; 91–100 c"], "as weights"),
    "weights after commas": ("txt", "Cults\na,1\nb,3", ["1d4: 1 a; 2–4 b"], "as weights"),
    "targets": ("csv", "d4 roll needed to hit,N\n1-3,1\n4,2", ["d4: 1–3 1; 4 2"], "=none"),
    "any cell": (
        "md",
        pipes(" | | ", "a | b | c", "d | e | f"),
        ["1d6: 1 a; 2 b; 3 c; 4 d; 5 e; 6 f"],
        "--first-row tables=header",
    ),
    "a numbered list": (
        "md",
        "# Omens\n" + numbered(8) + PRICES,
        [f"1d8: {rolled(8)}", PRICE_LIST],
        "--dice omens_list=none",
    ),
    "a numbered list of orders": (
        "md",
        "# Omens\n" + numbered(8).replace("w", "Choose w") + PRICES,
        [PRICE_LIST],
        "--dice omens_list=1d8",
    ),
}


@pytest.mark.parametrize("case", SURE)
def test_clear_evidence_needs_no_warning(read, case):
    suffix, text, expected = SURE[case]
    tables, warnings = read(f"tables.{suffix}", text)
    assert ([*map(brief, tables)], warnings) == (expected, [])


@pytest.mark.parametrize("case", DOUBTFUL)
def test_another_plausible_reading_gets_one_warning(read, case):
    suffix, text, expected, words = DOUBTFUL[case]
    tables, (warning,) = read(f"tables.{suffix}", text)
    assert [*map(brief, tables)] == expected
    assert words in warning


@pytest.mark.parametrize(
    ("text", "said", "expected"),
    [
        ("# Omens\n" + numbered(8) + PRICES, {"dice": {"omens_list": "1d8"}}, f"1d8: {rolled(8)}"),
        (pipes("Level | X", "1 | a", "2 | b"), {"dice": {"": "d2"}}, "d2: 1 a; 2 b"),
        (pipes("Boat | Crew", "a | b", "c | d"), {"dice": {"": "d2"}}, "d2: 1 a/b; 2 c/d"),
        (pipes("Boat | Crew", "a | b", "c | d"), {"columns": {"": "separate"}}, "1d2: 1 a; 2 c"),
        (pipes(" | | ", "a | b | c", "d | e | f"), {"first_row": {"": "header"}}, "a: d e/f"),
        ("d100 Omens\na\nb\n", {"dice": {"omens": "d100"}}, "d100: 1–50 a; 51–100 b"),
    ],
)
def test_the_user_has_the_last_word(read, text, said, expected):
    tables, warnings = read("tables.md", text, **said)
    assert (brief(tables[0]), warnings) == (expected, [])


def test_short_lists_with_no_text_between_them_are_all_rolled(read):
    text = (points("Aims", 3) + points("Risks", 5)).replace("Mind these.\n", "")
    tables, warnings = read("a.md", text)
    assert ([table.dice.label for table in tables], warnings) == (["1d3", "1d5"], [])


def test_a_list_in_an_outline_is_rolled_when_asked(read):
    (table,), _ = read("a.md", points("Aims", 3) + points("Risks", 5), dice={"risks": "d5"})
    assert (table.id, len(table.raw.rows)) == ("risks", 5)


def test_a_header_that_is_the_name_of_the_file_leaves_no_doubt(read):
    (table,), warnings = read("ore_kind.csv", "OreKind\ntin\nlead\niron")
    assert (brief(table), warnings) == ("1d3: 1 tin; 2 lead; 3 iron", [])


def test_columns_with_one_name_are_numbered(read):
    (table,), _ = read("woods.csv", "d2,Word,Word\n1,a,c\n2,b,d")
    assert table.across_values == ["Word 1", "Word 2"]


def test_four_zeros_end_a_d10000(read):
    (table,), _ = read("a.csv", "Roll,X\n0001-9999,a\n0000,b")
    assert brief(table) == "1d10000: 1–9999 a; 10000 b"


def test_a_title_loses_the_full_stop_after_its_dice(read):
    (table,), _ = read("a.md", "# Who knocks? Roll 1d2.\n" + numbered(2))
    assert table.title == "Who knocks?"


def test_a_square_of_six_by_six_is_a_d66(read):
    rows = [f"{tens} | " + " | ".join(f"w{tens}{n}" for n in range(1, 7)) for tens in range(1, 7)]
    (table,), _ = read("a.md", pipes(" | 1 | 2 | 3 | 4 | 5 | 6", *rows))
    assert table.raw.header.cells[0] == "d66"
    assert len(table.raw.rows) == 36
    assert all(result == f"w{roll}" for (roll, result), _ in table.raw.rows)


@pytest.mark.parametrize("bullet", ["- ", "\n"])
def test_prose_is_no_table(run, tmp_path, bullet):
    sentence = f"{bullet}This belt is wide, and whoever wears it must finish every fight.\n"
    (tmp_path / "a.md").write_text(f"# Belt\n\n{sentence * 3}")
    result = run("check", tmp_path / "a.md")
    assert result.exit_code == 1
    assert "there is no table" in result.stderr and "--dice belt=1d3" in result.stderr


def test_headings_tell_titles_apart_and_leave_ids_alone(read):
    table = pipes("d2 | Sky", "1 | a", "2 | b")
    tables, _ = read("a.md", f"# Spring\n## Sky\n{table}\n# Summer\n## Sky\n{table}")
    assert [(each.id, each.title) for each in tables] == [
        ("sky", "Spring: Sky"),
        ("sky_2", "Summer: Sky"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "# Skies\n#weather #fen/north\n\n" + pipes("d2 | X", "1 | a", "2 | b"),
        "# Skies\n#weather\n\n" + pipes("d2 | X", "1 | a", "2 | b"),
        "# Fen\n" + pipes("**Skies**", "d2 | X", "1 | a", "2 | b"),
    ],
)
def test_a_caption_is_a_title_and_a_tag_is_none(read, text):
    tables, warnings = read("a.md", text)
    assert ([table.title for table in tables], warnings) == (["Skies"], [])


def test_a_wrapped_paragraph_is_no_table(run, tmp_path):
    line = "the road goes on for many miles. Nobody knows where it ends or\n"
    (tmp_path / "a.txt").write_text(line * 6)
    assert "nothing says that this list is rolled" in run("check", tmp_path / "a.txt").stderr


def test_the_sentence_that_says_how_to_roll_is_kept(read):
    text = "# A\nText.\n\nRoll 2d6 and keep the lower.\n\n" + pipes("d6 | X", "1-6 | a")
    assert read("a.md", text)[0][0].note == "Roll 2d6 and keep the lower."


@pytest.mark.parametrize(
    ("last", "names"),
    [("Total,5", ["Half", "Most"]), ("Total,9", ["Half", "Most", "Total"])],
)
def test_a_file_key_leaves_out_a_total_that_is_the_sum(tmp_path, last, names):
    (tmp_path / "a.csv").write_text(f"Cover,Bonus\nHalf,2\nMost,3\n{last}\n")
    assert [row.cells[0] for row in read_table_file(tmp_path / "a.csv").rows] == names
