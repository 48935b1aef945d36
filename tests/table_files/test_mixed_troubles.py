import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trekwright.base.markup import plain
from trekwright.base.problems import Place, Problems
from trekwright.table_files.all_tables import find_pasted_tables, find_tables
from trekwright.table_files.options import ReadingOptions

INPUTS = Path(__file__).parents[1] / "data/inputs"
SOUND = [
    "bare-list.txt",
    "blog-numbered-lists.txt",
    "d66-folded.tsv",
    "excel-dates.csv",
    "homebrewery-split-table.md",
    "negative-and-modifier-rows.md",
    "number-on-own-line.txt",
    "obsidian-escaped-pipes.md",
    "pdf-wrapped-lines.txt",
    "season-columns.md",
    "semicolon-bom-no-die.csv",
    "weights.csv",
]


def brief(tables):
    """Each table as `dice: roll result/result; ...`, with a star if it has a column for each."""
    return [
        f"{table.raw.header.cells[0]}{'*' * bool(table.across)}: "
        + "; ".join(f"{roll} {'/'.join(map(plain, rest))}" for (roll, *rest), _ in table.raw.rows)
        for table in tables
    ]


@pytest.fixture
def save(tmp_path):
    def save_file(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save_file


def read(path, **said):
    problems = Problems()
    tables = find_tables(path, ReadingOptions(**said), problems)
    problems.raise_if_any()
    return brief(tables)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (
            "csv",
            "Smells,,,Sounds,\nD4,Smell,,Roll,Sound\n2-Jan,a,,2,c\n4-Mar,b,,7-Mar,d\n"
            ",,,12-Aug,e\nWeather,,,,\nd6,Sky,,,\n1-3,f,,,\n4-6,g,,,\n",
            ["d4: 1–2 a; 3–4 b", "2d6: 2 c; 3–7 d; 8–12 e", "d6: 1–3 f; 4–6 g"],
        ),
        (
            "csv",
            "Name;Gewicht\nA;0,5\nB;1,5\n\nC;2\n\nZweite\nW6;Ding\n01. Mrz;x\n04. Jun;y\n",
            ["1d8: 1 A; 2–4 B; 5–8 C", "d6: 1–3 x; 4–6 y"],
        ),
        ("csv", "1,a,3,c\n2,b,4,d\n", ["1d4: 1 a; 2 b; 3 c; 4 d"]),
        ("csv", "X,d4,X,d4\na,1,c,3\nb,2,d,4\n", ["d4: 1 a; 2 b; 3 c; 4 d"]),
        ("csv", "d6,A,d4,B\n1-6,a,1-2,x\n,,3-4,y\n", ["d6: 1–6 a", "d4: 1–2 x; 3–4 y"]),
        ("csv", "Bird\nRook\nCurlew, wet\nParrot\n", ["1d3: 1 Rook; 2 Curlew, wet; 3 Parrot"]),
        ("csv", "Beast,Chance\nWolf,25%\nBear,75%\n", ["1d100: 1–25 Wolf; 26–100 Bear"]),
        ("csv", "Perch,10\nBoot,6\nPike,1\n", ["1d17: 1–10 Perch; 11–16 Boot; 17 Pike"]),
        ("csv", "Fish,Weight,Fish,Weight\na,1,c,3\nb,2,,\n", ["1d6: 1 a; 2–3 b; 4–6 c"]),
        ("csv", "Fish,Weight\na,60\nb,0\nc,6\nTotal,66\n", ["1d066: 1–60 a; 61–66 c"]),
        ("csv", "Item,Weight,Cost\nRope,10,1 gp\n", ["Item: Rope 10/1 gp"]),
        ("csv", "From,To,Result\n1,3,a\n4,6,b\n", ["1d6: 1–3 a; 4–6 b"]),
        (
            "csv",
            "Beast,Wood,Hill\nWolf,1-3,1\nBear,4-6,2-4\nGoat,-,5-8\n",
            ["1d6: 1–3 Wolf; 4–6 Bear", "1d8: 1 Wolf; 2–4 Bear; 5–8 Goat"],
        ),
        (
            "csv",
            "Sky,,\nRoll,Spring,Winter\n2,a,b\n12-Mar,c,d\n",
            ["2d6*: 2 a/b; 3–12 c/d"],
        ),
        ("csv", "d4,Beast,Number,Notes\n1-4,Wolf,two,shy\n", ["d4: 1–4 Wolf/two/shy"]),
        ("tsv", 'd4\tCry\n1\t"Halt" he says\n2-4\tb\n', ['d4: 1 "Halt" he says; 2–4 b']),
        ("csv", "Level,Bonus\n1,+2\n2,+3\n", ["Level: 1 +2; 2 +3"]),
        (
            "txt",
            "2d4 peas\nfig\n1 pin\n2 hats\nrope\n",
            ["1d5: 1 2d4 peas; 2 fig; 3 1 pin; 4 2 hats; 5 rope"],
        ),
        ("tsv", "Roll\tX\n11-36\ta\n41-66\tb\n", ["d66: 11–36 a; 41–66 b"]),
        (
            "txt",
            "Wood\nd6 Result\n1-2 Wolves in\nthe dark\nd6 Result\n3-6 Elk\n"
            "Fen\n2d6 Result\n2-7 Toad with\n3 legs\n8-12 Newt\n",
            ["d6: 1–2 Wolves in the dark; 3–6 Elk", "2d6: 2–7 Toad with 3 legs; 8–12 Newt"],
        ),
        (
            "txt",
            "1 a dog with\n2 legs\n2 a rat\n3 a bat\n",
            ["1d3: 1 a dog with 2 legs; 2 a rat; 3 a bat"],
        ),
        (
            "txt",
            "d10 Item\n1 Rope\n2-9 Red\nPotion\n0 Gem\n",
            ["d10: 1 Rope; 2–9 Red Potion; 10 Gem"],
        ),
        ("txt", "d4 X d4 X\n1 Ant 3 Dog\n2 Bee 4 Eel\n", ["d4: 1 Ant; 2 Bee; 3 Dog; 4 Eel"]),
        (
            "txt",
            "d4 Spring Winter\n1-2 Wet wind Ice\n3-4 Fog Snow\n",
            ["d4*: 1–2 Wet wind/Ice; 3–4 Fog/Snow"],
        ),
        ("txt", "2d6\nSpring\nSummer\n2-6\na\nb\n7-12\nc\nd\n", ["2d6*: 2–6 a/b; 7–12 c/d"]),
        ("txt", "Catch\nWeight Fish\n10 Perch\n6 Old boot\n", ["1d16: 1–10 Perch; 11–16 Old boot"]),
        ("txt", "1.\nApple\n2.\n007\n3.\nFig\n", ["1d3: 1 Apple; 2 007; 3 Fig"]),
        ("txt", "Loot (d3)\n*sock*\n3 coins\nrope\n", ["d3: 1 *sock*; 2 3 coins; 3 rope"]),
        ("txt", "d6\tA\n1\tfoo\nbar\n2-6\tbaz\n", ["d6: 1 foo bar; 2–6 baz"]),
        (
            "md",
            "# Birds\n\n- rook\n- wren\n\n# Fish\n\n1. cod\n1. eel\n",
            ["1d2: 1 rook; 2 wren", "1d2: 1 cod; 2 eel"],
        ),
        (
            "md",
            "> | X | d6 |\n> |-|-|\n> | [a](b) | 1-3 |\n> | y<br>z &amp; | 4-6 |\n",
            ["d6: 1–3 a; 4–6 y z &"],
        ),
    ],
)
def test_mixed_troubles(save, run, kind, text, expected):
    path = save(f"tables.{kind}", text)
    assert read(path) == expected
    assert run("check", path).exit_code == 0


