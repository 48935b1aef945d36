"""The tables in a file of tables, as the ruleset that has only them."""

from ..base.problems import Place
from ..base.scalar import Scalar
from ..table_files.meaning.inferred_table import InferredTable
from .specs import InputSpec, RulesetSpec, TableSpec


def ruleset_spec(tables: list[InferredTable], place: Place) -> RulesetSpec:
    spec = RulesetSpec(place=place)
    for table in tables:
        # Things print in the order of their lines, and a second sheet counts from 1 again.
        place = Place(place.file, max(place.line, table.raw.header.place.line))
        own = TableSpec(
            place=place,
            title=Scalar(table.title, place),
            note=Scalar(table.note, place),
            roll=table.roll,
            weights=table.weights,
            across=Scalar(table.across, place) if table.across else None,
            inferred=table.raw,
        )
        spec.tables.append((Scalar(table.id, place), own))
        if own.across:
            values = [Scalar(value, place) for value in table.across_values]
            title = Scalar(table.across.rpartition("_")[2].capitalize(), place)
            previous = Scalar(table.id, place) if table.remembers else None
            chooser = InputSpec(place=place, title=title, values=values, previous=previous)
            spec.inputs.append((own.across, chooser))
    return spec
