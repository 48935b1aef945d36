import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pdfplumber
import pytest

ROOT = Path(__file__).parents[1]


def python(*arguments, first_on_path, cwd):
    environment = os.environ | {"PYTHONPATH": str(first_on_path)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True
    )


@pytest.fixture
def installed(tmp_path):
    """A folder with the wheel's contents. Its dependencies are those of this environment."""
    subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_a_wheel_builds_outside_the_checkout(installed, tmp_path):
    for folder in ("templates", "rulesets"):
        for file in (ROOT / folder).rglob("*.*"):
            assert (installed / "trekwright" / file.relative_to(ROOT)).exists()

    (metadata,) = installed.glob("*.dist-info/METADATA")
    assert "License-Expression: MIT AND OFL-1.1 AND" in metadata.read_text("utf-8")
    notice = (metadata.parent / "licenses/NOTICE.md").read_text("utf-8")
    assert all(f"rulesets/{game.name}/" in notice for game in (ROOT / "rulesets").iterdir())

    script = """
from importlib.metadata import entry_points
from trekwright.base import assets
print(assets.TEMPLATES, assets.RULESETS, sep="\\n")
entry_points(group="console_scripts")["trekwright"].load()()
"""
    result = python("-c", script, "build", "tread", first_on_path=installed, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert all(Path(line).is_relative_to(installed) for line in result.stdout.splitlines()[:2])
    built = tmp_path / "output/tread"
    assert {"sheet.pdf", "reference.md", "data", "foundry"} <= {f.name for f in built.iterdir()}
    with pdfplumber.open(built / "screen.pdf") as screen:
        assert all("+Trek-" in char["fontname"] for char in screen.pages[0].chars)
        assert "Tread" in screen.pages[0].extract_text()


@pytest.fixture
def build_without(moor, tmp_path):
    """Builds in a process in which these engines cannot load."""

    def build(engines, *options):
        for engine, error in {"weasyprint": "OSError", "plutoprint": "ImportError"}.items():
            if engine in engines:
                (tmp_path / f"{engine}.py").write_text(f"raise {error}('cannot load')")
        command = ["-m", "trekwright", "build", moor, *options]
        result = python(*command, first_on_path=tmp_path, cwd=tmp_path)
        assert "Traceback" not in result.stderr
        return result, {file.name for file in tmp_path.glob("output/moor/*")}

    return build


def test_without_pango_plutoprint_is_used_with_one_line(build_without, write):
    second = write("notes: {sign: Turn back.}")
    result, written = build_without(["weasyprint"], second, "--format", "pdf", "--format", "png")
    assert (result.returncode, result.stderr.count("\n")) == (0, 1)
    assert "no tags" in result.stderr
    assert {"screen.pdf", "sheet.pdf", "png"} <= written


@pytest.mark.parametrize("engines", [["weasyprint"], ["weasyprint", "plutoprint"]])
def test_without_pango_a_shops_files_are_named_as_not_made(build_without, engines):
    result, written = build_without(engines, "--printer", "lulu")
    assert result.returncode == 0
    assert "sheet-print.pdf and cover-print.pdf are not made" in result.stderr
    assert not any("-print" in name for name in written)


def test_an_engine_that_is_named_is_not_replaced(build_without):
    result, written = build_without(["weasyprint"], "--engine", "weasyprint")
    assert result.returncode == 1
    for advice in ("apt install libpango-1.0-0", "DYLD_FALLBACK_LIBRARY_PATH", "ucrt-x86_64"):
        assert advice in result.stderr
    assert {"reference.md", "data", "foundry"} <= written
    assert not any(name.endswith(".pdf") for name in written)


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--format", "pdf"], 1)])
def test_with_neither_engine_the_pages_are_html(build_without, options, status):
    result, written = build_without(["weasyprint", "plutoprint"], *options)
    assert result.returncode == status
    assert "print from a browser" in result.stderr
    assert {"screen.html", "sheet.html"} <= written
