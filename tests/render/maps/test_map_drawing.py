import math
import re
import subprocess
import sys
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path as File
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont

from render.maps.regions import artist, random_region, region
from trekwright.base.assets import TEMPLATES
from trekwright.document.maps import Path, Site, Terrain
from trekwright.map_files.drawn import LANDMARKS
from trekwright.render.maps.drawing import Options
from trekwright.render.maps.lettering import Type, digits_data
from trekwright.render.maps.looks import looks_of
from trekwright.render.maps.paths import point_on, styles_of
from trekwright.render.maps.places import symbol_of
from trekwright.render.maps.symbols import Inks
from trekwright.render.maps.window import Box, Window
from trekwright.values.hexes import LAYOUTS, Address

SVG = "{http://www.w3.org/2000/svg}"


def outlines(svg):
    """Each subpath of each stamp: its element, and the points that it passes through."""
    root = ElementTree.fromstring(svg)
    stamps = {each.get("id"): each for each in root.find(f".//{SVG}defs")}
    for use in root.iter(f"{SVG}use"):
        for element in stamps[use.get("href")[1:]]:
            for points in subpaths(element.get("d"), float(use.get("x")), float(use.get("y"))):
                yield element, points


def subpaths(data, left=0, top=0):
    for subpath in data.split("M")[1:]:
        x, y, points = left, top, []
        for step in re.split("[lc]", subpath):
            across, down = map(float, re.findall(r"-?[\d.]+", step)[-2:])
            points.append((x := x + across, y := y + down))
        yield points


def middle(points):
    return tuple(sum(each) / len(points) / 100 for each in zip(*points, strict=True))


@pytest.mark.parametrize("layout", LAYOUTS.values())
def test_each_hex_is_drawn_once_in_its_colour_at_a_hundred_times_its_corners(layout):
    drawn = region(21, 17, first=-2, layout=layout)
    del drawn.hexes[Address(4, 4)]
    painter = artist(drawn)
    found = []
    for element, points in outlines(painter.draw(Options()).svg()):
        if len(points) == 6 and math.dist(points[0], points[3]) > 100:
            found.append(address := layout.hex_at(middle(points)))
            assert element.get("fill") == painter.looks[drawn.hexes[address]].colour
            for point, (x, y) in zip(points, layout.corners(address), strict=True):
                assert math.dist(point, (100 * x, 100 * y)) < 0.2
    assert sorted(found) == sorted(drawn.hexes)


def test_a_window_has_only_its_hexes_and_says_where_they_are():
    drawn = region(9, 9)
    window = Window(range(3, 6), range(2, 4))
    drawing = artist(drawn).draw(Options(hex_size=40, window=window))
    shown = {
        drawn.layout.hex_at(middle(points))
        for e, points in outlines(drawing.svg())
        if e.get("fill")
    }
    assert shown == set(window.addresses())
    root = ElementTree.fromstring(drawing.svg("px"))
    left, top, width, _ = map(float, root.get("viewBox").split())
    scale = float(root.get("width").removesuffix("px")) / width
    x, y = drawn.layout.centre(Address(4, 3))
    assert scale == pytest.approx(0.4, abs=0.001)
    expected = (100 * x - left) * scale, (100 * y - top) * scale
    assert drawing.position((x, y)) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("layout", LAYOUTS.values())
