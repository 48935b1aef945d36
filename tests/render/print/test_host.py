"""Printing leaves the program that asked for it as it was, and takes nothing from its clock."""

import subprocess
import sys

from fontTools.ttLib.tables import _h_e_a_d

from render.print.awkward import AWKWARD, written
from render.print.proofs import printed

HOST = """
import gc, logging, os, sys
from logging import NullHandler
from PIL import Image, ImageFile
import trekwright

def settings():
    loggers = [logging.getLogger(name) for name in ("", "weasyprint", "fontTools", "pypdf", "PIL")]
    return {
        "environment": dict(os.environ),
        "folder": os.getcwd(),
        "streams": (sys.stdout, sys.stderr),
        "garbage": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "pillow": (ImageFile.LOAD_TRUNCATED_IMAGES, Image.MAX_IMAGE_PIXELS),
        "loggers": [(each.level, each.propagate) for each in loggers],
        "handlers": [h for each in loggers for h in each.handlers if type(h) != NullHandler],
    }

os.environ.pop("SOURCE_DATE_EPOCH", None)
before = settings()
assert trekwright.load(sys.argv[1]).build(sys.argv[2], formats=["pdf", "png"], engine=sys.argv[3])
print([name for name, value in settings().items() if value != before[name]])
"""


def test_printing_changes_no_setting_of_the_process(tmp_path, engine):
    # In a new process, since importing WeasyPrint is one of the things that change settings.
    command = [sys.executable, "-c", HOST, written(tmp_path, AWKWARD["tiny"]), tmp_path / "out"]
    result = subprocess.run([*command, engine], capture_output=True, text=True, check=False)
    assert result.stdout == "[]\n", result.stderr


def test_fonts_that_fonttools_saves_do_not_carry_the_time(tmp_path, monkeypatch):
    ruleset = written(tmp_path, AWKWARD["tiny"])
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    pdfs = set()
    for now in (3_800_000_000, 3_900_000_000):
        monkeypatch.setattr(_h_e_a_d, "timestampNow", lambda now=now: now)
        proof = printed(ruleset, "sheet")
        assert any("Using fontTools" in warning for warning in proof.warnings)
        pdfs.add(proof.pdf)
    assert len(pdfs) == 1
