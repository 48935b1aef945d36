import pytest
from pypdf import PdfReader

from trekwright.base import limits


def table(title, *results, block="main"):
    rows = "".join(f"| {at} | {each} |\n" for at, each in enumerate(results, 1))
    return f"# {title}\n| d{len(results)} | Result |\n|--|--|\n{rows}^{block}\n\n"


VAULT = {
    "Meetings.md": table("Meeting", "`dice: [[Beasts#^main]]`", "Roll on Weather"),
    "Wild/Beasts.md": table("Beast", "boar", "wolf in [weather]"),
    "Wild/Fen.md": table("Weather", "fog", "sleet") + table("Smell", "peat", "rot", block="b"),
    "Town/gossip.csv": "d2,Gossip\n1,lies\n2,truth\n",
    "Diary.md": "# Monday\n\nWe walked to the fen, and it rained.\n",
    "Make.md": "# Make\nA `dice: [[Beasts#^main]]` in\n`dice: 1d4` parts\n",
    "empty.md": "",
    "module.json": {"id": "fen"},
    "map.png": b"\x89PNG",
    ".trash/Old.md": table("Old", "a", "b"),
}


def ids(run, *arguments):
    result = run("list", *arguments)
    assert result.exit_code == 0, result.stderr
    return [line.split()[0] for line in result.stdout.partition("Printable\n")[2].splitlines()]


def test_a_vault_is_one_set(save, run, rolled):
    folder = save(VAULT)
    assert ids(run, folder) == ["meeting", "gossip", "beast", "weather", "smell"]
    assert rolled(folder, "meeting") == {"boar", "wolf in fog", "wolf in sleet", "fog", "sleet"}
    assert run("check", folder).exit_code == 0


def test_namesakes_get_their_files_names_and_links_take_the_nearest(save, run, rolled):
    more = {
        "Town/Streets.md": table("Weather", "smog", "soot"),
        "A/Fen.md": table("Weather", "a", "b"),
    }
    folder = save(VAULT | more)
    found = ids(run, folder)
    assert {"streets_weather", "a_fen_weather", "wild_fen_weather", "beast", "smell"} < {*found}
    assert rolled(folder, "beast") == {"boar", "wolf in fog", "wolf in sleet"}
    assert "Roll on Weather" in rolled(folder, "meeting")
    assert "kept as words" in run("check", folder).stderr
    save({"AA.md": table("Weather", "c", "d")})
    assert {*ids(run, folder)} == {*found, "aa_weather"}


def test_an_option_names_a_table_by_its_id_in_the_set(save, run):
    sheet = "Roll,Weather\n2-5,Rain\n6-11,Sun\n"
    folder = save({"fen.csv": sheet, "moor.csv": "d2,Weather\n1,Fog\n2,Hail\n"})
    assert run("check", folder).exit_code == 1
    assert run("check", folder, "--dice", "fen_weather=1d10+1").exit_code == 0
    assert "Did you mean 'fen_weather'" in run("check", folder, "--dice", "fen_wether=d6").stderr


def test_an_option_makes_a_table_of_a_list_among_prose(save, run, rolled):
    note = "We walked.\nIt rained.\nWe slept.\n\n# Finds\n1. Rope\n2. Salt\n3. Comb\n"
    folder = save(VAULT | {"Day.md": note + table("Tide", "high", "low")})
    assert "finds" not in ids(run, folder)
    assert rolled(folder, "finds", "--dice", "finds=1d3") == {"Rope", "Salt", "Comb"}


def test_what_a_build_wrote_in_the_folder_is_not_read(save, run):
    folder = save(VAULT)
    before = ids(run, folder)
    formats = ("--format", "csv", "--format", "markdown", "--format", "foundry")
    assert run("build", folder, "--out", folder / "output", *formats).exit_code == 0
    assert ids(run, folder) == before


