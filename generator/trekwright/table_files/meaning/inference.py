"""Giving a region of rows its meaning: a roll table if it can be one, or else a list."""

from dataclasses import replace

from ...base.markup import literal, name_key, plain
from ...base.problems import Mistake, Problems, listed, quoted
from ...values.choices import column_id
from ...values.dice import find_dice, read_dice
from ...values.ranges import Totals
from ..clues.dice_cells import (
    RowTotals,
    dice_in_title,
    heads_rolls,
    mostly_rolls,
    names_dice,
    read_roll,
    with_english_dice,
)
from ..clues.vocabulary import DETAIL, PRICE, SEASON, TIME, WEIGHT, has_only_words, has_word
from ..options import NO_DICE
from ..pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..regions.region import Region
from .dice_column import (
    likely_dice,
    one_die,
    read_weight,
    roll_text,
    totals_by_row,
    weights_as_ranges,
)
from .inferred_table import InferredTable

_ROLL_ALONE = frozenset({"roll", "die", "dice", "range"})


def title_of(region: Region, fallback: str) -> str:
    """A region's own title, or else the header of its one column of results, without dice."""
    headers = [region.heading(at) for at in range(region.width)]
    names = [h for h in headers if h and not (has_only_words(h, WEIGHT))]
    names = [words for h in names if (words := _without_dice(h)) and not heads_rolls(words)]
    own = _without_dice(region.title).rstrip(":")
    own = "" if has_only_words(own, DETAIL) else own
    names = [name for name in names if not has_only_words(name, DETAIL)]
    return own or (literal(plain(names[0])) if len(names) == 1 else fallback)


def _without_dice(title: str) -> str:
    dice, words = dice_in_title(title)
    return literal(words) if dice else title


