"""A region made into the table that the evidence says it is: a roll table, or a plain list."""

from collections import Counter
from dataclasses import replace

from ...base.markup import name_key, plain
from ...base.problems import Mistake, Problems, listed, quoted
from ...values.choices import column_id
from ...values.dice import DICE_IN_TEXT, read_dice
from ...values.ranges import Totals
from ..clues.columns import (
    are_amounts,
    covers_a_die,
    first_in_notation,
    is_amount,
    is_blank,
    is_index,
)
from ..clues.dice_cells import RowTotals, choice_of_dice, dice_in_title, names_dice, read_roll
from ..clues.vocabulary import SCALE, UNIT, has_only_words, has_word
from ..options import NO_DICE
from ..pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..regions.region import Region
from .dice_column import (
    likely_dice,
    one_die,
    ranges_from_bounds,
    roll_text,
    rows_with_rolls,
    totals_by_row,
    weights_as_ranges,
)
from .evidence import for_chances, for_columns, for_dice
from .evidence.for_chances import Chances
from .evidence.for_dice import DiceVerdict
from .inferred_table import InferredTable
from .titles import without_dice

_NOTHING = "–"


class TableInference:
    """Makes one region's table, and warns where the evidence leaves a doubt.

    `dice`, `columns` and `first_row` are the user's options for it, and are empty if not given.
    """

    def __init__(
        self, name: str, title: str, problems: Problems, dice: str, columns: str, first_row: str
    ) -> None:
        self._id, self._title, self._problems = name, title, problems
        self._dice, self._columns, self._first_row = dice, columns, first_row

    def table(self, region: Region) -> InferredTable | None:
        """The table, or None if it is left out."""
        region = self._with_first_row(region)
        if self._dice.lower() == NO_DICE:
            return self._plain_list(region)
        chances, at = for_chances.source_of_chances(region, self._dice)
        match chances:
            case Chances.ROLLS:
                return self._table_from_rolls(region, at)
            case Chances.WEIGHTS:
                return self._table_from_weights(region, at)
            case Chances.BY_COLUMN:
                return self._table_across_columns(region)
            case Chances.BY_ROW:
                return self._table_across_rows(region)
            case Chances.EQUAL:
                return self._table_from_list(region)
            case Chances.NOTHING:
                return self._plain_list(region)

    def _doubt(self, region: Region, reading: str, flag: str, other: str) -> None:
        self._problems.warn(region.place, f"{reading}. If not, use {flag} {self._id}={other}.")

    def _warn_of_rows(self, rows: list[RawRow], message: str) -> None:
        if rows:
            more = f", here and on {len(rows) - 1:,} more of the lines below" if rows[1:] else ""
            self._problems.warn(rows[0].place, f"{message}{more}.")

    def _with_first_row(self, region: Region) -> Region:
        if self._first_row == "result" and region.header:
            return replace(region, header=None, rows=region.all_rows)
        if self._first_row == "header" and not region.header and len(region.rows) > 1:
            return replace(region, header=region.rows[0], rows=region.rows[1:])
        if region.header_guessed and not self._first_row:
            taken, other = ("header", "result") if region.header else ("result", "header")
            top = quoted(plain(region.all_rows[0].cells[0]))
            self._doubt(region, f"{top} read as a {taken}", "--first-row", other)
        return region

    def _table_from_rolls(self, whole: Region, at: int) -> InferredTable | None:
        region = _with_rolls_first(whole, at)
        rows, wrapped = rows_with_rolls(region)
        dashed = [row for row in region.rows if row.cells[0] and is_blank(row.cells[0])]
        region = replace(region, rows=rows)
        rolls = totals_by_row(rows, self._problems)
        verdict = DiceVerdict(self._dice) if self._dice else self._inferred_dice(region, rolls)
        if not verdict.dice:
            return self._plain_list(whole)
        self._warn_of_rows(wrapped, "no roll here: read as the rest of the row above")
        joined = {row.place for row in wrapped}
        self._warn_of_rows(
            [x for x in dashed if x.place not in joined], "left out, as it has no roll"
        )
        if ranges := ranges_from_bounds(rolls, verdict.dice):
            rolls = ranges
            message = (
                f"each number is read as one end of a range, as in {roll_text(rolls[1] or ())}."
            )
            self._problems.warn(region.place, message)
        dice, rolls = _fitted(verdict, rolls, bool(self._dice))
        rows = [
            RawRow([roll_text(roll) if roll else cells[0], *cells[1:]], place)
            for roll, (cells, place) in zip(rolls, region.rows, strict=True)
        ]
        note = region.note if verdict.rule in region.note else f"{verdict.rule} {region.note}"
        return self._roll_table(replace(region, rows=rows, note=note.strip()), dice)

    def _inferred_dice(self, region: Region, rolls: list[RowTotals | None]) -> DiceVerdict:
        verdict = for_dice.dice_for_rolls(region, rolls)
        if verdict and not verdict.doubtful:
            return verdict
        span = likely_dice(rolls)[1]
        rows = f"no die named: rows {span.low} to {span.high}"
        if not verdict:
            raise Mistake(
                f"{rows} fit no usual dice. Put the dice in the header, or use "
                f"--dice {self._id}=DICE, or --dice {self._id}={NO_DICE} for a plain list."
            )
        if others := [x for x in choice_of_dice(region.heading(0)) if x != verdict.dice]:
            reading = f"of the dice in the header, {verdict.dice} is rolled"
            self._doubt(region, reading, "--dice", others[0].replace(" ", ""))
        elif for_dice.named_dice(region):
            self._doubt(region, f"read as a table to roll {verdict.dice} on", "--dice", NO_DICE)
        else:
            self._doubt(
                region, f"{rows} read as {verdict.dice or 'a plain list'}", "--dice", "DICE"
            )
        return verdict

    def _table_from_weights(self, region: Region, at: int) -> InferredTable:
        rows, total = weights_as_ranges(region, at, self._problems)
        dice = self._dice or one_die(total)
        totals = read_dice(dice).totals
        if len(totals) != total or totals != [*range(1, total + 1)]:
            raise Mistake(f"these weights need {one_die(total)}, so {dice} cannot roll them.")
        if not self._dice and for_chances.weights_are_doubtful(region, at):
            self._doubt(region, f"column {at + 1} read as weights", "--dice", NO_DICE)
        header = region.header and region.header.only(
            [at, *range(at), *range(at + 1, region.width)]
        )
        return self._roll_table(replace(region, header=header, rows=rows), dice)

    def _table_across_columns(self, region: Region, sure: bool = False) -> InferredTable:
        """A table with its results down the side, and a column of weights for each setting."""
        if not (sure or self._dice or any("%" in cell for cell in region.rows[0].cells[1:])):
            self._doubt(region, "the figures are read as weights", "--dice", NO_DICE)
        raw = RawTable(region.all_rows[0], region.rows)
        across = self._input_for(raw.header.cells[1:])
        return InferredTable(self._id, self._title, raw, region.note, across=across, weights=True)

    def _table_across_rows(self, region: Region) -> InferredTable:
        """A table with its results along the top, which is turned to have them down the side."""
        corner, *results = region.all_rows[0].cells
        states = for_chances.states_of(region)
        header = RawRow(["Next" if states else "Result", *region.column(0)], region.place)
        rows = [
            RawRow([result, *(cell or _NOTHING for cell in region.column(at))], region.place)
            for at, result in enumerate(states or results, 1)
        ]
        if covers_a_die(top := region.rows[0].cells[1:]):
            named = self._dice or dice_in_title(corner)[0] or dice_in_title(region.title)[0]
            header.cells[0] += f" ({named or likely_dice([*map(read_roll, top)])[0]})"
            table = InferredTable(self._id, self._title, RawTable(header, rows), region.note)
            table.across = self._input_for(header.cells[1:])
        else:
            table = self._table_across_columns(
                replace(region, header=header, rows=rows), bool(states)
            )
        return replace(table, across=f"{self._id}_before", remembers=True) if states else table

    def _input_for(self, headers: list[str]) -> str:
        return f"{self._id}_{'season' if for_columns.are_seasons(headers) else 'column'}"

    def _table_from_list(self, region: Region) -> InferredTable:
        """A roll table whose results are equally likely: six results are rolled with 1d6."""
        count = len(region.rows)
        dice = self._dice or for_dice.dice_for_list(region) or one_die(count)
        if region.width > 1 and not (self._dice or for_dice.dice_for_list(region)):
            self._doubt(region, f"read as a table to roll {dice} on", "--dice", NO_DICE)
        if not self._dice and (odd := first_in_notation(region.column(0))):
            place = next(row.place for row in region.rows if plain(row.cells[0]) == odd)
            self._problems.warn(
                place,
                f"{quoted(odd)} is read as one result, as likely as any other. If it holds a "
                "weight or a roll, put that in a column of its own. If it is no result, remove it.",
            )
        totals = read_dice(dice).totals
        each, spare = divmod(len(totals), count)
        if spare or (each > 1 and not self._dice):
            spread = "" if spare else f", or --dice {self._id}={dice} to give each {each:,} totals"
            raise Mistake(
                f"{dice} has {len(totals):,} totals, and this list has {count:,} results. Number "
                f"the rows, or use --dice {self._id}={one_die(count)}{spread}."
            )
        rows = [
            RawRow([str(Totals(totals[at * each], totals[(at + 1) * each - 1])), *cells], place)
            for at, (cells, place) in enumerate(region.rows)
        ]
        headers = [dice, *(without_dice(region.heading(at)) for at in range(region.width))]
        return self._roll_table(
            replace(region, header=RawRow(headers, region.place), rows=rows), dice
        )

    def _roll_table(self, region: Region, dice: str) -> InferredTable:
        """The table of a region that has its rolls first."""
        across = self._across_input(region)
        if not across:
            region = _with_amounts_named(region)
        empty = [row for row in region.rows if not any(row.cells[1:])]
        self._warn_of_rows(empty, "this row has a roll and no result")
        headers = [region.heading(at) for at in range(1, region.width)]
        headers[0] = headers[0] or "Result"
        if across:
            cells = [dice.lower(), *_numbered_if_repeated(headers)]
        else:
            cells = _distinct_headers([dice.lower(), *headers], 2)
        raw = RawTable(RawRow(cells, region.place), region.rows)
        return InferredTable(self._id, self._title, raw, region.note, across=across)

    def _across_input(self, region: Region) -> str:
        """The id of the input that chooses a column, or nothing if the columns are one result."""
        headers = [region.heading(at) for at in range(1, region.width)]
        separate, doubtful = for_columns.columns_are_separate(region)
        if self._columns:
            separate = self._columns == "separate" and len(headers) > 1
        elif doubtful:
            taken = "a table each" if separate else "one result with its details"
            reading = f"the columns {listed([quoted(plain(h)) for h in headers])} read as {taken}"
            self._doubt(region, reading, "--columns", "together" if separate else "separate")
        return self._input_for(headers) if separate else ""

    def _plain_list(self, region: Region) -> InferredTable | None:
        """A table that is not rolled, or None if its first column cannot name its rows."""
        names = [name_key(cell) for cell in region.column(0)]
        unnamed = not all(names) or len(set(names)) < len(names)
        if unnamed and not region.heading(0) and region.width > 1:
            self._problems.warn(
                region.place,
                "left out: this table has no dice, and its first column does not give each row "
                "a name of its own.",
            )
            return None
        if self._dice and self._dice.lower() != NO_DICE:
            self._problems.warn(
                region.place,
                f"kept as a plain list, as {self._dice} has no column of rolls to go by. Put the "
                "rolls first, or let every column after the results cover the dice with no gap.",
            )
        headers, rows = [*map(region.heading, range(region.width))], region.rows
        if unnamed:
            headers = ["No.", *headers]
            rows = [RawRow([str(n), *cells], place) for n, (cells, place) in enumerate(rows, 1)]
        raw = RawTable(RawRow(_distinct_headers(headers, 1), region.place), rows)
        roll = False if DICE_IN_TEXT.search(plain(headers[0])) or names_dice(headers[0]) else None
        return InferredTable(self._id, self._title, raw, region.note, roll)