@pytest.mark.parametrize("first", [-3, 92])
def test_each_hex_shows_its_own_number(layout, first):
    drawn = region(18, 10, first, layout=layout)
    del drawn.hexes[Address(first + 4, first + 4)]

    def form(points):
        return [((x - points[0][0]), (y - points[0][1])) for x, y in points]

    # At this size a digit is 10 units high.
    strokes = [(d, form(p)) for d in "0123456789-" for p in subpaths(digits_data(d, (0, 0), 10))]
    plain = {
        str(points)
        for _, points in outlines(
            artist(drawn).draw(Options(64, text_size=10, numbers=False)).svg()
        )
    }
    read = {}
    for element, points in outlines(artist(drawn).draw(Options(64, text_size=10)).svg()):
        if str(points) in plain or (len(points) == 2 and points[0][0] == points[1][0]):
            continue
        alike = (each for each in strokes if len(each[1]) == len(points))
        sign = (
            "."
            if element.get("fill")
            else min(alike, key=lambda each: sum(map(math.dist, each[1], form(points))))[0]
        )
        read.setdefault(layout.hex_at(middle(points)), []).append((middle(points)[0], sign))
    texts = {at: "".join(sign for _, sign in sorted(signs)) for at, signs in read.items()}
    assert texts == {address: str(address) for address in drawn.hexes}


def test_every_border_that_can_be_crossed_has_its_boxes_once():
    drawn = region(9, 8, boxes=3, terrains=(Terrain("Gloam"), Terrain("Sea", is_closed=True)) * 3)
    open_hexes = {at for at, terrain in drawn.hexes.items() if terrain % 2 == 0}
    borders = [
        tuple((a + b) / 2 for a, b in zip(*map(drawn.layout.centre, pair), strict=True))
        for pair in combinations(open_hexes, 2)
        if pair[1] in drawn.layout.neighbours(pair[0])
    ]

    def boxes(**options):
        svg = artist(drawn).draw(Options(**options)).svg()
        return [middle(points) for each, points in outlines(svg) if each.get("fill") == "#fff"]

    found = boxes()
    assert len(found) == 3 * len(borders)
    assert {sum(math.dist(box, at) < 0.13 for box in found) for at in borders} == {3}
    assert not boxes(boxes=False)


@cache
def bold_font():
    return TTFont(TEMPLATES / "fonts/FiraSansCondensed-SemiBold.ttf")


def ink_of(text):
    """From the font's own file. A letter that it lacks is taken to be square."""
    font, size = bold_font(), float(text.get("font-size"))
    glyphs = (font.getBestCmap().get(ord(letter)) for letter in text.text)
    width = sum(font["hmtx"][each][0] / font["head"].unitsPerEm if each else 1 for each in glyphs)
    x, y = float(text.get("x")), float(text.get("y"))
    return Box(x, y - 0.78 * size, x + width * size, y + 0.22 * size)


@pytest.mark.parametrize("seed", range(25))
def test_labels_cover_no_label_or_place_and_stay_on_the_drawing(seed):
    drawn = random_region(seed)
    drawing = artist(drawn).draw(Options(hex_size=30 + 2 * seed, text_size=7))
    inks = [ink_of(text) for text in ElementTree.fromstring(drawing.svg()).iter(f"{SVG}text")]
    assert len(drawing.labels) + len(drawing.unlabelled) == len(drawn.sites)
    assert len(drawing.labels) >= 0.75 * len(drawn.sites)
    assert len(inks) == sum(len(label.lines) for label in drawing.labels)
    assert not any(one.meets(other) for one, other in combinations(inks, 2))
    assert not any(one.box.meets(other.box) for one, other in combinations(drawing.labels, 2))
    for ink in inks:
        assert all(drawing.bounds.nearest_to(corner) == corner for corner in (ink[:2], ink[2:]))
        assert not any(ink.meets(label.pin.box) for label in drawing.labels)


@pytest.mark.parametrize("seed", range(12))
def test_paths_cross_exactly_their_borders_side_by_side_and_stay_in_their_hexes(seed):
    drawn = random_region(seed)
    network, layout = artist(drawn).network, drawn.layout
    crossings = {}
    for kind, lines in drawn.paths:
        steps = {frozenset(step) for line in lines for step in pairwise(line)}
        ends = {}
        for address in network.hexes:
            for curve in network.curves(kind, address):
                for share in range(1, 20):
                    assert layout.hex_at(middle([point_on(curve, share / 20)])) == address
                for end in (curve[0], curve[3]):
                    ends.setdefault(end, set()).add(address)
        crossed = {frozenset(hexes): end for end, hexes in ends.items() if len(hexes) == 2}
        assert crossed.keys() == steps
        for border, end in crossed.items():
            crossings.setdefault(border, []).append(end)
    assert all(
        math.dist(*pair) > 11 for ends in crossings.values() for pair in combinations(ends, 2)
    )


