"""Runs a ruleset's examples, works out everything that it prints, and makes the Document."""

import re
from dataclasses import dataclass, field

from ..base.markup import inline_to_note
from ..base.problems import Mistake, Problems
from ..document import document as doc
from ..document.maps import RegionMap
from ..document.rulings import Ruling, in_order
from ..engine.evaluator import Evaluator
from ..engine.every_rule import every_rule
from ..model.edition import Edition
from ..model.flowers import Flower
from ..model.grids import Grid
from ..model.maps import Map
from ..model.named import Printable
from ..model.pages import PLACEHOLDER, BlankMap, BlankTable, Note
from ..model.ruleset import Ruleset
from ..model.tables import RollTable, Table
from .cases import Failures
from .examples import run_examples
from .flowers import drawn_flower, hex_rolls
from .forms import blank_map, blank_table
from .grids import GridComputer
from .link_cases import check_circles
from .maps import drawn_map, hex_key, shared_map
from .marks import Marks
from .modifiers import default_modifier
from .printed_tables import printed_table
from .secrecy import Secrecy
from .table_copies import TableCopies
from .table_data import table_data
from .travel_chart import travel_chart
from .turn import TurnMaker


@dataclass
class _Made:
    blocks: list[doc.Block]
    rolls: list[doc.Roll] = field(default_factory=list)
    data: doc.GridData | None = None
    table: doc.TableData | None = None
    region: RegionMap | None = None
    shared: doc.SharedMap | None = None

    def cited(self) -> set[Ruling]:
        results = (result for roll in self.rolls for result in roll.results)
        cited = [*(block.cited() for block in self.blocks), *(each.rulings for each in results)]
        return set(in_order(cited))


def compose(
    ruleset: Ruleset, problems: Problems, edition: Edition | None = None, with_lines: bool = True
) -> doc.Document:
    """Raises every problem, the loader's too, if there is one.

    Without `with_lines`, roll tables are not also written as lines of data, which hold no problem.
    """
    edition = edition or Edition()
    maker = _Maker(ruleset, problems, edition, with_lines)
    made = {key: maker.make(thing) for key, thing in ruleset.printed.items()}
    check_circles(maker.evaluator, problems)
    run_examples(maker.evaluator, maker.failures, problems)
    for mistake in every_rule(maker.evaluator, maker.evaluator.defaults).mistakes:
        maker.failures.add(mistake, ruleset.place, ())
    problems.raise_if_any()

    secrecy = maker.marks.secrecy
    made = {thing.key: made[thing.key] for thing in secrecy.open_things}
    with problems.at(ruleset.place):
        copies = TableCopies(maker.evaluator, maker.marks, maker.defaults, problems)
        for key, rolls in copies.by_table().items():
            made[key].rolls = rolls
        turn, playable = TurnMaker(maker.evaluator, maker.marks, edition.fixed, problems).make()
    problems.raise_if_any()
    cited = set(turn.rulings).union(*(each.cited() for each in made.values()))
    rulings = maker.marks.of(secrecy.listed_rulings(ruling.id for ruling in cited))

    def laid_out(keys: list[str] | None) -> tuple[doc.Block, ...]:
        if keys is None:
            keys = [key for key, thing in ruleset.printed.items() if thing.printed]
        return tuple(block for key in keys if key in made for block in made[key].blocks)

    # No author can tell how much room a map's key and chart will take.
    maps = ruleset.maps
    panels = [
        doc.Panel(title, laid_out(keys), place, may_continue or any(key in maps for key in keys))
        for title, keys, place, may_continue in ruleset.screen
        # A panel of nothing but secrets would still tell its title.
        if not keys or any(key in made for key in keys)
    ]
    subtitle = [ruleset.about.subtitle, ruleset.words["players_edition"] if edition.players else ""]
    return doc.Document(
        name=ruleset.name,
        place=ruleset.place,
        folders=tuple(file.parent for file in ruleset.origin.rulesets),
        title=ruleset.about.title,
        subtitle=" · ".join(filter(None, subtitle)),
        players=edition.players,
        credit=ruleset.about.credit,
        licence=ruleset.about.licence,
        language=ruleset.about.language,
        cover=ruleset.about.cover,
        logo=ruleset.about.logo,
        words=ruleset.words,
        rulings=rulings,
        sheet=laid_out(ruleset.sheet),
        screen=tuple(panels or [doc.Panel("", laid_out(None), ruleset.place)]),
        panels_chosen=bool(panels),
        grids=tuple(each.data for each in made.values() if each.data),
        tables=tuple(each.table for each in made.values() if each.table),
        rolls=tuple(roll for each in made.values() for roll in each.rolls),
        flowers=tuple(
            b for each in made.values() for b in each.blocks if isinstance(b, doc.Flower)
        ),
        maps=tuple(each.region for each in made.values() if each.region),
        shared_maps=tuple(each.shared for each in made.values() if each.shared),
        publishing=ruleset.about.publishing,
        turn=turn,
        playable_tables=playable,
    )