def _with_rolls_first(region: Region, at: int) -> Region:
    """The region with column `at` first, then the first with words, and no count of the rows."""
    if not at:
        return region
    others = [each for each in range(region.width) if each != at]
    if len(others) > 1 and is_index(region.column(0)) and len(region.heading(0)) < 6:
        others.pop(0)
    worded = (each for each in others if not are_amounts(region.column(each)))
    first = next(worded, others[0])
    return region.only([at, first, *(each for each in others if each != first)])


def _fitted(
    verdict: DiceVerdict, rolls: list[RowTotals | None], said: bool
) -> tuple[str, list[RowTotals | None]]:
    """The dice and the rolls, made to agree where they differ only in how they are counted."""
    dice, span = read_dice(verdict.dice), likely_dice(rolls)[1]
    # Some read a d10 as 0 to 9, and a d100 as 0 to 99.
    if (span.low, span.high, dice.formula) in ((0, 9, "1d10"), (0, 99, "1d100")) and not said:
        return f"{dice.formula}-1", rolls
    # With something added, the lowest totals may never come up, and have no row.
    first = rolls[0]
    if verdict.modified and first and first[0].low == span.low and (span.low or 0) > dice.totals[0]:
        rolls = [(Totals(None, first[0].high), *first[1:]), *rolls[1:]]
    return verdict.dice, rolls