class TableInference:
    """Infers what one region is.

    `dice`, `columns` and `first_row` are the user's options for it, and are empty if not given.
    """

    def __init__(
        self, name: str, title: str, problems: Problems, dice: str, columns: str, first_row: str
    ) -> None:
        self._id, self._title, self._problems = name, title, problems
        self._dice, self._columns, self._first_row = dice, columns, first_row

    def table(self, region: Region) -> InferredTable | None:
        """The table, or None if it is left out. Named dice come before weights, then bare rolls."""
        region = self._with_first_row(region)
        if self._dice.lower() == NO_DICE:
            return self._plain_list(region)
        if region.width == 1:
            return self._table_from_list(region)
        columns = range(region.width)
        rolls = [at for at in columns if mostly_rolls(region.column(at))]
        headed_rolls = [at for at in rolls if heads_rolls(region.heading(at))]
        under_dice = [at for at in headed_rolls if names_dice(region.heading(at))]
        weights = [at for at in columns if _has_weights(region, at)]
        if weights and not under_dice:
            if 0 in headed_rolls and 0 not in weights:
                return self._table_from_rolls(region)
            return self._table_from_weights(region, weights[0])
        if 0 in rolls:
            return self._table_from_rolls(region)
        # In `Sky | d6` the dice column is not the first, so it is moved there.
        at = next(iter(under_dice or headed_rolls), 0)
        if at and (under_dice or has_only_words(region.heading(at), _ROLL_ALONE)):
            return self._table_from_rolls(region.only([at, *range(at), *columns[at + 1 :]]))
        if names_dice(region.heading(0)):
            return self._table_from_rolls(region)
        return self._plain_list(region)

    def _warn(self, region: Region, message: str) -> None:
        self._problems.warn(region.place, message)

    def _with_first_row(self, region: Region) -> Region:
        if self._first_row == "result" and region.header:
            return replace(region, header=None, rows=[region.header, *region.rows])
        if self._first_row == "header" and not region.header and len(region.rows) > 1:
            return replace(region, header=region.rows[0], rows=region.rows[1:])
        if region.header_guessed and not self._first_row:
            taken, other = ("header", "result") if region.header else ("result", "header")
            top = quoted(plain((region.header or region.rows[0]).cells[0]))
            self._warn(
                region, f"{top} read as a {taken}. If not, use --first-row {self._id}={other}."
            )
        return region

    def _named_dice(self, region: Region) -> str:
        """The dice that the user, the header, the title or the note names, or else nothing."""
        if self._dice:
            return self._dice
        if (
            in_header := find_dice(with_english_dice(region.heading(0)))
            if region.width > 1
            else None
        ):
            return in_header.label
        titles = [region.title, region.note, *([region.heading(0)] if region.width == 1 else [])]
        if region.width == 2 and "(" in region.heading(1):
            titles.append(region.heading(1))
        return next((dice for title in titles if (dice := dice_in_title(title)[0])), "")

    def _table_from_rolls(self, region: Region) -> InferredTable | None:
        """The table whose first column has numbers. Unnamed dice are inferred from those."""
        region = replace(region, rows=self._rows_with_wraps_joined(region))
        rolls = totals_by_row(region, self._problems)
        if not (dice := self._named_dice(region)):
            likely, span = likely_dice(rolls)
            if _numbers_are_names(region, rolls, likely, span):
                return self._plain_list(region)
            rows = f"no die named: rows {span.low} to {span.high}"
            if not likely:
                raise Mistake(
                    f"{rows} fit no usual dice. Put the dice in the header, or use "
                    f"--dice {self._id}=DICE, or --dice {self._id}={NO_DICE} for a plain list."
                )
            self._warn(region, f"{rows} read as {likely}. If not, use --dice {self._id}=DICE.")
            dice = likely
        body = [
            RawRow([roll_text(roll) if roll else cells[0], *cells[1:]], place)
            for roll, (cells, place) in zip(rolls, region.rows, strict=True)
        ]
        return self._roll_table(region, dice, [*map(region.heading, range(1, region.width))], body)

    def _rows_with_wraps_joined(self, region: Region) -> list[RawRow]:
        """The rows, with each that has no roll joined to the one above, cell by cell."""
        rows: list[RawRow] = []
        for row in region.rows:
            if rows and not row.cells[0]:
                pairs = zip(rows[-1].cells, row.cells, strict=True)
                rows[-1] = RawRow([" ".join(pair).strip() for pair in pairs], rows[-1].place)
                self._problems.warn(row.place, "no roll here: read as the rest of the row above.")
            else:
                rows.append(row)
        return rows

    def _table_from_weights(self, region: Region, at: int) -> InferredTable:
        rows, total = weights_as_ranges(region, at, self._problems)
        dice = self._dice or one_die(total)
        totals = read_dice(dice).totals
        if len(totals) != total or totals != [*range(1, total + 1)]:
            raise Mistake(f"these weights need {one_die(total)}, so {dice} cannot roll them.")
        if not self._dice:
            self._warn(
                region,
                f"column {at + 1} read as weights, rolled with {dice}. "
                f"For a plain list, use --dice {self._id}={NO_DICE}.",
            )
        headers = [region.heading(other) for other in range(region.width) if other != at]
        return self._roll_table(region, dice, headers, rows)

    def _table_from_list(self, region: Region) -> InferredTable:
        """A roll table whose results are equally likely: six results are rolled with 1d6."""
        if not (dice := self._named_dice(region)):
            dice = one_die(len(region.rows))
            self._warn(
                region,
                f"no die named: {len(region.rows):,} results read as {dice}. "
                f"For a plain list, use --dice {self._id}={NO_DICE}.",
            )
        totals = read_dice(dice).totals
        each, spare = divmod(len(totals), len(region.rows))
        if spare or (each > 1 and not self._dice):
            raise Mistake(
                f"{dice} has {len(totals):,} totals, and this list has {len(region.rows):,} "
                f"results. Number the rows, or use --dice {self._id}={one_die(len(region.rows))}."
            )
        rows = [
            RawRow(
                [roll_text((Totals(totals[at * each], totals[(at + 1) * each - 1]),)), *cells],
                place,
            )
            for at, (cells, place) in enumerate(region.rows)
        ]
        return self._roll_table(region, dice, [_without_dice(region.heading(0))], rows)

    def _roll_table(
        self, region: Region, dice: str, headers: list[str], rows: list[RawRow]
    ) -> InferredTable:
        note = region.note
        # Words beside the dice, as in `d20 + skill`, are part of the rule.
        beside = dice_in_title(region.heading(0))[1] if region.width > 1 else ""
        if names_dice(region.heading(0)) and beside.startswith(("+", "−")):
            note = f"{region.heading(0)}. {note}".strip()
        headers = [header or ("" if at else "Result") for at, header in enumerate(headers)]
        for row in rows:
            if not any(row.cells[1:]):
                self._problems.warn(row.place, "this row has a roll and no result.")
        across = self._across_input(region, headers, rows)
        cells = _distinct_headers([dice.lower(), *headers], 2)
        raw = RawTable(RawRow([cells[0], *headers] if across else cells, region.place), rows)
        return InferredTable(self._id, self._title, raw, note, across=across)

    def _across_input(self, region: Region, headers: list[str], rows: list[RawRow]) -> str:
        """The id of the input that chooses a column, or nothing if the columns are one result."""
        if len(headers) < 2:
            return ""
        separate = _columns_are_alternatives(headers, rows)
        if self._columns:
            separate = self._columns == "separate"
        else:
            taken = "a table each" if separate else "one result with its details"
            self._warn(
                region,
                f"the columns {listed([quoted(plain(h)) for h in headers])} read as {taken}. If "
                f"not, use --columns {self._id}={'together' if separate else 'separate'}.",
            )
        return f"{self._id}_{'season' if _are_seasons(headers) else 'column'}" if separate else ""

    def _plain_list(self, region: Region) -> InferredTable | None:
        """A table that is not rolled, or None if its first column cannot name its rows."""
        names = [name_key(cell) for cell in region.column(0)]
        if not all(names) or len(set(names)) < len(names):
            self._warn(
                region,
                "left out: this table has no dice, and its first column does not give each row "
                "a name of its own.",
            )
            return None
        if not self._dice:
            self._warn(
                region, "no dice or weights here: kept as a plain list, which is not rolled."
            )
        elif self._dice.lower() != NO_DICE:
            self._warn(
                region,
                f"kept as a plain list, as {self._dice} has no column of rolls to go by. Put the "
                "rolls first, or let every column after the results cover the dice with no gap.",
            )
        headers = _distinct_headers([*map(region.heading, range(region.width))], 1)
        raw = RawTable(RawRow(headers, region.place), region.rows)
        roll = False if names_dice(headers[0]) else None
        return InferredTable(self._id, self._title, raw, region.note, roll)


