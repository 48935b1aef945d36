"""Every key of the ruleset format, with its type and what it is for."""

from dataclasses import dataclass, field

from ..base.scalar import Scalar
from ..table_files.pipe_table import RawTable
from .key_types import (
    FLAG,
    FLAG_OR_TEXTS,
    ID,
    NAME,
    TEXT,
    TEXT_OR_LIST,
    TEXTS,
    Entries,
    ListOf,
    OneId,
    Record,
    Spec,
    key,
)

OptionalText = Scalar | None
OptionalTexts = list[Scalar] | None
GivenSpec = list[tuple[Scalar, Scalar | list[Scalar]]]
InputsSpec = list[tuple[Scalar, Scalar]]

_ACROSS = OneId(
    "To choose the column by two inputs, write a rule that gives its header, with if(…) or a "
    "match table, and name that rule here."
)


@dataclass(kw_only=True)
class TitledSpec(Spec):
    title: OptionalText = key(TEXT, "The name that readers see. By default the id, as words.")


@dataclass(kw_only=True)
class PrintedSpec(TitledSpec):
    note: OptionalText = key(TEXT, "A line printed beneath it.")
    print_: bool = key(FLAG, "With no, it is printed only if a layout names it.", True)
    secret: bool | list[Scalar] = key(
        FLAG, "With yes, it is left out of the players' edition.", False
    )


@dataclass(kw_only=True)
class TableSpec(PrintedSpec):
    secret: bool | list[Scalar] = key(
        FLAG_OR_TEXTS,
        "With yes, it is left out of the players' edition. Or else, the columns that are.",
        False,
    )
    rows: OptionalText = key(TEXT, "A pipe table.")
    file: OptionalText = key(TEXT, "A CSV, TSV, Markdown or workbook file in the ruleset's folder.")
    default: OptionalText = key(TEXT, "The row that is current unless another is given.")
    roll: bool | None = key(FLAG, "With no, a table with dice in its first header is a list.")
    of: OptionalText = key(ID, "The list whose rows this roll table's results are.")
    across: OptionalText = key(_ACROSS, "The input or rule whose values head the columns.")
    match: OptionalTexts = key(TEXTS, "The columns compared with the input or rule of the same id.")
    pick: OptionalText = key(TEXT, "Of the rows that fit: first, lowest COLUMN or highest COLUMN.")
    ruling: OptionalTexts = key(TEXTS, "The rulings that every use of this table cites.")
    icons: OptionalText = key(NAME, "The column that names each row's icon.")
    groups: OptionalText = key(
        NAME, "The column that groups rows. A heavier line falls where it changes."
    )
    links: OptionalText = key(
        NAME,
        "With yes, [a table] in a result is rolled in its place. Or else, the column that names "
        "the roll tables to roll on next.",
    )
    weights: bool = key(
        FLAG, "With yes, results come first, and weights in place of ranges.", False
    )
    modifier: OptionalText = key(TEXT, "A formula that is added to every roll of this table.")
    dice: OptionalText = key(TEXT, "A list's column, such as region.die, that gives the dice.")
    tags: bool = key(FLAG, "With yes, a name's closing parentheses hold its tags.", False)
    repeats: bool = key(FLAG, "With no, no row comes twice until all have come.", True)
    hide: OptionalTexts = key(TEXTS, "Columns that formulas read and that are not printed.")
    chances: bool = key(FLAG, "With no, a roll table prints without its chances.", True)
    change: OptionalText = key(TEXT, "A pipe table of inherited rows, with the cells that change.")
    add: OptionalText = key(TEXT, "A pipe table of rows to add to an inherited table.")
    remove: Scalar | list[Scalar] | None = key(TEXT_OR_LIST, "The inherited rows to remove.")
    earlier: list["TableSpec"] = field(default_factory=list)
    """What the rulesets that this one extends did to the table, the oldest first."""
    inferred: RawTable | None = None
    """Its rows, if the ruleset is a file of tables."""


