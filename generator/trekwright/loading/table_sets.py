"""A set of tables to a Ruleset of its good tables. One bad table costs one table."""

from dataclasses import replace
from typing import NamedTuple

from ..base.markup import id_key
from ..base.problems import Place, Problem, Problems
from ..model.ruleset import Origin, Ruleset
from ..table_files.links.circles import cut_endless_circles
from ..table_files.links.resolving import ResolvedTable, resolve_links
from ..table_files.links.writing import linked_tables
from ..table_files.meaning.inferred_table import BadTable, InferredTable
from ..table_files.sets.picking import needed_by, picked_ids
from ..table_files.sets.table_set import SourceFile
from .assemble import assemble_ruleset
from .table_file_spec import ruleset_spec


class _Attempt(NamedTuple):
    tables: list[InferredTable]
    ruleset: Ruleset | None
    problems: Problems


def assemble_set(
    name: str, origin: Origin, files: list[SourceFile], only: tuple[str, ...], problems: Problems
) -> Ruleset:
    """What is wrong with the other tables is left in `problems.bad_tables`."""
    attempt = _without_bad_tables(name, origin, files, only, {}, problems, [])
    problems.warn_of(attempt.problems.warnings)
    for error in attempt.problems.errors:
        problems.add(Place(error.file, error.line), error.message)
    if not attempt.ruleset:
        raise problems.as_error()
    return attempt.ruleset


def tables_to_import(
    files: list[SourceFile],
    only: tuple[str, ...],
    ruleset: Ruleset,
    problems: Problems,
    bad: list[BadTable] | None = None,
) -> list[InferredTable]:
    """Their links may name the roll tables of `ruleset`. Those left out are added to `bad`."""
    outside = {table.id: table.title for table in ruleset.roll_tables.values()}
    origin, bad = Origin([], {}, ""), [] if bad is None else bad
    return _without_bad_tables("", origin, files, only, outside, problems, bad).tables


def _without_bad_tables(
    name: str,
    origin: Origin,
    files: list[SourceFile],
    only: tuple[str, ...],
    outside: dict[str, str],
    problems: Problems,
    bad: list[BadTable],
) -> _Attempt:
    place = Place(str(origin.rulesets[0]), 1) if origin.rulesets else files[0].place
    resolved, unread, picked = _wanted(files, only, outside, problems)
    bad += unread

    def attempt(tables: list[InferredTable]) -> _Attempt:
        own = Problems()
        with own.at(place):
            spec = ruleset_spec(tables, place, picked)
            return _Attempt(tables, assemble_ruleset(name, origin, spec, own), own)
        return _Attempt(tables, None, own)

    def failing_alone(tables: list[InferredTable]) -> list[BadTable]:
        tried = ((each, attempt([replace(each, links=False)]).problems.errors) for each in tables)
        return [BadTable(each.id, each.title, tuple(errors)) for each, errors in tried if errors]

    def together() -> _Attempt:
        cut = cut_endless_circles(resolved, circles := Problems())
        found = attempt(linked_tables(resolved, {}, cut))
        problems.warn_of(() if found.problems.count else circles.warnings)
        return found._replace(tables=linked_tables(resolved, outside, cut)) if outside else found

    # Most sets are sound, so a table is tried alone only if it fails among the others.
    while (result := together()).problems.count:
        sound = result.ruleset.printed if result.ruleset else {}
        suspects = [each for each in result.tables if id_key(each.id) not in sound]
        if not (found := failing_alone(suspects) or failing_alone(result.tables)):
            break
        bad += found
        bad_ids = {each.id for each in found}
        resolved = [each for each in resolved if each.table.id not in bad_ids]
    for each in resolved:
        problems.warn_of(each.warnings.warnings)
    if not any(not picked or each.table.id in picked for each in resolved):
        for error in (error for table in bad for error in table.problems):
            problems.add(Place(error.file, error.line), error.message)
        raise problems.as_error()
    problems.bad_tables |= {_naming(x, table): table.id for table in bad for x in table.problems}
    return result


def _wanted(
    files: list[SourceFile], only: tuple[str, ...], outside: dict[str, str], problems: Problems
) -> tuple[list[ResolvedTable], list[BadTable], list[str]]:
    """The good and the bad tables that are needed, and the ids of those that were picked."""
    resolved = resolve_links(files, outside)
    bad = [table for file in files for table in file.bad]
    titles = {each.table.id: each.table.title for each in resolved.values()}
    titles |= {each.id: each.title for each in bad if each.id}
    if only:
        # The table that is asked for may be in a file that cannot be read.
        problems.warn_of(error for each in bad if not each.id for error in each.problems)
    picked = picked_ids(only, titles)
    needed = needed_by(picked, resolved) if only else {"", *titles}
    for file in files:
        if not only or any(table.id in needed for table in file.every):
            problems.warn_of(file.problems.warnings)
    good = [each for name, each in resolved.items() if name in needed]
    return good, [each for each in bad if each.id in needed], picked


def _naming(problem: Problem, table: BadTable) -> Problem:
    what = f"The table {table.id}" if table.id else "What cannot be read here"
    return replace(problem, message=f"{problem.message} {what} is left out.")
