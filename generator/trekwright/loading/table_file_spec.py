"""The tables in a file of tables, as the ruleset that has only them."""

from collections.abc import Collection

from ..base.problems import Place
from ..base.scalar import Scalar
from ..table_files.meaning.inferred_table import InferredTable
from .specs import InputSpec, RulesetSpec, TableSpec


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
    return spec
