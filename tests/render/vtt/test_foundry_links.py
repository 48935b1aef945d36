import json
import random
import re

import pytest

from render.print.proofs import document
from render.vtt.awkward_rolls import SHAPES
from render.vtt.modules import installed
from trekwright.render.vtt.foundry import module_table
from trekwright.render.vtt.foundry_ids import table_uuid
from trekwright.render.vtt.foundry_links import links_to_click


def web(targets):
    """Tables t0, t1 and so on, each with a row for each of its targets, and a likelier end."""
    text = "tables:\n"
    for at, own in enumerate(targets):
        rows = "".join(f"      | {n} | To [t{to}] |\n" for n, to in enumerate(own, 1))
        text += f"  t{at}:\n    links: yes\n    rows: |\n      | d20 | R |\n{rows}"
        text += f"      | {len(own) + 1}+ | End |\n"
    return text


def module_tables(path):
    made = document(str(path))
    to_click = set().union(*links_to_click(made))
    return {table_uuid(made, roll.id): module_table(made, roll, to_click) for roll in made.rolls}


def deepest_draw(tables, table, depth=0):
    assert depth <= 5, "Foundry would stop with an error"
    inner = {row["documentUuid"] for row in table["results"] if row["type"] == "document"}
    return max((deepest_draw(tables, tables[uuid], depth + 1) for uuid in inner), default=depth)


def clicks(table):
    return re.findall(r"@UUID\[(.*?)\]", "".join(row["description"] for row in table["results"]))


@pytest.mark.parametrize("seed", range(8))
def test_no_draw_fails_and_every_link_is_drawn_or_clicked(write, seed):
    source = random.Random(seed)
    targets = [source.sample(range(15), source.randint(0, 3)) for _ in range(15)]
    tables = module_tables(write(web(targets)))
    for table, own in zip(tables.values(), targets, strict=True):
        deepest_draw(tables, table)
        drawn = [row["documentUuid"] for row in table["results"] if row["type"] == "document"]
        names = sorted(tables[uuid]["name"] for uuid in drawn + clicks(table))
        assert names == sorted(f"T{at}" for at in own)


def test_a_long_chain_is_drawn_as_far_as_it_can_be_and_check_warns(write, run):
    path = write(web([[at + 1] for at in range(13)] + [[]]))
    tables = module_tables(path)
    assert deepest_draw(tables, next(iter(tables.values()))) == 5
    assert [table["name"] for table in tables.values() if clicks(table)] == ["T5", "T11"]
    warned = re.findall(r"5 links deep.*?'(t\d+)' does", run("check", path).stderr)
    assert warned == ["t5", "t11"]


def test_a_circle_is_cut_where_it_turns_back(write, run, tmp_path):
    path = write(web([[1], [2], [0], [1]]))
    assert [table["name"] for table in module_tables(path).values() if clicks(table)] == ["T0"]
    warning = run("check", path).stderr
    assert "in a circle, so in the module, 't0' does not draw 't1'" in warning
    assert warning in run("build", path, "--format=foundry-module", "--out", tmp_path).stderr


def test_a_row_shows_titles_and_keeps_its_id_when_they_change(write):
    def rows(text, name):
        tables = module_tables(write(text + "    foundry: {id: fen}\n", name)).values()
        return next(each for each in tables if each["name"] == "Meeting: Night")["results"]

    before = rows(SHAPES, "a.yaml")
    after = rows(SHAPES.replace("  first:\n", "  first:\n        title: (Given)\n"), "b.yaml")
    assert [row["name"] for row in before[:2]] == ["Sound", "Sound: Night"]
    assert [row["name"] for row in after[-3:]] == ["(Given)\u2009Last", "(Given)", "Last"]
    assert [row["_id"] for row in before] == [row["_id"] for row in after]


@pytest.mark.parametrize("version", [12, 13])
def test_loose_tables_name_each_link_once_and_leave_no_gap(write, run, tmp_path, version):
    run("build", write(SHAPES), "--out", tmp_path, "--format=foundry", "--foundry-version", version)
    meeting, mood = (
        json.loads((tmp_path / f"rules/foundry/{name}.json").read_bytes())
        for name in ("meeting-night", "mood")
    )
    words = [
        re.sub(
            "<.*?>", "", "".join(row.get(field, "") for field in ("name", "description", "text"))
        )
        for row in meeting["results"]
    ]
    assert words == ["Roll on Sound: Night", "[[/r 1d2]]{1d2} [Mood] [Mood]s!", "[First][Last]"]
    assert (mood["formula"], mood["replacement"]) == ("1d6*10+1d6+7", False)
    assert [row["range"] for row in mood["results"]] == [[-9999, 28], [29, 9999]]


def test_the_journal_links_to_a_table_or_to_the_page_that_lists_its_copies(write, tmp_path):
    module = installed(
        write(SHAPES + "    sheet: [meeting, mood]\n    screen: [[sound]]"), tmp_path
    )
    (entry,) = module.documents("journal")
    prefix = f"Compendium.rules.journal.JournalEntry.{entry['_id']}.JournalEntryPage."
    pages = {prefix + page["_id"]: f"page {page['name']}" for page in entry["pages"]}

    def links(page):
        found = re.findall(r"@UUID\[(.*?)\]\{(.*?)\}", module.pages()[page])
        return [(label, pages.get(uuid) or module.table_at(uuid)["name"]) for uuid, label in found]

    assert links("Meeting") == [
        ("Sound", "page Sound"),
        *((name, name) for name in ("Mood", "Mood", "First", "Last")),
        *((time, f"Meeting: {time}") for time in ("Day", "Night")),
    ]
    assert links("Roll tables") == [("First", "First"), ("Last", "Last")]
