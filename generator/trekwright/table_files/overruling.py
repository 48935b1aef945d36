"""The user's options, for files that state their own tables and dice, such as Foundry's."""

from dataclasses import replace

from ..base.problems import Problems
from .meaning.inferred_table import InferredTable
from .options import NO_DICE, ReadingOptions, said_of
from .pipe_table import RawRow


def overruled(table: InferredTable, reading: ReadingOptions, problems: Problems) -> InferredTable:
    dice, columns, first_row = (
        said_of(option, table.id, table.title)
        for option in (reading.dice, reading.columns, reading.first_row)
    )
    (_, *headers), place = table.raw.header
    if first_row:
        problems.warn(place, "--first-row changes nothing here: this file says what its rows are.")
    if dice == NO_DICE:
        return replace(table, roll=False, across="", modifier="", repeats=True)
    if dice:
        table = replace(table, raw=replace(table.raw, header=RawRow([dice, *headers], place)))
    if columns and len(headers) > 1:
        across = table.across or f"{table.id}_column"
        table = replace(table, across=across if columns == "separate" else "")
    return table
