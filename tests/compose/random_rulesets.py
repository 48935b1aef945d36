"""Seeded random rulesets that use every part of the formula language.

Everything that is secret has words that start with `hush`, and is read by some open things.
"""

import random
from itertools import cycle

from trekwright.base.problems import Problems, TrekwrightError
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset

FIGURES = ["0", "1", "2", "3", "½", "×1.5", "2/3", "-1", "7", "N.A.", "125%"]
LOOKS = ["", "round: 0.5", "round: 1%, unit: '%'", "unit: 'h:mm'", "unit: km", "round: 0.00001"]
LOOKS += ["signed: yes", "signed: yes, round: 5, unit: km"]
LANDS = ["Moor", "Wood", "Fen", "Crag", "Dune"]
SKIES = ["Sun", "Rain", "Snow"]


class RandomRuleset:
    def __init__(self, seed, secrets=False):
        self.dice = random.Random(seed)
        self.secrets = secrets
        self.numbers, self.words = [], []

    def text(self):
        sections = [self.tables(), self.inputs(), self.rules(), self.grids()]
        rulings = ", ".join(f"r{n}: Ruling {n}" for n in range(4))
        hexes = ", ".join(self.pick(SKIES) for _ in range(19))
        shown = ", ".join(self.numbers + self.words)
        return "\n".join(
            [
                "format: 1",
                *sections,
                f"rulings: {{{rulings}, hidden: hushRuling, plot: hushPlot}}",
                f"flowers: {{clouds: {{of: sky, hexes: [{hexes}], secret: {self.secret()}}}}}",
                f"notes: {{truth: {{secret: {self.secret(1)}, text: hushNote}}}}",
                f"turn:\n  show: [{shown}, land.pace]",
                "  roll: [event, luck, sky, curse, omen, hits]",
            ]
        )

    def pick(self, *options):
        return self.dice.choice(options if len(options) > 1 else options[0])

    def secret(self, chance=0.5):
        return "yes" if self.secrets and self.dice.random() < chance else "no"

    def figure(self):
        return self.pick(FIGURES if self.dice.random() < 0.3 else FIGURES[1:7])

    def ruling(self):
        return self.pick("", "", "r0", "r1")

    def table(self, name, keys, rows):
        lines = "".join(f"      | {' | '.join(row)} |\n" for row in rows)
        return f"  {name}:\n" + "".join(f"    {key}\n" for key in keys) + f"    rows: |\n{lines}"

    def tables(self):
        figure, ruling, secret = self.figure, self.ruling, f"secret: {self.secret(1)}"
        lands = [[name, figure(), self.pick("wet", "dry"), ruling()] for name in LANDS]
        dice = cycle(["d4", "", "2d6kh1"])
        skies = [[name, figure(), self.pick(LANDS), next(dice)] for name in SKIES]
        events = [["2 or less", "Calm", figure(), ""], ["3", "Foe", figure(), ruling()]]
        events.append([self.pick("4-6", "4+", "4+"), "Find", figure(), ""])
        bands = [[self.pick("Moor", "Fen, Crag"), "2 or less", figure(), ruling()]]
        bands += [["wet", "5+", figure(), ruling()], ["any", "any", figure(), ""]]
        loot = [[name, f"hushLoot{name}", figure(), "hidden"] for name in LANDS]
        curses = [["1-3", "hushMild", figure()], ["4", "hushGrim", figure()]]
        ways = [["High road", "0"], ["hushTunnel", "20"]]
        omens = [["1-2", "An [event]", "hushLie", figure()], ["3", "[curse] [sight]", "", "1"]]
        omens.append(["4", "Nothing", "hushTrue [event]", figure()])
        modifier = self.pick("tired", "load - 4", "round(size) * load - tired", "cut.bonus", "1")
        keys = [
            "links: yes",
            f"modifier: {modifier}",
            f"secret: {'[Truth]' if self.secrets else 'no'}",
        ]
        sights = [["Hawk", "3", "-"], ["Owl [omen]", "1", "1"], ["Bat", "0", "2"]]
        return "tables:\n" + "".join(
            [
                self.table("land", [], [["Land", "Pace", "Tags", "Ruling"], *lands]),
                self.table("sky", [], [["Sky", "Pace", "Like", "Die"], *skies]),
                self.table(
                    "event", ["dice: sky.die"], [["d6", "Event", "Cost", "Ruling"], *events]
                ),
                self.table(
                    "band", ["match: [land, load]"], [["Land", "Load", "Toll", "Ruling"], *bands]
                ),
                self.table(
                    "hoard", [secret, "match: land"], [["Land", "Loot", "Gold", "Ruling"], *loot]
                ),
                self.table("omen", keys, [["d4", "Omen", "Truth", "Luck"], *omens]),
                self.table(
                    "sight",
                    ["links: yes", "weights: yes", "across: night"],
                    [["Sight", "no", "yes"], *sights],
                ),
                self.table("curse", [secret], [["d4", "Curse", "Factor"], *curses]),
                self.table("cut", [secret, "match: way"], [["Way", "Bonus"], *ways]),
            ]
        )

    def inputs(self):
        return """inputs:
  load: 0..9
  size: [1, 2.5, 4, 10]
  night: [no, yes]
  way: [High road, hushTunnel]
  luck: {values: 1..12, roll: "if(night, '2d4', '1d6')"}
  hits: {values: 0..8, roll: hit_dice}
  tired: {values: 0..2, previous: tiring}"""

    def rules(self):
        lines = ["rules:", "  tiring: if(event = 'Foe', min(tired + 1, 2), 0)"]
        lines.append("  hit_dice: if(night, successes(load - 1, 6, 5), dice(tired, 4))")
        lines.append("  scheme: {is: \"'hushScheme'\", ruling: plot}")
        for number in range(8):
            is_number = number < 6
            formula = self.number(3) if is_number else self.word(2)
            keys = [self.pick(LOOKS) if is_number else "", self.pick("", "", "ruling: r2")]
            more = "".join(f", {key}" for key in keys if key)
            lines.append(f'  v{number}: {{is: "{formula}"{more}}}')
            (self.numbers if is_number else self.words).append(f"v{number}")
        return "\n".join(lines)

    def grids(self):
        shown = self.pick(self.numbers + self.words)
        return f"""grids:
  open: {{rows: land, show: {shown}, given: {{land: [Moor, Wood]}}}}
  loot: {{rows: land, show: v7, given: {{land: [Fen]}}}}
  other: {{rows: night, columns: sky, show: {self.pick(self.numbers)}}}
  schemes: {{secret: {self.secret(1)}, rows: way, show: [scheme, cut.bonus]}}"""

    def number(self, depth, rolling=True):
        if not depth:
            plain = ["load", "size", "luck", "tired", "land.pace", "sky.pace", "event.cost"]
            plain += [
                "band.toll",
                "omen.luck",
                "hits",
                "2",
                "0.25",
                "land[sky.like].pace",
                *self.numbers[:3],
            ]
            hidden = self.dice.random() < 0.06
            return self.pick(["hoard.gold", "curse.factor", "cut.bonus"] if hidden else plain)

        def part():
            return self.number(self.dice.randrange(depth), rolling)

        def test():
            return self.test(depth - 1, rolling)

        forms = [
            *[lambda: f"({part()} {self.pick('+-*/')} {part()} {self.pick('+-*')} {part()})"] * 4,
            lambda: f"({part()} ^ {self.pick('2', '-1', 'tired')})",
            lambda: f"(-{part()})",
            lambda: f"{self.pick('min', 'max', 'ifna', 'mround', 'floor')}({part()}, {part()})",
            lambda: f"{self.pick('abs', 'round', 'floor', 'ceil')}({part()})",
            lambda: f"clamp({part()}, {self.pick('0', 'tired')}, {self.pick('5', 'size')})",
            lambda: f"if({test()}, {part()}, {part()})",
            lambda: f"rolled(event, floor(ifna({part()}, 1))).cost",
            lambda: f"step(land, round({part()})).pace",
            lambda: f"{self.pick('lowest', 'highest', 'total')}(land.pace * size)",
            lambda: f"band(load = {part()}).toll",
        ]
        if rolling:
            forms += [
                lambda: f"average({self.number(1, False)} + luck + event.cost, luck, event)",
                # Long runs are slow, so these read few inputs.
                lambda: (
                    f"average({self.pick('tired', 'sky.pace', 'event.cost')}"
                    f" * {self.pick('2', 'luck')})"
                ),
                lambda: "average(hits + omen.luck, hits, omen)",
                lambda: f"chance(luck > {self.number(1, False)}, luck)",
            ]
        if self.numbers:
            forms.append(lambda: f"{self.pick(self.numbers[:2])}(size = {part()})")
        return self.pick(forms)()

    def test(self, depth, rolling):
        def part():
            return self.number(depth, rolling)

        forms = [
            *[lambda: f"{part()} {self.pick('<', '<=', '>', '>=', '=', '<>')} {part()}"] * 3,
            lambda: "night",
            lambda: f"land {self.pick('=', '<', '>=')} '{self.pick(LANDS)}'",
            lambda: "land = 'wet'",
            lambda: "land[sky.like] <> land",
            lambda: f"{part()} is '{self.pick('2-4', '3+', '1 or less')}'",
            lambda: f"{part()} = na",
        ]
        if depth:
            forms += [
                lambda: (
                    f"({self.test(0, rolling)} {self.pick('and', 'or')} {self.test(0, rolling)})"
                ),
                lambda: f"not ({self.test(0, rolling)})",
            ]
        return self.pick(forms)()

    def word(self, depth):
        if not depth or self.dice.random() < 0.3:
            plain = ["'Halt'", "event", "sky.like", "night", "max(land, land[sky.like])", "size"]
            return self.pick([*plain, "hoard.loot", "hoard.loot", "curse", "way", "omen.truth"])
        return f"if({self.test(1, False)}, {self.word(depth - 1)}, {self.word(depth - 1)})"


def sound_rulesets(folder, count, secrets=False):
    """The first files that build. Many do not, as a rule has no value in some printed case."""
    for seed in range(100 * count):
        path = folder / f"random-{seed}.yaml"
        path.write_text(RandomRuleset(seed, secrets).text(), "utf-8")
        problems = Problems()
        try:
            compose(load_ruleset(path, problems), problems)
        except TrekwrightError:
            continue
        yield path
        if (count := count - 1) == 0:
            return
    raise AssertionError("Too few random rulesets build.")
