"""The tables in a file of tables, as the ruleset that has only them."""

from collections.abc import Collection

from ..base.problems import Place
from ..base.scalar import Scalar
from ..table_files.clues.dice_cells import names_dice
from ..table_files.meaning.inferred_table import InferredTable
from .specs import InputSpec, RulesetSpec, TableSpec, TurnSpec


def ruleset_spec(
    tables: list[InferredTable], place: Place, picked: Collection[str] = ()
) -> RulesetSpec:
    """If some tables are `picked`, the screen has only those, and the sheet has all."""
    spec = RulesetSpec(place=place)
    defined = {table.id for table in tables}
    if picked:
        spec.sheet = [Scalar(table.id, place) for table in tables]
    for table in tables:
        place = table.raw.header.place
        own = TableSpec(
            place=place,
            title=Scalar(table.title, place),
            note=Scalar(table.note, place),
            print_=not picked or table.id in picked,
            roll=table.roll,
            weights=table.weights,
            across=Scalar(table.across, place) if table.across else None,
            links=Scalar("yes", place) if table.links else None,
            modifier=Scalar(table.modifier, place) if table.modifier else None,
            repeats=table.repeats,
            inferred=table.raw,
        )
        spec.tables.append((Scalar(table.id, place), own))
        if own.across and table.across not in defined:
            defined.add(table.across)
            values = [Scalar(value, place) for value in table.across_values]
            title = Scalar(table.across.rpartition("_")[2].capitalize(), place)
            previous = Scalar(table.id, place) if table.remembers else None
            chooser = InputSpec(place=place, title=title, values=values, previous=previous)
            spec.inputs.append((own.across, chooser))
    weather = [table for table in tables if _is_weather(table)]
    # Of several, such as one for each region, nothing says which the day should roll.
    if len(weather) == 1:
        spec.turn = TurnSpec(place=spec.place, roll=[Scalar(weather[0].id, spec.place)])
    return spec


def _is_weather(table: InferredTable) -> bool:
    """Whether it is rolled each day: it follows from the last roll, or goes by the season."""
    called_weather = "weather" in table.id.split("_") and names_dice(table.raw.header.cells[0])
    is_rolled = table.roll is not False
    return is_rolled and (table.remembers or table.across.endswith("_season") or called_weather)