def test_a_new_file_is_built(save, run, tmp_path):
    folder = save(VAULT)
    for more in ({}, {"New.md": table("Tide", "high", "low")}):
        save(VAULT | more)
        run("build", folder, "--out", tmp_path / "out", "--format", "csv")
    assert (tmp_path / "out/vault/tables/tide.csv").is_file()


def test_only_picks_the_screen_and_keeps_what_it_links_to(save, run, rolled, tmp_path):
    folder, out = save(VAULT | {"Bad.csv": "d6,Bad\n1,a\n3-6,b\n"}), tmp_path / "out"
    formats = ("--format", "pdf", "--format", "csv")
    assert run("build", folder, "--only", "Beast", "--out", out, *formats).exit_code == 0
    assert {each.stem for each in out.glob("vault/tables/*")} == {"beast", "weather"}
    screen, sheet = (
        "".join(page.extract_text() for page in PdfReader(out / "vault" / name).pages)
        for name in ("screen.pdf", "sheet.pdf")
    )
    assert ["boar" in screen, "sleet" in screen, "sleet" in sheet] == [True, False, True]
    assert "wolf in fog" in rolled(folder, "beast", "--only", "beast,gossip")
    assert run("check", folder, "--only", "bad").exit_code == 1
    assert "Did you mean 'beast'" in run("check", folder, "--only", "baest").stderr


def test_import_takes_a_folder(save, run, write, rolled):
    folder, ruleset = save(VAULT), write("title: Fen\n")
    assert run("import", folder, "--into", ruleset, "--only", "meeting").exit_code == 0
    assert ids(run, ruleset) == ["meeting", "beast", "weather"]
    assert rolled(ruleset, "meeting") == rolled(folder, "meeting")


@pytest.mark.parametrize("limit", ["FOLDER_FILES", "FOLDER_BYTES", "FOLDER_ROWS"])
def test_limits(limit, save, run, monkeypatch):
    monkeypatch.setattr(limits, limit, 3)
    result = run("check", save(VAULT))
    assert (result.exit_code, "the limit of" in result.stderr) == (1, True)


@pytest.mark.parametrize("files", [{"a.md": "", "b.png": ""}, VAULT | {"fen.yaml": "format: 1\n"}])
def test_a_folder_with_no_table_or_with_a_ruleset_of_another_name(files, save, run):
    result = run("check", save(files))
    assert (result.exit_code, "no ruleset.yaml" in result.stderr) == (1, True)


@pytest.mark.parametrize("header", ["1d4;2d4", "2d4 / 1d4", "1d4 or 2d4"])
def test_a_header_that_offers_several_dice(header, save, run, odds):
    file = save({"siege.md": f"| {header} | Siege |\n|-|-|\n| 1-4 | Lull |\n| 5+ | Breach |\n"})
    assert odds(file, "siege")["Lull"] * 8 == 3
    assert "2d4 is rolled. If not, use --dice siege=1d4" in run("check", file).stderr
    assert odds(file, "siege", "--dice", "1d4")["Lull"] == 1


def test_a_shared_title_gives_way_to_a_file_name_that_has_it(save, run):
    note = "# Type\n\n1. Old\n2. New\n"
    said = run("check", save({"Ship_Type.md": note, "Ports.md": note})).stderr
    assert " Ship Type " in said and " Type (Ports) " in said


def test_bare_boxes_are_no_table(save, run):
    folder = save({"gun.md": "# Gun\n\n- [ ]\n- [x] \n- [ ]\n", "sky.md": "1. Rain\n2. Fog\n"})
    assert "Found 1 table" in run("check", folder).stderr


def test_colours_from_a_terminal_change_nothing(save, rolled):
    file = save({"sky.txt": "\x1b[1;32m1. Rain\x1b[0m\n2. Fog\n\x1b[31m3. Sun\x1b[0m\x1b[K\n"})
    assert rolled(file, "sky") == {"Rain", "Fog", "Sun"}
