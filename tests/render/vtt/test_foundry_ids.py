import re

import pytest

from render.vtt.macro_world import loaded
from render.vtt.modules import installed, manifest_of, zip_of
from trekwright.render.vtt.foundry_ids import module_id, stable_id, table_id
from trekwright.render.vtt.macros import scripts

RENAMED = ["cairn", "mausritter", "wwn"]


@pytest.mark.parametrize("name", RENAMED)
def test_a_bundled_game_has_its_own_id_and_its_old_state(name):
    _, document = loaded(name)
    assert module_id(document) == f"trekwright-{name}"
    assert table_id(document, "sky") == stable_id(name, "RollTable", "sky")
    assert f"trekwright{stable_id(name, 'memory')}" in scripts(document)[0].command


@pytest.mark.parametrize("name", RENAMED)
def test_house_rules_keep_their_ids(write, run, tmp_path, name):
    for own in ("ours", name):
        path = write(f"extends: {name}", f"{own}.yaml")
        _, document = loaded(path)
        assert manifest_of(zip_of(path, tmp_path / "out"))["id"] == own
        assert table_id(document, "sky") == stable_id(own, "RollTable", "sky")
        assert (f"{{id: {name}-travel}}" in run("check", path).stderr) == (own == name)


@pytest.mark.parametrize("options", [(), ("--from", "wwn")])
@pytest.mark.parametrize(("name", "wanted"), [("river", "river"), ("pf2e", "pf2e-travel")])
def test_new_writes_an_id_that_outlasts_a_renaming(run, tmp_path, options, name, wanted):
    assert run("new", tmp_path / name, *options).exit_code == 0
    _, document = loaded((tmp_path / name).rename(tmp_path / "renamed"))
    assert module_id(document) == wanted


def test_macros_have_an_author_and_the_notice_stays_out_of_chat(tmp_path):
    module = installed("cairn", tmp_path)
    (macro,) = module.documents("macros")
    assert re.fullmatch("[A-Za-z0-9]{16}", macro["author"])
    assert "CC BY-SA" in module.manifest["description"]
    assert any("CC BY-SA" in page for page in module.pages().values())
    for table in module.tables().values():
        assert "CC BY-SA" in table["flags"]["trekwright"]["licence"]
        assert "CC BY-SA" not in table["description"]
