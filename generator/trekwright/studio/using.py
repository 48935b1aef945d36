"""Looking up, rolling and planning a route."""

from ..base.markup import plain
from ..engine.table_rolls import TableRoll
from ..play.lookup import look_up
from ..play.roll import roll_on, rollable
from ..play.trip_words import ESTIMATE, arrival_rows, day_in_words, time_rows, total_rows
from ..values.showing import show_chance, with_unit
from .project import Json, sound_ruleset, typed


def lookup(given: dict[str, str]) -> list[Json]:
    return [
        {
            "id": each.rule.id,
            "title": plain(each.rule.title),
            "shown": with_unit(each.shown, each.value, each.rule.unit),
            "working": each.working,
            "rulings": [ruling.text for ruling in each.rulings],
        }
        for each in look_up(sound_ruleset(), typed(given), with_working=True).rules
    ]


def rollables() -> list[Json]:
    ruleset = sound_ruleset()
    return [
        {"id": each.id, "title": plain(each.title), "isRule": each.key in ruleset.rules}
        for each in rollable(ruleset)
    ]


def roll(table: str, given: dict[str, str]) -> Json:
    return _roll_json(next(roll_on(sound_ruleset(), table, typed(given), 0, None)))


def _roll_json(rolled: TableRoll) -> Json:
    return rolled._replace(then=[])._asdict() | {"behind": [*map(_roll_json, rolled.then)]}


def route(map_id: str, stops: list[str], avoid: list[str], given: dict[str, str]) -> Json:
    # It needs numpy, which the page fetches only now.
    from ..play.route import plan_route

    ruleset = sound_ruleset()
    legs = ruleset.trip.legs.id if ruleset.trip else ""
    others = {name: value for name, value in given.items() if name != legs}
    found = plan_route(ruleset, stops, typed(others), avoid, map_id)
    time = found.time
    by_day = [(when, show_chance(chance, places=1)) for when, chance in arrival_rows(time)]
    totals = [total_rows(time)] if time.totals else []
    return {
        "heading": found.in_words,
        "remark": f"{day_in_words(time)} {ESTIMATE * time.arrival.is_estimate}".strip(),
        "hexes": [*map(str, found.hexes)],
        "nights": [*map(str, found.nights)],
        "nightsInWords": found.nights_in_words(),
        "directions": found.directions,
        "tables": [time_rows(time), [("Arrived by", "Chance"), *by_day], *totals],
    }