@dataclass(kw_only=True)
class InputSpec(TitledSpec):
    values: Scalar | list[Scalar] | None = key(
        TEXT_OR_LIST, "A list of values, a range such as 0..30 step 5, dice, or the id of a list."
    )
    default: OptionalText = key(TEXT, "The value unless another is given. By default the first.")
    unit: OptionalText = key(TEXT, "A label for its numbers.")
    roll: OptionalText = key(
        TEXT, "A formula that gives the dice to roll it with, where those vary."
    )
    previous: OptionalText = key(ID, "The input or rule whose value in the turn before this holds.")
    counts: OptionalText = key(TEXT, "With days, it moves on one value with each day of travel.")


@dataclass(kw_only=True)
class RuleSpec(TitledSpec):
    is_: OptionalText = key(TEXT, "The formula.")
    round: OptionalText = key(
        TEXT, "The step that the shown value is rounded to, such as 0.5 or 5/60."
    )
    unit: OptionalText = key(TEXT, "A label. h:mm shows hours as 4:45, and % shows 1/4 as 25%.")
    ruling: OptionalTexts = key(TEXTS, "The rulings that this rule's values cite.")
    label: OptionalText = key(TEXT, "A short heading for grids, whose legend then gives the title.")
    pips: bool = key(FLAG, "With yes, grids draw counts from 1 to 6 as squares.", False)
    signed: bool = key(FLAG, "With yes, a number above 0 prints with a plus, as +1.", False)


@dataclass(kw_only=True)
class TintSpec(Spec):
    by: OptionalText = key(ID, "The shown rule whose value decides the tint.")
    levels: list[tuple[Scalar, Scalar]] = key(
        Entries(TEXT), "Up to five match cells, lightest first, each with its meaning."
    )


@dataclass(kw_only=True)
class GridSpec(PrintedSpec):
    each: OptionalTexts = key(TEXTS, "One grid is printed for each value of these inputs.")
    rows: OptionalTexts = key(TEXTS, "The inputs down the side.")
    columns: OptionalTexts = key(TEXTS, "The inputs along the top.")
    show: OptionalTexts = key(TEXTS, "The rules in a cell. Without columns, they are the columns.")
    given: GivenSpec = key(Entries(TEXT_OR_LIST), "A value fixes an input; a list narrows an axis.")
    subtitle: OptionalText = key(TEXT, "Words beside the title, in which {{ rule }} shows a value.")
    facts: OptionalTexts = key(
        TEXTS, "Rules or cells that print as rows under the grid, one per column."
    )
    marker: OptionalTexts = key(
        TEXTS, "Rules or cells that tell the swap-in inserts of `each` apart."
    )
    tint: TintSpec | None = key(Record(TintSpec), "Shades each cell by one of its values.")


@dataclass(kw_only=True)
class NoteSpec(PrintedSpec):
    text: OptionalText = key(TEXT, "Markdown, in which {{ rule }} shows that rule's value.")


@dataclass(kw_only=True)
class FlowerSpec(PrintedSpec):
    hexes: OptionalTexts = key(TEXTS, "19 names, for hexes 1 to 19.")
    of: OptionalText = key(ID, "The list whose rows the hexes name.")
    start: OptionalText = key(TEXT, "The hex to start on. By default 10, the centre.")
    moves: OptionalText = key(TEXT, "A roll table of N, NE, SE, S, SW, NW and stay.")
    edges: list[tuple[Scalar, list[tuple[Scalar, Scalar]]]] = key(
        Entries(Entries(TEXT)), "For a hex and a move, where that move goes instead."
    )
    ruling: OptionalTexts = key(TEXTS, "The rulings that this flower cites.")


@dataclass(kw_only=True)
class FormSpec(PrintedSpec):
    columns: OptionalTexts = key(TEXTS, "The headers of a blank table.")
    rows: Scalar | list[Scalar] | None = key(
        TEXT_OR_LIST, "How many blank rows, or a list of names for the first column."
    )
    repeat: OptionalText = key(TEXT, "How many times the rows are printed.")
    dice: OptionalText = key(TEXT, "Makes a blank roll table, with a row for each total.")
    hexes: OptionalText = key(
        TEXT, "Makes a blank hex map of so many columns and rows, such as 7x5."
    )
    boxes: OptionalText = key(TEXT, "How many boxes to tick there are on each border of the map.")
    ruling: OptionalTexts = key(TEXTS, "The rulings that this form cites.")