def _with_amounts_named(region: Region) -> Region:
    """A table of amounts as one result: under `CP | SP | GP`, `1d6 | – | 2d6` is `1d6 CP, 2d6 GP`.

    A result is shown without its header, so the first amount would otherwise lose its name.
    """
    if not region.header or region.width < 3 or not all(headers := region.header.cells[1:]):
        return region
    amounts = [are_amounts(region.column(at)) for at in range(1, region.width)]
    # Beside `Wolves`, a bare `2d6` is clear enough. A bare 12 under `DC` is not.
    unclear = has_word(headers[0], SCALE) or any(map(is_blank, region.column(1)))
    if not (all(amounts) or (amounts[0] and unclear)):
        return region
    rows = []
    for (roll, *cells), place in region.rows:
        named = (
            f"{cell} {header}"
            if is_amount(cell) and not has_only_words(header, SCALE - UNIT)
            else f"{header}: {cell}"
            for header, cell in zip(headers, cells, strict=True)
            if not is_blank(cell)
        )
        rows.append(RawRow([roll, ", ".join(named) or _NOTHING], place))
    return replace(region, header=RawRow([region.heading(0), ""], region.place), rows=rows)


def _numbered_if_repeated(headers: list[str]) -> list[str]:
    """`Word | Word` as `Word 1 | Word 2`, so that each column can be chosen."""
    uses = Counter(map(name_key, headers))
    return [f"{x} {at}" if uses[name_key(x)] > 1 else x for at, x in enumerate(headers, 1)]


def _distinct_headers(headers: list[str], leading: int) -> list[str]:
    """The headers, renamed so that each has its own id and every column is printed.

    A repeated `Sky` in the third column becomes `Sky 3`. After the `leading` columns, `Tags` has a
    special meaning in a ruleset, so it becomes `Tags text`.
    """
    taken, distinct = set(), []
    for at, header in enumerate(headers):
        special = at >= leading and column_id(header) in SPECIAL_COLUMNS
        if header and (special or column_id(header) in taken):
            header = f"{header} text" if special else f"{header} {at + 1}"
        taken.add(column_id(header))
        distinct.append(header)
    return distinct
