"""Giving a block of rows its meaning: a roll table if it can be one, or else a list."""

from dataclasses import replace

from ..base.markup import literal, name_key, plain
from ..base.problems import Mistake, Problems, listed, quoted
from ..values.choices import column_id
from ..values.dice import find_dice, read_dice
from ..values.ranges import Totals
from .dice_cells import dice_in_title, heads_rolls, in_english, mostly_rolls, names_dice, read_roll
from .dice_column import by_weight, likely_dice, one_die, read_weight, tidy_rolls, written
from .model import Block, InferredTable
from .options import NO_DICE
from .pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from .vocabulary import DETAIL, PRICE, SEASON, TIME, WEIGHT, is_only, says

_ROLL_ALONE = frozenset({"roll", "die", "dice", "range"})


def title_of(block: Block, fallback: str) -> str:
    """Its own title, or else the header of its one column of results."""
    headers = [block.heading(at) for at in range(block.width)]
    names = [h for h in headers if h and not (is_only(h, WEIGHT))]
    names = [words for h in names if (words := _without_dice(h)) and not heads_rolls(words)]
    own = _without_dice(block.title).rstrip(":")
    own = "" if is_only(own, DETAIL) else own
    names = [name for name in names if not is_only(name, DETAIL)]
    return own or (literal(plain(names[0])) if len(names) == 1 else fallback)


def _without_dice(title: str) -> str:
    dice, words = dice_in_title(title)
    return literal(words) if dice else title


