"""The RULESET, INPUT=VALUE and TABLE@TOTAL arguments that several commands take."""

import re
from collections.abc import Iterable
from pathlib import Path

import click

from ..base.markup import id_key
from ..base.problems import TrekwrightError, quoted
from ..loading.load import load_sound_ruleset
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..table_files.options import ReadingOptions
from .terminal import warnings_printed


def loaded(source: str | Path, reading: ReadingOptions, asked: Iterable[str] = ()) -> Ruleset:
    """A ruleset with no problem. Its warnings are printed, whether or not it has one.

    A bad table in a set of tables is only a warning, unless an argument that is `asked` names it.
    """
    with warnings_printed() as problems:
        ruleset = load_sound_ruleset(source, problems, reading)
        names = {id_key(re.split("[-=@]", argument)[0]) for argument in asked}
        if needed := [each for each, table in problems.bad_tables.items() if table in names - {""}]:
            raise TrekwrightError(needed)
        problems.warn_of(problems.bad_tables)
        return ruleset


def typed_values(arguments: Iterable[str]) -> TypedValues:
    pairs: dict[str, list[tuple[str, str]]] = {"=": [], "@": []}
    for argument in arguments:
        parts = re.fullmatch(r"([^=@]+)([=@])(.+)", argument, re.DOTALL)
        if not parts:
            raise click.UsageError(
                f"{quoted(argument)} is not INPUT=VALUE or TABLE@TOTAL. Put no spaces around "
                'the =, and quotes around a value with spaces: terrain="Rolling Hills".'
            )
        pairs[parts[2]].append((parts[1], parts[3]))
    return TypedValues(tuple(pairs["="]), tuple(pairs["@"]))
