"""The pages on a first ruleset and on house rules, followed as they are written."""

import re
import shlex
import zipfile
from pathlib import Path

import pdfplumber


def page(name):
    return (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8")


def follow(name, run, ruleset):
    printed = ""
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE):
        lines = block.splitlines(keepends=True)
        if kind == "sh":
            for line in lines:
                program, *arguments = shlex.split(line, comments=True)
                result = run(*arguments)
                assert (program, result.exit_code) == ("trekwright", 0), result.output
                printed += result.stdout
        elif kind == "csv":
            Path("encounters.csv").write_text(block, "utf-8")
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            text = ruleset.read_text("utf-8")
            assert text.count(old) == 1
            ruleset.write_text(text.replace(old, new), "utf-8")
        else:
            assert block.strip() in printed


def test_a_first_ruleset(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("command-line", run, Path("fenlands/ruleset.yaml"))
    out = Path("output/fenlands")
    promised = re.findall(r"^\| `(.+?)` \|", page("command-line"), re.MULTILINE)
    assert [name for name in promised if (out / name).is_file()] == promised != []
    with pdfplumber.open(out / "screen.pdf") as screen:
        words = " ".join(panel.extract_text() for panel in screen.pages)
    assert all(each in words for each in ("Marsh troll", "Causeway", "6 hours"))
    with zipfile.ZipFile(out / "foundry-module.zip") as module:
        assert b'"id": "fenlands"' in module.read("module.json")
        assert b"[[/r 1d6]]{1d6} smugglers" in module.read("packs/tables/000003.log")


def test_the_house_rules_do_what_their_page_says(run, tmp_path):
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", page("house-rules"), re.DOTALL | re.M))
    (path := tmp_path / "ours.yaml").write_text(blocks["yaml"], "utf-8")
    printed = run("diff", "watch-trek", path).stdout
    assert [part for part in blocks["text"].split("\n\n") if part not in printed] == []
