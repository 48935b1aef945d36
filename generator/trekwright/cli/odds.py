"""`trekwright odds`"""

import click

from ..base.markup import plain
from ..play.odds import odds_of
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset
from .dice_options import complete_odds
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import aligned, answer, answer_json, bar, chance_cell


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument("name", metavar="ID", shell_complete=complete_odds)
@click.argument("given", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_given)
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
@table_options
def odds(
    ruleset: str,
    name: str,
    given: tuple[str, ...],
    as_json: bool,
    reading: ReadingOptions,
) -> None:
    """The exact chances of a roll table's rows, a flower's results or a rule's values.

    A rule is tried over every roll that it reads, except those that are given a value.
    """
    found = odds_of(loaded(ruleset, reading), name, typed_values(given))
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
