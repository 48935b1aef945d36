"""docs/looks.md is complete, and its examples work."""

import re
from pathlib import Path

import pytest

from trekwright.base.icons import icon_paths
from trekwright.base.words import ENGLISH

PAGE = (Path(__file__).parents[2] / "docs/looks.md").read_text("utf-8")


@pytest.mark.parametrize("text", re.findall(r"(?s)```yaml\nformat: 1\n(.*?)```", PAGE))
def test_its_rulesets_pass_their_check(problems, text):
    assert problems(text) == []


def test_it_lists_every_fixed_word_and_icon():
    words, icons = PAGE.partition("| In English |")[2].split("## Icon names")
    assert dict(re.findall(r"\| `(\w+)` \| (.*) \|", words)) == ENGLISH
    assert set(re.findall("`(.+?)`", icons)) == set(icon_paths())
