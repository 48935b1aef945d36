"""The maps as a Foundry Adventure: for each, a Scene, and the journal that its pins open.

A pin can only open a journal of the world, and importing an Adventure makes both with their ids.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ...base.markup import name_key
from ...document.document import Document, Row, SharedMap, Table
from ...document.maps import Site
from ...values.hexes import Address
from ..job import Files
from ..maps.drawing import MapArtist, Options
from ..maps.pen import UNIT
from ..maps.symbols import Inks
from ..maps.window import Box
from ..phrases import credit_lines
from .foundry import Json, document_name, stamped
from .foundry_ids import document_id, module_id, own_flag, scene_flag, stable_id
from .foundry_journal import text_page
from .foundry_text import label_html, plain_name, text_html
from .scene_frame import GRID_SIZE, Frame, frame_of

_GM_ONLY = {"default": 0}
"""Foundry shows a pin only to those who may see its page."""
_PICTURE_HEX, _PICTURE_SIDE = 200, 8192
"""The most pixels for a hex, and for a side. Foundry turns the SVG into a texture of its size."""
_DRAWN_HEX, _DRAWN_TEXT = 60, 10
"""The proportions of the drawing, where the picture has pixels enough for them."""
_PIN_SIZE, _PINS_FROM_CENTRE = 32, 24
_PIN_ICON, _SECRET_PIN_ICON = "icons/svg/book.svg", "icons/svg/mystery-man.svg"


def adventure(document: Document) -> tuple[list[Json], Files]:
    """The pack's adventures, one or none, and the pictures of their Scenes."""
    scenes, journals, files = [], [], {}
    for shared in document.shared_maps:
        frame = frame_of(shared.whole)
        pinned = list(_pages(document, shared))
        entry = _key_journal(document, shared.key, pinned) if shared.key else None
        journals += [entry] if entry else []
        scene_id = document_id(document, "Scene", shared.whole.id)
        path = f"scenes/{scene_id}.svg"
        files[path] = _picture(document, shared, frame)
        scene = _scene(document, shared, frame, f"modules/{module_id(document)}/{path}")
        notes = list(_pins(frame, entry["_id"], pinned)) if entry else []
        scenes.append(stamped({"_id": scene_id, **scene, "notes": notes}))
    if not scenes:
        return [], {}
    about = filter(None, [document.subtitle, *credit_lines(document)])
    fields = {
        "_id": document_id(document, "Adventure", "maps"),
        "name": document_name(document.title, module_id(document)),
        "img": scenes[0]["background"]["src"],
        "description": "".join(f"<p>{label_html(line)}</p>" for line in about),
        "scenes": scenes,
        "journal": journals,
    }
    return [stamped(fields)], files


def _scene(document: Document, shared: SharedMap, frame: Frame, picture: str) -> Json:
    region = shared.whole
    return {
        "name": document_name(region.title, region.id),
        "navigation": True,
        "width": frame.width,
        "height": frame.height,
        "padding": 0,
        "background": {"src": picture},
        "backgroundColor": Inks().paper,
        "grid": {
            "type": frame.grid_type,
            "size": GRID_SIZE,
            "style": "solidLines",
            "thickness": 1,
            "color": "#000000",
            "alpha": 0.1,
            "distance": float(region.scale),
            "units": plain_name(region.unit),
        },
        "tokenVision": False,
        "fog": {"exploration": False},
        "ownership": _GM_ONLY,
        "flags": {"world": {own_flag(document): scene_flag(region)}},
    }


def _picture(document: Document, shared: SharedMap, frame: Frame) -> bytes:
    """The players' map, since everyone at the table sees a Scene."""
    hex_pixels = min(_PICTURE_HEX, _PICTURE_SIDE * GRID_SIZE / max(frame.width, frame.height))
    drawn_hex = min(_DRAWN_HEX, hex_pixels)
    options = Options(
        hex_size=drawn_hex,
        text_size=_DRAWN_TEXT,
        numbers=drawn_hex == _DRAWN_HEX,
        boxes=False,
        is_file=True,
    )
    drawing = MapArtist(shared.for_players, document.words).draw(options)
    left, top = (each * UNIT for each in frame.corner)
    width, height = (side * UNIT / GRID_SIZE for side in (frame.width, frame.height))
    bounds = Box(left, top, left + width, top + height)
    framed = replace(drawing, bounds=bounds, options=options._replace(hex_size=hex_pixels))
    return framed.svg("px").encode()


def _pages(document: Document, shared: SharedMap) -> Iterator[tuple[Site, Json]]:
    """A page for each row of the hex key. A place keeps its page's id if it moves."""
    if not (key := shared.key):
        return
    sites = shared.whole.keyed_sites
    name_counts = Counter(name_key(site.name) for site in sites)
    seen: Counter[str] = Counter()
    for number, (site, row) in enumerate(zip(sites, key.rows, strict=True), 1):
        name = name_key(site.name)
        own = name if name and name_counts[name] == 1 else f"{name} {site.hex}"
        seen[own] += 1
        page_id = stable_id(_key_id(document, key), own, str(seen[own]))
        title = document_name(site.name, str(site.hex))
        yield site, text_page(page_id, title, number, _page_html(key, row, site))


def _page_html(key: Table, row: Row, site: Site) -> str:
    facts = (
        f"<strong>{label_html(column.label)}:</strong> {label_html(cell.text)}"
        for column, cell in zip(key.columns, row.cells, strict=True)
        if cell.text not in ("", site.name, site.key)
    )
    return f"<p>{' · '.join(facts)}</p>" + (f"<p>{text_html(site.key)}</p>" if site.key else "")


def _key_id(document: Document, key: Table) -> str:
    return document_id(document, "JournalEntry", key.id)


def _key_journal(document: Document, key: Table, pinned: list[tuple[Site, Json]]) -> Json:
    return stamped(
        {
            "_id": _key_id(document, key),
            "name": document_name(key.title, key.id),
            "pages": [page for _, page in pinned],
            "categories": [],
            "ownership": _GM_ONLY,
        }
    )


def _pins(frame: Frame, entry_id: str, pinned: list[tuple[Site, Json]]) -> Iterator[Json]:
    """Those that share a hex stand in a ring."""
    by_hex: dict[Address, list[tuple[Site, Json]]] = defaultdict(list)
    for site, page in pinned:
        by_hex[site.hex].append((site, page))
    for address, together in by_hex.items():
        x, y = frame.pixel(address)
        radius = _PINS_FROM_CENTRE if len(together) > 1 else 0
        for at, (site, page) in enumerate(together):
            angle = math.tau * at / len(together)
            yield {
                "_id": stable_id(page["_id"], "Note"),
                "entryId": entry_id,
                "pageId": page["_id"],
                "x": round(x - radius * math.cos(angle)),
                "y": round(y - radius * math.sin(angle)),
                "text": page["name"],
                "texture": {"src": _SECRET_PIN_ICON if site.is_secret else _PIN_ICON},
                "iconSize": _PIN_SIZE,
                "fontSize": 24,
            }
