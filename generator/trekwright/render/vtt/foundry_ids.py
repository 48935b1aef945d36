"""Ids for Foundry. They depend on names alone, so that an update keeps a world's links."""

import hashlib
import json
import re
import string
import unicodedata

from ...base.problems import Problems
from ...document.document import Document
from ...document.maps import RegionMap

TABLES_PACK, JOURNAL_PACK = "tables", "journal"
_LETTERS = string.ascii_letters + string.digits
_LENGTH = 16
_FORMER_IDS = {f"trekwright-{name}": name for name in ("cairn", "mausritter", "wwn")}
"""These modules were released under the ids of their games' systems."""
_SYSTEM_IDS = frozenset(
    """
    a5e acks alienrpg archmage black-flag blades-in-the-dark cairn cyberpunk-red-core cyphersystem
    daggerheart dcc deltagreen demonlord dnd4e dnd5e dolmenwood dragonbane draw-steel dsa5
    dungeonworld fallout forbidden-lands foundry-ironsworn grimwild gurps hyp3e knave knave2e lancer
    mausritter morkborg mosh ose pbta pf1 pf2e pirateborg sf2e sfrpg shadowdark shadowrun5e
    starwarsffg swade swnr symbaroum tor2e twodsix vaesen wfrp4e worldbuilding wwn
    """.split()  # noqa: SIM905
)
"""Well-known game systems. Foundry names a pack by its package's id, whatever the package is."""


def stable_id(*names: str) -> str:
    digest = hashlib.sha256(json.dumps(names).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_LENGTH])


def module_id(document: Document) -> str:
    return document.publishing.id or default_id(document.name)


def lasting_id(document: Document) -> str:
    """What the ids of documents and the macros' saved state are made from."""
    own = module_id(document)
    return _FORMER_IDS.get(own, own)


def new_module_id(ruleset_name: str) -> str:
    """An id for a new ruleset, which no well-known system has."""
    own = default_id(ruleset_name)
    return f"{own}-travel" if own in _SYSTEM_IDS else own


def warn_of_system_id(document: Document, problems: Problems) -> None:
    if not document.publishing.id and (own := module_id(document)) in _SYSTEM_IDS:
        problems.warn(
            document.place,
            f"the Foundry module's id is '{own}', from this ruleset's name. A game system has that "
            "id too, so their packs can replace each other. Give the module its own, with "
            f"`foundry: {{id: {new_module_id(document.name)}}}` in a .yaml ruleset. Links to the "
            "old module, and the macros' saved choices, do not carry over.",
        )


def default_id(ruleset_name: str) -> str:
    # Decomposed, so that é gives e, and the same id however a disk spells it.
    name = unicodedata.normalize("NFD", ruleset_name)
    unaccented = "".join(letter for letter in name if not unicodedata.combining(letter))
    words = "-".join(re.findall("[a-z0-9]+", unaccented.lower()))
    # What was dropped from the name may be all that tells it from another.
    return name if words == name else f"{words or 'ruleset'}-{stable_id(name)[:8].lower()}"


def document_id(document: Document, kind: str, key: str) -> str:
    return stable_id(lasting_id(document), kind, key.casefold())


def own_flag(document: Document) -> str:
    """The name of our flag on a user or a Scene. A dot would nest it, so it is not the id."""
    return f"trekwright{stable_id(lasting_id(document), 'memory')}"


def scene_flag(region: RegionMap) -> str:
    """The travel macro knows a map's Scene by this, so it works on a copy of the Scene too."""
    return region.id.casefold()


def table_id(document: Document, roll_id: str) -> str:
    return document_id(document, "RollTable", roll_id)


def table_uuid(document: Document, roll_id: str) -> str:
    return f"Compendium.{module_id(document)}.{TABLES_PACK}.RollTable.{table_id(document, roll_id)}"


def journal_id(document: Document) -> str:
    return document_id(document, "JournalEntry", "reference")


def page_id(document: Document, section_id: str) -> str:
    return document_id(document, "JournalEntryPage", section_id)


def page_uuid(document: Document, section_id: str) -> str:
    entry = f"Compendium.{module_id(document)}.{JOURNAL_PACK}.JournalEntry.{journal_id(document)}"
    return f"{entry}.JournalEntryPage.{page_id(document, section_id)}"
