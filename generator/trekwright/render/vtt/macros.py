"""Foundry's script macros: one for a turn of travel, and one for each flower."""

from typing import NamedTuple

from ...base.markup import plain
from ...document.document import Document
from ...document.maps import RegionMap
from ..web.answers_json import AnswersJson, Json, script_literal
from ..web.script_modules import joined_script
from ..web.tables_json import TablesJson
from .foundry_ids import own_flag, scene_flag
from .foundry_text import label_html, roll_button, text_html, words_html
from .scene_frame import GRID_SIZE, frame_of

_BUTTONS = ("roll", "post", "go_to_hex", "reset", "new_journey", "time_route")
_OF_JOURNEYS = ("destination", "travelled", "distance_left", "average_time", "arrived", "clock")
_WARNINGS = ("no_way", "select_token", "choose_destination")
_OTHERS = ("hex", "ruling", "roll_on", "show_everyone", "advance_clock", "hours", "days")
_WORDS = (*_BUTTONS, *_OF_JOURNEYS, *_WARNINGS, *_OTHERS)


class Script(NamedTuple):
    key: str
    """Differs between a document's scripts, and stays the same from build to build."""
    title: str
    """Inline Markdown."""
    command: str


def scripts(document: Document) -> list[Script]:
    data = AnswersJson(document, text_html, label_html)
    answers = document.turn
    found = []
    can_roll = any(each.rollers or each.flower for each in answers.questions)
    if answers.answers or answers.flowers or can_roll or (answers.trip and document.shared_maps):
        turn = data.turn(_tables(document), with_table_questions=False)
        command = _command(document, "travel", turn)
        found.append(Script("travel", answers.turn, command))
    for flower in document.flowers:
        command = _command(document, "flower", data.flower(flower))
        found.append(Script(f"flower-{flower.id.casefold()}", flower.title, command))
    return found


def _tables(document: Document) -> list[Json]:
    """Those that a turn may roll. Dice in their text are buttons for the GM to click, except in
    and under a table with links in its text, whose results are finished."""
    tables = {table.id: table for table in document.playable_tables if table.is_of_turn}
    waiting = [table for table in tables.values() if table.has_links_in_text]
    finished = set()
    while waiting:
        if (table := waiting.pop()).id not in finished:
            finished.add(table.id)
            waiting += (tables[link.table] for each in table.results() for link in each.links)
    data = TablesJson(document, label_html, words_html)
    return [data.table(t, None if t.id in finished else roll_button) for t in tables.values()]


def _scene(region: RegionMap) -> Json:
    frame = frame_of(region)
    size = [frame.width / GRID_SIZE, frame.height / GRID_SIZE]
    return {"flag": scene_flag(region), "map": region.id, "corner": frame.corner, "size": size}


def _command(document: Document, name: str, data: Json) -> str:
    """The macro's script, and a call of it with its data."""
    words = {key: document.words[key] for key in _WORDS}
    setting = {
        "memory": own_flag(document),
        "scenes": [_scene(each.whole) for each in document.shared_maps if name == "travel"],
        "words": {
            key: {"text": plain(word), "html": label_html(word)} for key, word in words.items()
        },
    }
    call = f"await {name}Macro(\n{script_literal(setting)},\n{script_literal(data)}\n);\n"
    return joined_script(f"macros/{name}.js") + call
