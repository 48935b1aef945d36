import pytest

OMENS = "d4,Omens\n1-3,A crow | a rook\n4,*Red* sky\n"
ROWS = ["| d4  | Omens            |", r"| 1–3 | A crow \| a rook |", r"| 4   | \*Red\* sky      |"]


def block(head, indent):
    return head + "\n" + "".join(f"{' ' * indent}{row}\n" for row in ROWS)


NEW = block("  omens: |", 4)
OLD = "  a: |\n    | A |\n    | x |\n"


@pytest.fixture
def imported(run, tmp_path):
    def into(before, *flags, table=OMENS):
        (source := tmp_path / "omens.csv").write_text(table, "utf-8")
        (target := tmp_path / "game.yaml").write_bytes(before.encode())
        result = run("import", source, "--into", target, *flags)
        assert sorted(tmp_path.iterdir()) == [target, source]
        after = target.read_bytes().decode()
        assert (after == before) == bool(result.exit_code)
        return result.stderr.replace(f"{tmp_path}/", "") if result.exit_code else after

    return into


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("head", "added", "tail"),
    [
        ("format: 1\ntitle: Fen", f"\n\ntables:\n{NEW}", ""),
        ("\ufeffformat: 1 # one\ntables:\n  # none yet\n", NEW, "\n# Sums\nrules: {b: 1}"),
        (f"format: 1\ntables:\n{OLD}    # | y |\n", f"\n{NEW}", "# Next\n\nrules:  \n  b: 1\n"),
        (f"---\nformat: 1\ntables:\n{OLD}", f"\n{NEW}", "...\n"),
        ("format: 1\ntables:\n    a: |\n     | A |\n     | x |\n", block("\n    omens: |", 6), ""),
        ("format: 1\nrules: {sign: omens}\n", f"\ntables:\n{NEW}", ""),
    ],
)
def test_the_rest_stays_byte_for_byte(imported, head, added, tail, end):
    assert imported((head + tail).replace("\n", end)) == (head + added + tail).replace("\n", end)


def test_replacing_is_asked_for_and_keeps_the_other_keys(imported):
    head, tail = "format: 1\ntables:\n  Omens:\n    title: Signs\n", "    # Mine\n    secret: yes\n"
    before = f"{head}    rows: | # old\n      | A |\n      | x |\n{tail}"
    assert "game.yaml:3: there is a table omens already. Add --replace" in imported(before)
    assert imported(before, "--replace") == head + block("    rows: | # old", 6) + tail
    short = "format: 1\ntables:\n" + OLD.replace("a:", "omens:")
    assert imported(short + OLD, "--replace") == f"format: 1\ntables:\n{NEW}{OLD}"


def test_refusals_name_lines_that_exist(imported):
    assert "in use" in imported("format: 1\nrules: {omens: 1}", "--replace")
    assert "game.yaml:2: nothing can be put between" in imported("format: 1\ntables: {}")
    assert "game.yaml:4: " in imported("format: 1\ntables:\nrules:\n  b: nothing\n")
    overlap = imported("format: 1\n\n\n", table="d4,Omens\n1-3,Crow\n3-4,Owl\n")
    assert "omens.csv:3: this row and the row on line 2 both cover 3" in overlap


def test_lines_below_the_new_rows_keep_their_numbers_and_quoted_words_stay(imported):
    below = "format: 1\ntables:\nrules:\n  b: 1\n  b: 2\n"
    assert "game.yaml:5: 'b' is repeated: it is already on line 4." in imported(below)
    quoting = imported("format: 1\n", table="d4,Omens\n1,Crow\n2,Owl\n3,Elk\non line 6,Bat\n")
    assert "omens.csv:5: 'on line 6' is not a number or a range" in quoting


def test_replaced_rows_must_suit_the_keys_that_stay(imported):
    before = "format: 1\ntables:\n  omens:\n    rows: |\n      | A |\n      | x |\n    icons: A\n"
    assert "game.yaml:7: " in imported(before, "--replace")


def test_a_column_for_each_season_brings_its_input(imported):
    after = imported("format: 1\n", table="d4,Summer,Winter\n1-2,Bee,Wolf\n3-4,Elk,Owl\n")
    assert "across: omens_season" in after
    assert after.endswith("\ninputs:\n  omens_season: [Summer, Winter]\n")


def test_a_paste_with_a_title(run, write):
    path = write("")
    result = run("import", "-", "--into", path, "--title", "Fen: talk", stdin="1-3 Yes\n4-6 No\n")
    assert result.stdout == f"{path}: added fen_talk (2 rows)\n"
    assert 'title: "Fen: talk"' in path.read_text("utf-8")


def test_an_inherited_table_is_replaced_in_the_house_rules_only(run, write):
    game = write(f"tables:\n{OLD}", "game.yaml")
    before, path = game.read_bytes(), write("extends: game.yaml")
    arguments = ("import", "-", "--into", path, "--title", "A")
    assert run(*arguments, stdin=OMENS).exit_code == 1
    assert "replaced a (2 rows)" in run(*arguments, "--replace", stdin=OMENS).stdout
    assert (game.read_bytes(), ROWS[1] in path.read_text("utf-8")) == (before, True)


def test_a_bundled_ruleset_is_refused(run):
    result = run("import", "-", "--into", "tread", stdin=OMENS)
    assert (result.exit_code, "new NAME --from tread" in result.stderr) == (1, True)
