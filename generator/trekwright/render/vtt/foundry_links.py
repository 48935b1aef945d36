"""Which links Foundry can draw. It stops with an error when a draw goes more than 5 links deep."""

from collections.abc import Iterator
from typing import NamedTuple

from ...base.problems import Problems, listed, quoted
from ...document.document import Document

DEEPEST = 5


class LinksToClick(NamedTuple):
    """Each link as the id of the Roll that has it, and that of the Roll that it leads to."""

    circling: set[tuple[str, str]]
    too_deep: set[tuple[str, str]]


def links_to_click(document: Document) -> LinksToClick:
    """Without these, no draw comes back to its table or goes too deep, wherever it starts."""
    targets = {
        roll.id: [*dict.fromkeys(link.roll for result in roll.results for link in result.links)]
        for roll in document.rolls
    }
    order = {roll: at for at, roll in enumerate(reversed([*_after_their_targets(targets)]))}
    found, depths = LinksToClick(set(), set()), dict.fromkeys(order, 0)
    for source in order:
        for target in targets[source]:
            if order[target] <= order[source]:
                found.circling.add((source, target))
            elif depths[source] == DEEPEST:
                found.too_deep.add((source, target))
            else:
                depths[target] = max(depths[target], depths[source] + 1)
    return found


def _after_their_targets(targets: dict[str, list[str]]) -> Iterator[str]:
    """Each table after those that it leads to, except where a link closes a circle.

    It starts from the tables that nothing leads to, so a circle is cut where it turns back.
    """
    led_to = {target for own in targets.values() for target in own}
    seen: set[str] = set()
    for start in sorted(targets, key=led_to.__contains__):
        path = [] if start in seen else [(start, iter(targets[start]))]
        seen.add(start)
        while path:
            if target := next((each for each in path[-1][1] if each not in seen), None):
                seen.add(target)
                path.append((target, iter(targets[target])))
            else:
                yield path.pop()[0]


def warn_of_links_to_click(document: Document, problems: Problems) -> None:
    """Once for a table, however many copies it has."""
    found = links_to_click(document)
    blocks = {roll.id: roll.block for roll in document.rolls}
    places = {roll.block: roll.place for roll in document.rolls}
    reasons = (
        (found.circling, "cannot draw in a circle"),
        (found.too_deep, f"draws at most {DEEPEST} links deep"),
    )
    for links, reason in reasons:
        by_table: dict[str, dict[str, None]] = {}
        for source, target in sorted(links, key=lambda link: (places[blocks[link[0]]], link)):
            by_table.setdefault(blocks[source], {})[quoted(blocks[target])] = None
        again = [table for table, led_to in by_table.items() if [*led_to] == [quoted(table)]]
        if links is found.circling and len(again) > 1:
            problems.warn(
                places[again[0]],
                f"Foundry {reason}, so in the module, {listed([*map(quoted, again)], most=3)} do "
                "not draw themselves again. Their rows have a link to click instead.",
            )
            for table in again:
                del by_table[table]
        for table, led_to in by_table.items():
            problems.warn(
                places[table],
                f"Foundry {reason}, so in the module, {quoted(table)} does not draw "
                f"{listed([*led_to], 'or')}. Its row has a link to click instead.",
            )
