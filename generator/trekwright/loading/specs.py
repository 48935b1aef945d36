"""Every key of the ruleset format, with its shape and what it is for."""

from dataclasses import dataclass, field

from ..base.scalar import Scalar
from ..table_files.pipe_table import RawTable
from .shapes import FLAG, LINE, LINE_OR_LIST, LINES, Entries, ListOf, Record, Spec, key

Line = Scalar | None
Lines = list[Scalar] | None
GivenSpec = list[tuple[Scalar, Scalar | list[Scalar]]]


@dataclass(kw_only=True)
class TitledSpec(Spec):
    title: Line = key(LINE, "The name that readers see. By default the id, as words.")


@dataclass(kw_only=True)
class PrintedSpec(TitledSpec):
    note: Line = key(LINE, "A line printed beneath it.")
    print_: bool = key(FLAG, "With no, it is printed only if a layout names it.", True)
    secret: bool = key(FLAG, "With yes, it is left out of the players' edition.", False)


@dataclass(kw_only=True)
class TableSpec(PrintedSpec):
    rows: Line = key(LINE, "A pipe table.")
    file: Line = key(LINE, "A CSV, TSV, Markdown or workbook file in the ruleset's folder.")
    default: Line = key(LINE, "The row that is current unless another is given.")
    roll: bool | None = key(FLAG, "With no, a table with dice in its first header is a list.")
    of: Line = key(LINE, "The list whose rows this roll table's results are.")
    across: Line = key(LINE, "The input or rule whose values head the columns.")
    match: Lines = key(LINES, "The columns compared with the input or rule of the same id.")
    pick: Line = key(LINE, "Of the rows that fit: first, lowest COLUMN or highest COLUMN.")
    ruling: Lines = key(LINES, "The rulings that every use of this table cites.")
    icons: Line = key(LINE, "The column that names each row's icon.")
    groups: Line = key(LINE, "The column that groups rows. A heavier line falls where it changes.")
    links: Line = key(LINE, "The column that names, for each row, roll tables to roll on next.")
    hide: Lines = key(LINES, "Columns that formulas read and that are not printed.")
    chances: bool = key(FLAG, "With no, a roll table prints without its chances.", True)
    change: Line = key(LINE, "A pipe table of inherited rows, with the cells that change.")
    add: Line = key(LINE, "A pipe table of rows to add to an inherited table.")
    remove: Scalar | list[Scalar] | None = key(LINE_OR_LIST, "The inherited rows to remove.")
    earlier: list["TableSpec"] = field(default_factory=list)
    """What the rulesets that this one extends did to the table, the oldest first."""
    found: RawTable | None = None
    """Its rows, if the ruleset is a file of tables."""


@dataclass(kw_only=True)
class InputSpec(TitledSpec):
    values: Scalar | list[Scalar] | None = key(
        LINE_OR_LIST, "A list of values, a range such as 0..30 step 5, dice, or the id of a list."
    )
    default: Line = key(LINE, "The value unless another is given. By default the first.")
    unit: Line = key(LINE, "A label for its numbers.")
    roll: Line = key(LINE, "A formula that gives the dice to roll it with, where those vary.")
    previous: Line = key(LINE, "The input or rule whose value in the turn before this holds.")


@dataclass(kw_only=True)
class RuleSpec(TitledSpec):
    is_: Line = key(LINE, "The formula.")
    round: Line = key(LINE, "The step that the shown value is rounded to, such as 0.5 or 5/60.")
    unit: Line = key(LINE, "A label. h:mm shows hours as 4:45, and % shows 1/4 as 25%.")
    ruling: Lines = key(LINES, "The rulings that this rule's values cite.")
    label: Line = key(LINE, "A short heading for grids, whose legend then gives the title.")
    pips: bool = key(FLAG, "With yes, grids draw counts from 1 to 6 as squares.", False)


@dataclass(kw_only=True)
class TintSpec(Spec):
    by: Line = key(LINE, "The shown rule whose value decides the tint.")
    levels: list[tuple[Scalar, Scalar]] = key(
        Entries(LINE), "Up to five match cells, lightest first, each with its meaning."
    )


@dataclass(kw_only=True)
class GridSpec(PrintedSpec):
    each: Lines = key(LINES, "One grid is printed for each value of these inputs.")
    rows: Lines = key(LINES, "The inputs down the side.")
    columns: Lines = key(LINES, "The inputs along the top.")
    show: Lines = key(LINES, "The rules in a cell. Without columns, they are the columns.")
    given: GivenSpec = key(Entries(LINE_OR_LIST), "A value fixes an input; a list narrows an axis.")
    subtitle: Line = key(LINE, "Words beside the title, in which {{ rule }} shows a value.")
    facts: Lines = key(LINES, "Rules or cells that print as rows under the grid, one per column.")
    marker: Lines = key(LINES, "Rules or cells that tell the swap-in inserts of `each` apart.")
    tint: TintSpec | None = key(Record(TintSpec), "Shades each cell by one of its values.")


@dataclass(kw_only=True)
class NoteSpec(PrintedSpec):
    text: Line = key(LINE, "Markdown, in which {{ rule }} shows that rule's value.")


@dataclass(kw_only=True)
class FlowerSpec(PrintedSpec):
    hexes: Lines = key(LINES, "19 names, for hexes 1 to 19.")
    of: Line = key(LINE, "The list whose rows the hexes name.")
    start: Line = key(LINE, "The hex to start on. By default 10, the centre.")
    moves: Line = key(LINE, "A roll table of N, NE, SE, S, SW, NW and stay.")
    edges: list[tuple[Scalar, list[tuple[Scalar, Scalar]]]] = key(
        Entries(Entries(LINE)), "For a hex and a move, where that move goes instead."
    )
    ruling: Lines = key(LINES, "The rulings that this flower cites.")


