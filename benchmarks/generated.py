"""Rulesets of a chosen size."""

import json
from pathlib import Path

_Yaml = dict[str, object]
_ROWS, _COLUMNS = 50, 10
_RULESET = """\
format: 1
title: Hauling
tables:
  carts: |
    | Cart   | Wheels |
    | Barrow | 1      |
    | Wagon  | 4      |
inputs:
  road: 1..{grids}
  load: 1..{rows}
  oxen: 1..{columns}
rules:
  miles: floor((road + 40) * oxen * 9 / (load + 3))
grids:
  hauling: {{each: road, rows: load, columns: oxen, show: miles}}
screen:
  - [carts]
"""


def ruleset_of(cells: int, parent: Path) -> Path:
    """The cells are all in the sheet, and the screen is one small table."""
    folder = parent / f"cells-{cells}"
    folder.mkdir()
    text = _RULESET.format(grids=cells // (_ROWS * _COLUMNS), rows=_ROWS, columns=_COLUMNS)
    (folder / "ruleset.yaml").write_text(text, encoding="utf-8")
    return folder


def _factors(inputs: int, results: int) -> _Yaml:
    """Inputs of five values each, and results that read them all."""
    factors = ("1", "3/4", "1/2", "1.5", "2/3")
    tables = {
        f"i{at}": "\n".join(
            [f"| I{at} | F |", *(f"| V{at}_{row} | {f} |" for row, f in enumerate(factors))]
        )
        for at in range(inputs)
    }
    shown = {
        f"r{at}": {"is": f"speed * {at + 1}", "round": 0.5, "unit": "miles"}
        for at in range(results)
    }
    return {
        "tables": tables,
        "rules": {"speed": " * ".join(["3", *(f"{name}.f" for name in tables)]), **shown},
        "grids": {"g": {"rows": "i0", "columns": "i1", "show": "r0"}},
        "turn": {"show": list(shown)},
    }


def _chance(inputs: str, condition: str, rows: str, columns: str) -> _Yaml:
    return {
        "inputs": dict(each.split("=") for each in inputs.split()),
        "rules": {"r": {"is": f"chance({condition})", "round": "1%", "unit": "%"}},
        "grids": {"g": {"rows": rows, "columns": columns, "show": "r"}},
    }


def _inserts(across: int, down: int) -> _Yaml:
    return {
        "inputs": {"a": f"1..{across}", "b": f"1..{down}", "c": "1..2"},
        "rules": {"r": "a + b + c"},
        "grids": {"g": {"rows": "c", "each": ["a", "b"], "show": "r"}},
    }


TWELVE_INPUTS, FEW_INSERTS, MANY_INSERTS = "12 inputs, 5 results", "360 inserts", "3,600 inserts"
GROWTH = {
    "8 inputs, 5 results": _factors(8, 5),
    TWELVE_INPUTS: _factors(12, 5),
    "7 inputs, 20 results": _factors(7, 20),
    "A chance over 2 rolls and 6 inputs": _chance(
        "nav=d20 wx=2d6 terrain=1..10 pace=1..3 skill=-1..8 season=1..4 light=1..3 guide=0..1",
        "nav + skill + guide * 2 < 8 + terrain + pace + season + light - wx",
        "terrain",
        "pace",
    ),
    "A chance over 3 d20s and 3 inputs": _chance(
        "a=d20 b=d20 c=d20 m=0..9 n=0..9 dc=5..30", "a + b + c + m > dc + n", "dc", "m"
    ),
    FEW_INSERTS: _inserts(6, 60),
    MANY_INSERTS: _inserts(60, 60),
}
"""Short rulesets with very many combinations of inputs."""


def growth_ruleset(name: str, folder: Path) -> Path:
    file = folder / "growth.yaml"
    file.write_text(json.dumps({"format": 1, **GROWTH[name]}), encoding="utf-8")
    return file


MANY_TABLES = "500 tables"


def file_of_tables(parent: Path) -> Path:
    """Markdown notes with 500 tables of 20 rows, half of which leave their dice to be inferred."""
    sections = []
    for table in range(500):
        rows = (
            f"| {5 * row + 1}-{5 * row + 5} | Beast {row} of land {table} | 1d6 of them, asleep |"
            for row in range(20)
        )
        header = f"| {'d100' if table % 2 else 'Roll'} | Encounter | Notes |\n|---|---|---|"
        sections.append("\n".join([f"## Land {table}\n\nCheck at dawn.\n", header, *rows]))
    file = parent / "tables.md"
    file.write_text("\n\n".join(sections), encoding="utf-8")
    return file
