"""Steps as the plain data of a Document."""

from collections.abc import Collection, Container
from fractions import Fraction

from ...document.rulings import Ruling
from ...document.turn import ProgramValue
from ...values.kinds import NA, NO, YES
from ..marks import Marks
from .steps import Step


def steps_behind(step: Step, seen: Container[Step] = ()) -> list[Step]:
    """The step and all that it needs, except those in `seen`. Each comes after its operands."""
    found: dict[Step, None] = {}
    waiting = [step]
    while waiting:
        each = waiting[-1]
        needed = [x for x in each.operands if x not in found and x not in seen]
        if needed and each not in found:
            waiting += needed
        elif waiting.pop() not in seen:
            found[each] = None
    return list(found)


def inputs_behind(step: Step) -> set[str]:
    return {str(each.fields["key"]) for each in steps_behind(step) if each.kind == "input"}


class ProgramWriter:
    """A number is written as text, such as `3/4`. Any other value is only a serial number."""

    def __init__(self, marks: Marks, asked: list[str]) -> None:
        self._marks = marks
        self.questions = {key: at for at, key in enumerate(asked)}
        self._positions: dict[Step, int] = {}
        self._symbols: dict[object, int] = {NA: 0, YES: 1, NO: 2}
        self.steps: list[dict[str, object]] = []
        self.rulings: set[Ruling] = set()

    def position(self, step: Step) -> int:
        """Where the step is in the program, to which it is added with all that it needs."""
        new = steps_behind(step, self._positions)
        self._positions |= {each: at for at, each in enumerate(new, len(self._positions))}
        self.steps += [self._written(each) for each in new]
        return self._positions[step]

    def questions_among(self, keys: Collection[str]) -> tuple[int, ...]:
        return tuple(sorted(self.questions[key] for key in keys if key in self.questions))

    def value(self, value: object) -> ProgramValue:
        return str(value) if isinstance(value, Fraction) else self.symbol(value)

    def symbol(self, value: object) -> int:
        return self._symbols.setdefault(value, len(self._symbols))

    def _written(self, step: Step) -> dict[str, object]:
        if step.kind == "input":
            return {"kind": "input", "question": self.questions[str(step.fields["key"])]}
        fields = {name: self._plain(each) for name, each in step.fields.items()}
        return {"kind": step.kind, "of": [self._positions[e] for e in step.operands]} | fields

    def _plain(self, thing: object) -> object:
        if isinstance(thing, Step):
            return self._positions[thing]
        if isinstance(thing, frozenset):
            self.rulings.update(cited := self._marks.of(thing))
            return [ruling.number for ruling in cited]
        if isinstance(thing, dict):
            return {name: self._plain(each) for name, each in thing.items()}
        if isinstance(thing, list | tuple):
            return [self._plain(each) for each in thing]
        return thing if thing is None or isinstance(thing, int | str) else self.value(thing)
