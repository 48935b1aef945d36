import json
from pathlib import Path

import pytest

from stress.processes import contents
from trekwright import TrekwrightError
from trekwright.base.problems import Problems
from trekwright.building import output
from trekwright.building.destination import Destination
from trekwright.building.manifest import MANIFEST, read_manifest


def write_outputs(folder, by_format):
    output.write_outputs(Destination(folder), by_format, Problems())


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


def test_a_failed_write_leaves_the_last_output_and_moves_nothing(tmp_path, monkeypatch):
    def fail_at_the_last(path, target, replace=Path.replace):
        if target.name == "last":
            raise PermissionError
        replace(path, target)

    out = tmp_path / "out"
    write_outputs(out, {"csv": {"a": b"1", "stale": b"1", "edited": b"1"}})
    for name in ("edited", "data", "last/mine"):
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(b"mine")
    before = contents(tmp_path)
    monkeypatch.setattr(Path, "replace", fail_at_the_last)
    with pytest.raises(TrekwrightError, match="The last output is kept"):
        write_outputs(out, {"csv": dict.fromkeys(("a", "edited", "data/new", "last"), b"2")})
    assert contents(tmp_path) == before
    assert list(tmp_path.iterdir()) == [out]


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
