import pytest

GAME = """
inputs: {hours: 1..10}
tables:
  ground: |
    | Ground | Pace |
    | Road   | 4    |
    | Bog    | 2    |
  sky:
    print: no
    rows: |
      | d6  | Sky  |
      | 1-2 | Rain |
      | 3-5 | Sun  |
      | 6   | Rain |
rules: {km: ground.pace * hours}
grids:
  far: {rows: hours, columns: ground, show: km}
notes: {camp: Rest.}
rulings: {wet: Bogs are wet.}
"""


@pytest.fixture
def diff(write, run):
    def compare(changes, *flags):
        game = write(GAME, "game.yaml")
        result = run("diff", game, write(f"extends: game.yaml\n{changes}"), *flags)
        assert result.exit_code == 0, result.stderr
        return [" ".join(line.split()) for line in result.stdout.splitlines() if line]

    return compare


def test_many_cells_are_summed_up_unless_all_are_asked_for(diff):
    change = "tables:\n  ground:\n    change: |\n      | Ground | Pace |\n      | Bog | 1 |\n"
    assert diff(change) == [
        "Table ground: 1 of 2 cells changed",
        "Bog Pace 2 → 1",
        "Grid far: 10 of 20 cells changed; only where ground is Bog",
        *(f"{hours}, Bog km {2 * hours} → {hours}" for hours in (1, 4, 7, 10)),
        "and 6 more (--all lists them)",
        "11 cells changed in all.",
    ]
    assert diff(change, "--all")[3:-1] == [f"{n}, Bog km {2 * n} → {n}" for n in range(1, 11)]


def test_odds_add_up_a_repeated_result_and_follow_new_dice(diff):
    lines = diff("tables:\n  sky: |\n    | 2d6 | Sky |\n    | 2-11 | Sun |\n    | 12 | Hail |\n")
    assert lines[lines.index("Odds of sky: dice d6 → 2d6") + 1 :][:3] == [
        "Rain 50% → 0%",
        "Sun 50% → 97.2%",
        "Hail 0% → 2.8%",
    ]


def test_words_and_whole_things(diff):
    assert diff("remove: far\nnotes: {camp: Sleep., eat: Eat.}\nrulings: {wet: Dry.}") == [
        *("Note camp", "was Rest.", "now Sleep.", "Note eat: added"),
        *("Rulings", "wet Bogs are wet. → Dry.", "Grid far: removed"),
    ]


def test_a_grid_on_its_side_is_the_same_grid(diff):
    assert diff("grids: {far: {rows: ground, columns: hours}}")[0].startswith("No difference")


def test_a_rule_that_no_grid_shows(diff):
    assert diff("remove: far\nrules: {km: 7}")[1] == "km 4 → 7"


def test_secrets_and_the_dice_of_inputs_are_compared(write, run):
    game = write(GAME.replace("1..10}", "1..10, luck: d6}"), "game.yaml")
    changes = (
        "inputs: {luck: 2d6}\ntables: {ground: {secret: [Pace]}}\nnotes: {camp: {secret: yes}}"
    )
    said = " ".join(run("diff", game, write(f"extends: game.yaml\n{changes}")).stdout.split())
    assert "luck d6 → 2d6 Secret ground no → pace camp no → yes" in said


def test_a_bad_table_leaves_the_others_to_compare(tmp_path, run):
    notes = "# Sky\n| d2 | Sky |\n|-|-|\n| 1 | Sun |\n| 2 | Rain |\n\n"
    notes += "# Omen\n| d6 | Omen |\n|-|-|\n| 1-2 | Crow |\n| 3-6 | Owl |\n"
    (before := tmp_path / "a.md").write_text(notes)
    (after := tmp_path / "b.md").write_text(notes.replace("Rain", "Fog").replace("3-6", "4-6"))
    result = run("diff", before, after)
    assert (result.exit_code, "Fog" in result.stdout, "omen" in result.stdout) == (0, True, False)
    assert "b.md:11: no row covers 3" in result.stderr
