"""Whatever happens to a build, the last good output stays whole."""

import errno
import resource
import tempfile

import pytest

from stress.processes import contents, finish, start

RULES = """
inputs: {{a: 1..40, b: 1..20}}
rules: {{c: a * b + {}}}
grids: {{small: {{rows: b, show: c}}, wide: {{rows: a, columns: b, show: c}}}}
"""
SIGNAL_AT_EACH_LATER_FILE = """
import os, pathlib, signal
# Tests that a shell runs in the background inherit an ignored SIGINT.
signal.signal(signal.SIGINT, signal.default_int_handler)
def replace(path, target, replace=pathlib.Path.replace, done=[]):
    if done:
        os.kill(os.getpid(), signal.{})
    done.append(replace(path, target))
pathlib.Path.replace = replace
"""


class Builds:
    def __init__(self, write, folder):
        self._write, self.folder = write, folder

    def command(self, version, out="out"):
        path = self._write(RULES.format(version), f"{version}/rules.yaml")
        formats = ("--format", "csv", "--format", "markdown")
        return ["build", path, *formats, "--out", self.folder / out]

    def built(self, version, out="out"):
        assert finish(start(*self.command(version, out)))[0] == 0
        return contents(self.folder / out)


@pytest.fixture
def builds(write, tmp_path):
    return Builds(write, tmp_path)


@pytest.mark.parametrize("signal", ["SIGINT", "SIGTERM"])
def test_interrupted_again_and_again(builds, tmp_path, signal):
    before = builds.built(1)
    process = start(*builds.command(2), before=SIGNAL_AT_EACH_LATER_FILE.format(signal))
    assert finish(process)[0] == 1
    assert contents(tmp_path / "out") == before


def test_killed_between_two_files(builds, tmp_path):
    before, wanted = builds.built(1), builds.built(2, "other")
    process = start(*builds.command(2), before=SIGNAL_AT_EACH_LATER_FILE.format("SIGKILL"))
    assert finish(process)[0] == -9
    left = contents(tmp_path / "out")
    assert all(left[path] in (before[path], wanted[path]) for path in before)
    assert left != before == builds.built(1)


def test_no_room(builds, tmp_path):
    before = builds.built(1)
    status, _, messages = finish(start(*builds.command(2), caps={resource.RLIMIT_FSIZE: 2000}))
    assert status == 1 and "The last output is kept" in messages
    assert contents(tmp_path / "out") == before


def test_a_read_only_folder(builds, tmp_path, run, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    before = builds.built(1)
    # The tests may run as root, whom a folder's mode does not stop.
    monkeypatch.setattr(tempfile, "mkdtemp", refuse)
    result = run(*builds.command(2))
    assert result.exit_code == 1 and "cannot be written: Permission denied" in result.stderr
    assert contents(tmp_path / "out") == before


def test_builds_side_by_side(builds, tmp_path):
    slowly = """
import pathlib, time
def replace(path, target, replace=pathlib.Path.replace):
    time.sleep(0.2)
    replace(path, target)
pathlib.Path.replace = replace
"""
    alone = [builds.built(version, f"alone-{version}") for version in range(3)]
    processes = [start(*builds.command(version), before=slowly) for version in range(3)]
    assert [finish(process)[0] for process in processes] == [0, 0, 0]
    assert contents(tmp_path / "out") in alone


def test_what_a_killed_build_wrote_is_not_taken_for_a_users(builds, tmp_path):
    builds.built(1)
    process = start(*builds.command(2), before=SIGNAL_AT_EACH_LATER_FILE.format("SIGKILL"))
    assert finish(process)[0] == -9
    assert builds.built(3) == builds.built(3, "other")
