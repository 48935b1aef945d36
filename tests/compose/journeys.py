"""Random maps and games of travel, and the scripts' journeys on them."""

import random
from pathlib import Path

from compose.scripts import under_node
from trekwright.render.web.script_modules import joined_script
from trekwright.values.hexes import LAYOUTS

LANDS = ["Plain", "Hill", "Wood", "Fen"]


def scripts_find(played, job, cases):
    script = joined_script("tests/node/journeys.js", Path(__file__).parents[2])
    turn = played and played.data()
    return under_node("run-jobs.mjs", {"script": script, "turn": turn, "job": job, "cases": cases})


def choices(played, **labels):
    """Questions with their options."""
    ids = [question.id for question in played.questions]
    positions = {ids.index(name): label for name, label in labels.items()}
    return [(at, played.questions[at].options.index(label)) for at, label in positions.items()]


def random_hex(dice):
    return f"{dice.randint(1, 7):02}{dice.randint(1, 6):02}"


def random_map(dice, terrains, road, more=""):
    """7 by 6, with some water and a road."""
    letters = "abcdefghijklmnopqrstuv"[: len(terrains)]
    legend = "".join(f"      {x}: {name}\n" for x, name in zip(letters, terrains, strict=True))
    weights = [6] * len(letters) + [len(letters)]
    rows = "".join(
        f"      {' '.join(dice.choices(letters + 'w', weights, k=7))}\n" for _ in range(6)
    )
    along = "-".join(f"{dice.randint(2, 6):02}{dice.randint(2, 5):02}" for _ in range(3))
    return f"""\
maps:
  vale:
    layout: {dice.choice(list(LAYOUTS))}
    legend:
{legend}      w: N.A.
    painted: |
{rows}    paths: {{road: {{given: {{{road}}}, along: {along}}}}}
{more}"""


def random_game(seed):
    """Six seeds in a row have every mechanism of a trip among them."""
    dice = random.Random(seed)

    def some(*parts):
        return "".join(part for part in parts if dice.random() < 0.5)

    has_borders, has_flower = seed % 3 == 0, seed % 6 == 1
    extras = [
        " + if(before = 'Storm', 1, 0)",
        " + if(date > 2, 1/2, 0)",
        " + left.hours / 4",
        " + next_to.hours / 5",
        " + snow / 2",
        " + if(wind = 'Gale', 1, 0)",
    ]
    # The engine is slow with a flower's 19 memories, so such a game has less, and longer turns.
    hours = "land.hours * sky.slowing * load" + "".join(
        [] if has_flower else [extras[seed % 6], extras[(seed + 3) % 6]]
    )
    hours = f"({hours}) / (1 + tracks)" if has_borders else hours
    hours = f"if(land = 'Fen' and sky = 'Storm', na, {hours})" if some("closed") else hours
    skies = ", ".join(dice.choices(["Fair", "Rain", "Storm"], k=19))
    borders = "{marks: tracks, gain: \"sky <> 'Rain'\", fade: \"if(land = 'Hill', na, load + 1)\"}"
    rolled_sky = """\
    | d6  | Sky   | Slowing | Lost |
    | 1-3 | Fair  | 1       | 0    |
    | 4-5 | Rain  | 3/2     | 1/2  |
    | 6   | Storm | 2       | 3    |
"""
    listed_sky = "".join(f"    |{line.split('|', 2)[2]}\n" for line in rolled_sky.splitlines())
    snowy = "".join(
        f"      | 0{n}0{dice.randint(1, 6)} | {dice.choice([1, 2.5])} |\n" for n in "246"
    )
    more = f"    scale: {dice.choice([1, 1.5, 2])}\n    rows: |\n      | Hex | Snow |\n{snowy}"
    return f"""
tables:
  land: |
    | Land  | Hours | Gusts |
    | Plain | 1     | 0     |
    | Hill  | 5/3   | 2     |
    | Wood  | 2     | -1    |
    | Fen   | 3     | 0     |
    | Road  | 1/2   | 0     |
  sky: |
{listed_sky if has_flower else rolled_sky}
  wind:
    modifier: land.gusts + if(sky = 'Storm', 1, 0)
    rows: |
      | d4  | Wind |
      | 1-3 | Calm |
      | 4   | Gale |
{f"flowers: {{skies: {{of: sky, hexes: [{skies}]}}}}" if has_flower else ""}
inputs:
  left: land
  next_to: land
  load: 1..2
  snow: 0..1
  tracks: 0..3
  date: {{values: 1..4, counts: days}}
  before: {{values: sky, previous: sky}}
rules:
  food: load + land.hours
  soaked: sky <> 'Fair'
turn:
  hours: {16 if has_flower else dice.choice([6, 8])}
  per_day: {dice.choice([1, 2])}
  roll: [sky, wind]
  show: food
trip:
  legs: land
  unit: leagues
  hours: "{hours}"
  delay: sky.lost{some(" * land.hours")}
  totals: [food, soaked]
  leaving: left
  beside: next_to
  {f"borders: {borders}" if has_borders else ""}
""" + random_map(dice, LANDS, "land: Road" + some(", tracks: 1"), more)