def _has_weights(region: Region, at: int) -> bool:
    """Whether a column says how likely each row is: 3, 1, 2 under `Weight`, or under no header."""
    cells = region.column(at)
    numbers = [weight for cell in cells if (weight := read_weight(cell)) is not None]
    if region.header:
        # Beside a price, or with a unit, a weight is what a thing weighs.
        if any(has_word(header, PRICE) for header in region.header.cells):
            return False
        if not (numbers and has_only_words(region.heading(at), WEIGHT)):
            return False
        has_ranges = any(roll[0].low != roll[0].high for c in cells if (roll := read_roll(c)))
        return not has_ranges and (region.width == 2 or 2 * len(numbers) > len(cells))
    if region.width != 2 or len(numbers) < len(cells):
        return False
    if at == 1:
        return not mostly_rolls(region.column(0))
    # Unheaded numbers are rolls if they count upwards, or end in the 0 of a ten-sided die.
    counting = numbers == sorted(numbers) or len(set(numbers)) == max(numbers)
    return not (counting or numbers[-1] == 0)


def _numbers_are_names(
    region: Region, rolls: list[RowTotals | None], likely: str | None, span: Totals
) -> bool:
    """Whether the numbers under a header such as `Level` only name their rows.

    They do if they fit no usual dice, skip some totals (1, 5, 10), or lead to other numbers.
    """
    if not region.heading(0) or heads_rolls(region.heading(0)):
        return False
    singles = {each.low for roll in rolls for each in roll or () if each.low == each.high}
    skips = len(singles) == len(rolls) <= (span.high or 0) - (span.low or 0)
    gives_figures = all(read_weight(cell) is not None for cell in region.column(1))
    return not likely or gives_figures or (skips and likely != "d66")


def _are_seasons(headers: list[str]) -> bool:
    return sum(has_word(header, SEASON) for header in headers) > 1


def _columns_are_alternatives(headers: list[str], rows: list[RawRow]) -> bool:
    """Whether each column is a table of its own: `Day | Night` are, and `Beast | Notes` are not.

    So are seasons, and three or more columns that are full of words.
    """
    if any(not header or has_word(header, DETAIL) for header in headers):
        return False
    if _are_seasons(headers) or all(has_word(header, TIME) for header in headers):
        return True
    cells = (cell for row in rows for cell in row.cells[1:])
    return len(headers) > 2 and all(cell and read_weight(cell) is None for cell in cells)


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