class Reading:
    """Reads one block. `dice`, `columns` and `first_row` are what the user said, if anything."""

    def __init__(
        self, name: str, title: str, problems: Problems, dice: str, columns: str, first_row: str
    ) -> None:
        self._id, self._title, self._problems = name, title, problems
        self._dice, self._columns, self._first_row = dice, columns, first_row

    def table(self, block: Block) -> InferredTable | None:
        block = self._with_first_row(block)
        if self._dice.lower() == NO_DICE:
            return self._list(block)
        if block.width == 1:
            return self._bare_list(block)
        rolled = [at for at in range(block.width) if mostly_rolls(block.column(at))]
        named = [at for at in rolled if heads_rolls(block.heading(at))]
        weights = [at for at in range(block.width) if self._has_weights(block, at)]
        if (diced := [at for at in named if names_dice(block.heading(at))]) or not weights:
            at = next(iter(diced or named), 0)
            if at and 0 not in rolled and (diced or is_only(block.heading(at), _ROLL_ALONE)):
                block = block.only([at, *range(at), *range(at + 1, block.width)])
            elif 0 not in rolled and not names_dice(block.heading(0)):
                return self._list(block)
            return self._ranged(block)
        if 0 in named and 0 not in weights:
            return self._ranged(block)
        return self._weighted(block, weights[0])

    def _say(self, block: Block, message: str) -> None:
        self._problems.warn(block.place, message)

    def _with_first_row(self, block: Block) -> Block:
        if self._first_row == "result" and block.header:
            return replace(block, header=None, rows=[block.header, *block.rows])
        if self._first_row == "header" and not block.header and len(block.rows) > 1:
            return replace(block, header=block.rows[0], rows=block.rows[1:])
        if block.header_guessed and not self._first_row:
            taken, other = ("header", "result") if block.header else ("result", "header")
            top = quoted(plain((block.header or block.rows[0]).cells[0]))
            self._say(
                block, f"{top} read as a {taken}. If not, use --first-row {self._id}={other}."
            )
        return block

    def _has_weights(self, block: Block, at: int) -> bool:
        cells = block.column(at)
        numbers = [weight for cell in cells if (weight := read_weight(cell)) is not None]
        if block.header:
            ranges = any(roll[0].low != roll[0].high for c in cells if (roll := read_roll(c)))
            alone = block.width == 2 or 2 * len(numbers) > len(cells)
            # Beside a price, or with a unit, a weight is what a thing weighs.
            if any(says(header, PRICE) for header in block.header.cells):
                return False
            return is_only(block.heading(at), WEIGHT) and bool(numbers) and alone and not ranges
        # Unheaded numbers are rolls if they count upwards.
        counting = at == 0 and (numbers == sorted(numbers) or len(set(numbers)) == max(numbers))
        both = at == 1 and mostly_rolls(block.column(0))
        ends_in_0 = at == 0 and numbers[-1:] == [0]
        return (
            block.width == 2 and len(numbers) == len(cells) and not (counting or both or ends_in_0)
        )

    def _named_dice(self, block: Block) -> str:
        if self._dice:
            return self._dice
        if found := find_dice(in_english(block.heading(0))) if block.width > 1 else None:
            return found.label
        titles = [block.title, block.note, *([block.heading(0)] if block.width == 1 else [])]
        if block.width == 2 and "(" in block.heading(1):
            titles.append(block.heading(1))
        return next((dice for title in titles if (dice := dice_in_title(title)[0])), "")

    def _ranged(self, block: Block) -> InferredTable | None:
        block = replace(block, rows=self._without_wraps(block))
        rolls = tidy_rolls(block, self._problems)
        if not (dice := self._named_dice(block)):
            likely, span = likely_dice(rolls)
            said = not block.heading(0) or heads_rolls(block.heading(0))
            singles = {each.low for roll in rolls for each in roll or () if each.low == each.high}
            sparse = len(singles) == len(rolls) <= (span.high or 0) - (span.low or 0)
            figures = all(read_weight(cell) is not None for cell in block.column(1))
            if not said and (not likely or figures or (sparse and likely != "d66")):
                return self._list(block)
            rows = f"no die named: rows {span.low} to {span.high}"
            if not likely:
                raise Mistake(
                    f"{rows} fit no usual dice. Put the dice in the header, or use "
                    f"--dice {self._id}=DICE, or --dice {self._id}={NO_DICE} for a plain list."
                )
            self._say(block, f"{rows} read as {likely}. If not, use --dice {self._id}=DICE.")
            dice = likely
        body = [
            RawRow([written(roll) if roll else cells[0], *cells[1:]], place)
            for roll, (cells, place) in zip(rolls, block.rows, strict=True)
        ]
        return self._roll_table(block, dice, [*map(block.heading, range(1, block.width))], body)

    def _without_wraps(self, block: Block) -> list[RawRow]:
        rows: list[RawRow] = []
        for row in block.rows:
            if rows and not row.cells[0]:
                pairs = zip(rows[-1].cells, row.cells, strict=True)
                rows[-1] = RawRow([" ".join(pair).strip() for pair in pairs], rows[-1].place)
                self._problems.warn(row.place, "no roll here: read as the rest of the row above.")
            else:
                rows.append(row)
        return rows

    def _weighted(self, block: Block, at: int) -> InferredTable:
        rows, total = by_weight(block, at, self._problems)
        dice = self._dice or one_die(total)
        if (totals := read_dice(dice).totals) != [*range(1, len(totals) + 1)] or totals[
            -1
        ] != total:
            raise Mistake(f"these weights need {one_die(total)}, so {dice} cannot roll them.")
        if not self._dice:
            self._say(
                block,
                f"column {at + 1} read as weights, rolled with {dice}. "
                f"For a plain list, use --dice {self._id}={NO_DICE}.",
            )
        headers = [block.heading(other) for other in range(block.width) if other != at]
        return self._roll_table(block, dice, headers, rows)

    def _bare_list(self, block: Block) -> InferredTable:
        if not (dice := self._named_dice(block)):
            dice = one_die(len(block.rows))
            self._say(
                block,
                f"no die named: {len(block.rows):,} results read as {dice}. "
                f"For a plain list, use --dice {self._id}={NO_DICE}.",
            )
        totals = read_dice(dice).totals
        each, spare = divmod(len(totals), len(block.rows))
        if spare or (each > 1 and not self._dice):
            raise Mistake(
                f"{dice} has {len(totals):,} totals, and this list has {len(block.rows):,} "
                f"results. Number the rows, or use --dice {self._id}={one_die(len(block.rows))}."
            )
        rows = [
            RawRow(
                [written((Totals(totals[at * each], totals[(at + 1) * each - 1]),)), *cells], place
            )
            for at, (cells, place) in enumerate(block.rows)
        ]
        return self._roll_table(block, dice, [_without_dice(block.heading(0))], rows)

    def _roll_table(
        self, block: Block, dice: str, headers: list[str], rows: list[RawRow]
    ) -> InferredTable:
        note = block.note
        # Words beside the dice, as in `d20 + skill`, are part of the rule.
        beside = dice_in_title(block.heading(0))[1] if block.width > 1 else ""
        if names_dice(block.heading(0)) and beside.startswith(("+", "−")):
            note = f"{block.heading(0)}. {note}".strip()
        headers = [header or ("" if at else "Result") for at, header in enumerate(headers)]
        for row in rows:
            if not any(row.cells[1:]):
                self._problems.warn(row.place, "this row has a roll and no result.")
        across = self._across(block, headers, rows)
        cells = self._distinct([dice.lower(), *headers], 2)
        raw = RawTable(RawRow([cells[0], *headers] if across else cells, block.place), rows)
        return InferredTable(self._id, self._title, raw, note, across=across)

    def _across(self, block: Block, headers: list[str], rows: list[RawRow]) -> str:
        if len(headers) < 2:
            return ""
        seasons = sum(says(header, SEASON) for header in headers) > 1
        cells = [cell for row in rows for cell in row.cells[1:]]
        alike = len(headers) > 2 and all(cell and read_weight(cell) is None for cell in cells)
        separate = (seasons or alike or all(says(header, TIME) for header in headers)) and not any(
            not header or says(header, DETAIL) for header in headers
        )
        if self._columns:
            separate = self._columns == "separate"
        else:
            taken = "a table each" if separate else "one result with its details"
            self._say(
                block,
                f"the columns {listed([quoted(plain(h)) for h in headers])} read as {taken}. If "
                f"not, use --columns {self._id}={'together' if separate else 'separate'}.",
            )
        return f"{self._id}_{'season' if seasons else 'column'}" if separate else ""

    def _distinct(self, headers: list[str], leading: int) -> list[str]:
        """Headers with an id each, and none that a ruleset would keep from being printed."""
        taken, distinct = set(), []
        for at, header in enumerate(headers):
            special = at >= leading and column_id(header) in SPECIAL_COLUMNS
            if header and (special or column_id(header) in taken):
                header = f"{header} {at + 1}" if not special else f"{header} text"
            taken.add(column_id(header))
            distinct.append(header)
        return distinct

    def _list(self, block: Block) -> InferredTable | None:
        names = [name_key(cell) for cell in block.column(0)]
        if not all(names) or len(set(names)) < len(names):
            self._say(
                block,
                "left out: this table has no dice, and its first column does not give each row "
                "a name of its own.",
            )
            return None
        if not self._dice:
            self._say(block, "no dice or weights here: kept as a plain list, which is not rolled.")
        headers = self._distinct([*map(block.heading, range(block.width))], 1)
        raw = RawTable(RawRow(headers, block.place), block.rows)
        roll = False if names_dice(headers[0]) else None
        return InferredTable(self._id, self._title, raw, block.note, roll)
