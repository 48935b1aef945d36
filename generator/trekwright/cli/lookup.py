"""`trekwright lookup`"""

import click

from ..base.markup import plain
from ..compose.marks import Marks
from ..engine.every_rule import every_rule
from ..engine.explain import explain, with_unit
from ..table_files.options import ReadingOptions
from ..values.showing import show, show_exact
from .completion import complete_given, complete_ruleset
from .given import evaluator_for, situation_of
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
    evaluator = evaluator_for(ruleset, reading)
    situation, chosen = situation_of(evaluator, given)
    results = every_rule(evaluator, situation).checked()
    shown = {rule: show(value, rule.step, rule.unit) for rule, (value, _) in results.items()}
    working = {rule: explain(evaluator, rule, situation) for rule in results if with_working}
    if as_json:
        values = {
            rule.id: {"exact": show_exact(value), "shown": plain(shown[rule])}
            | ({"working": "\n".join(working[rule])} if with_working else {})
            for rule, (value, _) in results.items()
        }
        answer_json(values)
        return

    read = chosen.union(*(rule.reads for rule in results))
    inputs = [
        (
            each.id,
            plain(each.option(situation.inputs[key]).label),
            "" if key in chosen else "(default)",
        )
        for key, each in evaluator.ruleset.inputs.items()
        if key in read or not results
    ]
    marks = Marks(evaluator.ruleset)
    rules = []
    for rule, (value, cited) in results.items():
        first, *reasons = working.get(rule) or [with_unit(shown[rule], value, rule.unit)]
        rules.append((rule.id, " ".join([first, *(ruling.mark for ruling in marks.of(cited))])))
        rules += [("", f"  {reason}") for reason in reasons]
    rulings = marks.of(key for _, cited in results.values() for key in cited)
    footnotes = [(ruling.mark, plain(ruling.text)) for ruling in rulings]
    answer("\n\n".join("\n".join(aligned(part)) for part in (inputs, rules, footnotes) if part))
