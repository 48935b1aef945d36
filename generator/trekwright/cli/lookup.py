"""`trekwright lookup`"""

import click

from ..base.markup import plain
from ..play.lookup import RuleValue, look_up
from ..table_files.options import ReadingOptions
from ..values.showing import show_exact, with_unit
from .completion import complete_given, complete_ruleset
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import aligned, answer, answer_json


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument("given", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_given)
@click.option("--explain", "with_working", is_flag=True, help="Show the working.")
@click.option("--json", "as_json", is_flag=True, help="Print exact and shown values as JSON.")
@table_options
def lookup(
    ruleset: str, given: tuple[str, ...], with_working: bool, as_json: bool, reading: ReadingOptions
) -> None:
    """Work out every rule in one situation.

    A rule may be given a value too (speed=3.5), and a roll table its total (weather@7).
    """
    found = look_up(loaded(ruleset, reading, given), typed_values(given), with_working)
    if as_json:
        answer_json({each.rule.id: _json(each) for each in found.rules})
        return
    inputs = [(each.id, each.label, "" if each.is_given else "(default)") for each in found.inputs]
    rules = [line for each in found.rules for line in _lines(each)]
    answer("\n\n".join("\n".join(aligned(part)) for part in (inputs, rules, found.rulings) if part))


def _json(found: RuleValue) -> dict[str, str]:
    working = {"working": "\n".join(found.working)} if found.working else {}
    return {"exact": show_exact(found.value), "shown": plain(found.shown)} | working


def _lines(found: RuleValue) -> list[tuple[str, str]]:
    first, *reasons = found.working or [with_unit(found.shown, found.value, found.rule.unit)]
    marked = " ".join([first, *(ruling.mark for ruling in found.rulings)])
    return [(found.rule.id, marked), *(("", f"  {reason}") for reason in reasons)]
