import json
import re
import zipfile
from collections import Counter
from fractions import Fraction
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image

from render.vtt.modules import installed, manifest_of, node, zip_of
from render.vtt.test_foundry import commands, die_of, row_words
from trekwright.base.assets import RULESETS, bundled_rulesets
from trekwright.base.markup import plain
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.render.vtt.foundry import module_table
from trekwright.render.vtt.foundry_journal import journal
from trekwright.render.vtt.leveldb import database
from trekwright.render.vtt.macros import scripts

HOSTILE = """<b>x</b> &amp; "q" [[5]] @UUID[Actor.x]{y} -- `t` ${z} 森🌧"""
MANY_ROWS = "".join(f"    | {n} | Größe {n} {'é' * (n % 150)} |\n" for n in range(1, 301))
AWKWARD = f"""format: 1
title: >-
  T {HOSTILE}
credit: >-
  C {HOSTILE}
licence: Free
rulings:
  odd: >-
    R {HOSTILE}
tables:
  road:
    links: Next
    note: >-
      N {HOSTILE}
    rows: |
      | 2d6       | Event {HOSTILE} | Effect      | Next          | Ruling |
      | 4 or less | A {HOSTILE}     | E {HOSTILE} | beast         | odd    |
      | 5-9       | Quiet           | Rest 1d4 h  |               |        |
      | 10+       | Lair            |             | beast, hoard  |        |
  beast: |
    | d66   | Beast |
    | 11-26 | Wolf  |
    | 31-66 | Bear  |
  hoard:
    title: Hoard }} [[5]]
    rows: |
      | d4  | Hoard |
      | 1-4 | Gold  |
  many: |
    | d300 | Thing |
{MANY_ROWS}
notes:
  aside: |
    P {HOSTILE}

    @UUID[\\[Actor.x\\]](nowhere) ![A map](map.png)
  only_on_screen: Seen.
sheet: [road, beast, hoard, many, aside]
screen: [[road, only_on_screen]]
"""
LINKED = """
    tables:
      road:
        links: Next
        rows: |
          | d6  | Event | Next        |
          | 1-2 | Lair  | beast, loot |
          | 3-6 | Quiet |             |
      beast: |
        | d2  | Beast |
        | 1-2 | Wolf  |
      loot: |
        | d2  | Loot |
        | 1-2 | Gold |
"""
NAMES = [*bundled_rulesets(), "looks", "awkward"]

