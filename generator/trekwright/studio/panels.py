"""The screen's automatic layout, as panels from which the user can start arranging."""

from collections import Counter

from ..base.markup import id_key
from ..base.problems import Problems
from ..compose.compose import compose
from ..render.print.screen import lay_out_screen
from ..render.print.theme import Theme
from .project import Json, build_options, sound_ruleset


def automatic(settings: Json) -> list[list[str]]:
    """The ids on each panel. A block that runs on over several is given one to itself."""
    ruleset, printing = sound_ruleset(), build_options(settings).printing
    document = compose(ruleset, Problems())
    if not any(panel.blocks for panel in document.screen):
        return []
    book = lay_out_screen(document, printing, Theme(printing.theme), 1, Problems())
    # The inserts of one panel share its number.
    ids_by_panel = {
        page.number: dict.fromkeys(placed.shape.block.id for placed, _ in page.placed)
        for page in book.pages
    }
    own = [[x for x in ids if id_key(x) in ruleset.printed] for ids in ids_by_panel.values()]
    counts = Counter(each for ids in own for each in ids)
    panels: list[list[str]] = []
    for ids in own:
        panels.append([each for each in ids if counts[each] == 1])
        panels += [[each] for each in ids if counts[each] > 1 and [each] not in panels]
    return [ids for ids in panels if ids]
