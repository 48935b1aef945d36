import gzip
import random
from itertools import pairwise

import pytest

from map_files.worldographer_files import centre, feature, packed, path, wxx
from trekwright.base.problems import Mistake
from trekwright.map_files.worldographer import read_worldographer


def read(text):
    return read_worldographer(packed(text), "a.wxx")


@pytest.mark.parametrize("orientation", ["COLUMNS", "ROWS"])
@pytest.mark.parametrize("first", [(0, 0), (1, 1), (4, 7)])
def test_hexes_and_places_have_the_maps_own_numbers(orientation, first):
    cells = [(c, r) for c in range(4) for r in range(3)]
    more = "".join(feature(centre(c, r, orientation), f"{c} {r}") for c, r in cells)
    tile = lambda c, r: f"{int((c, r) != (3, 1))}\t1\t0\t0"  # noqa: E731
    drawn = read(wxx(4, 3, orientation, first, f"<features>{more}</features>", tile))
    assert drawn.hexes[3 + first[0], 1 + first[1]].text == "Hills Forest Mixed"
    assert {each.name: each.hex for each in drawn.labels} == {
        f"{c} {r}": (c + first[0], r + first[1]) for c, r in cells
    }


def depth_in(hex_, point, orientation):
    """0 at the hex's centre and 1 on its outline, which has corners 150 and 75 from the centre."""
    x, y = (abs(a - b) for a, b in zip(point, centre(*hex_, orientation), strict=True))
    across, along = (y, x) if orientation == "ROWS" else (x, y)
    return max(along / 150, (across + along / 2) / 150)


@pytest.mark.parametrize("seed", range(20))
def test_a_road_crosses_the_hexes_that_it_crosses_on_the_picture(seed):
    dice, orientation = random.Random(seed), ("COLUMNS", "ROWS")[seed % 2]
    points = [(dice.uniform(200, 1500), dice.uniform(200, 1500)) for _ in range(4)]
    drawn = read(wxx(8, 8, orientation, more=path(points)))
    on_line = [
        (x + (to_x - x) * n / 100, y + (to_y - y) * n / 100)
        for (x, y), (to_x, to_y) in pairwise(points)
        for n in range(101)
    ]
    depths = {h: min(depth_in(h, point, orientation) for point in on_line) for h in drawn.hexes}
    (line,) = drawn.lines
    assert {h for h, depth in depths.items() if depth < 0.7} <= set(line.hexes)
    assert all(depths[each] < 1.03 for each in line.hexes)
    assert all(b in drawn.layout.neighbours(a) for a, b in pairwise(line.hexes))


def test_a_curve_is_followed_and_a_move_starts_a_new_line():
    shape = """<shapes><shape type="Path" tags="river" isGMOnly="true">
<p type="m" x="150" y="150"/><p type="c" x="1050" y="150" cx1="150" cy1="950" cx2="1050" cy2="950"/>
<p type="m" x="150" y="1050"/><p x="150" y="1350"/><p type="m" x="9" y="9"/></shape></shapes>"""
    curve, other = read(wxx(5, 5, more=shape)).lines
    assert (curve.kind, curve.is_secret, (2, 2) in curve.hexes) == ("river", True, True)
    assert other.hexes == ((0, 3), (0, 4))


def test_what_is_for_the_gm_only_is_secret():
    features = feature(centre(0, 0), "Ash") + feature(centre(1, 0), "Lair", "Cave", "true")
    features += feature(centre(2, 0), "", "Coast 2 Side")
    note = (
        "<note parent='Ash' isGMOnly='{}'><notetext><![CDATA[<body><p>{}</p>]]></notetext></note>"
    )
    notes = note.format("false", "A <b>mill</b> &amp; inn.") + note.format("true", "A spy.")
    more = f"<features>{features}</features><notes>{notes}</notes>"
    drawn = read(wxx(more=more, tile=lambda c, r: f"1\t1\t0\t{int(c == 3)}"))
    assert [each[1:] for each in drawn.labels] == [
        ("Ash", "village", "A mill & inn.", False),
        ("Lair", "cave", "", True),
        ("", "", "A spy.", True),
    ]
    assert [at.column for at, each in drawn.hexes.items() if each.is_secret] == [3, 3, 3]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (packed(wxx())[:-30], "not a whole Worldographer map"),
        (packed(wxx(orientation="SQUARE")), "Only hexes"),
        (packed(wxx(tile=lambda c, r: "7" if c == r == 2 else "1")), "hex 0202"),
        (packed(wxx(more=path([(0, 0), (999_999_999, 0)]))), "paths pass the limit"),
        (gzip.compress(bytes(51 * 2**20), 1), "limit of 50 MB"),
    ],
    ids=["cut", "squares", "terrain", "long", "large"],
)
def test_bad_files_are_refused(content, words):
    with pytest.raises(Mistake, match=words):
        read_worldographer(content, "a.wxx")
