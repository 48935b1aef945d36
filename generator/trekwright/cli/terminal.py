"""Results go to standard output, and messages to standard error."""

import json
import re
import sys
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from typing import Any, SupportsFloat

import click

from ..base.problems import Problem, Problems, TrekwrightError
from ..base.progress import Advance
from ..values.showing import show_chance

_PATIENCE = 1.0
"""Seconds."""


def harmless(text: str) -> str:
    """Users' text may not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def say(message: object) -> None:
    click.echo(harmless(str(message)), err=True)


def answer(text: str = "") -> None:
    click.echo(harmless(text))


def answer_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def chance_cell(chance: Fraction) -> str:
    """For a column in which the decimal points line up."""
    return show_chance(chance, places=1, trailing_zeros=True).rjust(len("100.0%"))


def bar(share: SupportsFloat) -> str:
    full, eighths = divmod(max(1, round(float(share) * 30 * 8)), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Advance]:
    """It appears on a terminal, once the work has gone on for a moment."""
    began, done = time.monotonic(), 0
    with ExitStack() as stack:
        draw: Advance | None = None

        def advance(steps: int) -> None:
            nonlocal draw, done
            done += steps
            if draw:
                draw(steps)
            elif time.monotonic() - began > _PATIENCE and sys.stderr.isatty():
                bar: Any = click.progressbar(length=total, label=harmless(label), file=sys.stderr)
                draw = stack.enter_context(bar).update
                advance(done)

        yield advance


def report(error: TrekwrightError) -> None:
    for problem in error.problems:
        say(problem)


def say_warnings(problems: Problems, but: Container[Problem] = ()) -> None:
    for warning in problems.warnings:
        if warning not in but:
            say(f"warning: {warning}")


@contextmanager
def warnings_printed(said: set[Problem] | None = None) -> Iterator[Problems]:
    """Collects a job's warnings, and prints them when it ends, even if it fails.

    Jobs that share `said` give a warning only once between them, such as one about this machine.
    """
    problems = Problems()
    try:
        yield problems
    finally:
        say_warnings(problems, said or ())
        if said is not None:
            said.update(problems.warnings)


def aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    lines = list(rows)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
