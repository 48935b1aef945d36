import json
from fractions import Fraction

import pytest

GEMS = "# Gems\n| d2 | Gem |\n|--|--|\n| 1 | ruby |\n| 2 | jade |\n\n^gem-block\n"
ONE, TWO = {"ruby", "jade"}, {"ruby, ruby", "ruby, jade", "jade, ruby", "jade, jade"}


def chest(cell, other=GEMS):
    return f"# Chest\n| dice: 1d2 | Chest |\n|--|--|\n| 1 | {cell} |\n| 2 | Empty |\n\n{other}"


@pytest.mark.parametrize(
    ("cell", "results"),
    [
        ("`dice: [[loot#^gem-block]]`", ONE),
        ("`dice:[[Loot^GEM-block]]`", ONE),
        ("`dice: [[#^gem-block]]`", ONE),
        (r"`dice-mod: [[Tables/loot.md#^gem-block\|stones]]\|nodice`", ONE),
        (r"`dice: [[loot#^gem-block]]\|Gem`", ONE),
        ("`dice: [stones](loot.md#^gem-block)`", ONE),
        ("`dice: [[renamed#^gem-block]]`", ONE),
        ("`dice: [[loot#Gems]]`", ONE),
        ("`dice: 2[[loot#^gem-block]]`", TWO),
        ("`dice: 2d[[loot#^gem-block]]`", TWO),
        ("`dice: 1d2[[loot#^gem-block]]`", ONE | TWO),
        ("`dice: [[loot#^gone]]`", {"gone (loot)"}),
        ("[gems]", ONE),
        ("A **[Gems]** [sic]", {"A ruby [sic]", "A jade [sic]"}),
        (r"\[gems]", {"[gems]"}),
        ("[rocks]", {"[rocks]"}),
        ("Roll on Gems", ONE),
        ("roll on the **Gems** table.", {"ruby.", "jade."}),
        ("*Roll on Gems*", ONE),
        ("Roll on [[Gems]]", ONE),
        ("Roll on [gems]", ONE),
        ("Roll twice on Gems", TWO),
        ("Roll 1d2 times on the Gems table", ONE | TWO),
        ("A box (roll on Gems)", {"A box (ruby)", "A box (jade)"}),
        ("Roll on Gems and once on the Gems table", {x.replace(",", " and") for x in TWO}),
        ("Roll on Gems to see what", {f"Roll on Gems ({x}) to see what" for x in ONE}),
        ("You may roll twice on Gems.", {f"You may roll twice on Gems ({x})." for x in TWO}),
        ("Roll 1d2 times on Gems, if", {f"Roll 1d2 times on Gems ({x}), if" for x in ONE | TWO}),
        ("Roll on the table", {"Roll on the table"}),
        ("Roll again on the table below", {"Roll again on the table below"}),
        ("Roll a d12 and lose 1d1 days", {"Roll a d12 and lose 1 (1d1) days"}),
        ("Do not roll on Gems", {"Do not roll on Gems"}),
        ("Roll on Gems of Power", {"Roll on Gems of Power"}),
        ("Roll on Gems +2", {"Roll on Gems +2"}),
        ("Gems", {"Gems"}),
    ],
)
def test_what_a_cell_rolls(cell, results, save, rolled):
    assert rolled(save({"loot.md": chest(cell)}), "chest") == results | {"Empty"}


@pytest.mark.parametrize(
    ("cell", "shortest", "times"),
    [
        ("Kelp (roll again on the table)", "Kelp (Eel)", 1),
        ("Roll on this table again.", "Eel.", 1),
        ("Roll twice more on this table", "Eel, Eel", 2),
        ("Roll again on the table to see what", "Roll again on the table (Eel) to see what", 1),
        ("Roll twice.", "Roll twice (Eel, Eel).", 2),
        ("A fight (roll two more times)", "A fight (roll two more times (Eel, Eel))", 2),
        ("Reroll", "Reroll (Eel)", 1),
    ],
)
def test_a_table_is_rolled_again(cell, shortest, times, save, rolled, odds):
    file = save({"sea.md": f"| d4 | Sea |\n|-|-|\n| 1-3 | Eel |\n| 4 | {cell} |\n"})
    assert min(rolled(file, "sea") - {"Eel"}, key=len) == shortest
    assert odds(file, "sea", "--follow")["sea"]["Eel"] * (4 - times) == 3