class _Maker:
    def __init__(
        self, ruleset: Ruleset, problems: Problems, edition: Edition, with_lines: bool
    ) -> None:
        self._with_lines = with_lines
        self._ruleset = ruleset
        self._edition = edition
        self._problems = problems
        self.evaluator = Evaluator(ruleset)
        self.defaults = self.evaluator.defaults.given(edition.fixed.items())
        self.marks = Marks(ruleset, Secrecy(ruleset, edition.players))
        self.failures = Failures(problems)

    def make(self, thing: Printable) -> _Made:
        ruleset, marks = self._ruleset, self.marks
        match thing:
            case Grid():
                grid = GridComputer(
                    self.evaluator, marks, self.failures, thing, self._edition.fixed
                )
                return _Made(list(grid.tables), data=grid.data)
            case Note():
                return _Made([self._note(thing)])
            case Flower():
                return _Made(
                    [drawn_flower(ruleset, marks, thing)], hex_rolls(ruleset, marks, thing)
                )
            case Map():
                return self._map(thing)
            case BlankMap():
                return _Made([blank_map(marks, thing)])
            case BlankTable():
                return _Made([blank_table(marks, thing)])
        assert isinstance(thing, Table)
        modifier = data = None
        if isinstance(thing, RollTable):
            try:
                modifier = default_modifier(self.evaluator, marks.secrecy, thing, self.defaults)
            except Mistake as mistake:
                self.failures.add(mistake, thing.place, ())
            if self._with_lines:
                data = table_data(ruleset, marks, thing, modifier.value if modifier else 0)
        return _Made([printed_table(ruleset, marks, thing, modifier)], table=data)

    def _map(self, whole: Map) -> _Made:
        secrecy = self.marks.secrecy
        if secrecy.hides(whole) or not (region := secrecy.seen(whole)).hexes:
            return _Made([])
        chart = times = None
        try:
            fixed = self._edition.fixed
            chart, times = travel_chart(self.evaluator, self.marks, region, fixed, self._problems)
        except Mistake as mistake:
            self.failures.add(mistake, region.place, ())
        drawn, key = drawn_map(self._ruleset, region), hex_key(self._ruleset, self.marks, region)
        shared = shared_map(self._ruleset, whole, drawn, key)
        blocks: list[doc.Block] = [each for each in (drawn, key, chart) if each]
        return _Made(blocks, data=times, region=drawn, shared=shared)

    def _note(self, note: Note) -> doc.Note:
        cited: set[str] = set()

        def filled(placeholder: re.Match[str]) -> str:
            try:
                shown, result = self.evaluator.shown(note.values[placeholder[1]], self.defaults)
            except Mistake as mistake:
                self.failures.add(mistake, note.place, ())
                return ""
            cited.update(result.rulings)
            return inline_to_note(self.marks.worded(shown, result.value))

        text = PLACEHOLDER.sub(filled, note.text)
        return doc.Note(
            id=note.id,
            title=note.title,
            place=note.place,
            note=note.note,
            rulings=self.marks.of(cited),
            text=text,
            pictures=note.pictures,
        )