@dataclass(kw_only=True)
class PathSpec(Spec):
    given: InputsSpec = key(Entries(TEXT), "The inputs that hold along it.")
    along: OptionalTexts = key(TEXTS, "More lines of this kind, such as 0101-0401-0604.")


@dataclass(kw_only=True)
class MapSpec(PrintedSpec):
    secret: bool | list[Scalar] = key(
        FLAG_OR_TEXTS,
        "With yes, it is left out of the players' edition. Or else, the columns that are.",
        False,
    )
    file: OptionalText = key(
        TEXT, "A Text Mapper or Worldographer file, or a table of hexes, in the ruleset's folder."
    )
    painted: OptionalText = key(TEXT, "The map as lines of words or letters, one for each row.")
    rows: OptionalText = key(TEXT, "A pipe table of hexes, which adds to the others.")
    legend: InputsSpec = key(Entries(TEXT), "The map's words, each with its terrain or N.A.")
    paths: list[tuple[Scalar, PathSpec]] = key(
        Entries(Record(PathSpec, "along")), "Each kind of path, such as road."
    )
    given: InputsSpec = key(Entries(TEXT), "The inputs that hold on the whole map.")
    scale: OptionalText = key(TEXT, "How many of the trip's units a hex is across.")
    layout: OptionalText = key(TEXT, "How hexes lie: columns, columns-up, rows or rows-left.")
    start: OptionalText = key(TEXT, "The place or hex where a journey begins.")


@dataclass(kw_only=True)
class PanelSpec(Spec):
    title: OptionalText = key(TEXT, "The panel's heading.")
    show: OptionalTexts = key(TEXTS, "The ids of what it holds.")
    may_continue: bool = False
    """It is inherited, so house rules may have made it too full."""


@dataclass(kw_only=True)
class TurnSpec(Spec):
    title: OptionalText = key(TEXT, "What one turn of travel is called, such as Watch or Day.")
    roll: OptionalTexts = key(TEXTS, "What is rolled at the start of each turn.")
    reset: OptionalTexts = key(TEXTS, "The inputs that return to their defaults each turn.")
    show: OptionalTexts = key(TEXTS, "The rules that a VTT and the companion show for a turn.")
    hours: OptionalText = key(TEXT, "The hours of travel in a turn, as a number or a formula.")
    unit: OptionalText = key(TEXT, "What a turn is spent in, if not hours, such as travel points.")
    per_day: OptionalText = key(TEXT, "How many turns make a day of travel. By default 1.")
    almanac: OptionalTexts = key(
        TEXTS, "What an almanac lists for a turn. By default, what is rolled."
    )


@dataclass(kw_only=True)
class BordersSpec(Spec):
    marks: OptionalText = key(ID, "The input that is given the marks on the border being crossed.")
    gain: OptionalText = key(TEXT, "A formula for the marks that a crossing adds. By default 1.")
    fade: OptionalText = key(
        TEXT, "A formula for the nights with no crossing that wear a mark away. N.A. is never."
    )


@dataclass(kw_only=True)
class TripSpec(Spec):
    legs: OptionalText = key(ID, "The input whose values the legs of a trip name.")
    unit: OptionalText = key(TEXT, "What a leg's length is counted in, such as hexes or km.")
    hours: OptionalText = key(
        TEXT, "A formula for the hours that one unit takes. N.A. is impassable."
    )
    delay: OptionalText = key(TEXT, "A formula for the hours lost at the start of each turn.")
    totals: OptionalTexts = key(TEXTS, "The rules that are added up over a trip's turns.")
    leaving: OptionalText = key(ID, "The input that a map gives the terrain of the hex being left.")
    beside: OptionalText = key(ID, "The input that a map gives a hex's own terrain, along a path.")
    borders: BordersSpec | None = key(
        Record(BordersSpec, "marks"), "How the borders between hexes remember being crossed."
    )
    on_maps: InputsSpec = key(Entries(TEXT), "The inputs that hold on every map.")


