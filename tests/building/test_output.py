import json

import pytest

from stress.processes import contents
from trekwright import TrekwrightError
from trekwright.building.manifest import MANIFEST, read_manifest
from trekwright.building.output import write_outputs


def test_only_the_rebuilt_formats_stale_files_are_removed(tmp_path):
    write_outputs(tmp_path, {"csv": {"data/a": b"1", "old/b": b"1"}, "pdf": {"p": b"1"}})
    (tmp_path / "data/mine").write_bytes(b"mine")
    write_outputs(tmp_path, {"csv": {"data/c": b"2"}})
    found = contents(tmp_path)
    del found[MANIFEST]
    listed = {name: list(each.files) for name, each in read_manifest(tmp_path).items()}
    assert listed == {"csv": ["data/c"], "pdf": ["p"]}
    assert found == {"data/c": b"2", "data/mine": b"mine", "p": b"1"}
    assert not (tmp_path / "old").exists()


def test_a_failed_write_leaves_the_last_output(tmp_path):
    write_outputs(tmp_path, {"csv": {"a": b"1", "stale": b"1"}})
    (tmp_path / "blocked").mkdir()
    before = contents(tmp_path)
    with pytest.raises(TrekwrightError, match="The last output is kept"):
        write_outputs(tmp_path, {"csv": {"a": b"2", "new": b"2", "blocked": b"2"}})
    assert contents(tmp_path) == before


@pytest.mark.parametrize("listed", [{"../x": ""}, {"link/x": ""}, "x", ["x"], {"\0": ""}, None])
def test_a_damaged_manifest_removes_nothing(tmp_path, listed):
    out = tmp_path / "out"
    out.mkdir()
    (out / "link").symlink_to(tmp_path)
    (out / MANIFEST).write_text(json.dumps({"formats": {"csv": {"files": listed}}}))
    for folder in (out, tmp_path):
        (folder / "x").write_bytes(b"mine")
    write_outputs(out, {"csv": {"new": b"1"}})
    assert (out / "x").read_bytes() == (tmp_path / "x").read_bytes() == b"mine"