@pytest.mark.parametrize("name", SOUND)
def test_however_it_is_typed_or_pasted(save, name):
    text = (INPUTS / name).read_text("utf-8-sig")
    clean = read(INPUTS / name)
    assert brief(find_pasted_tables(text, "paste", ReadingOptions(), Problems())) == clean
    for ends in ("\r", "\r\n", "  \n"):
        assert read(save(name, text.replace("\n", ends))) == clean
    assert read(save(name, text.replace(" ", "\xa0"))) == clean
    for case in (str.upper, str.lower):
        changed = read(save(name.upper(), case(text)))
        assert [table.lower() for table in changed] == [table.lower() for table in clean]


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (
            "txt",
            "d6 X\n1 A box.\n2 A hat.\n2 A cat.\n3-6 A rat.\n",
            ":4: this row and the row on line 3 both cover 2.",
        ),
        ("txt", "1. a\n2. b\n4. d\n", ":3: no row covers 3,"),
        ("txt", "d6 Things\nsock\nhat\nrope\nfig\n", "d6 has 6 totals, and this list has 4"),
        ("txt", "d4 Spring Winter\n1-2 wet wind ice\n3-4 a b\n", ":2: nothing shows where"),
        ("csv", "Roll,X\n5-9,a\n10-17,b\n", "rows 5 to 17 fit no usual dice"),
        ("csv", "d6,X\n1,a\n2,b, c\n3-6,d\n", ":3: 'c' is beyond the header"),
        ("csv", "d6!,X\n1-6,a\n", "we cannot roll 'd6!'"),
        ("csv", "\n", "there is no table"),
    ],
)
def test_refusals(save, run, kind, text, expected):
    result = run("check", save(f"tables.{kind}", text))
    assert result.exit_code == 1
    assert expected in result.stderr


