"""Awkward names, and a locale that cannot spell them."""

import json
import re
import unicodedata
import zipfile

import pytest

from stress.processes import contents, finish, start
from trekwright.base.file_names import file_name

NOT_PRINTED = ("markdown", "csv", "foundry", "foundry-module", "html", "roll20", "obsidian")
FORMATS = [word for name in NOT_PRINTED for word in ("--format", name)]
IDS = ["con", "con_", "NUL", "com1", "météo", "meteo", "погода", "a" * 300, "a" * 301]
REFUSED_BY_WINDOWS = re.compile(r'(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)|[<>:"\\|?*]|[. ]$')


def assert_portable(paths):
    names = [name for path in paths for name in path.split("/")]
    assert [name for name in names if REFUSED_BY_WINDOWS.search(name) or len(name) > 140] == []
    assert len({unicodedata.normalize("NFC", path).casefold() for path in paths}) == len(paths)


def tables(ids):
    rows = "|\n    | d2 | R |\n    | 1-2 | Été |\n"
    return "tables:\n" + "".join(f"  {name}: {rows}" for name in ids)


def grids(ids):
    entries = "".join(f"  {name}: {{rows: x, show: x}}\n" for name in ids)
    return f"inputs: {{x: 1..2}}\ngrids:\n{entries}"


@pytest.mark.parametrize(("entries", "folder"), [(tables, "foundry"), (grids, "data")])
def test_every_id_gets_a_file_of_its_own(write, run, tmp_path, entries, folder):
    assert run("build", write(entries(IDS)), *FORMATS, "--out", tmp_path / "out").exit_code == 0
    built = tmp_path / "out/rules"
    assert_portable(contents(built))
    assert_portable(zipfile.ZipFile(built / "foundry-module.zip").namelist())
    assert len(contents(built / folder)) == len(IDS)


def test_every_ruleset_gets_a_folder_of_its_own(write, run, tmp_path):
    names = ["..", ".", "a", "a.", "a ", "a_", "con", "aux.v2", "a b", "é", "..\\up", "c:a", "a?"]
    paths = [write(tables(["t"]), f"in/{name}.yaml") for name in names]
    assert run("build", *paths, *FORMATS, "--out", tmp_path / "deep/out").exit_code == 0
    written = contents(tmp_path / "deep")
    assert_portable(written)
    assert all(path.startswith("out/") for path in written)
    assert len([*tmp_path.glob("deep/out/*/reference.md")]) == len(names)


@pytest.mark.parametrize("other", ["É", "e\u0301"])
def test_rulesets_that_would_share_a_folder(write, run, tmp_path, other):
    paths = [write(tables(["t"]), name) for name in ("a/é.yaml", f"b/{other}.yaml")]
    result = run("build", *paths, "--format", "markdown", "--out", tmp_path / "out")
    assert result.exit_code == 1 and "would share one output folder" in result.stderr


def test_titles_in_a_file_of_tables(run, tmp_path):
    titles = ["../../up", "/etc/x", "CON", "a/b", "a\\b", "a b", "..", "?"]
    text = "".join(f"## {title}\n\n| d2 | R |\n|-|-|\n| 1-2 | a |\n\n" for title in titles)
    (path := tmp_path / "a.md").write_text(text, "utf-8")
    assert run("build", path, *FORMATS, "--out", tmp_path / "out").exit_code == 0
    assert_portable(contents(tmp_path / "out"))
    assert len(contents(tmp_path / "out/a/foundry")) == len(titles)


def test_an_ordinary_name_is_kept():
    names = ["watch-trek", "Île du Nord", "console", "v1.2"]
    assert [*map(file_name, names)] == names
    assert file_name("con") == "con_-1143da2b"


def test_a_locale_that_is_not_utf_8_changes_nothing(write, tmp_path):
    path = write(tables(["météo"]) + "rules: {сезон: météo}", "Île/forêt.yaml")
    found = []
    for name, locale in [("plain", "C"), ("usual", "C.UTF-8")]:
        env = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        out = tmp_path / name
        built = finish(start("build", path, "--format", "all", "--out", out, env=env))
        asked = finish(start("lookup", path, "météo=Été", "--json", env=env))
        assert (built[0], json.loads(asked[1])["сезон"]["shown"]) == (0, "Été")
        found.append(contents(out))
    assert found[0] == found[1] and "forêt/foundry/météo.json" in found[0]
