"""Templates are handed only views, so that a theme cannot come to rely on anything else."""

from fractions import Fraction
from pathlib import Path

import pytest
from jinja2.runtime import Context
from markupsafe import Markup

from render.print.awkward import table, written
from render.print.proofs import document, laid_out
from trekwright.base.assets import TEMPLATES
from trekwright.render.print import views
from trekwright.render.print.theme import Theme

PLAIN = (str, Markup, int, float, bool, type(None), range, Fraction, type(Path()))


def types_within(value):
    yield type(value)
    if isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            if not callable(each):
                yield from types_within(each)


def test_templates_meet_only_views_and_plain_values(tmp_path, monkeypatch):
    met = set()
    new_context, call = Context.__init__, Context.call

    def watched_context(context, environment, parent, *arguments, **options):
        if "page" not in parent:
            met.update(types_within({k: v for k, v in parent.items() if not callable(v)}))
        new_context(context, environment, parent, *arguments, **options)

    def watched_call(context, function, /, *arguments, **options):
        result = call(context, function, *arguments, **options)
        met.update(types_within(list(result) if hasattr(result, "__next__") else result))
        return result

    monkeypatch.setattr(Context, "__init__", watched_context)
    monkeypatch.setattr(Context, "call", watched_call)
    tables = {f"block{at}": table(9, 1) for at in range(9)}
    long = written(tmp_path, {"tables": tables, "flowers": {"sky": {"hexes": ["Rain"] * 19}}})
    for ruleset, kind, paper in [
        ("watch-trek", "screen", "letter"),
        (long, "sheet", "110x110mm"),
    ]:
        laid_out(ruleset, kind, paper=paper).html(document(ruleset), Theme("default"))

    every_view = {
        each for each in vars(views).values() if getattr(each, "__module__", "") == views.__name__
    }
    assert met - {*PLAIN, dict, list, tuple} == every_view


@pytest.mark.parametrize("file", sorted((TEMPLATES / "print").glob("*.html")), ids=lambda f: f.name)
def test_each_template_on_offer_has_a_frozen_copy(file):
    assert (Path(__file__).parents[2] / "compatibility/format-1/theme" / file.name).is_file()