def test_a_linked_sentence_ends_in_one_full_stop(save, rolled):
    file = save({"life.csv": "d1,Life\n1,Woe. Roll on Griefs.\n\nd1,Griefs\n1,A friend died.\n"})
    assert rolled(file, "life") == {"Woe. A friend died."}


def test_tables_that_are_rolled_again_share_one_warning(save, run):
    table = "| d2 | X |\n|-|-|\n| 1 | Eel |\n| 2 | Roll again |\n"
    said = run("check", save({f"{name}.md": f"# {name}\n{table}" for name in "abc"})).stderr
    assert said.count("Foundry") == 1 and "'a', 'b' and 'c' do not draw themselves" in said


@pytest.mark.parametrize(
    ("cell", "result"),
    [
        ("▶[Wreck](Hulk%20types.md)", "▶Wreck (Barge)"),
        (
            "Near a [[Hulk types\\|wreck]] or a [[Hulk types\\|wreck]]",
            "Near a wreck (Barge) or a wreck (Barge)",
        ),
        ("▶[Hulks](../space/Hulk%20types.md)", "▶Barge"),
        ("Roll on [Hulks](Hulk%20types.md)", "Barge"),
        ("A [[Pirate]]", "A Pirate"),
        ("A [wreck](https://example.org/Hulk%20types.md)", "A wreck"),
        ("A [wreck](Gone.md)", "A wreck"),
    ],
)
def test_a_link_to_a_note_that_is_only_a_table(cell, result, save, rolled):
    table = "| d2 | Result |\n|-|-|\n| 1-2 | {} |\n".format
    notes = {
        "space/Sky.md": f"# Sighting\n### Category: Space\n\n{table(cell)}",
        "space/Hulk types.md": f"# Hulks\n### Category: Space\n\n{table('Barge')}",
        "Pirate.md": "# Pirate\n" + "They raid.\n\n" * 4 + table("Cruel"),
    }
    assert rolled(save(notes), "sighting") == {result}


def test_a_link_that_is_cut_leaves_its_sentence_whole(save, rolled):
    cell = "Roll twice on this table to see what"
    file = save({"sea.md": f"| d2 | Sea |\n|-|-|\n| 1 | Eel |\n| 2 | {cell} |\n"})
    assert rolled(file, "sea") == {"Eel", cell}


def test_beside_a_link_other_brackets_and_titles_stay_text(save, rolled):
    sheet = "d4,Chest\n1,[gems]\n2,Gems\n3,[a] b\\\n4,[[x]]\n\nd2,Gems\n1,ruby\n2,jade\n"
    assert rolled(save({"loot.csv": sheet}), "chest") == ONE | {"Gems", "[a] b\\", "[[x]]"}


def test_a_then_column(save, odds):
    sheet = 'd2,Chest,Then\n1,Full,"Gems, gems"\n2,Empty,Go home\n\nd2,Gems\n1,ruby\n2,jade\n'
    file = save({"loot.csv": sheet})
    assert odds(file, "chest", "--follow")["gems"] == dict.fromkeys(ONE, Fraction(1, 2))


@pytest.mark.parametrize(
    ("option", "results"),
    [("", {"Ann", "Bo"}), (r"\|Trade", {"smith", "cook"}), (r"\|xy", {"smith", "cook", "3", "4"})],
)
def test_a_link_rolls_a_table_that_has_no_dice(option, results, save, rolled):
    folk = "| Name | Trade | Age |\n|--|--|--|\n| Ann | smith | 3 |\n| Bo | cook | 4 |\n^folk\n"
    note = save({"loot.md": chest(f"`dice: [[loot#^folk]]{option}`", folk)})
    assert rolled(note, "chest") == results | {"Empty"}


