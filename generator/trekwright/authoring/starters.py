"""A new ruleset's folder: a small game of its own, or house rules for another."""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from pathlib import Path

from ..base.assets import RULESETS, TEMPLATES
from ..base.markup import as_words, literal
from ..base.problems import Place, Problems, TrekwrightError, failure
from ..compose.compose import compose
from ..engine.evaluator import Evaluator
from ..engine.every_rule import every_rule
from ..loading.load import load_ruleset
from ..loading.schema import json_schema
from ..model.ruleset import Ruleset
from ..model.tables import ListTable, RollTable
from ..render.vtt.foundry_ids import new_module_id
from ..values.kinds import read_number
from ..values.showing import show_number
from .yaml_writing import pipe_lines, yaml_text

_TRIES = 6


@dataclass
class _Example:
    section: str
    lines: list[str]
    table: str = ""


@dataclass
class _HouseRules:
    values: dict[str, str]
    examples: list[_Example] = field(default_factory=list)

    def text(self, margin: str, *more: _Example) -> str:
        entries: dict[str, dict[str, list[str]]] = {"tables": {}, "rules": {}, "rulings": {}}
        for each in (*self.examples, *more):
            head, indent = ([f"{each.table}:"], "  ") if each.table else ([], "")
            lines = entries[each.section].setdefault(each.table, head)
            lines += (indent + line for line in each.lines)
        sections = {
            name: "\n".join(margin + line for lines in found.values() for line in lines)
            for name, found in entries.items()
        }
        return _filled("house-rules.yaml", self.values | sections)


def start_ruleset(folder: Path, parent: str | None) -> Path:
    """The new file. The folder appears whole, or not at all."""
    if os.path.lexists(folder):
        message = "this exists already, and is left as it is. Choose another name."
        raise failure(message, Place(str(folder)))
    title = yaml_text(literal(as_words(folder.name.replace("-", " "))))
    names = {"title": title, "id": yaml_text(new_module_id(folder.name))}
    text = _filled("ruleset.yaml", names) if parent is None else _house_rules(parent, folder, names)
    schema = json.dumps(json_schema(), ensure_ascii=False, indent=2) + "\n"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=folder.parent) as scratch:
        (staged := Path(scratch, "ruleset")).mkdir()
        (staged / "ruleset.yaml").write_bytes(text.encode())
        (staged / "ruleset.schema.json").write_bytes(schema.encode())
        staged.rename(folder)
    return folder / "ruleset.yaml"


def _filled(template: str, values: dict[str, str]) -> str:
    text = (TEMPLATES / "new" / template).read_text("utf-8")
    return re.sub(r"<<(\w+)>>", lambda slot: values[slot[1]], text).rstrip() + "\n"


def _house_rules(source: str, folder: Path, names: dict[str, str]) -> str:
    problems = Problems()
    parent = load_ruleset(source, problems)
    file = parent.origin.rulesets[0]
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise failure(
            "house rules need a .yaml ruleset to change. For a file of tables, run `new` without "
            "--from, and then `import`.",
            Place(source),
        )
    compose(parent, problems)
    # Each example is tried, since another table or a formula may need the row that it touches.
    rules = _HouseRules(names | {"parent": yaml_text(str(file.absolute()))})
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, "trial.yaml")
        for kind in (_changes, _additions, _removals, _rules, _rulings):
            for example in islice(kind(parent), _TRIES):
                trial.write_bytes(rules.text("  ", example).encode())
                if _is_sound(trial):
                    rules.examples.append(example)
                    break
    rules.values["parent"] = yaml_text(_extends_value(file, folder))
    return rules.text("  # ")


def _extends_value(file: Path, folder: Path) -> str:
    if file.parent.parent == RULESETS:
        return file.parent.name if file.stem == "ruleset" else file.stem
    try:
        return Path(os.path.relpath(file.parent.resolve() / file.name, folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return file.resolve().as_posix()


def _is_sound(file: Path) -> bool:
    problems = Problems()
    try:
        compose(load_ruleset(file, problems), problems)
    except TrekwrightError:
        return False
    return True


def _lists(parent: Ruleset) -> list[ListTable]:
    """The longest first, as it is likely to be the one that people add to."""
    lists = (table for table in parent.tables.values() if isinstance(table, ListTable))
    return sorted(lists, key=lambda table: (not table.printed, -len(table.body)))


def _with_rows(key: str, table_id: str, *rows: list[str]) -> _Example:
    return _Example("tables", [f"{key}: |", *(f"  {line}" for line in pipe_lines(rows))], table_id)


def _changes(parent: Ruleset) -> Iterator[_Example]:
    rolled = [table for table in parent.tables.values() if isinstance(table, RollTable)]
    for table in (*_lists(parent), *rolled):
        first = table.body[0].cells
        for at in sorted(range(1, len(first)), key=lambda at: read_number(first[at]) is None):
            others = (row.cells[at] for row in table.body if row.cells[at] not in ("", first[at]))
            if other := next(others, ""):
                header = [table.header[0], table.header[at]]
                yield _with_rows("change", table.id, header, [first[0], other])


def _additions(parent: Ruleset) -> Iterator[_Example]:
    for table in _lists(parent):
        name, *cells = table.body[-1].cells
        row = [f"Strange {name}", *cells]
        # Three columns are enough to show how, unless formulas read the others.
        yield _with_rows("add", table.id, table.header[:3], row[:3])
        yield _with_rows("add", table.id, table.header, row)


def _removals(parent: Ruleset) -> Iterator[_Example]:
    for table in _lists(parent):
        for row in reversed(table.body[1:][-2:]):
            yield _Example("tables", [f"remove: [{yaml_text(row.cells[0])}]"], table.id)


def _rules(parent: Ruleset) -> Iterator[_Example]:
    evaluator = Evaluator(parent)
    results = every_rule(evaluator, evaluator.defaults).checked()
    numbers = {rule: value for rule, (value, _) in results.items() if isinstance(value, Fraction)}
    for rule, value in numbers.items():
        if not rule.reads and value.denominator == 1:
            yield _Example("rules", [f"{rule.id}: {show_number(value + 2)}"])
    for rule in numbers:
        yield _Example("rules", [f"double_{rule.id}: 2 * {rule.id}"])


def _rulings(parent: Ruleset) -> Iterator[_Example]:
    for key in parent.rulings or ["our_way"]:
        yield _Example("rulings", [f"{key}: At our table, the GM decides this case."])
