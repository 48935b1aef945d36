import csv
import math
import random
from fractions import Fraction as F
from itertools import pairwise, permutations

import networkx as nx
import pytest

HOURS = {"p": F(2), "h": F(10, 3), "f": F(5), "w": None}
LAND = """
tables:
  land: |
    | Land   | Hours | Aliases |
    | Plain  | 2     | p       |
    | Hill   | 3 1/3 | h       |
    | Forest | 5     | f       |
    | Road   | 1     |         |
  sky: |
    | d4  | Sky   | Slowing | Lost |
    | 1-3 | Fair  | 1       | 0    |
    | 4   | Storm | 2       | 1    |
inputs:
  left: land
  next_to: land
  load: 1..3
turn: {hours: 4, per_day: 2}
"""
TRIP = "trip: {legs: land, unit: hexes, hours: land.hours * sky.slowing * load, delay: sky.lost}\n"


def painted(rows, more=""):
    lines = "".join(f"      {' '.join(row)}\n" for row in rows)
    return f"maps:\n  vale:\n    legend: {{w: N.A.}}\n    painted: |\n{lines}{more}"


def name(hex_):
    return "{:02}{:02}".format(*hex_)


def centre(hex_, layout):
    """Worked out afresh from the manual's words."""
    column, row = hex_
    if layout.startswith("columns"):
        return column * math.sqrt(3) / 2, row + (column % 2 == (layout == "columns-up")) / 2
    return column + (row % 2 == (layout == "rows-left")) / 2, row * math.sqrt(3) / 2


def random_map(seed):
    dice = random.Random(seed)
    layout = ("columns", "columns-up", "rows", "rows-left")[seed % 4]
    rows = [dice.choices("pphfw", k=9) for _ in range(7)]
    land = {(c, r): word for r, row in enumerate(rows, 1) for c, word in enumerate(row, 1)}
    touching = [
        (a, b)
        for a, b in permutations(land, 2)
        if math.dist(centre(a, layout), centre(b, layout)) < 1.01
    ]
    road = [dice.choice(list(land))]
    for _ in range(12):
        road.append(dice.choice([b for a, b in touching if a == road[-1]]))
    graph = nx.DiGraph()
    graph.add_nodes_from(map(name, land))
    for a, b in touching:
        on_road = (a, b) in pairwise(road) or (b, a) in pairwise(road)
        if hours := F(1) if on_road else HOURS[land[b]]:
            graph.add_edge(name(a), name(b), hours=hours)
    places = [name(each) for each in dice.sample(sorted(land), 4)]
    more = f"""\
    layout: {layout}
    paths: {{road: {{given: {{land: Road}}, along: {"-".join(map(name, road))}}}}}
    rows: |
      | Hex | Place |
""" + "".join(f"      | {place} | P{place} |\n" for place in places)
    return LAND + TRIP + painted(rows, more), graph, places


def chart(run, path, *options):
    out = path.parent / "out"
    assert run("build", path, "--format", "csv", "--out", out, *options).exit_code == 0
    with next(out.rglob("vale-times.csv")).open() as file:
        return {(row["from"], row["to"]): row["hours"] for row in csv.DictReader(file)}


@pytest.mark.parametrize("seed", range(8))
def test_routes_and_charts_agree_with_a_graph_library(seed, write, run, answer):
    text, graph, places = random_map(seed)
    path = write(text)
    times = chart(run, path)
    assert len(times) == 12
    for start, goal in permutations(places, 2):
        if not nx.has_path(graph, start, goal):
            result = run("route", path, start, goal)
            assert (result.exit_code, times[f"P{start}", f"P{goal}"]) == (1, "N.A.")
            assert f"no way from P{start} ({start}) to P{goal} ({goal})" in result.stderr
            continue
        least = nx.dijkstra_path_length(graph, start, goal, "hours")
        found = answer("route", path, start, f"p{goal}", "sky=Fair")
        assert (found["hexes"][0], found["hexes"][-1]) == (start, goal)
        assert nx.path_weight(graph, found["hexes"], "hours") == least
        assert found["mean_hours"] == pytest.approx(float(least))
        assert float(times[f"P{start}", f"P{goal}"]) == pytest.approx(float(least))


def test_a_chart_with_a_delay_has_the_hours_of_route(write, run, answer):
    path = write(random_map(1)[0])
    times = chart(run, path, "--given", "sky=Storm", "--given", "load=2")
    reached = {pair: hours for pair, hours in times.items() if hours != "N.A."}
    assert len(reached) > 3
    for (start, goal), hours in reached.items():
        found = answer("route", path, start, goal, "sky=Storm", "load=2")
        assert found["mean_hours"] == pytest.approx(float(hours))