def test_a_link_rolls_a_list(save, rolled):
    note = save({"loot.md": chest("`dice: [[loot#^fruit]]`", "- fig\n- plum\n^fruit\n")})
    assert rolled(note, "chest") == {"fig", "plum", "Empty"}


def test_a_circle_that_ends_is_kept(save, odds):
    note = save({"loot.md": chest("[chest] again")})
    assert odds(note, "chest", "--follow")["chest"]["Empty"] == 1


@pytest.mark.parametrize(
    ("text", "results"),
    [
        (";a\n1,[a] [a]\n1,x\n", {"[a] [a]", "x"}),
        (";a\n1,see [b]\n;b\n1,back to [a]\n", {"see back to [a]"}),
    ],
)
def test_an_endless_circle_is_cut_with_a_warning(text, results, save, run, rolled):
    file = save({"loop.txt": text})
    assert rolled(file, "a") == results
    checked = run("check", file)
    assert (checked.exit_code, "never end" in checked.stderr) == (0, True)


def test_an_endless_circle_through_one_column_is_cut(save, run):
    sheet = "Sky\nd2,Summer,Winter\n1,Sun,[sky]\n2,Rain,[sky] more\n"
    checked = run("check", save({"sky.csv": sheet}))
    assert (checked.exit_code, "never end" in checked.stderr) == (0, True)


def test_import_writes_links_and_finds_the_rulesets_own_tables(save, run, write, rolled, odds):
    ruleset = write("tables:\n  coins: |\n    | d1 | Coins |\n    | 1 | a penny |\n")
    note = save({"loot.md": chest("`dice: [[loot#^gem-block]]`, [Coins] [sic]")})
    note.write_text(note.read_text().replace("Empty", "Coins"))
    assert run("import", note, "--into", ruleset).exit_code == 0
    assert r"[gems], [coins] \[sic]" in ruleset.read_text("utf-8")
    expected = {"ruby, a penny [sic]", "jade, a penny [sic]", "Coins"}
    assert rolled(ruleset, "chest") == expected


def test_a_renamed_import_still_links_to_itself(run, write, odds):
    ruleset = write("title: Fen\n")
    paste = "d2,Sky\n1,Rain and [sky]\n2,Sun\n"
    assert run("import", "-", "--into", ruleset, "--title", "Air", stdin=paste).exit_code == 0
    assert odds(ruleset, "air", "--follow")["air"]["Sun"] == 1


HEX = """
    # Written for Hex Describe
    ;forest
    3,<b>[2d1]</b> *wolves* of [name for a lord], [1d1x10] gp
    1,[with old oak as tree] and [same tree] [a|b]

    ;name for a lord # the first one is replaced
    1,Nobody

    ;old oak
    0,oak
    0,elm

    ;name for a lord
    1,Ash, the Grey
"""


def test_hex_describe(save, run, odds, rolled):
    file = save({"map.txt": HEX})
    found = odds(file, "forest", "--follow")
    assert list(found["forest"].values()) == [Fraction(3, 4), Fraction(1, 4)]
    assert found["name_for_a_lord"] == {"Ash, the Grey": Fraction(3, 4)}
    assert rolled(file, "forest") == {
        "2 (2d1) wolves of Ash, the Grey, 10 (1d1x10) gp",
        "oak and [same tree] [a|b]",
        "elm and [same tree] [a|b]",
    }
    assert ":6: left out, since 'name for a lord' is written again" in run("check", file).stderr
    rolls = json.loads(run("roll", file, "old_oak", "--times", 2, "--json").stdout)
    assert {each["result"] for each in rolls} == {"oak", "elm"}


def test_links_in_a_table_of_weights_for_each_season(save, run, rolled):
    sheet = "Result,Summer,Winter\n[gems],3,0\nGems,1,0\nRoll on Sky,0,4\n"
    folder = save({"sky.csv": sheet, "loot.md": chest("[sky-summer]")})
    assert rolled(folder, "chest") == ONE | {"Gems", "Empty"}
    assert "never end" in run("check", folder).stderr
