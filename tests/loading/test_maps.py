import pytest

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_sound_ruleset
from trekwright.model.edition import Edition
from trekwright.values.hexes import LAYOUTS, Address, read_address

GAME = """
tables:
  land: |
    | Land         | Hours | Aliases |
    | Plain        | 2     | Steppe  |
    | Forest       | 4     |         |
    | Dense Forest | 6     |         |
    | Hills        | 4     |         |
inputs: {region: [Vale, Fens], march: [8, 10]}
turn: {hours: march}
trip: {legs: land, unit: hexes, hours: land.hours}
maps:
  vale:
"""
LINE = GAME.count("\n") + 1
"""That of the map's first key."""


@pytest.fixture
def load(write, tmp_path):
    def loaded(keys, file=None):
        if file:
            (tmp_path / "vale.txt").write_text(file, "utf-8")
        return load_sound_ruleset(write(GAME + keys), Problems())

    return loaded


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("STEPPE", "Plain"),
        ("Hills", "Plain"),
        ("dense forest", "Dense Forest"),
        ("green forest dense", "Dense Forest"),
        ("green forest", "Forest"),
        ("Ｆｏｒｅｓｔ.", "Forest"),
        ("fir-forest", "Hills"),
        ("rock fir-forest high", "Plain"),
        ("high fir-forest", "Hills"),
        ("oak-forest", "Impassable"),
    ],
)
def test_the_legend_is_tried_in_order(load, words, terrain):
    legend = "{hills: Plain, high rock: Plain, Fir-Forest: Hills, otherwise: N.A.}"
    ruleset = load(f"    file: vale.txt\n    legend: {legend}\n", f"0101 {words}")
    assert compose(ruleset, Problems()).maps[0].terrains[0].name == terrain


def test_hexes_left_over_are_one_error(problems):
    (only,) = problems(GAME + "    painted: |\n      bog ice bog\n      plain bog .\n")
    assert "'bog' (3 hexes, from 0101) and 'ice' (1 hex, at 0201)" in only


def test_rows_add_to_hexes_and_override_them(load):
    rows = """\
    file: vale.txt
    rows: |
      | HEX   | Land  | Place | Key    | Region |
      | 101   |       |       | A mill | Fens   |
      | 01.02 | Hills | Tor   |        |        |
      | 0102  |       | Cave  | Bats   |        |
      | 0205  | Plain |       |        |        |
"""
    region = load(rows, '0101 forest town "Ash*ford"\n0102 forest').maps["vale"]
    assert {str(at): each.name for at, each in region.hexes.items()} == {
        "0101": "Forest",
        "0102": "Hills",
        "0205": "Plain",
    }
    assert [(x.name, x.kind, x.key) for x in region.sites] == [
        ("Ash\\*ford", "town", "A mill"),
        ("Tor", "", ""),
        ("Cave", "", "Bats"),
    ]
    assert region.hexes[Address(1, 1)].inputs[0][1].name == "Fens"


@pytest.mark.parametrize(
    ("keys", "below", "words"),
    [
        ("rows: |\n      | Hex | Land |\n      | A1 | Plain |", 2, "'A1' is not a hex"),
        ("rows: |\n      | Hex | Land |\n      | 1.1 | Plain |", 2, "may be hex 1.01 or 1.10"),
        ("rows: |\n      | Hex | Land |\n      | 101 | Plain |\n      | 101 | Hills |", 3, "line"),
        (
            "rows: |\n      | Hex | Land | March |\n      | 101 | Plain | 10 |",
            -1,
            "length of a turn",
        ),
        ("rows: |\n      | Hex | Land | Region |\n      | 101 | Plain | Fen |", 2, "'Fens'?"),
        ("painted: Plain\n    start: Ash", 1, "not a place or a hex"),
        ("painted: Plain\n    layout: colums", 1, "'columns'?"),
        ("painted: Plain\n    scale: 0", 1, "not a number of hexes"),
        ("painted: Plain\n    secret: [Keys]", 1, "'Key'?"),
        ("painted: Plain\n    legend: {x: Plane}", 1, "'Plain'?"),
        ("painted: Plain\n    paths: {road: 0101 to 0303}", 1, "such as 0101-0401-0604"),
        ("painted: |\n      PPF\n      FFP", 1, "spaces between"),
        ("title: Vale", -1, "needs `file`, `painted` or `rows`"),
    ],
)
def test_mistakes_have_their_line_and_their_mend(problems, keys, below, words):
    (only,) = problems(f"{GAME}    {keys}\n")
    assert only.startswith(f"{LINE + below}: ")
    assert words in only


def test_a_scale_is_needed_unless_the_unit_is_hexes(problems):
    (only,) = problems(GAME.replace("hexes", "miles") + "    painted: Plain\n")
    assert "how many miles a hex is across" in only


def test_players_see_nothing_secret(load):
    rows = """\
    secret: [Key, Region]
    rows: |
      | Hex  | Land  | Place  | Key      | Secret | Region |
      | 0101 | Plain | Ash    | ZZbribes |        | Fens   |
      | 0102 | Plain | ZZlair |          | yes    |        |
      | 0103 | Plain | Tor    |          | no     |        |
"""
    ruleset = load(rows)
    assert "ZZlair" in repr(compose(ruleset, Problems()))
    document = compose(ruleset, Problems(), Edition(players=True))
    assert [site.name for site in document.maps[0].sites] == ["Ash", "Tor"]
    assert "ZZ" not in repr(document)
    assert "Fens" not in repr(document.sheet)


def test_past_forty_places_only_the_csv_has_times(load):
    rows = "".join(f"      | 01{row:02} | Plain | P{row} |\n" for row in range(1, 42))
    found = Problems()
    document = compose(load(f"    rows: |\n      | Hex | Land | Place |\n{rows}"), found)
    assert "vale-times" not in [block.id for block in document.sheet]
    assert len(document.grids[0].lines) == 41 * 40
    assert "at most 40" in found.warnings[0].message


@pytest.mark.parametrize("layout", LAYOUTS.values())
def test_a_hex_is_found_from_its_centre_and_touches_its_neighbours(layout):
    for address in (Address(c, r) for c in range(-2, 3) for r in range(-2, 3)):
        assert layout.hex_at(layout.centre(address)) == address
        assert all(address in layout.neighbours(each) for each in layout.neighbours(address))
        assert read_address(str(address)) == address


def test_addresses_are_dotted_past_99():
    assert [str(Address(99, 7)), str(Address(101, 7))] == ["9907", "101.07"]
