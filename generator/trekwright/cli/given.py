"""The INPUT=VALUE and TABLE@TOTAL arguments that several commands take."""

import re
from collections.abc import Iterable, Sequence

import click

from ..base.problems import Problems, TrekwrightError, quoted
from ..engine.evaluator import Evaluator
from ..engine.given import read_situation
from ..engine.situation import Situation
from ..loading.load import load_ruleset
from ..model.ruleset import Ruleset
from ..model.variables import Given
from ..table_files.options import ReadingOptions
from .terminal import report, say_warnings


def evaluator_for(source: str, reading: ReadingOptions | None = None) -> Evaluator:
    problems = Problems()
    ruleset = load_ruleset(source, problems, reading)
    say_warnings(problems)
    problems.raise_if_any()
    return Evaluator(ruleset)


def situation_of(evaluator: Evaluator, arguments: Iterable[str]) -> tuple[Situation, set[str]]:
    pairs: dict[str, list[tuple[str, str]]] = {"=": [], "@": []}
    for argument in arguments:
        parts = re.fullmatch(r"([^=@]+)([=@])(.+)", argument, re.DOTALL)
        if not parts:
            raise click.UsageError(
                f"{quoted(argument)} is not INPUT=VALUE or TABLE@TOTAL. Put no spaces around "
                'the =, and quotes around a value with spaces: terrain="Rolling Hills".'
            )
        pairs[parts[2]].append((parts[1], parts[3]))
    try:
        return read_situation(evaluator, pairs["="], pairs["@"])
    except TrekwrightError as error:
        if any(problem.file for problem in error.problems):
            raise
        report(error)
        raise click.exceptions.Exit(2) from error


def fixed_inputs(ruleset: Ruleset, arguments: Sequence[str]) -> Given:
    if not arguments:
        return {}
    situation, keys = situation_of(Evaluator(ruleset), arguments)
    if situation.rules:
        raise click.UsageError(f"--given takes inputs, and {situation.rules[0][0]} is a rule.")
    return {key: value for key, value in situation.inputs.items() if key in keys}
