"""The studio's edits of YAML and of pipe tables, run in Node and read back by Python.

For longer: EDIT_ROUNDS=300 tests/run tests/studio/test_text_edits.py
"""

import copy
import json
import os
import random
import re
import subprocess
import sys
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
import yaml

from studio.conftest import ENVIRONMENT, STUDIO
from trekwright.base.problems import Place, Problems
from trekwright.base.scalar import Scalar
from trekwright.loading.yaml_nodes import Mapping, Sequence, read_yaml
from trekwright.table_files.pipe_table import read_pipe_table

ROUNDS = int(os.environ.get("EDIT_ROUNDS", "20"))
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
GAMES = {
    f"{x.parent.name}/{x.stem}": x.read_text("utf-8")
    for x in STUDIO.parent.glob("rulesets/*/*.yaml")
}
AWKWARD = """\
---
format: 1
Title: "Moor"   #tight
tables:
    # only comments here
    wind: |  # beside a bar
        | d2 | Wind |
        # inside a table
        | 1  | Calm |

      # deep
    empty:
    long:
        rows: >-
          folded
          text
        note: plain text
          that runs on
            # deeper than its key
grids:
  g: {rows: a,   # in braces
      tint: {by: b, levels: {3: Far, 1: Near}}}
rules:
  # example: 3
screen:
- [a, b]  # beside an item
# between items
- title: Two
  show:
    - c  # beside c
    - d
-
  title: Three
- - e
  - f
sheet: a, b"""
TEXTS = [
    *("", " ", "no", "3", "-", "- a", "-1", "a: b", "a:", "a #b", "#", "1,500", "max(1, 2)", "'"),
    *('"', "\\", "*a", "&a", "!a", "{{ x }}", "[a]", "? a", "|", ">", "%", "@", "---", "...", "×½"),
    *(
        "a\tb",
        "a ",
        "\xa0",
        "a\x85b",
        "\u2028",
        "\x00",
        "\ufeffa",
        "שלום",
        "🎲",
        "$&",
        "word " * 30,
    ),
    *("a\nb", "a\nb\n", "a\n\n", "\na\n", "  a\nb\n", "a\n  \n", "# a\n| b |\n", "a\r\nb", "\ta\n"),
]


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    finding = "from building.fetching import node_modules; print(node_modules())"
    found = subprocess.check_output([sys.executable, "-Bc", finding], cwd=STUDIO, env=ENVIRONMENT)
    modules = Path(found.decode().splitlines()[-1])
    script = tmp_path_factory.mktemp("node") / "jobs.cjs"
    source = Path(__file__).with_name("editing_jobs.ts")
    bundling = [source, "--bundle", "--platform=node", f"--outfile={script}", "--log-level=error"]
    environment = ENVIRONMENT | {"NODE_PATH": str(modules)}
    subprocess.run([modules / ".bin/esbuild", *bundling], env=environment, check=True)

    def run(job, cases):
        return json.loads(
            subprocess.check_output(["node", script], input=json.dumps([job, cases]).encode())
        )

    return run


def data_of(text):
    def plain(node):
        if isinstance(node, Mapping):
            return {key.text: plain(value) for key, value in node.pairs}
        return [*map(plain, node.items)] if isinstance(node, Sequence) else node.text

    problems = Problems()
    data = plain(read_yaml(text.replace("\r\n", "\n"), "ruleset.yaml", problems))
    assert problems.errors == []
    return data


def comments_in(text):
    """Each with its line: whatever follows a # that is in no text."""
    outside = list(text)
    for token in yaml.scan(text, Loader=LOADER):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            start = text.index("\n", start) if token.style in ("|", ">") else start
            outside[start:end] = re.sub(".", " ", text[start:end])
    found = (re.search("#.*", line) for line in "".join(outside).split("\n"))
    return [(at, each[0].strip()) for at, each in enumerate(found) if each]


def with_comments(text, source):
    """With comments beside and between lines, wherever that leaves the data as it is."""
    lines, data = text.split("\n"), data_of(text)
    for number, at in enumerate(source.sample(range(len(lines)), 20)):
        gap = source.choice(["  ", "\n", "\n  ", "\n      "])
        trial = [*lines[:at], f"{lines[at]}{gap}# comment {number}", *lines[at + 1 :]]
        try:
            lines = trial if yaml.load("\n".join(trial), LOADER) == data else lines
        except yaml.YAMLError:
            continue
    return "\n".join(lines)


def random_value(source, depth=0):
    kind = source.random() + depth / 4
    count = range(source.randrange(4))
    if kind < 0.15:
        return [random_value(source, depth + 1) for _ in count]
    if kind < 0.35:
        return {
            f"{source.choice(['k', 'a b', 'x:'])}{n}": random_value(source, depth + 1)
            for n in count
        }
    return source.choice(TEXTS)


def random_edit(data, source, number):
    """Changes the data, and gives the path and the value. None removes."""
    path, holder = [], data
    while True:
        steps = list(holder) if isinstance(holder, dict) else range(len(holder))
        is_new = not steps or source.random() < 0.1
        fresh = f"new{number}" if isinstance(holder, dict) else len(holder)
        step = fresh if is_new else source.choice(steps)
        path.append(step)
        if is_new or isinstance(holder[step], str) or source.random() < 0.1 * len(path):
            break
        holder = holder[step]
    if not is_new and source.random() < 0.25 and (holder is not data or len(data) > 3):
        del holder[step]
        return path, None
    value = random_value(source)
    if isinstance(holder, list):
        holder[step : step + 1] = [copy.deepcopy(value)]
    else:
        holder[step] = copy.deepcopy(value)
    return path, value


