"""Which regions are tables, and how many, before any has an id."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...base.problems import Problems
from ..options import NO_DICE, ReadingOptions, said_of
from ..pipe_table import RawRow, check_row_count
from ..regions.region import Region
from .dice_column import one_die
from .evidence import for_chances, for_lists
from .ids import ids_for
from .titles import name_of


def tables_among(
    regions: list[Region], fallback: str, reading: ReadingOptions, problems: Problems
) -> Iterator[Region]:
    """The regions without the lists that are prose, and with a region for each list in a grid."""
    remarks = [each.width == 1 and for_lists.is_prose(each.column(0)) for each in regions]
    mostly_remarks = 2 * sum(remarks) > len(regions)
    in_notes = for_lists.are_notes([x for x in regions if x.is_markdown_list and not x.among_prose])
    points: list[tuple[str, Region]] = []
    several_lists = sum(each.header_guessed and each.width == 1 for each in regions) > 1
    numbered_lengths = Counter(len(each.rows) for each in regions if each.numbered)
    has_lists = any(each.width == 1 for each in regions)
    among_references = has_lists and 2 * sum(map(_is_for_looking_up, regions)) > len(regions)
    for region, is_remarks in zip(regions, remarks, strict=True):
        title = name_of(region, fallback)
        (name,) = ids_for([title])
        dice, columns, first_row = (
            said_of(option, name, title)
            for option in (reading.dice, reading.columns, reading.first_row)
        )
        among_prose = region.among_prose or is_remarks or (mostly_remarks and region.width == 1)
        if among_prose or (in_notes and region.is_markdown_list):
            verdict = for_lists.list_is_a_table(region, numbered_lengths)
            asked_for = dice and (dice != reading.dice.get("") or len(regions) == 1)
            if not (verdict.holds or asked_for):
                if not among_prose:
                    points.append((name, region))
                elif verdict.doubtful or len(regions) == 1:
                    problems.warn(
                        region.place,
                        "left out, as nothing says that this list is rolled. If it is, use "
                        f"--dice {name}={one_die(len(region.rows))}.",
                    )
                continue
            doubtful = verdict.doubtful
        else:
            doubtful = among_references and _is_rolled_for_want_of_evidence(region)
        if doubtful and not dice:
            message = f"this list is read as a roll table. If not, use --dice {name}={NO_DICE}."
            problems.warn(region.place, message)
        if region.width == 1:
            yield region if first_row else _with_first_row_settled(region, several_lists)
        elif dice == NO_DICE or columns == "together" or first_row == "header":
            yield replace(region, header_guessed=False)
        else:
            yield from _lists_in_grid(region, name, columns == "separate", problems)
    if points:
        _warn_of_points(points, problems)


def _warn_of_points(points: list[tuple[str, Region]], problems: Problems) -> None:
    """One warning for all the lists of an outline that are not rolled, as it may have dozens."""
    (name, first), *others = points
    more = f", with {len(others):,} more of the lists below" if others else ""
    problems.warn(
        first.place,
        f"left out as notes{more}. To roll a list, put dice in its title, or use "
        f"--dice {name}={one_die(len(first.rows))}.",
    )


def _is_for_looking_up(region: Region) -> bool:
    if region.width == 1 or region.is_rolled:
        return False
    return for_chances.source_of_chances(region, "")[0] is for_chances.Chances.NOTHING


def _is_rolled_for_want_of_evidence(region: Region) -> bool:
    """Whether it is a list that would not be rolled if it stood in an article."""
    if region.width > 1 or region.in_article:
        return False
    return for_lists.is_only_for_reading(replace(region, in_article=True))


def _with_first_row_settled(region: Region, among_others: bool) -> Region:
    if not region.header_guessed or len(rows := region.all_rows) < 2:
        return region
    is_header, doubtful = for_lists.first_row_is_header(region, among_others)
    header = rows[0] if is_header else None
    return replace(region, header=header, rows=rows[is_header:], header_guessed=doubtful)


def _lists_in_grid(region: Region, name: str, asked: bool, problems: Problems) -> list[Region]:
    """The lists that a grid with no rolls holds: one in all its cells, or one in each column."""
    if for_lists.any_cell_is_a_result(region) and not asked:
        rows = [RawRow([cell], place) for cells, place in region.all_rows for cell in cells if cell]
        check_row_count(rows)
        message = f"each cell is read as a result. If not, use --first-row {name}=header."
        problems.warn(region.place, message)
        return [replace(region, header=None, rows=rows, header_guessed=False)]
    region = replace(region, header_guessed=False)
    if for_chances.source_of_chances(region, "")[0] is not for_chances.Chances.NOTHING:
        return [region]
    verdict = for_lists.columns_are_lists(region)
    if not (verdict.holds or (asked and region.header)):
        return [region]
    if verdict.doubtful and not asked:
        message = f"each column is read as a list. If not, use --columns {name}=together."
        problems.warn(region.place, message)
    parts = (region.only([at]) for at in range(region.width))
    return [
        replace(part, title=part.heading(0), section=region.title) for part in parts if part.rows
    ]
