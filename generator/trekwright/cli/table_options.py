"""The options that overrule what is inferred from a file of tables."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

import click

from ..base.problems import Mistake, listed, quoted
from ..table_files.options import NO_DICE, ReadingOptions
from ..values.dice import read_dice


def _option(flag: str, words: tuple[str, ...], help_text: str) -> Callable[..., Any]:
    """An option whose value is one of `words`, or else dice, for one table or for all."""

    def read(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> object:
        said = {}
        for each in given:
            table, _, value = map(str.strip, each.lower().rpartition("="))
            if words and value not in words:
                raise click.BadParameter(f"{quoted(value)} is not {listed(words, 'or')}.")
            if not words and value != NO_DICE:
                try:
                    read_dice(value)
                except Mistake as mistake:
                    raise click.BadParameter(mistake.message) from mistake
            said[table] = value
        return said

    metavar = f"[TABLE=]{'|'.join(words) or 'DICE'}"
    return click.option(flag, multiple=True, callback=read, metavar=metavar, help=help_text)


_OPTIONS = (
    _option("--dice", (), "In a file of tables: the dice to roll, or none for a plain list."),
    _option(
        "--columns",
        ("separate", "together"),
        "In a file of tables: whether each column of results is a table of its own.",
    ),
    _option("--first-row", ("header", "result"), "In a file of tables: what a first row is."),
    click.option(
        "--only",
        multiple=True,
        metavar="TABLE",
        help="In a file of tables: use this table, and those that it links to. May be repeated.",
    ),
)


def table_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gives a command the keyword argument `reading`."""

    @wraps(command)
    def with_reading(*arguments: Any, **options: Any) -> Any:
        said = ReadingOptions(
            **{each.name: options.pop(each.name) for each in fields(ReadingOptions)}
        )
        return command(*arguments, reading=said, **options)

    decorated: Callable[..., Any] = with_reading
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