# The fields of the tables that the dnd5e system exports from Foundry 12.331 and 13.344.
REAL_TABLE = {
    **dict.fromkeys(["_id", "_key", "name", "img", "description", "formula"], str),
    **dict.fromkeys(["flags", "ownership", "_stats"], dict),
    **{"results": list, "replacement": bool, "displayRoll": bool, "sort": int},
    "folder": str | None,
}
REAL_RESULT = {
    **dict.fromkeys(["_id", "_key", "type", "img"], str),
    **{"weight": int, "range": list, "drawn": bool, "flags": dict},
}
REAL_RESULTS = {
    12: REAL_RESULT | {"text": str, "documentCollection": str, "documentId": str | None},
    13: REAL_RESULT | {"name": str, "description": str, "documentUuid": str, "_stats": dict},
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Gives a ruleset's Document, and its module as it was read back."""
    folder = tmp_path_factory.mktemp("modules")
    (folder / "awkward.yaml").write_text(AWKWARD, "utf-8")
    Image.new("RGB", (4, 4)).save(folder / "map.png")
    sources = {name: RULESETS / name for name in bundled_rulesets()}
    sources["looks"] = Path(__file__).parents[2] / "data/looks.yaml"
    sources["awkward"] = folder / "awkward.yaml"
    made = {}

    def build(name):
        if name not in made:
            document = compose(load_ruleset(sources[name], Problems()), Problems())
            made[name] = document, installed(sources[name], folder / name)
        return made[name]

    return build


@pytest.fixture(scope="module")
def declared():
    return node("read_schemas.mjs")


def without(value, *keys):
    if isinstance(value, dict):
        return {key: without(each, *keys) for key, each in value.items() if key not in keys}
    return [without(each, *keys) for each in value] if isinstance(value, list) else value


def by_id(documents):
    return {each["_id"]: each for each in documents}


def elements(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def words_of(html):
    text = unescape(re.sub("<[^>]*>", "", html))
    return re.sub(r"\[\[/r .*?\]\]\{(.*?)\}", r"\1", text).replace("\u2060", "")


def assert_like_a_real_export(table, version):
    records = [(table, REAL_TABLE), *((each, REAL_RESULTS[version]) for each in table["results"])]
    for record, real in records:
        assert [key for key, value in record.items() if not isinstance(value, real[key])] == []
        assert re.fullmatch("[A-Za-z0-9]{16}", record["_id"])
    assert table["_stats"]["coreVersion"].startswith(f"{version}.")


@pytest.mark.parametrize("name", NAMES)
def test_foundrys_tool_reads_back_every_document(built, name):
    document, module = built(name)
    tables = [module_table(document, roll, ()) for roll in document.rolls]
    assert by_id(without(module.documents("tables"), "_key", "folder", "sort")) == by_id(tables)
    assert len(by_id(tables)) == len(document.rolls)
    assert document.rolls or name == "srd-5e"
    assert without(module.documents("journal"), "_key") == journal(document)[0]
    macros = sorted(macro["command"] for macro in module.documents("macros"))
    assert macros == sorted(script.command for script in scripts(document))
    assert module.manifest["packFolders"][0]["packs"] == list(module.packs)


def test_the_awkward_pack_spans_several_blocks(built):
    folder = built("awkward")[1].folder.parents[1]
    with zipfile.ZipFile(folder / "awkward/foundry-module.zip") as archive:
        assert archive.getinfo("packs/tables/000003.log").file_size > 3 * 32_768


def test_a_record_may_end_anywhere_near_the_end_of_a_block(tmp_path):
    written = {}
    for length in range(32_700, 32_724):
        macro = {"_id": "a", "command": "x" * length}
        (folder := tmp_path / str(length)).mkdir()
        for name, content in database({"!macros!a": json.dumps(macro)}).items():
            (folder / name).write_bytes(content)
        written[str(folder)] = [macro]
    sizes = {(Path(folder) / "000003.log").stat().st_size for folder in written}
    assert {32_767, 32_768, 32_776} <= sizes
    assert without(node("read_packs.mjs", *written), "_key") == written


@pytest.mark.parametrize("name", NAMES)
def test_every_field_is_one_that_foundry_has(built, declared, name):
    _, module = built(name)
    tables, journals = module.documents("tables"), module.documents("journal")
    kinds = {
        "roll-table": tables,
        "table-result": [result for table in tables for result in table["results"]],
        "journal-entry": journals,
        "journal-entry-page": journals[0]["pages"],
        "macro": module.documents("macros"),
        "folder": module.documents("folders"),
    }
    for kind, documents in kinds.items():
        for each in documents:
            assert set(each) - set(declared[kind]) == {"_key"}
            assert row_words(each) and each["_stats"] == {"coreVersion": "13.341"}
    for table in tables:
        assert_like_a_real_export(table, 13)
    assert set(module.manifest) <= set(declared["manifest"])
    assert {key for pack in module.manifest["packs"] for key in pack} <= set(declared["pack"])


@pytest.mark.parametrize("name", NAMES)
def test_the_odds_in_the_packs_are_those_of_the_ruleset(built, name):
    document, module = built(name)
    tables = sorted(module.documents("tables"), key=lambda table: table["sort"])
    for roll, table in zip(document.rolls, tables, strict=True):
        die = die_of(table["formula"])
        rows = [result for result in table["results"] if result["type"] == "text"]
        found, wanted = Counter(), Counter()
        for total in die.outcomes():
            (row,) = (row for row in rows if row["range"][0] <= total <= row["range"][1])
            found[row_words(row)] += die.probability(total)
        outcomes = sum(result.weight for result in roll.results)
        for result in roll.results:
            wanted[plain(result.name)] += Fraction(result.weight, outcomes)
        assert found == wanted


@pytest.mark.parametrize("name", NAMES)
def test_the_journal_has_only_html_that_foundry_keeps_and_nothing_is_missing(built, declared, name):
    document, module = built(name)
    pages, allowed = module.pages(), declared["attributes"]
    (styles,) = ((module.folder / path).read_text("utf-8") for path in module.manifest["styles"])
    for tag, attributes in elements("".join(pages.values())):
        assert tag in declared["tags"]
        plain_ones = {each for each in attributes if not each.startswith("aria-")}
        assert plain_ones <= {*allowed["*"], *allowed.get(tag, ())}
        assert tag != "img" or (module.folder.parents[1] / attributes["src"]).is_file()
        for icon in re.findall(r"tw-icon-\S+", attributes.get("class", "")):
            assert f".{icon} {{" in styles
    said = words_of("".join(pages.values()))
    wanted = [document.credit, document.licence, *(ruling.text for ruling in document.rulings)]
    assert [text for text in wanted if plain(text) not in said] == []
    titles = {title.replace("\u2060", "") for title in pages}
    assert {plain(block.title) for block in document.sheet} <= titles
    linked = re.findall(r"@UUID\[(.*?)\]", "".join(pages.values()))
    to_pages = {uuid for uuid in linked if ".JournalEntryPage." in uuid}
    page_ids = {page["_id"] for each in module.documents("journal") for page in each["pages"]}
    assert {uuid.rpartition(".")[2] for uuid in to_pages} <= page_ids
    assert by_id(map(module.table_at, {*linked} - to_pages)) == by_id(module.documents("tables"))


def test_a_grid_in_the_journal(built):
    page = built("looks")[1].pages()["Travel"]
    rows = [
        [words_of(cell).strip() for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row)]
        for row in re.findall("<tr.*?</tr>", page.partition("</table>")[0])
    ]
    assert rows[:2] == [["Terrain", "1 Mist", "2–4 Fair"], ["d", "dd", "d", "dd"]]
    assert rows[3] == ["Heath", "2", "3*", "2", "1"]
    assert rows[-2] == ["Sight", "Near", "Far"]
    assert page.count("<table") == 2
    assert all(part in page for part in ("tw-tint-", "tw-pips", "tw-icon-fog", "Mist is risky."))


def test_what_is_only_on_the_screen_is_in_the_journal_once(built):
    (entry,) = built("awkward")[1].documents("journal")
    names = [page["name"] for page in entry["pages"]]
    assert (names[0], names[-3:], len(names)) == (
        "Road",
        ["Only on screen", "Rulings", "Credit"],
        8,
    )


def test_a_flowers_tables_share_a_folder(built):
    _, module = built("looks")
    (folder,) = module.documents("folders")
    folders = Counter(table["folder"] for table in module.documents("tables"))
    assert (folder["name"], folders) == ("Sky", {folder["_id"]: 19, None: 1})


def test_a_row_that_links_keeps_its_words(built):
    _, module = built("awkward")
    lair = [each for each in module.tables()["Road"]["results"] if each["range"] == [10, 9999]]
    assert [each["type"] for each in lair] == ["text", "document", "document"]
    assert lair[0]["name"] == "Lair"
    targets = [module.table_at(each["documentUuid"])["formula"] for each in lair[1:]]
    assert targets == ["1d6*10+1d6", "1d4"]


def test_users_text_stays_text(built):
    _, module = built("awkward")
    road, pages = module.tables()["Road"], module.pages()
    texts = [road["description"], road["results"][0]["description"], module.manifest["description"]]
    for html in [*texts, pages["Road"], pages["Rulings"], pages["Credit"]]:
        assert HOSTILE in words_of(html)
    everything = "".join([*texts, *pages.values()])
    assert "b" not in {tag for tag, _ in elements(everything)}
    ours = r"@UUID\[Compendium\.awkward\.tables\.RollTable\.\w{16}\]"
    dice = ("2d6", "1d4", "1d6*10+1d6", "1d300")
    found = {command.partition("]]")[0] for command in commands(re.sub(ours, "", everything))}
    assert found == {f"[[/r {each}" for each in dice}


@pytest.mark.parametrize(("version", "field"), [(12, "text"), (13, "description")])
def test_loose_tables_say_what_to_roll_next(write, run, tmp_path, version, field):
    run("build", write(LINKED), "--out", tmp_path, "--format=foundry", "--foundry-version", version)
    table = json.loads((tmp_path / "rules/foundry/road.json").read_bytes())
    assert_like_a_real_export(table, version)
    name = "<p>Lair</p>" if version == 12 else ""
    next_rolls = "<p>Roll on <strong>Beast</strong>, <strong>Loot</strong></p>"
    assert [each["range"] for each in table["results"]] == [[1, 2], [3, 6]]
    assert table["results"][0][field] == name + next_rolls


def test_markdown_links_to_the_tables_that_it_has(write, run, tmp_path):
    path = write(LINKED + "    title: Beast\n    sheet: [road, beast]\n")
    run("build", path, "--out", tmp_path, "--format=markdown")
    assert "Roll on [Beast](#beast-1), **Loot**" in (tmp_path / "rules/reference.md").read_text()


def test_ids_outlast_edits_and_with_an_id_a_new_file_name(write, tmp_path):
    def keys(text, name):
        with zipfile.ZipFile(zip_of(write(text + "    foundry: {id: fen}\n", name), tmp_path)) as z:
            logs = b"".join(z.read(path) for path in z.namelist() if path.endswith(".log"))
        return set(re.findall(rb"![a-z.]+![A-Za-z0-9]{16}(?:\.[A-Za-z0-9]{16})?", logs))

    before = keys(LINKED, "old.yaml")
    edited = LINKED.replace("| 1-2 | Lair", "| 1 | Ford | loot |\n          | 2 | Lair")
    after = keys("    title: New\n    notes: {first: Hello.}" + edited, "new.yaml")
    assert len(before) == 3 + 6 + 1 + 3
    assert before < after and len(after - before) == 3


def test_any_name_gives_an_id_of_its_own(write, tmp_path):
    names = ["fen-2", "Fen 2", "fen_2", "fén-2", "森", "沼", "Тропа", "-"]
    archives = (zip_of(write(LINKED, f"{name}.yaml"), tmp_path / "out") for name in names)
    ids = [manifest_of(archive)["id"] for archive in archives]
    assert ids[0] == "fen-2" and len(set(ids)) == len(names)
    assert all(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", each) for each in ids)


def test_publishing(write, tmp_path):
    private = zip_of(write(LINKED, "private.yaml"), tmp_path)
    assert not private.with_name("module.json").exists()
    assert not {"manifest", "download", "url", "authors"} & set(manifest_of(private))
    given = {
        "id": "fen",
        "version": "1.10",
        "manifest": "https://example.org/module.json",
        "download": "https://example.org/foundry-module.zip",
    }
    archive = zip_of(write(f"{LINKED}    foundry: {given | {'authors': ['Me']}}"), tmp_path)
    manifest = json.loads(archive.with_name("module.json").read_bytes())
    assert manifest == manifest_of(archive) == manifest | given | {"authors": [{"name": "Me"}]}


def test_the_zip_is_the_same_whenever_it_is_built(moor, tmp_path):
    first, second = (zip_of(moor, tmp_path / folder) for folder in "ab")
    assert first.read_bytes() == second.read_bytes()
    with zipfile.ZipFile(first) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_the_players_module_has_no_secret_table_nor_a_link_to_one(write, run, tmp_path):
    secret = "loot:\n       secret: yes\n       rows: |"
    path = write(LINKED.replace("loot: |", secret))

    def contents(*options):
        run("build", path, "--out", tmp_path, "--format=foundry-module", *options)
        with zipfile.ZipFile(tmp_path / "rules/foundry-module.zip") as archive:
            return b"".join(map(archive.read, archive.namelist()))

    full, players = contents(), contents("--players")
    assert all(word in full for word in (b"Loot", b"Gold"))
    assert [word for word in (b"Loot", b"Gold", b"Wolf") if word in players] == [b"Wolf"]
