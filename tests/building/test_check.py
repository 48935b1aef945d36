"""`check` gives every warning that does not depend on paper."""

import pytest

from trekwright.base.assets import bundled_rulesets
from trekwright.render.print.glyphs import SURELY_THERE
from trekwright.render.print.typesetting import SANS, advances

NOISY = """
inputs: {a: 1..100, b: 1..100, c: 1..100, light: [Day, Night]}
rules: {x: a+b+c, fee: toll.fee}
tables:
  toll:
    match: light
    rows: |
      | Light | Fee |
      | Day   | 5   |
  sky: |
    | 30d6    | Sky    |
    | 30      | Ice 雪 |
    | 31-180  | Rain   |
    | 181+    | Sun    |
"""


def warnings(result):
    assert result.exit_code == 0, result.stderr
    return {line for line in result.stderr.splitlines() if line.startswith("warning: ")}


def test_check_warns_as_a_build_of_every_format_does(write, run, tmp_path):
    path = write(NOISY, "dnd5e.yaml")
    checked = warnings(run("check", path))
    assert checked == warnings(run("build", path, "--format", "all", "--out", tmp_path))
    for words in ("U+96EA", "too large for Roll20", "leaves out 181+", "A game system", "Night"):
        assert any(words in line for line in checked), words


@pytest.mark.parametrize("name", ["map.png", "map.svg"])
def test_a_damaged_picture_is_named(write, run, tmp_path, name):
    (tmp_path / name).write_bytes(b"not a picture")
    (warning,) = warnings(run("check", write(f"logo: {name}\nnotes: {{a: Hello}}")))
    assert name in warning and "cannot be read" in warning


def test_the_bundled_games_give_no_warning(run):
    assert warnings(run("check", *bundled_rulesets())) == set()


def test_our_font_has_the_characters_that_are_never_looked_up():
    known = advances(SANS[0])
    assert {each for each in SURELY_THERE if not each.isspace()} <= known.keys()
