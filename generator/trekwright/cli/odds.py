"""`trekwright odds`"""

import click

from ..base.markup import plain
from ..play.follow import TableCounts, followed_odds
from ..play.odds import odds_of
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset
from .dice_options import complete_odds
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import aligned, answer, answer_json, bar, chance_cell, warnings_printed


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument("name", metavar="ID", shell_complete=complete_odds)
@click.argument("given", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_given)
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
@click.option(
    "--follow",
    is_flag=True,
    help="For a roll table: how often each row of each table that it links to comes up in a roll.",
)
@table_options
def odds(
    ruleset: str,
    name: str,
    given: tuple[str, ...],
    as_json: bool,
    follow: bool,
    reading: ReadingOptions,
) -> None:
    """The exact chances of a roll table's rows, a flower's results or a rule's values.

    A rule is tried over every roll that it reads, except those that are given a value.
    """
    rules, typed = loaded(ruleset, reading, [name, *given]), typed_values(given)
    if follow:
        with warnings_printed() as problems:
            tables = followed_odds(rules, name, typed, problems)
        _print_counts(tables, as_json)
        return
    found = odds_of(rules, name, typed)
    if as_json:
        answer_json({result: str(chance) for result, chance in found.chances.items()})
        return
    title = plain(f"{found.title} ({found.unit})" if found.unit else found.title)
    rows = [(title, "Chance", "Exactly", "Lasts" if found.spells else "", "")]
    likeliest = max(found.chances.values())
    for result, chance in found.chances.items():
        exact = str(chance) if chance.denominator < 10**8 else "…"
        lasts = ""
        if found.spells:
            spell = found.spells[result]
            lasts = "for ever" if spell is None else f"{float(spell):.1f} rolls"
        rows.append((result, chance_cell(chance), exact, lasts, bar(chance / likeliest)))
    answer("\n".join(aligned(rows)))
    if found.average:
        answer(f"\nAverage: {found.average}")


def _print_counts(tables: list[TableCounts], as_json: bool) -> None:
    if as_json:
        answer_json({each.id: {k: str(n) for k, n in each.counts.items()} for each in tables})
        return
    greatest = max(count for table in tables for count in table.counts.values())
    rows: list[tuple[str, ...]] = []
    for table in tables:
        rows += [("",) * 4] if rows else []
        rows.append((plain(table.title), "Times a roll", "Exactly", ""))
        for result, count in table.counts.items():
            exact = str(count) if count.denominator < 10**8 else "…"
            rows.append((result, f"{float(count):.3g}", exact, bar(count / greatest)))
    answer("\n".join(aligned(rows)))
