"""The journey's log, and how it is stored."""

from pathlib import Path

import pytest

RULES = """
title: Fen
tables:
  road: |
    | Road  | Km |
    | Paved | 30 |
    | Muddy | 15 |
rules: {far: road.km}
turn: {title: Day}
"""
# As the first release stored it. Every release must open this, so never edit it.
KEY = 'trekwright:["rules","full","Fen"]'
VERSION_1 = """{"version":1,"page":"/fen.html","saved":1798234000000,
"state":{"turns":1,"choices":[["road","Muddy#1"],["gone","Old#1"]],"hexes":[["sky",4]]},
"entries":[{"kind":"turn","title":"Day 1","lines":["Road: Sunken","Far: 9"],"note":"A heron.",
"before":{"turns":0,"choices":[["road","Sunken#1"]],"hexes":[]}}]}"""


def test_a_log_survives_a_reload_and_is_saved_as_text(phone, write):
    tab = phone.open(write(RULES))
    phone.press("Next Day")
    tab.fill("textarea", "A heron.\nIt left.")
    for road in ("Muddy", "Paved", "Muddy"):
        phone.choose(road)
    tab.reload()
    assert phone.answers() == {"Far": "15"}
    with tab.expect_download() as saving:
        phone.press("Save as text")
    assert Path(saving.value.path()).read_text("utf-8") == (
        "Fen\n\nDay 1\n  Far: 30\n  Note: A heron.\n  It left.\n\nDay 1\n  Road: Muddy\n  Far: 15\n"
    )
    phone.press("Undo")
    # The question before a note is lost is answered with no.
    phone.press("Undo")
    assert (len(phone.log()), phone.answers()) == (1, {"Far": "30"})


def test_a_log_of_version_1_opens_whole(phone, write):
    tab = phone.open(write(RULES))
    phone.store(KEY, VERSION_1)
    assert (tab.input_value("textarea"), phone.answers()) == ("A heron.", {"Far": "15"})
    phone.press("Next Day")
    assert phone.log() == [["Day 1", "Road: Sunken", "Far: 9"], ["Day 2", "Road: Muddy", "Far: 15"]]


def test_what_cannot_be_read_is_left_alone(phone, write):
    tab = phone.open(write(RULES))
    for text, word in [
        (VERSION_1[:90], "damaged"),
        (VERSION_1.replace('"A heron."', "7"), "damaged"),
        (VERSION_1.replace('"version":1', '"version":2'), "newer"),
    ]:
        phone.store(KEY, text)
        phone.press("Next Day")
        assert word in tab.inner_text("#trouble")
        assert (len(phone.log()), phone.stored()) == (1, {KEY: text})
    tab.once("dialog", lambda dialog: dialog.accept())
    phone.press("New journey")
    assert '"entries":[]' in phone.stored()[KEY]


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})",
        "Storage.prototype.setItem = () => { throw new Error(); }",
    ],
    ids=["refused", "full"],
)
def test_it_works_without_storage_and_says_so(phone, write, script):
    phone.tab.add_init_script(script)
    tab = phone.open(write(RULES))
    phone.press("Next Day")
    assert phone.log() == [["Day 1", "Far: 30"]]
    assert "not keeping the log" in tab.inner_text("#trouble")


def test_a_log_belongs_to_one_ruleset_even_if_it_is_retitled(phone, write):
    phone.open(write(RULES))
    phone.press("Next Day")
    phone.open(write(RULES, "other.yaml"))
    assert phone.log() == []
    phone.open(write(RULES.replace("Fen", "Moor")), "elsewhere.html")
    assert phone.log() == []
    phone.open(write(RULES.replace("Fen", "The Fen")))
    assert len(phone.log()) == 1


def test_two_tabs_share_one_log(phone, write):
    tab = phone.open(write(RULES))
    other = tab.context.new_page()
    other.goto(tab.url)
    other.click("#next")
    tab.wait_for_selector("#entries li")
    phone.press("Next Day")
    assert [entry[0] for entry in phone.log()] == ["Day 1", "Day 2"]


def test_days_played_under_another_title_are_kept(phone, write):
    for title in ("Fen", "The Fen", "Fen"):
        phone.open(write(RULES.replace("Fen", title)))
        phone.press("Next Day")
    assert [entry[0] for entry in phone.log()] == ["Day 1", "Day 2", "Day 3"]


def test_a_choice_that_was_renamed_is_named(phone, write):
    phone.open(write(RULES))
    phone.choose("Muddy")
    tab = phone.open(write(RULES.replace("Muddy", "Miry")))
    assert tab.inner_text("#lost").endswith("Road: Muddy → Paved")
    phone.choose("Miry")
    assert tab.is_hidden("#lost")
