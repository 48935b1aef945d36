import re

import pytest

from trekwright.values.dice_text import dice_in


@pytest.mark.parametrize(
    ("words", "rolled"),
    [
        ("A map to hex D12, room D4", []),
        ("HEX d12 and Room #D4", []),
        ("rooms D4, D6 and D8, or areas D2-D3", []),
        ("hex D12, D6 wolves", ["D6"]),
        ("in each room 1d6 rats, and in the area d4 bats", ["1d6", "d4"]),
        ("Room: D6 rats", ["D6"]),
        ("a mushroom D6 feet tall", ["D6"]),
        ("the droid \"D4\", a “1d8” sword, '2d6' and 2d4 gems", ["2d4"]),
        ('"2d6 wolves!" she cries', ["2d6"]),
    ],
)
def test_names_and_dice_in_quotes_are_text(words, rolled):
    assert [found.written for found in dice_in(words)] == rolled


def test_every_output_rolls_the_same_dice(write, run, tmp_path):
    path = write("""
        turn: {roll: find}
        tables:
          find: |
            | d2  | Find                                            |
            | 1-2 | Hex **D12**, *room* D4, droid "**D8**", 3d10 gp |
    """)
    for command in (("roll", path, "find"), ("almanac", path, "--days", 1, "--json")):
        said = run(*command).stdout.replace("\\", "").replace("*", "")
        assert 'Hex D12, room D4, droid "D8", ' in said and "(3d10) gp" in said
    run("build", path, "--format", "foundry", "--format", "html", "--out", tmp_path)
    (table,) = tmp_path.glob("rules/foundry/*find*.json")
    for file in (table, tmp_path / "rules/companion.html"):
        text = re.sub(r"base64,[\w+/=]+", "", file.read_text("utf-8"))
        assert "/r 3d10" in text or 'data-dice=\\"3d10' in text
        assert not any(dice in text for dice in ("1d12", "1d4", "1d8"))