@dataclass(kw_only=True)
class FormSpec(PrintedSpec):
    columns: Lines = key(LINES, "The headers of a blank table.")
    rows: Scalar | list[Scalar] | None = key(
        LINE_OR_LIST, "How many blank rows, or a list of names for the first column."
    )
    repeat: Line = key(LINE, "How many times the rows are printed.")
    dice: Line = key(LINE, "Makes a blank roll table, with a row for each total.")
    hexes: Line = key(LINE, "Makes a blank hex map of so many columns and rows, such as 7x5.")
    boxes: Line = key(LINE, "How many boxes to tick there are on each border of the map.")
    ruling: Lines = key(LINES, "The rulings that this form cites.")


@dataclass(kw_only=True)
class PanelSpec(Spec):
    title: Line = key(LINE, "The panel's heading.")
    show: Lines = key(LINES, "The ids of what it holds.")
    may_continue: bool = False
    """It is inherited, so house rules may have made it too full."""


@dataclass(kw_only=True)
class TurnSpec(Spec):
    title: Line = key(LINE, "What one turn of travel is called, such as Watch or Day.")
    roll: Lines = key(LINES, "What is rolled at the start of each turn.")
    show: Lines = key(LINES, "The rules that a VTT and the companion show for a turn.")
    hours: Line = key(LINE, "The hours of travel in a turn, as a number or a formula.")
    per_day: Line = key(LINE, "How many turns make a day of travel. By default 1.")
    almanac: Lines = key(LINES, "What an almanac lists for a turn. By default, what is rolled.")


@dataclass(kw_only=True)
class TripSpec(Spec):
    legs: Line = key(LINE, "The input whose values the legs of a trip name.")
    unit: Line = key(LINE, "What a leg's length is counted in, such as hexes or km.")
    hours: Line = key(LINE, "A formula for the hours that one unit takes. N.A. is impassable.")
    delay: Line = key(LINE, "A formula for the hours lost at the start of each turn.")


@dataclass(kw_only=True)
class FoundrySpec(Spec):
    id: Line = key(LINE, "The module's id. By default it is made from the ruleset's name.")
    version: Line = key(LINE, "The module's version, such as 1.2.0.")
    authors: Lines = key(LINES, "The names of its authors.")
    url: Line = key(LINE, "The web address of its home page.")
    manifest: Line = key(LINE, "The web address at which its latest module.json is published.")
    download: Line = key(LINE, "The web address at which this version's zip is published.")


@dataclass(kw_only=True)
class ExampleSpec(TitledSpec):
    given: GivenSpec = key(Entries(LINE_OR_LIST), "The situation.")
    expect: list[tuple[Scalar, Scalar]] = key(Entries(LINE), "What each rule must show.")
    over: Lines = key(LINES, "The inputs whose every combination is audited.")
    holds: Line = key(LINE, "A formula that must be yes in every case.")


@dataclass(kw_only=True)
class RulesetSpec(TitledSpec):
    format: Line = key(LINE, "The version of the ruleset format: 1.")
    extends: Line = key(LINE, "The ruleset that this one changes: a bundled name, or a path.")
    remove: Lines = key(LINES, "The ids of inherited things to leave out.")
    subtitle: Line = key(LINE, "A line under the reference sheet's title.")
    cover: Line = key(LINE, "A picture in the ruleset's folder that fills the sheet's first page.")
    logo: Line = key(LINE, "A picture in the ruleset's folder, set beside the sheet's title.")
    credit: Line = key(LINE, "Who made the rules. Printed in every output meant for reading.")
    licence: Line = key(LINE, "The terms of use. Printed in every output meant for reading.")
    language: Line = key(LINE, "The language of the text, such as en or de-AT.")
    words: list[tuple[Scalar, Scalar]] = key(Entries(LINE), "Translations of our fixed words.")
    tables: list[tuple[Scalar, TableSpec]] = key(
        Entries(Record(TableSpec, "rows")), "Lists, roll tables and match tables."
    )
    inputs: list[tuple[Scalar, InputSpec]] = key(
        Entries(Record(InputSpec, "values")), "What can vary, besides the rows of lists."
    )
    rules: list[tuple[Scalar, RuleSpec]] = key(
        Entries(Record(RuleSpec, "is")), "Formulas over inputs, tables and other rules."
    )
    grids: list[tuple[Scalar, GridSpec]] = key(
        Entries(Record(GridSpec)), "Rules worked out for every combination of some inputs."
    )
    rulings: list[tuple[Scalar, Scalar]] = key(
        Entries(LINE), "What the source left open and this ruleset decides."
    )
    notes: list[tuple[Scalar, NoteSpec]] = key(Entries(Record(NoteSpec, "text")), "Printed text.")
    flowers: list[tuple[Scalar, FlowerSpec]] = key(
        Entries(Record(FlowerSpec)), "Hex flowers: random tables with a memory."
    )
    forms: list[tuple[Scalar, FormSpec]] = key(
        Entries(Record(FormSpec)), "Blank tables and hex maps to write on."
    )
    turn: TurnSpec | None = key(Record(TurnSpec), "One turn of travel.")
    trip: TripSpec | None = key(Record(TripSpec), "How a trip is timed.")
    foundry: FoundrySpec | None = key(Record(FoundrySpec), "Details for publishing a module.")
    examples: list[ExampleSpec] | None = key(
        ListOf(Record(ExampleSpec)), "Known answers, tried on every check and build."
    )
    sheet: Lines = key(LINES, "What the reference sheet prints, in order.")
    screen: list[PanelSpec] | None = key(
        ListOf(Record(PanelSpec, "show")), "The panels, each a list of ids."
    )


RULESET = Record(RulesetSpec)
