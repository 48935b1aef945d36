"""What a grid says that it holds still."""

import pytest

from compose.scripts import Played
from rulesets.second_calculation import composed

RULES = """
inputs: {mounted: [no, yes], horse: [2, 3]}
tables:
  terrain: |
    | Terrain | Pace |
    | Road    | 1    |
    | Forest  | ½    |
  weather: |
    | 2d6  | Weather | Pace |
    | 2-3  | Storm   | ¼    |
    | 4-12 | Fair    | 1    |
rules:
  miles: 24 * terrain.pace * weather.pace
  ridden: miles * if(mounted, horse, 1)
grids:
  day: {rows: terrain, %s}
"""


@pytest.mark.parametrize(
    ("keys", "subtitle", "note"),
    [
        ("show: miles", "Weather: Storm", ""),
        ("show: miles, given: {weather: Fair}", "Weather: Fair", ""),
        ("show: ridden", "Mounted: no; Weather: Storm", ""),
        ("show: ridden, given: {mounted: yes, miles: 8}", "Mounted: yes; Miles: 8; Horse: 2", ""),
        ("show: miles, subtitle: On foot", "On foot", "Assumes Weather: Storm."),
        (
            "show: miles, subtitle: A, note: Slow., given: {weather: Fair}",
            "A",
            "Slow. Assumes Weather: Fair.",
        ),
        ("show: miles, subtitle: In a storm", "In a storm", ""),
        ("show: miles, title: Fair days, subtitle: A, given: {weather: Fair}", "A", ""),
        ("show: miles, title: Storm Coast, subtitle: A", "A", "Assumes Weather: Storm."),
    ],
)
def test_a_grid_names_what_its_values_depend_on(write, keys, subtitle, note):
    grid = Played(write(RULES % keys)).document.sheet[-1]
    assert (set(grid.subtitle.split("; ")), grid.note) == (set(subtitle.split("; ")), note)


@pytest.mark.parametrize("more", ["", ", subtitle: On foot"])
def test_every_format_but_the_csv_says_it(write, run, tmp_path, more):
    from compose.test_editions import outputs

    formats = ["pdf", "markdown", "homebrewery", "html", "foundry-module", "csv"]
    path = write(RULES % f"show: miles{more}")
    run("build", path, "--out", tmp_path / "out", *(f"--format={each}" for each in formats))
    files = outputs(tmp_path / "out/rules")
    assert files["data/day.csv"].splitlines()[0].lstrip("\ufeff") == "terrain,miles"
    for name in ("sheet.pdf", "screen.pdf", "reference.md", "homebrewery.md", "companion.html"):
        assert "Weather: Storm" in files[name], name


def test_it_does_not_name_the_inputs_of_a_rule_that_it_sets():
    """These chances take too many rolls for a search to show that the terrain changes nothing."""
    (grid,) = (block for block in composed("watch-trek").sheet if block.id == "encounter_odds")
    assert (grid.subtitle, grid.note) == ("", "")
