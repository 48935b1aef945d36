"""Sheets whose cells a reader could lose or change without a word."""

import zipfile
from datetime import date

import openpyxl
import pytest

from trekwright.base.problems import Problems
from trekwright.table_files.all_tables import find_tables
from trekwright.table_files.options import ReadingOptions
from trekwright.table_files.single_table import read_table_file


def cells(table):
    return [row.cells for row in table.rows]


def found(path, **options):
    tables = find_tables(path, ReadingOptions(**options), problems := Problems())
    problems.raise_if_any()
    return [cells(table.raw) for table in tables], "\n".join(map(str, problems.warnings))


@pytest.fixture
def workbook(tmp_path):
    def save(rows, *merges):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for merge in merges:
            book.active.merge_cells(merge)
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return save


@pytest.mark.parametrize(
    "rows",
    [
        [["1", "Road", "safe"], ["2", "Trail", '"'], ["3", "Path", '"'], ["4", "Bog", "wet"]],
        [["1", '"Help!" cries a voice', "near"], ["2", "Nothing", "far"]],
    ],
)
def test_ditto_marks_and_speech_are_read_as_typed(tmp_path, rows):
    path = tmp_path / "a.tsv"
    path.write_text("\n".join(map("\t".join, [[f"d{len(rows)}", "Way", "Note"], *rows])))
    assert cells(read_table_file(path)) == rows
    assert found(path)[0] == [rows]


def test_merged_cells_repeat_but_a_merged_title_does_not(workbook):
    rows = [["Beasts"], [], ["d3", "Summer", "Winter", "Kind"]]
    rows += [[1, "Rats", "Mice", "Beast"], [2, "Wolves"], [3, "Orc", "Elf", "Folk"]]
    path = workbook(rows, "A1:D2", "D4:D5", "B5:C5")
    expected = [
        ["1", "Rats", "Mice", "Beast"],
        ["2", "Wolves", "Wolves", "Beast"],
        ["3", "Orc", "Elf", "Folk"],
    ]
    assert cells(read_table_file(path)) == expected
    assert found(path)[0] == [expected]


def test_cells_that_are_merged_for_room_stay_single(workbook):
    rows = [["d2", "Omen"], [1, "A crow"], [None, "that speaks"], [2, "Smoke"]]
    path = workbook(rows, "A2:A3", *(f"B{row}:C{row}" for row in range(1, 5)))
    assert found(path)[0] == [[["1", "A crow that speaks"], ["2", "Smoke"]]]


def test_merged_cells_repeat_in_an_ods_file(tmp_path):
    def row(*texts, last=""):
        spans = [*[""] * (len(texts) - 1), last]
        cell = (
            '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
        )
        covered = "<table:covered-table-cell/>" * (3 - len(texts))
        return (
            f"<table:table-row>{''.join(map(cell.format, spans, texts))}{covered}</table:table-row>"
        )

    rows = row("Land", "Pace", "Kind") + row(
        "Bog", "1", "Wet", last=' table:number-rows-spanned="2"'
    )
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml", f'<table:table table:name="A">{rows}{row("Fen", "2")}</table:table>'
        )
    assert cells(read_table_file(path)) == [["Bog", "1", "Wet"], ["Fen", "2", "Wet"]]


@pytest.mark.parametrize("header", ["Number", "No", "Range", "Amount"])
def test_a_date_among_the_results_is_warned_of(workbook, header):
    path = workbook([["d4", "Beast", header], [1, "Rats", date(2024, 2, 4)], ["2-4", "Bear", 1]])
    assert "a.xlsx:2: a result here is the date 2024-02-04" in found(path)[1]


def test_a_date_in_a_text_file_is_warned_of_only_among_numbers(tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "d2,Feast,Day,Guests\n1,Yule,21-Dec,4-Feb\n2,May,1-May,3"
    )
    warnings = found(path)[1]
    assert "the date 4-Feb" in warnings and "21-Dec" not in warnings


@pytest.mark.parametrize("options", [{}, {"dice": {"": "d66"}}])
def test_columns_of_d66_rolls_are_a_table_each(tmp_path, options):
    (path := tmp_path / "a.csv").write_text(
        "Encounter,Plains,Forest\nNothing,11-36,11-26\nOrcs,41-66,31-56\nHarpies,-,61-66\n"
    )
    assert found(path, **options)[0] == [
        [["11–36", "Nothing"], ["41–66", "Orcs"]],
        [["11–26", "Nothing"], ["31–56", "Orcs"], ["61–66", "Harpies"]],
    ]


def test_dice_that_cannot_be_used_get_a_reason(tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "Beast,Plains,Forest\nNone,11-16,11-26\nOrc,41-66,31-66"
    )
    assert "kept as a plain list, as d66 has no column" in found(path, dice={"": "d66"})[1]


def test_columns_of_rolls_may_stand_anywhere(tmp_path):
    (path := tmp_path / "a.csv").write_text("Fen,Beast,Moor,Notes\n1-4,Eel,1,wet\n5-6,Elk,2-6,shy")
    assert found(path)[0] == [
        [["1–4", "Eel", "wet"], ["5–6", "Elk", "shy"]],
        [["1", "Eel", "wet"], ["2–6", "Elk", "shy"]],
    ]