def simulated(step_hours, dice):
    """The hour of arrival, and how many steps were finished by each night."""
    done, into, nights = 0, 0.0, []
    for turn in range(1000):
        slowing, left = (2, 3.0) if dice.randint(1, 4) == 4 else (1, 4.0)
        while (needed := (1 - into) * step_hours[done] * slowing) <= left + 1e-9:
            done, into, left = done + 1, 0.0, left - needed
            if done == len(step_hours):
                return 4 * turn + 4 - left, nights
        into += left / (step_hours[done] * slowing)
        nights += [done] * (turn % 2)
    raise AssertionError


@pytest.mark.parametrize("seed", range(3))
def test_times_and_nights_agree_with_simulation(seed, write, answer):
    text, graph, _ = random_map(seed)
    start, goal = max(
        ((a, b) for a, far in nx.all_pairs_shortest_path_length(graph) for b in far),
        key=lambda pair: math.dist(*(divmod(int(each), 100) for each in pair)),
    )
    found = answer("route", write(text), start, goal)
    hours = [float(graph.edges[step]["hours"]) for step in pairwise(found["hexes"])]
    dice = random.Random(seed)
    trials = [simulated(hours, dice) for _ in range(3000)]
    assert found["mean_hours"] == pytest.approx(sum(t for t, _ in trials) / 3000, rel=0.01)

    def reached(night, step):
        return sum(night >= len(done) or done[night] >= step for _, done in trials) / 3000

    for night, hex_ in enumerate(found["nights"]):
        step = found["hexes"].index(hex_)
        assert reached(night, step) > 0.47
        assert reached(night, step + 1) < 0.53
    assert reached(len(found["nights"]), len(hours)) > 0.47


def test_the_way_goes_by_average_times_not_by_the_default_weather(write, answer):
    trip = (
        "trip: {legs: land, unit: hexes, hours: \"if(land = 'Plain' and sky = 'Storm', na, 3)\"}\n"
    )
    path = write(LAND + trip + painted(["hph", "whw"], "    layout: columns-up\n"))
    assert answer("route", path, "0101", "0301")["hexes"] == ["0101", "0202", "0301"]


def test_stops_are_visited_in_order_and_avoided_ground_is_not(write, answer, run):
    more = "    start: 0101\n    paths: {road: {given: {land: Road}, along: 0101-0501}}\n"
    path = write(LAND + TRIP + painted(["pwfwp", "pphpp", "ppppp"], more))

    def way(*arguments):
        return " ".join(answer("route", path, *arguments, "sky=Fair")["hexes"])

    assert way("0501") == "0101 0201 0301 0401 0501"
    assert way("0301", "01.01", "201") == "0301 0201 0101 0201"
    assert way("0501", "--avoid", "forest") == "0101 0201 0302 0402 0502 0501"
    assert way("0301", "--avoid", "Forest") == "0101 0201 0301"
    assert "0302" not in way("0501", "--avoid", "road", "--avoid", "0302")
    assert run("route", path, "0501", "--avoid", "Forrest").exit_code == 2
    assert "cannot be entered" in run("route", path, "0201", "--avoid", "Road").stderr


def test_a_path_beats_a_hex_which_beats_the_command_line_which_beats_given(write, answer):
    more = """\
    given: {load: 2, sky: Fair}
    paths: {cart: {given: {load: 1}, along: 0102-0103}}
    rows: |
      | Hex  | Load |
      | 0103 | 3    |
"""
    path = write(LAND + TRIP + painted("pppp", more))
    hours = lambda *arguments: answer("route", path, *arguments)["mean_hours"]  # noqa: E731
    assert hours("0101", "0102") == 4
    assert hours("0101", "0102", "load=1") == 2
    assert hours("0104", "0103", "load=1") == 6
    assert hours("0102", "0103", "load=3") == 2


def test_leaving_and_beside_act_only_on_a_map(write, answer):
    trip = """
trip: {legs: land, unit: km, hours: 100 * land.hours + 10 * left.hours + next_to.hours,
       leaving: left, beside: next_to}
"""
    more = "    scale: 2\n    paths: {road: {given: {land: Road}, along: 0102-0103}}\n"
    path = write(LAND + trip + painted("fpf", more))
    assert answer("route", path, "0101", "0102")["mean_hours"] == 2 * 252
    assert answer("route", path, "0102", "0103")["mean_hours"] == 2 * 125
    assert answer("trip", path, "Forest")["mean_hours"] == 522


