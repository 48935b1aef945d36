import zipfile
from datetime import date, time, timedelta

import openpyxl
import pytest

from trekwright.base import limits
from trekwright.base.problems import Mistake
from trekwright.table_files.single_table import read_table_file

LAND = [["Land", "Pace", "Aliases"], ["Road", "1", ""], ["Bog", "0.5", "Fen, Mire"]]


@pytest.fixture
def save(tmp_path):
    """Saves text or bytes as they are, and a list of rows as a workbook."""

    def save_file(content, name=None):
        path = tmp_path / (name or ("land.xlsx" if isinstance(content, list) else "land.csv"))
        if isinstance(content, list):
            book = openpyxl.Workbook()
            for row in content:
                book.active.append(row)
            book.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save_file


def cells(path):
    table = read_table_file(path)
    return [row.cells for row in (table.header, *table.rows)]


def refusal(path):
    with pytest.raises(Mistake) as caught:
        read_table_file(path)
    return f"{caught.value.place.line}: {caught.value.message}"


@pytest.mark.parametrize(
    "content",
    [
        'Land,Pace,Aliases\nRoad,1,\nBog,0.5,"Fen, Mire"\n',
        '\ufeffLand,Pace,Aliases\r\nRoad,1\r\n\r\nBog,0.5,"Fen,\r\nMire"',
        'Land, Pace, Aliases\nRoad, 1,\nBog, 0.5, "Fen, Mire"\n',
        'Lands; second draft\n\nLand,Pace,Aliases\nRoad,1,\nBog,0.5,"Fen, Mire"\n',
        ',,,,\n,Lands,,,\n,Land,Pace,Aliases,\n,Road,1,,\n,,,,\n,Bog,0.5,"Fen, Mire",\n',
        '```csv\nLand,Pace,Aliases\nRoad,1,\nBog,0.5,"Fen, Mire"\n```\n',
        "Land\tPace\tAliases\nRoad\t1\t\nBog\t0.5\tFen, Mire\n",
        "sep=;\nLand;Pace;Aliases\nRoad;1;\nBog;0,5;Fen, Mire\n",
        "Lands, second draft\nLand;Pace;Aliases\nRoad;1;\nBog;0,5;Fen, Mire\n",
        [[], [None, "Lands"], [], [None, *LAND[0]], [None, "Road", 1], [], [None, *LAND[2]]],
    ],
)
def test_however_it_is_saved(save, content):
    assert cells(save(content)) == LAND


def test_other_separators_inside_cells_are_text(save):
    assert cells(save("A,B\nx,wet; cold\ny,dry; hot\n"))[2] == ["y", "dry; hot"]
    assert cells(save("Sky\nFair\nClear, hot\nRain\n"))[1:] == [["Fair"], ["Clear, hot"], ["Rain"]]


def test_decimal_commas_are_read_only_in_numbers(save):
    path = save("A;B;C;D;E;F\n×0,75;12,5%;0,5-1,5;0,125;1, 2;Rooms 1,2\n")
    assert cells(path)[1] == ["×0.75", "12.5%", "0.5-1.5", "0.125", "1, 2", "Rooms 1,2"]


def test_a_row_has_the_line_that_it_starts_on(save):
    table = read_table_file(save('Title\n\nA,B\nx,"two\nlines"\n\ny,1\n'))
    assert [row.place.line for row in (table.header, *table.rows)] == [3, 4, 7]


def test_workbook_cells_read_as_typed(save):
    row = [True, False, 3, 0.1 + 0.2, 1 / 3, 1e-7, time(2, 40), timedelta(hours=26), "007"]
    expected = ["yes", "no", "3", "0.3", "1/3", "0.0000001", "2:40", "26:00", "007"]
    assert cells(save([list("ABCDEFGHI"), row]))[1] == expected


def test_a_percentage_after_hidden_and_cover_sheets(shown, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Old", "Draft"])
    book.active.append(["Ice", 1])
    book.create_sheet().append(["A cover sheet"])
    sheet = book.create_sheet()
    book.active.sheet_state, book.active = "hidden", sheet
    sheet.append(["Land", "Lost"])
    sheet.append(["Bog", 0.07])
    sheet["B2"].number_format = "0%"
    book.save(tmp_path / "land.xlsx")
    assert shown("tables: {land: {file: land.xlsx}}\nrules: {a: land.lost = 7%}") == {"a": "yes"}


def test_markdown_has_one_table_among_its_prose(save):
    table = "| Land | Pace | Aliases |\n|-|-|-|\n| Road | 1 | |\n\n| Bog | 0.5 | Fen, Mire |\n"
    assert cells(save(f"# Lands\n\nWet | dry\nand so on.\n\n{table}\nEnd.", "a.md")) == LAND
    second = "\n| A | B |\n|---|---|\n| 1 | 2 |\n"
    assert refusal(save(table + second, "a.md")).startswith("7: a second table starts here")
    assert refusal(save(f"Lands\n{table}| Ice |", "a.md")).startswith("7: the header has 3 cells")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("\n\n", "1: there is no table"),
        ([], "1: there is no table"),
        ("A,B\n", "1: this table has a header and no rows"),
        ("A,B\nx,1\ny,Fen, Mire\n", "3: 'Mire' is beyond the header on line 1"),
        ('A,B\nx,"open\ny,2\n', "2: this row cannot be read"),
        ("A;B\nx;1,500\n", "2: in a file with semicolons, '1,500' may be thousands"),
        ("A;B\nx;1.500\n", "2: in a file with semicolons, '1.500' may be thousands"),
        ("A,B\nx,¾\n".encode("cp1252"), "2: this file is not UTF-8"),
        ([[], ["2d6", "Sky"], [date(2024, 2, 4), "Rain"]], "3: a cell here is the date 2024-02-04"),
    ],
)
def test_refusals(save, content, expected):
    assert refusal(save(content)).startswith(expected)


def test_broken_workbooks(save):
    whole = save(LAND).read_bytes()
    for content in (b"", b"Land,Pace\n", whole[:-200], whole[200:], whole.replace(b"PK\1", b"PK?")):
        assert "this workbook cannot be read" in refusal(save(content, "broken.xlsx"))


def test_limits(save):
    most = "Title\nA,B\n" + "x,1\n" * limits.TABLE_ROWS
    assert len(cells(save(most))) == limits.TABLE_ROWS + 1
    assert refusal(save(most + "y,2\n")) == "10003: this table passes the limit of 10,000 rows."

    book = openpyxl.load_workbook(path := save(LAND))
    book.active["ZZ9000"] = "stray"
    book.save(path)
    assert "spans 9,000 rows and 702 columns" in refusal(path)

    with zipfile.ZipFile(path := save(LAND), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(limits.FILE_BYTES))
    assert "limit of 20 MB when unpacked" in refusal(path)