def test_kinds_of_path_differ_in_grey():
    kinds = ["river", "great river", "stream", "road", "old road", "trail", *"abcdef"]
    styles = styles_of([Path(kind, ((Address(1, 1), Address(1, 2)),)) for kind in kinds])
    assert len({style.svg("M0 0", Inks(has_colour=False)) for style in styles}) == len(kinds)


def test_terrains_differ_in_grey_however_many_there_are():
    names = ["Forest", "Woods", "Woodland", "Dense Forest", "Deep Woods", "Light Forest", "Forests"]
    names += [f"{word} {number}" for word in ("Hills", "Zone") for number in range(60)]
    terrains = [*map(Terrain, names), Terrain("Wall", (), True), Terrain("Void", (), True)]
    for has_place in (False, True):
        looks = looks_of(terrains)
        drawn = {look.svg([(0, 0)], 1, has_place, Inks(has_colour=False)) for look in looks}
        assert len(drawn) == len(terrains) and all(drawn)


def test_a_symbol_comes_from_the_name_or_else_from_another_name():
    def symbols(name, *others):
        return set(looks_of([Terrain(name, others)])[0].symbols)

    assert symbols("Wooded Hills") == symbols("forest") | symbols("HILL")
    assert symbols("Pine forest") == symbols("firs") != symbols("forest")
    assert symbols("Perilous", "awful", "mountains") == symbols("Mountain")
    assert symbols("Swamp", "mountains") == symbols("Swamps") != symbols("Mountain")


def test_each_kind_of_place_has_a_symbol_of_its_own():
    kinds = {*LANDMARKS, ""} - {"ruins"}
    assert len({symbol_of(Site(Address(1, 1), "A", kind, "", False)) for kind in kinds}) == len(
        kinds
    )


def test_names_stay_text_in_the_map_and_its_key():
    name = "<b>&\x01\"'</text>"
    drawn = region(
        title=name,
        terrains=(Terrain(name),) * 6,
        sites=(Site(Address(2, 2), name, "", "", True),),
        paths=(Path(name, ((Address(1, 1), Address(1, 2)),)),),
    )
    painter = artist(drawn)
    drawing = painter.draw(Options(is_file=True)).with_key(painter.key(Type(9), 300), 6)
    texts = [each.text for each in ElementTree.fromstring(drawing.svg()).iter(f"{SVG}text")]
    assert texts.count(name.replace("\x01", "")) == 8
    assert {"Secret", "1 hex = 6 miles"} <= set(texts)
    assert "<text" not in painter.draw(Options(labels=False)).svg()


def test_two_drawings_share_no_id():
    ids = [
        set(re.findall('id="(.*?)"', artist(random_region(n)).draw(Options()).svg()))
        for n in (1, 2)
    ]
    assert all(ids) and not ids[0] & ids[1]


def test_a_large_map_takes_a_few_bytes_for_each_hex():
    assert len(artist(region(120, 120)).draw(Options()).svg()) < 120 * 120 * 45


def test_another_process_draws_the_same_with_no_picture_library_or_engine():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['PIL', 'weasyprint', 'plutoprint']))\n"
        "from regions import *; from trekwright.render.maps.drawing import Options\n"
        "sys.stdout.buffer.write(artist(random_region(3)).draw(Options()).svg().encode())"
    )
    folder = File(__file__).parent
    other = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, check=True
    )
    assert other.stdout.decode() == artist(random_region(3)).draw(Options()).svg()
