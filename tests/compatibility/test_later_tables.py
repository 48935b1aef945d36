"""House rules written for a released game give the same results, whatever it has gained since."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import yaml

from trekwright.base.assets import RULESETS, bundled_rulesets
from trekwright.base.problems import Problems, TrekwrightError
from trekwright.compose.compose import compose
from trekwright.loading.later_tables import later_tables_beside
from trekwright.loading.load import load_ruleset
from trekwright.render.vtt.named_tables import table_names

LATER = {game: later_tables_beside(RULESETS / game / "ruleset.yaml") for game in bundled_rulesets()}
OWN_ROLL = "| d4 | Ours |\n| 1 | This |\n| 2-4 | That |"
RARE_IS_STILL = {"change": "| Danger sum | Encounter |\n| 13+ | Still |"}
REWRITTEN = {
    "danger": {"rules": {"danger": "clamp(2 + terrain.danger, 1, 3)"}},
    "danger_roll": {"tables": {"danger_roll": RARE_IS_STILL}},
    "marked_die": {"inputs": {"marked_die": {"values": "d8"}}},
    "pool": {"remove": ["pool"], "inputs": {"other_dice": {"roll": "'2d6'"}}},
}


@cache
def source(game):
    return yaml.load((RULESETS / game / "ruleset.yaml").read_text("utf-8"), yaml.BaseLoader)


def without_later_tables(game):
    def kept(ids):
        return [each for each in ids if each not in LATER[game]]

    whole = source(game)
    screen = [
        kept(panel) if isinstance(panel, list) else panel | {"show": kept(panel["show"])}
        for panel in whole["screen"]
    ]
    tables = {key: whole["tables"][key] for key in kept(whole["tables"])}
    return whole | {"tables": tables, "sheet": kept(whole["sheet"]), "screen": screen}


def naming(game, key):
    """House rules that use the name of a later table, in each way that they could."""
    title = source(game)["tables"][key].get("title", key)

    def linking(name):
        return {"links": "Then", "rows": f"| d1 | A | Then |\n| 1 | On | {name} |"}

    return {
        "roll table": {"tables": {key: OWN_ROLL, "start": linking(key)}},
        "list": {"tables": {key.upper(): "| Kind | N |\n| A | 2 |"}, "rules": {"n": f"{key}.n"}},
        "input": {"inputs": {key: ["A", "B"]}},
        "rule": {"rules": {key: "3", "dice": f"{key} + 1", "total": "dice * 2"}},
        "note on its screen": {"notes": {key: "Ours."}, "screen": [[key]]},
        "title": {"tables": {"ours": {"title": title, "rows": OWN_ROLL}, "start": linking(title)}},
        "column": {"tables": {f"{key}_{name}": OWN_ROLL for name in ("1", "easy", "forest")}},
    }


def composed(folder, parent, house):
    (file := folder / "house.yaml").write_text(json.dumps({"format": 1, "extends": parent} | house))
    problems = Problems()
    document = compose(load_ruleset(file, problems), problems)
    return document, sorted(warning.message for warning in problems.warnings)


def results(document, left_out):
    def own(things):
        return [
            replace(each, place=None)
            for each in things
            if getattr(each, "block", each.id) not in left_out
        ]

    names = table_names(document)
    # The program's steps and values are numbered, and a further table moves the numbers on.
    answers = [x._replace(step=0, texts=sorted(x.texts.values())) for x in document.turn.answers]
    return {
        "rolls": {names[roll.id]: roll for roll in own(document.rolls)},
        "sheet": own(document.sheet),
        "screen": [own(panel.blocks) for panel in document.screen],
        "turn": ([each.id for each in document.turn.questions], answers),
    }


def inherited_after_comparing(folder, game, house):
    """The later tables that the house rules inherit. All else must be as it was without them."""
    (folder / "released.yaml").write_text(json.dumps(without_later_tables(game)))
    (was, warned), (now, warns) = (composed(folder, p, house) for p in ("released.yaml", game))
    inherited = {roll.block for roll in now.rolls if Path(roll.place.file).parent.name == game}
    inherited &= LATER[game].keys()
    assert (results(now, inherited), warns) == (results(was, ()), warned)
    return inherited


@pytest.mark.parametrize(("game", "key"), [(g, key) for g in LATER for key in LATER[g]])
def test_house_rules_keep_a_name_that_the_game_came_to_use(tmp_path, game, key):
    for way, house in naming(game, key).items():
        inherited = inherited_after_comparing(tmp_path, game, house)
        assert key not in inherited or way == "column"


@pytest.mark.parametrize("key", REWRITTEN)
def test_a_table_goes_when_what_it_rests_on_is_rewritten(tmp_path, key):
    assert inherited_after_comparing(tmp_path, "watch-trek", REWRITTEN[key]) == set()


@pytest.mark.parametrize("game", [game for game in LATER if LATER[game]])
def test_other_house_rules_gain_the_tables(tmp_path, game):
    house = {"tables": {"terrain": {"note": "Ours."}}, "screen": [["terrain"]]}
    assert inherited_after_comparing(tmp_path, game, house) == LATER[game].keys()


def test_house_rules_may_edit_or_remove_a_later_table_through_two_generations(tmp_path):
    change = {"reaction": {"change": "| 2d6 | Reaction |\n| 2 | Murderous |"}}
    first = {"format": 1, "extends": "cairn", "tables": change, "remove": ["landmark"]}
    (tmp_path / "first.yaml").write_text(json.dumps(first))
    rolls = {roll.id: roll for roll in composed(tmp_path, "first.yaml", {})[0].rolls}
    assert rolls["reaction"].results[0].name == "Murderous"
    assert rolls["new_region"].results[0].details[0][1] == "**Landscape**, with Landmark"
    document, _ = composed(tmp_path, "first.yaml", {"inputs": {"new_region": ["A", "B"]}})
    assert [roll.id for roll in document.rolls if roll.block == "landscape"] == []
    with pytest.raises(TrekwrightError, match="not an id in what this extends"):
        composed(tmp_path, "first.yaml", {"remove": ["landmark"]})


@pytest.mark.parametrize("game", LATER)
def test_every_roll_table_that_the_release_lacked_is_listed_as_later(game):
    links = json.loads((Path(__file__).parent / "release-0.1/links.json").read_bytes())
    released, problems = set(links[game]["roll20"]), Problems()
    document = compose(load_ruleset(game, problems), problems)
    names = table_names(document)
    assert {roll.block for roll in document.rolls if names[roll.id] not in released} == {
        *LATER[game]
    }
