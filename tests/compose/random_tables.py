"""Seeded random rulesets of roll tables, in every shape and with every kind of link."""

import json
import random

from compose.scripts import Played
from trekwright.base.problems import TrekwrightError

RANGES = {
    "d4": ["1", "2-3", "4"],
    "2d6": ["2-4, 12", "5-9", "10-11"],
    "d66": ["11-26", "31-46", "51-66"],
    "3d6>=5": ["0", "1", "2+"],
    "4dF": ["-1 or less", "0", "1+"],
    "3d6kh2": ["2-3", "4-11", "12"],
}
MODIFIERS = ["2", "round(size) * load - tired", "charm * load * load - 30"]
MODIFIERS += ["luck - 2", "kind.edge", "hits - charm"]
INPUTS = {
    "region": ["Wold", "Marsh"],
    "charm": "-2..2",
    "load": "0..19",
    "size": [0.25, 0.5, 2.5],
    "tired": "0..9",
    "luck": {"values": "1..8", "roll": "if(region = 'Wold', '1d4', '2d4')"},
    "hits": {"values": "0..4", "roll": "successes(charm + 1, 6, 4)"},
}
ACROSS = {"region": ["Wold", "Marsh"], "kind": ["Beast", "Folk"], "danger": ["3 or less", "4+"]}
COUNT = 6


def random_tables(seed):
    dice = random.Random(seed)
    across = {f"t{n}": dice.choice(["", "", *ACROSS]) for n in range(COUNT)}

    def link(at):
        """Most lead onward, so that most circles end."""
        later = range(at + 1, COUNT) if dice.random() < 0.9 else range(COUNT)
        if not later:
            return ""
        name = f"t{dice.choice(later)}"
        is_fixed = across[name] in ("region", "kind") and dice.random() < 0.3
        return f"{name}-{dice.choice(ACROSS[across[name]]).lower()}" if is_fixed else name

    def cell(at, word):
        parts = [word, dice.choice(["", "2d6 rats", "**d4+1** & <more>"])]
        parts += [f"[{name}]" for _ in range(dice.choice([0, 1, 1, 2])) if (name := link(at))]
        dice.shuffle(parts)
        return (dice.random() < 0.15 and link(at)) or " ".join(filter(None, parts))

    def table(at, key):
        written, headers = dice.choice(list(RANGES)), ACROSS.get(across[key], ["Result", "Note"])
        lines = [
            [totals, *(cell(at, f"w{at}{n}{column}") for column in range(2))]
            for n, totals in enumerate(RANGES[written])
        ]
        keys, shape = {"links": "yes", "repeats": dice.choice(["yes", "yes", "no"])}, dice.random()
        if across[key]:
            keys["across"] = across[key]
        if shape < 0.2 and across[key]:
            keys["weights"], written = "yes", "Result"
            lines = [[line[1], *dice.choices("1235", k=2)] for line in lines]
        elif shape < 0.4 and across[key] == "region":
            written, headers = "d3", ["Wold", "Marsh (d2)"]
            lines = [[f"{n}", a, b * (n < 3)] for n, (_, a, b) in enumerate(lines, 1)]
        elif shape < 0.6 and not across[key]:
            keys["links"], headers = "Then", ["Result", "Then"]
            lines = [[line[0], f"w{at}{n} 1d8", link(at)] for n, line in enumerate(lines)]
        if dice.random() < 0.4:
            keys["modifier"] = dice.choice(MODIFIERS)
        return keys | {"rows": _rows([written, *headers], *lines)}

    kinds = [["1-2", "Beast", "1", cell(0, "a")], ["3", "Folk", "-1", cell(2, "b")]]
    kind = {"links": "yes", "rows": _rows(["d3", "Kind", "Edge", "Note"], *kinds)}
    kind |= dice.choice([{}, {"modifier": "luck - 2"}, {"repeats": "no"}])
    return {
        "format": 1,
        "inputs": INPUTS,
        "tables": {"kind": kind} | {key: table(at, key) for at, key in enumerate(across)},
        "rules": {"danger": "luck + charm"},
        "turn": {"roll": dice.sample(list(across), 2), "show": "danger"},
    }


def _rows(*lines):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def sound_tables(folder, count):
    """The first that build. Some do not, as their circles would never end."""
    for seed in range(10 * count):
        path = folder / f"tables-{seed}.yaml"
        path.write_text(json.dumps(random_tables(seed), indent=1), "utf-8")
        try:
            played = Played(path)
        except TrekwrightError:
            continue
        yield played
        if (count := count - 1) == 0:
            return
    raise AssertionError("Too few random rulesets build.")