@pytest.mark.parametrize(
    ("game", "terrain", "scale", "given"),
    [
        ("watch-trek", "Forest", 1, []),
        ("tread", "Forest", 1, []),
        ("long-road", "Mountains", 10, []),
        ("cairn", "Tough", 1, ["map=Hexes", "path=Wilderness"]),
        ("mausritter", "Difficult", 1, []),
        ("srd-5e", "Forest", 6, []),
        ("wwn", "Swamp", 1, []),
    ],
)
def test_each_game_times_a_route_as_it_times_a_trip(game, terrain, scale, given, write, answer):
    rows = painted("xxxxx", f"    scale: {scale}\n").replace("w: N.A.", f"x: {terrain}")
    path = write(f"extends: {game}\n{rows}")
    found = answer("route", path, "0101", "0105")
    assert found.pop("hexes") == ["0101", "0102", "0103", "0104", "0105"]
    del found["nights"]
    assert found == answer("trip", game, f"{terrain}:{4 * scale}", *given)


@pytest.fixture
def tread(write, answer):
    def hours(rows, *arguments):
        legend = "f: Forest, l: Labyrinth, c: Living City, m: Mountain, p: Prairie"
        path = write("extends: tread\n" + painted(rows).replace("w: N.A.", legend))
        return answer("route", path, *arguments)

    return hours


def test_a_border_wears_into_a_path(tread):
    there_and_back = ["0101", "0102"] * 3
    times = [tread("ff", *there_and_back[:stops])["mean_hours"] for stops in range(2, 7)]
    assert times == [4, 7, 9, 10, 11]
    assert tread("ff", *there_and_back[:5], "weather=Heavy Rain")["mean_hours"] == 16
    assert tread("fm", *there_and_back[:5])["mean_hours"] == 4 + 3 + 3 + 3


def test_a_path_may_start_with_marks(write, answer):
    more = "    paths: {road: {given: {crossings: 2}, along: 0101-0102}}\n"
    path = write("extends: tread\n" + painted("ff", more).replace("w: N.A.", "f: Forest"))
    assert answer("route", path, *["0101", "0102"] * 2)["mean_hours"] == 2 + 1 + 1


def test_the_search_sees_earlier_marks(tread):
    stops = ["0101", "0201", "0102", "0201", "0101", "0201", "0102", "0201", "0101", "0102"]
    found = tread(["ff", "ff"], *stops, "weather=Sunny")
    assert found["hexes"][-3:] == ["0101", "0201", "0102"]


def test_nights_wear_marks_away_where_the_terrain_says_so(tread):
    """Four hexes fill the first day, and the way back begins after a night."""
    stops = ["0101", "0105", "0101", "weather=Sunny"]
    assert tread("fffff", *stops)["mean_hours"] == 16 + 12
    assert tread("lllll", *stops)["mean_hours"] == 16 + 16
    assert tread("lllll", *stops, "occupied=yes")["mean_hours"] == 16 + 12


def test_marks_under_a_rolled_sky_agree_with_simulation(write, answer):
    trip = """
trip:
  legs: land
  unit: hexes
  hours: 3 - worn
  totals: [food]
  borders: {marks: worn, gain: "if(sky = 'Fair', 1, 0)", fade: 4}
rules: {food: sky.slowing}
"""
    text = LAND.replace("inputs:", "inputs:\n  worn: 0..2") + trip + painted("p" * 21)
    found = answer("route", write(text), "0101", "0121", "0101")

    def walk(dice):
        borders, marks, into, food = [*range(20), *range(19, -1, -1)], {}, F(0), 0
        for turn in range(100):
            is_fair, left = dice.randint(1, 4) < 4, F(4)
            food += 2 - is_fair
            while (needed := (1 - into) * (hours := 3 - (borders[0] in marks))) <= left:
                left, into = left - needed, F(0)
                marks |= {borders[0]: 0} if is_fair else {}
                if not (borders := borders[1:]):
                    return 4 * turn + 4 - left, food
            into += left / hours
            marks = {b: nights + turn % 2 for b, nights in marks.items() if nights + turn % 2 < 4}

    dice = random.Random(1)
    hours, food = zip(*(walk(dice) for _ in range(400)), strict=True)
    assert found["mean_hours"] == pytest.approx(float(sum(hours) / 400), abs=0.2)
    assert found["totals"]["food"]["mean"] == pytest.approx(sum(food) / 400, abs=0.4)


def test_the_answer_has_the_way_in_words(write, run):
    more = """\
    paths: {road: {given: {land: Road}, along: 0101-0103}}
    rows: |
      | Hex  | Place   |
      | 0101 | Ashford |
      | 0105 | Abbey   |
"""
    result = run(
        "route", write(LAND + TRIP + painted("pppff", more)), "ashford", "Abbey", "sky=Fair"
    )
    assert result.stdout.startswith(
        "Ashford (0101) to Abbey (0105): 4 hexes. A day of travel is 8 hours.\n\n"
        "  2 hexes south along the road, to 0103\n"
        "  2 hexes south through Forest, to Abbey (0105)\n"
    )
    assert "Night 1: 0104, Forest" in result.stdout
