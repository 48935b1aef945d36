"""Saves the pages of a ruleset's PDFs for the baselines: `pages.py RULESET FOLDER`."""

import json
import re
import sys
from html import unescape
from pathlib import Path

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.render.job import read_paper
from trekwright.render.print.planner import Planner
from trekwright.render.print_options import Printing


def save_pages(ruleset: str, folder: Path) -> None:
    problems = Problems()
    document = compose(load_ruleset(ruleset, problems), problems)
    problems.raise_if_any()
    planner = Planner(document, Printing(read_paper("letter")))
    for name in planner.books:
        html = planner.html(next(planner.layouts(name)).book)
        (folder / f"{name}.html").write_text(html, encoding="utf-8")
        head, tag, body = html.partition("<body")
        pieces = re.findall(r"((?:<[^>]*>)+)([^<]*)", tag + body)
        values = {"head": head, "pieces": [(tags, unescape(text)) for tags, text in pieces]}
        (folder / f"{name}.json").write_text(json.dumps(values), encoding="utf-8")


if __name__ == "__main__":
    save_pages(sys.argv[1], Path(sys.argv[2]))