def lines_that_may_change(text, path, removes):
    """The first line and the one after the last, of the smallest part that has lines of its own."""
    node, span = yaml.compose(text, LOADER), None
    for depth, step in enumerate(path, 1):
        if isinstance(node, yaml.ScalarNode) or node.flow_style:
            break
        if removes and depth == len(path) and len(node.value) == 1:
            break
        is_list = isinstance(node, yaml.SequenceNode)
        entries = (
            dict(enumerate((x, x) for x in node.value))
            if is_list
            else {x[0].value: x for x in node.value}
        )
        if step not in entries:
            return (last_line(text, node) + 1,) * 2
        column = node.start_mark.column
        key, node = entries[step]
        first = key.start_mark.line
        while is_list and text.split("\n")[first][column : column + 1] != "-":
            first -= 1
        span = first, last_line(text, node) + 1
    return span


def last_line(text, node):
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return text[: node.end_mark.index].rstrip(" \r\n").count("\n")


def written(lines):
    """Blank lines may come and go, and a comment may be indented less to stay one."""
    return [x.strip() if x.lstrip().startswith("#") else x for x in lines if x.strip()]


def check_edit(before, after, path, value, expected):
    # As JSON, so that the order of keys counts.
    assert json.dumps(data_of(after)) == json.dumps(expected)
    first, end = lines_that_may_change(before, path, removes=value is None)
    lines, now = before.split("\n"), written(after.split("\n"))
    above, below = written(lines[:first]), written(lines[end:])
    assert (now[: len(above)], now[len(now) - len(below) :]) == (above, below)
    kept = [comment for _, comment in comments_in(after)]
    # Comments go with a key that is removed, or with the last items of a list that is shortened.
    old = None
    with suppress(LookupError):
        old = reduce(getitem, path, data_of(before))
    may_go = value is None or (isinstance(value, list) and isinstance(old, list))
    lost = [
        x for at, x in comments_in(before) if x not in kept and not (may_go and first <= at < end)
    ]
    assert lost == []


def test_an_edit_changes_its_own_value_and_nothing_else(node):
    source = random.Random(15)
    texts = [with_comments(GAMES[name], source) for name in sorted(GAMES)]
    texts += [AWKWARD, AWKWARD.replace("\n", "\r\n")] * ROUNDS * 2
    cases, expected = [], []
    for text in texts:
        data, edits = data_of(text), []
        for number in range(8 if len(text) <= 2 * len(AWKWARD) else ROUNDS):
            edits.append(random_edit(data, source, number))
            expected.append(copy.deepcopy(data))
        cases.append((text, edits))
    wanted = iter(expected)
    for (text, edits), results in zip(cases, node("edits", cases), strict=True):
        for before, after, edit in zip([text, *results], results, edits, strict=False):
            check_edit(before, after, *edit, next(wanted))


def python_rows(text):
    table = read_pipe_table(Scalar(text, Place("table", 0), "|"), Problems())
    return [
        ([x.replace("\\|", "|") for x in cells], place.line)
        for cells, place in (table.header, *table.rows)
    ]


def test_tables_are_split_as_python_splits_them_and_keep_their_comments(node):
    tables = [
        rows
        for game in GAMES.values()
        for table in data_of(game).get("tables", {}).values()
        if (rows := table if isinstance(table, str) else table.get("rows"))
    ]
    tables += [
        "A title\n# a comment\nLand | Pace\n-|-\nBog |\n\n# | Fen | 2 |\n# 1 | a \\| b\n# last\n",
        "| A | B |\n|:-:|---|\n| - | - |\n|---|---|\n|   |   |\n| \\* | x |\n",
        "Name\nOne\nTwo\n",
    ]
    for text, found in zip(tables, node("rewrite", tables), strict=True):
        rows = [(row["cells"], row["line"]) for row in found["rows"] if any(row["cells"])]
        assert rows == python_rows(text)
        assert [cells for cells, _ in python_rows(found["text"])] == [cells for cells, _ in rows]
        comments = re.findall(r"(?m)^(?:# [^|\n]*|# \|.*|A title)$", text)
        assert [line for line in found["text"].split("\n") if line in comments] == comments


def test_any_cell_is_written_so_that_python_reads_it(node):
    cells = ["a|b", "|", "# c", "-", "a\\", " a \n b ", "×½", '"D4"']
    tables = [[["A", "B"], [cell, cell], ["x", "y"]] for cell in cells]
    for cell, text in zip(cells, node("write", tables), strict=True):
        assert python_rows(text)[1][0] == [" ".join(cell.split())] * 2


def test_cells_are_pasted_and_copied_as_spreadsheets_write_them(node):
    pastes = {
        "a\tb\r\n\t\r\n1\t2\r\n": [["a", "b"], ["", ""], ["1", "2"]],
        '"two\nlines"\t"say ""hi"""\n"a\tb"\t': [["two\nlines", 'say "hi"'], ["a\tb", ""]],
        '"D4"\t"Halt," he said\n12" rope\t"open': [
            ['"D4"', '"Halt," he said'],
            ['12" rope', '"open'],
        ],
    }
    assert node("paste", list(pastes)) == list(pastes.values())
    tables = [[['"D4"', '"'], ["", 'a"']], [["a"], [""]]]
    assert node("paste", node("copy", tables)) == tables
