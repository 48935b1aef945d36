"""What must be in no output: secrets in the players' edition, and English in a translation."""

import io
import json
import re
import zipfile
from pathlib import Path

import pypdfium2
from PIL import Image

from trekwright.base.words import ENGLISH

HEXES = ", ".join(["Cave"] * 19)
SECRETS = f"""
tables:
  hoard:
    secret: yes
    title: hushTitle
    note: hushNote
    rows: |
      | Place  | Holds    | Ruling |
      | Cave   | hushCell | row    |
      | hushRow | nothing |        |
  ambush:
    secret: yes
    ruling: table
    rows: |
      | d2  | Foe      |
      | 1-2 | hushRoll |
  found:
    of: hoard
    rows: |
      | d2  | Found |
      | 1-2 | Cave  |
  road: |
    | Road | Ruling |
    | Open | open   |
rulings:
  row: hushRowRuling
  table: hushTableRuling
  rule: hushRuleRuling
  open: toldRuling
rules:
  lurks: {{is: "'hushValue'", ruling: rule}}
grids:
  lairs: {{secret: yes, rows: road, show: lurks}}
notes:
  plot: {{secret: yes, text: "hushText ![hushPicture](plot.png)"}}
flowers:
  wander: {{of: hoard, hexes: [{HEXES}]}}
  doom: {{secret: yes, hexes: [{HEXES.replace("Cave", "hushHex")}]}}
forms:
  tally: {{secret: yes, columns: hushForm, rows: 2}}
"""


def text_of(name, content):
    if name.endswith(".pdf"):
        pdf = pypdfium2.PdfDocument(content)
        marks = [mark.get_title() for mark in pdf.get_toc()]
        pages = [page.get_textpage().get_text_bounded() for page in pdf]
        return " ".join([*pages, *marks, pdf.get_metadata_value("Title")])
    if name.endswith(".zip"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        return " ".join(f"{n} {text_of(n, archive.read(n))}" for n in archive.namelist())
    return "" if name.endswith(".png") else content.decode(errors="replace")


def outputs(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {f.relative_to(folder).as_posix(): text_of(f.name, f.read_bytes()) for f in files}


def hushed(files):
    return {word for text in files.values() for word in re.findall(r"hush[A-Z]\w+", text)}


def test_the_players_edition_gives_nothing_away(write, run, tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "plot.png")
    build = ("build", write(SECRETS), "--out", tmp_path / "out")
    folder = tmp_path / "out/rules"

    assert run(*build, "--format", "all").exit_code == 0
    assert hushed(outputs(folder)) >= hushed({"": SECRETS})
    assert "pictures/plot-1.png" in outputs(folder)

    assert run(*build, "--players", "--format", "markdown").exit_code == 0
    assert set(outputs(folder)) == {"reference.md", ".trekwright.json"}

    assert run(*build, "--players", "--format", "all").exit_code == 0
    files = outputs(folder)
    assert {name: words for name in files if (words := hushed({name: files[name]}))} == {}
    assert not re.search("hoard|ambush|lairs|plot|doom|tally", " ".join(files))
    for name in ("sheet.pdf", "screen.pdf", "reference.md", "homebrewery.md"):
        assert "toldRuling" in files[name] and "Cave" in files[name]
    assert "Players' edition" in files["sheet.pdf"]
    pictures = [name for name in files if name.endswith(".png")]
    assert len(pictures) == len(pypdfium2.PdfDocument(folder / "screen.pdf"))


def readable(name, text):
    """The words that a reader sees, without the keys and tags around them."""
    if name.endswith(".json"):
        shown = re.findall(r'"(?:name|text|description)": *("(?:\\.|[^\\"])*")', text)
        text = " ".join(map(json.loads, shown))
    return re.sub(r"<[^>]*>|\]\([^)]*\)|&\w+;|\\\w+break", " ", text)


def test_a_translation_leaves_no_english(run, tmp_path):
    source = (
        (Path(__file__).parents[1] / "data/looks.yaml")
        .read_text("utf-8")
        .replace("Crag", "Mountainside")
    )
    long_form = "  diary: {columns: Day, rows: 70}\n"
    words = "".join(f"  {key}: Ж{number}ж\n" for number, key in enumerate(ENGLISH))
    (path := tmp_path / "looks.yaml").write_text(f"{source}{long_form}words:\n{words}", "utf-8")
    formats = ("pdf", "markdown", "homebrewery", "foundry")
    result = run("build", path, "--players", "--out", tmp_path, *(f"--format={f}" for f in formats))
    assert result.exit_code == 0, result.stderr

    def latin(text):
        return set(re.findall("[a-z]+", text.lower()))

    # The ruleset has to spell these in English, and prints them as we translate them.
    ours = latin("yes no n a any otherwise ruling rulings credit licence move stay ne se s sw nw")
    allowed = latin(source + long_form) - ours
    files = outputs(tmp_path / "looks")
    del files[".trekwright.json"]
    seen = {name: readable(name, text) for name, text in files.items()}
    assert {name: left for name in seen if (left := latin(seen[name]) - allowed)} == {}


def test_every_word_is_printed_somewhere():
    root = Path(__file__).parents[2]
    patterns = ("generator/**/*.py", "templates/**/*.html", "templates/**/*.js")
    files = [file for pattern in patterns for file in root.glob(pattern)]
    code = " ".join(file.read_text("utf-8") for file in files if file.name != "words.py")
    assert [
        key for key in ENGLISH if not re.search(rf"""["']{key}["']|words\.{key}\b""", code)
    ] == []
