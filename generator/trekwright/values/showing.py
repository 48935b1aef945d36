"""How a finished value is written down: rounded once, then put into words."""

from fractions import Fraction
from functools import lru_cache
from string import ascii_lowercase

from ..base.markup import plain
from .kinds import Row, Value, Word

CLOCK = "h:mm"
PERCENT = "%"
_SYMBOLS = "*†‡§¶◊#∆"


def _nearest(top: int, bottom: int) -> int:
    """The whole number nearest to top/bottom. Halves go away from zero."""
    whole = (2 * abs(top) + bottom) // (2 * bottom)
    return whole if top > 0 else -whole


def round_to(number: Fraction, step: Fraction) -> Fraction:
    """The nearest multiple of `step`."""
    top, bottom = abs(step.numerator), step.denominator
    return Fraction(_nearest(number.numerator * bottom, number.denominator * top) * top, bottom)


def show_number(number: Fraction, places: int = 4) -> str:
    """A decimal if it ends within `places`, else a mixed fraction."""
    sign = "-" if number.numerator < 0 else ""
    whole, rest = divmod(abs(number.numerator), number.denominator)
    if not rest:
        return f"{sign}{whole}"
    digits, left_over = divmod(rest * 10**places, number.denominator)
    if not left_over:
        return f"{sign}{whole}.{digits:0{places}}".rstrip("0")
    return f"{sign}{f'{whole} ' if whole else ''}{rest}/{number.denominator}"


def show(value: Value, step: Fraction | None = None, unit: str = "", signed: bool = False) -> str:
    """A value as inline Markdown, with no unit except `%`. If `signed`, 1 is +1 and 0 stays 0."""
    if isinstance(value, Fraction):
        figure = _figure(value.as_integer_ratio(), step.as_integer_ratio() if step else None, unit)
        return f"+{figure}" if signed and value > 0 and figure.strip("0:%") else figure
    if isinstance(value, Row):
        if isinstance(value.reading, Fraction) and (step or signed or unit in (CLOCK, PERCENT)):
            return show(value.reading, step, unit, signed)
        return value.name
    return value.text


@lru_cache(maxsize=2**14)
def _figure(ratio: tuple[int, int], step_ratio: tuple[int, int] | None, unit: str) -> str:
    """A number as text. Fractions come as pairs, because the cache would be slow to hash them."""
    step = Fraction(*step_ratio) if step_ratio else None
    number = round_to(Fraction(*ratio), step) if step else Fraction(*ratio)
    if unit == CLOCK:
        minutes = _nearest(number.numerator * 60, number.denominator)
        return f"{'-' if minutes < 0 else ''}{abs(minutes) // 60}:{abs(minutes) % 60:02}"
    # A step such as 0.00001 asks for its own number of places.
    places = max(4, step.denominator.bit_length()) if step else 4
    if unit == PERCENT:
        return f"{show_number(number * 100, places)}%"
    return show_number(number, places)


def label_unit(value: Value, unit: str) -> str:
    """The unit to write after a shown value, if it needs one."""
    return unit if isinstance(value, Fraction) and unit not in (CLOCK, PERCENT) else ""


def show_exact(value: Value) -> str:
    if isinstance(value, Fraction):
        return str(value)
    return value.text if isinstance(value, Word) else plain(show(value))


@lru_cache(maxsize=4096)
def show_chance(chance: Fraction, places: int = 0, trailing_zeros: bool = False) -> str:
    """A percentage that never rounds a possibility to nothing or to a certainty."""
    step = Fraction(1, 10**places)
    percent, sign = round_to(chance * 100, step), ""
    if percent == 0 and chance > 0:
        percent, sign = step, "<"
    elif percent == 100 and chance < 1:
        percent, sign = 100 - step, ">"
    figure = f"{float(percent):.{places}f}" if trailing_zeros else show_number(percent)
    return f"{sign}{figure}%"


def with_unit(shown: str, value: Value, unit: str) -> str:
    return plain(f"{shown} {label_unit(value, unit)}".rstrip())


def footnote_mark(number: int, count: int) -> str:
    """The mark of one of `count` rulings: *, †, ‡ and so on, then doubled.

    Symbols cannot be taken for figures, but there are few, so many rulings get letters instead.
    """
    signs = _SYMBOLS if count <= 2 * len(_SYMBOLS) else ascii_lowercase
    rounds, at = divmod(number, len(signs))
    if signs is _SYMBOLS:
        return signs[at] * (rounds + 1)
    return (footnote_mark(rounds - 1, count) if rounds else "") + signs[at]
