"""Links from a roll table's rows to other roll tables."""

from graphlib import CycleError, TopologicalSorter

from ..base.markup import id_key
from ..base.problems import Place, quoted, suggestion
from ..model.tables import RollTable
from .context import Context

DEEPEST = 5
"""Foundry follows no more links than this from one roll."""


def check_links(context: Context) -> None:
    tables = [table for table in context.ruleset.tables.values() if isinstance(table, RollTable)]
    ids = {id_key(column.id): column.id for table in tables for column in table.columns}
    leads_to: dict[str, dict[str, Place]] = {}
    for table in tables:
        for column in table.columns:
            own = leads_to[id_key(column.id)] = {}
            for entry in column.entries:
                for link in entry.links:
                    if link in ids:
                        own.setdefault(link, entry.place)
                    elif link not in context.broken:
                        advice = suggestion(link, ids.values())
                        message = f"{quoted(link)} is not a roll table to roll on. {advice}"
                        context.problems.add(entry.place, message)
    try:
        order = list(TopologicalSorter(leads_to).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        context.problems.add(
            leads_to[circle[0]][circle[1]],
            f"these links go round in a circle ({' → '.join(ids[key] for key in circle[:12])}), "
            "so a roll might never end. Say `roll again` in words instead.",
        )
        return
    chains: dict[str, list[str]] = {}
    for key in order:
        longest: list[str] = max((chains[link] for link in leads_to[key]), key=len, default=[])
        chains[key] = [key, *longest[: DEEPEST + 2]]
        if len(longest) == DEEPEST + 1:
            context.problems.add(
                leads_to[key][longest[0]],
                f"this link starts a chain of {len(longest)} "
                f"({' → '.join(ids[each] for each in chains[key])}), and Foundry follows at most "
                f"{DEEPEST}. Merge two of the tables.",
            )