@dataclass(kw_only=True)
class FoundrySpec(Spec):
    id: OptionalText = key(TEXT, "The module's id. By default it is made from the ruleset's name.")
    version: OptionalText = key(TEXT, "The module's version, such as 1.2.0.")
    authors: OptionalTexts = key(TEXTS, "The names of its authors.")
    url: OptionalText = key(TEXT, "The web address of its home page.")
    manifest: OptionalText = key(
        TEXT, "The web address at which its latest module.json is published."
    )
    download: OptionalText = key(TEXT, "The web address at which this version's zip is published.")


@dataclass(kw_only=True)
class ExampleSpec(TitledSpec):
    given: GivenSpec = key(Entries(TEXT_OR_LIST), "The situation.")
    expect: list[tuple[Scalar, Scalar]] = key(Entries(TEXT), "What each rule must show.")
    over: OptionalTexts = key(TEXTS, "The inputs whose every combination is audited.")
    holds: OptionalText = key(TEXT, "A formula that must be yes in every case.")


@dataclass(kw_only=True)
class RulesetSpec(TitledSpec):
    format: OptionalText = key(TEXT, "The version of the ruleset format: 1.")
    extends: OptionalText = key(
        TEXT, "The ruleset that this one changes: a bundled name, or a path."
    )
    remove: OptionalTexts = key(TEXTS, "The ids of inherited things to leave out.")
    subtitle: OptionalText = key(TEXT, "A line under the reference sheet's title.")
    cover: OptionalText = key(
        TEXT, "A picture in the ruleset's folder that fills the sheet's first page."
    )
    logo: OptionalText = key(
        TEXT, "A picture in the ruleset's folder, set beside the sheet's title."
    )
    credit: OptionalText = key(
        TEXT, "Who made the rules. Printed in every output meant for reading."
    )
    licence: OptionalText = key(
        TEXT, "The terms of use. Printed in every output meant for reading."
    )
    language: OptionalText = key(TEXT, "The language of the text, such as en or de-AT.")
    words: list[tuple[Scalar, Scalar]] = key(Entries(TEXT), "Translations of our fixed words.")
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
        Entries(TEXT), "What the source left open and this ruleset decides."
    )
    notes: list[tuple[Scalar, NoteSpec]] = key(Entries(Record(NoteSpec, "text")), "Printed text.")
    flowers: list[tuple[Scalar, FlowerSpec]] = key(
        Entries(Record(FlowerSpec)), "Hex flowers: random tables with a memory."
    )
    forms: list[tuple[Scalar, FormSpec]] = key(
        Entries(Record(FormSpec)), "Blank tables and hex maps to write on."
    )
    maps: list[tuple[Scalar, MapSpec]] = key(
        Entries(Record(MapSpec, "file")), "Hex maps, for routes, charts and journeys."
    )
    turn: TurnSpec | None = key(Record(TurnSpec), "One turn of travel.")
    trip: TripSpec | None = key(Record(TripSpec), "How a trip is timed.")
    foundry: FoundrySpec | None = key(Record(FoundrySpec), "Details for publishing a module.")
    examples: list[ExampleSpec] | None = key(
        ListOf(Record(ExampleSpec)), "Known answers, tried on every check and build."
    )
    sheet: OptionalTexts = key(TEXTS, "What the reference sheet prints, in order.")
    screen: list[PanelSpec] | None = key(
        ListOf(Record(PanelSpec, "show")), "The panels, each a list of ids."
    )
    inherited_tables: list[tuple[Scalar, TableSpec]] = field(default_factory=list)
    """The tables as the rulesets that this one extends had them, which their links still name."""
    later_tables: dict[str, list[str]] = field(default_factory=dict)
    """The tables that a bundled game gained after its release, with the ids that each rests on."""


RULESET = Record(RulesetSpec)
