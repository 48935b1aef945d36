"""A trip's formulas as steps of the turn's program, with the chances of what they roll."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial

from ..document.trip import Chances, PlayableTrip, TripBorders, TripRule, TripTotal, Varying
from ..document.turn import UNKNOWN
from ..engine.flowers import hex_chances
from ..formula.operators import as_number
from ..model.maps import Map
from ..model.named import Named
from ..model.turn import Trip
from ..model.variables import Given, Input, Rule
from ..values.flower import HEXES
from ..values.kinds import NA, NO, YES, Value
from .offers import Offers
from .playable_maps import playable_map, values_set_by
from .program.formulas import Translator
from .program.rolls import dice_of, remembered
from .program.steps import FAILURE, Step, with_symbols
from .program.writing import ProgramWriter

WithinLimits = Callable[[Named, Callable[[], Step]], Step | None]


class TripMaker:
    """An edition has no trip if its times rest on a secret, and no map whose own times do."""

    def __init__(
        self,
        trip: Trip,
        regions: Sequence[Map],
        translator: Translator,
        offers: Offers,
        within_limits: WithinLimits,
    ) -> None:
        self._trip, self._translator, self._offers = trip, translator, offers
        self._within_limits = within_limits
        self._ruleset = ruleset = translator.ruleset
        self._secrecy = translator.secrecy
        assert ruleset.turn.hours
        self._turn_hours = ruleset.turn.hours
        self._borders = borders = trip.borders if regions else None
        wear = [borders.gain, borders.fade] if borders else []
        timing = [each for each in (self._turn_hours, trip.hours, trip.delay, *wear) if each]
        self._steps = {rule: self._number(rule) for rule in (*timing, *trip.totals)}
        self._totals = [rule for rule in trip.totals if not self._steps[rule].always_fails]
        self._times_rest_on = self._behind(timing)
        self._deciders = {
            key: self._deciding_step(each)
            for key, each in ruleset.inputs.items()
            if key in self._times_rest_on and self._changes(each)
        }
        needed = [*(self._steps[rule] for rule in timing), *filter(None, self._deciders.values())]
        self.is_playable = bool(offers.of(trip.legs.key).options) and not (
            any(step.always_fails for step in needed)
            or any(self._is_moved_in_secret(ruleset.inputs[key]) for key in self._deciders)
        )
        self._regions = list(filter(self._can_be_timed, regions))

    def inputs_asked(self) -> set[str]:
        """Those that it reads, and those that its maps set."""
        marks = [self._borders.marks.key] if self._borders else []
        set_by_maps = values_set_by(self._regions, self._trip)
        return {self._trip.legs.key, *marks, *set_by_maps, *self._times_rest_on}.union(
            *(rule.reads for rule in self._totals)
        )

    def written(self, writer: ProgramWriter, fixed: Given) -> PlayableTrip:
        trip, borders, ruleset = self._trip, self._borders, self._ruleset

        def rule(source: Rule) -> TripRule:
            step = writer.position(self._steps[source])
            return TripRule(step, writer.questions_among(source.reads))

        read = self._times_rest_on | self._behind(self._totals)
        varying = (each for key, each in ruleset.inputs.items() if key in read and each.varies)
        impassable = ruleset.words["impassable"]
        return PlayableTrip(
            unit=trip.unit,
            time_unit=ruleset.turn.unit,
            legs=writer.questions[trip.legs.key],
            turn_hours=rule(self._turn_hours),
            hours=rule(trip.hours),
            delay=rule(trip.delay) if trip.delay else None,
            totals=tuple(TripTotal(x.id, x.title, x.unit, rule(x)) for x in self._totals),
            varying=tuple(self._varying(x, writer) for x in varying if x.key in writer.questions),
            borders=TripBorders(
                writer.questions[borders.marks.key],
                len(borders.marks.options) - 1,
                rule(borders.gain) if borders.gain else None,
                rule(borders.fade) if borders.fade else None,
            )
            if borders and self._regions
            else None,
            maps=tuple(
                playable_map(region, trip, self._offers, writer.questions, fixed, impassable)
                for region in self._regions
            ),
        )

    def _number(self, rule: Rule) -> Step:
        if self._secrecy.rests_on_secret(rule):
            return FAILURE
        step = self._within_limits(rule, partial(self._translator.shown, rule, {}))
        return with_symbols(_as_number, step or FAILURE)

    def _behind(self, rules: Iterable[Rule]) -> set[str]:
        read = {key for rule in rules for key in rule.reads}
        return read.union(*(self._ruleset.inputs[key].rolled_with for key in read))

    def _changes(self, each: Input) -> bool:
        return bool(each.previous) or each.key in self._ruleset.turn.rolls

    def _deciding_step(self, each: Input) -> Step | None:
        """None for a flower, which needs none."""
        if each.flower:
            return None
        translate = partial(remembered if each.previous else dice_of, self._translator, each, {})
        return self._within_limits(each, translate) or FAILURE

    def _is_moved_in_secret(self, each: Input) -> bool:
        return bool(each.flower and self._secrecy.hides(each.flower)) or self._is_cut(each)

    def _is_cut(self, each: Input) -> bool:
        """Whether this edition withholds some of its values."""
        offer = self._offers.of(each.key)
        return any(offer.position(option.value) == UNKNOWN for option in each.options)

    def _can_be_timed(self, region: Map) -> bool:
        hidden = region.secret_columns if self._secrecy.is_for_players else frozenset()
        withheld = {
            key
            for key, values in values_set_by([region], self._trip).items()
            if UNKNOWN in map(self._offers.of(key).position, values)
        }
        if self._borders and self._is_cut(self._borders.marks):
            return False
        return not (hidden | withheld) & {*self._times_rest_on, self._trip.legs.key}

    def _varying(self, each: Input, writer: ProgramWriter) -> Varying:
        offer = self._offers.of(each.key)
        varying = Varying(
            writer.questions[each.key], writer.questions_among(each.rolled_with), offer.default
        )
        if each.key not in self._deciders or (each.previous and not each.flower):
            return varying
        if flower := each.flower:
            moves = (_chances(hex_chances(flower, number).items()) for number in HEXES)
            return varying._replace(moves=tuple(moves))
        step = self._deciders[each.key]
        assert step
        faces = (
            (writer.symbol(x), _chances((offer.position(v), p) for v, p in x.die.chances().items()))
            for x in step.values
        )
        return varying._replace(dice_step=writer.position(step), faces=tuple(faces))


def _as_number(value: Value) -> Value:
    """Yes counts as 1, and no as 0."""
    number = Fraction(value is YES) if value is YES or value is NO else as_number(value)
    return NA if number is None else number


def _chances(pairs: Iterable[tuple[int, Fraction]]) -> Chances:
    return tuple((outcome, str(chance)) for outcome, chance in pairs)
