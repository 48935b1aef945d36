"""What `odds`, `trip`, `roll` and `almanac` share."""

from collections.abc import Iterable

import click
from click.shell_completion import CompletionItem

from ..base.markup import plain
from ..play.odds import subjects
from ..play.roll import rollable
from .completion import complete_given, starting_with, typed_ruleset
from .terminal import harmless


def _items(words: Iterable[str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(harmless(word)) for word in starting_with(words, typed)]


def complete_odds(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    ruleset = typed_ruleset(context)
    return _items((each.id for each in subjects(ruleset).values()), typed) if ruleset else []


def complete_table(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    ruleset = typed_ruleset(context)
    return _items((each.id for each in rollable(ruleset)), typed) if ruleset else []


def complete_leg(context: click.Context, own: click.Parameter, typed: str) -> list[CompletionItem]:
    ruleset = typed_ruleset(context)
    options = ruleset.trip.legs.options if ruleset and ruleset.trip else []
    legs = _items((plain(option.label) for option in options), typed)
    return legs + complete_given(context, own, typed)


def _seed(context: click.Context, option: click.Parameter, seed: str | None) -> str | None:
    if seed is not None and not (seed.isprintable() and seed.strip()):
        raise click.BadParameter("give a number or a word.")
    return seed


seed_option = click.option(
    "--seed",
    metavar="S",
    callback=_seed,
    help="Any number or word. The same seed gives the same rolls.",
)
