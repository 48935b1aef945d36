from fractions import Fraction

import pytest
from pypdf import PdfReader

import trekwright

NOTE = """
    # Meeting
    | d2 | Meeting |
    |----|---------|
    | 1  | A [mood] [beast] |
    | 2  | Nobody |

    # Beast
    | d4 | Beast |
    |----|-------|
    | 1  | boar |
    | {} | wolf |

    # Mood
    | d2 | Mood |
    |----|------|
    | 1  | glum |
    | 2  | merry |
"""
FAULTS = {"gap": "3-4", "overlap": "1-4", "unreadable": "4-2", "extra cell": "2-4 | a"}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_rest_is_built_and_the_bad_table_is_named(fault, save, run, tmp_path):
    note = save({"fen.md": NOTE.format(FAULTS[fault])})
    result = run("build", note, "--out", tmp_path, "--format", "foundry")
    assert result.exit_code == 1
    (error,) = (line for line in result.stderr.splitlines() if line.startswith(str(note)))
    assert error.startswith(f"{note}:11: ")
    assert error.endswith("The table beast is left out.")
    assert {each.stem for each in tmp_path.glob("fen/foundry/*")} == {"meeting", "mood"}
    assert run("check", note).exit_code == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_a_link_to_a_bad_table_stays_as_words(fault, save, rolled):
    note = save({"fen.md": NOTE.format(FAULTS[fault])})
    assert rolled(note, "meeting") == {"A glum [beast]", "A merry [beast]", "Nobody"}


def test_good_tables_answer_and_the_bad_one_does_not(save, run, odds):
    note = save({"fen.md": NOTE.format("3-4")})
    assert odds(note, "mood") == {"glum": Fraction(1, 2), "merry": Fraction(1, 2)}
    found = run("lookup", note, "mood@2")
    assert (found.exit_code, "merry" in found.stdout) == (0, True)
    assert f"warning: {note}:11: no row covers 2" in found.stderr
    for command, asked in (("roll", "beast"), ("odds", "Beast"), ("lookup", "beast@1")):
        refused = run(command, note, asked)
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert f"{note}:11: no row covers 2" in refused.stderr


@pytest.mark.parametrize("edition", [[], ["--players"]])
def test_nothing_built_earlier_is_removed_until_all_is_sound(edition, save, run, tmp_path):
    def build(text):
        formats = ("--format", "foundry", "--format", "csv")
        return run("build", save({"fen.md": text}), "--out", tmp_path, *formats, *edition)

    build(NOTE.format("2-4"))
    earlier = {file: file.read_bytes() for file in tmp_path.glob("fen/*/beast.*")}
    assert len(earlier) == 2
    for _ in range(2):
        assert build(NOTE.format("3-4").replace("glum", "sour")).exit_code == 1
        assert {file: file.read_bytes() for file in earlier} == earlier
    assert "sour" in (tmp_path / "fen/tables/mood.csv").read_text("utf-8")
    assert build(NOTE.format("2-4").replace("# Beast", "# Animal")).exit_code == 0
    assert not [*tmp_path.glob("fen/*/beast.*"), *tmp_path.glob("*.kept")]


def test_import_changes_nothing(save, run, write):
    ruleset = write("title: Fen\n")
    before = ruleset.read_bytes()
    result = run("import", save({"fen.md": NOTE.format("3-4")}), "--into", ruleset)
    assert (result.exit_code, ruleset.read_bytes()) == (1, before)
    assert "fen.md:11: no row covers 2" in result.stderr


def test_the_api_writes_and_then_raises(save, tmp_path):
    tables = trekwright.load(save({"fen.md": NOTE.format("3-4")}))
    assert [each.line for each in tables.warnings] == [11]
    with pytest.raises(trekwright.TrekwrightError) as raised:
        tables.build(tmp_path, formats=["foundry"])
    assert [each.line for each in raised.value.problems] == [11]
    assert (tmp_path / "fen/foundry/mood.json").is_file()


def test_with_no_good_table_nothing_is_written(save, run, tmp_path):
    file = save({"sky.csv": "d6,Sky\n1-2,Rain\n4-6,Sun\n"})
    assert run("build", file, "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()
    with pytest.raises(trekwright.TrekwrightError, match="no row covers 3"):
        trekwright.load(file)


def test_a_table_beside_a_bad_one_is_good(save, rolled):
    file = save({"two.csv": "d2,Sky,,d4,Wind\n1,Rain,,1,Calm\n2,Sun,,3-4,Gale\n"})
    assert rolled(file, "sky") == {"Rain", "Sun"}


def test_a_file_that_cannot_be_read_costs_that_file(save, run, tmp_path):
    folder = save({"fen.md": NOTE.format("2-4"), "old.csv": b"d2,Caf\xe9\n1,a\n2,b\n"})
    result = run("build", folder, "--out", tmp_path / "out", "--format", "csv")
    assert (result.exit_code, "old.csv:1: this file is not UTF-8" in result.stderr) == (1, True)
    assert len([*tmp_path.glob("out/vault/tables/*")]) == 3


def test_a_table_that_fits_no_page_is_left_off_the_pages(save, run, tmp_path):
    file = save({"fen.csv": f"d2,Sky,,d2,Saga\n1,Rain,,1,{'many words ' * 3000}\n2,Sun,,2,End\n"})
    result = run("build", file, "--out", tmp_path, "--format", "pdf", "--format", "csv")
    assert (result.exit_code, "fen.csv:1: saga ('Saga') does not fit" in result.stderr) == (1, True)
    assert "Rain" in PdfReader(tmp_path / "fen/screen.pdf").pages[0].extract_text()
    assert (tmp_path / "fen/tables/saga.csv").is_file()