def test_what_is_inferred_is_said_and_can_be_overruled(save, run):
    path = save("sky.csv", "Roll,Red,Green,Blue\n2-7,a,b,c\n8-12,b,a,f\n")
    assert read(path) == ["2d6*: 2–7 a/b/c; 8–12 b/a/f"]
    assert "--columns sky=together" in run("list", path).stderr
    overruled = run("check", path, "--dice", "Sky=d11+1", "--columns", "together")
    assert overruled.exit_code == 0 and "warning" not in overruled.stderr
    assert read(path, dice={"": "d11+1"}, columns={"sky": "together"}) == [
        "d11+1: 2–7 a/b/c; 8–12 b/a/f"
    ]
    assert "no row covers 1," in run("lookup", path, "--dice", "1d12").stderr
    assert "Did you mean 'sky'?" in run("check", path, "--dice", "skye=2d6").stderr
    assert run("check", path, "--dice", "lots").exit_code == 2
    birds = save("birds.csv", "Rook\nWren\nTit\n")
    assert read(birds, first_row={"": "result"}) == ["1d3: 1 Rook; 2 Wren; 3 Tit"]
    assert read(birds, dice={"": "none"}) == ["Rook: Wren ; Tit "]


def test_a_workbook_names_the_sheet_at_fault_and_the_one_left_out(tmp_path, run):
    book = openpyxl.Workbook()
    for name, rows in {
        "Fen": [["d6", "X"], [date(2025, 1, 3), "a"], ["5-6", "b"]],
        "Draft": [["d4", "X"], ["1-4", "a"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Draft"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    said = run("check", tmp_path / "a.xlsx").stderr
    assert "a.xlsx [Fen]:3: no row covers 4," in said
    assert "a.xlsx [Draft]: left out" in said


def test_open_document(tmp_path):
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    day = '<table:table-cell office:value-type="date" office:date-value="2025-03-01"/>'
    rows = [[text.format("d6"), text.format("Sky")], [day, text.format("Rain")]]
    rows.append([text.format("4-6"), text.format("Sun")])
    body = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "sky.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="A">{body}</table:table>'
            "</office:spreadsheet>",
        )
    assert read(tmp_path / "sky.ods") == ["d6: 1–3 Rain; 4–6 Sun"]


_WORDS = [
    "",
    "",
    "d6",
    "1",
    "2",
    "0",
    "3-6",
    "7+",
    "4-Mar",
    "Weight",
    "Spring",
    "a",
    "B.",
    "*",
    "-",
]


@settings(max_examples=200)
@given(
    st.lists(st.lists(st.sampled_from(_WORDS), max_size=5), max_size=8),
    st.sampled_from([",", "\t", " ", " | ", "\n"]),
)
def test_any_jumble_gives_even_tables_or_a_message(rows, mark):
    problems, tables = Problems(), []
    with problems.at(Place("paste")):
        tables = find_pasted_tables(
            "\n".join(map(mark.join, rows)), "paste", ReadingOptions(), problems
        )
    assert tables or problems.count
    for table in tables:
        assert {len(row.cells) for row in table.raw.rows} == {len(table.raw.header.cells)}
