import csv
import io

import pytest

RULESET = r"""
    inputs:
      region: [Wold, Marsh]
      time: [Day, Night]
    tables:
      meeting:
        title: Who, or "what"; goes
        note: =Roll at dusk
        links: yes
        rows: |
          | 2d4  | Meeting                    | Mood      |
          | 2, 8 | Animal                     |           |
          | 3-4  | A [animal] \[animal] \\    | [regional] |
          | 5    | \Animal                    | =1+1      |
          | 6    | Roll on Animal             | '@home    |
          | 7    | [regional-marsh], [meeting] | -         |
      animal:
        repeats: no
        rows: |
          | d66   | Animal           |
          | 11-23 | =HYPERLINK("x")  |
          | 24-66 | [hours] 2*3 _x   |
      regional:
        across: region
        links: yes
        rows: |
          | Thing (d6) | Wold | Marsh |
          | A knight   | 1-5  | -     |
          | [hours]    | 6    | 1-2   |
          | A leech    | -    | 3-6   |
      hours:
        across: time
        rows: |
          | d8  | Day | Night (d4) |
          | 1-4 | Sun | Owl        |
          | 5-8 | Bee |            |
      weighed:
        weights: yes
        links: Then
        rows: |
          | Find | Weight | Then   |
          | Rope | 3      | animal |
          | Salt | 1      |        |
      luck:
        modifier: 2
        rows: |
          | d6  | Luck |
          | 1-4 | Bad  |
          | 5-6 | Good |
      kind: |
        | d2 | Kind |
        | 1  | Fish |
        | 2  | Fowl |
      catch:
        across: kind
        rows: |
          | d2 | Fish | Fowl |
          | 1  | Eel  | Coot |
          | 2  | Pike | Teal |
"""
IDS = ["meeting", "animal", "regional", "hours", "weighed", "luck", "kind", "catch"]


@pytest.fixture
def build(run, tmp_path):
    def build_csv(source, out="out", *options):
        result = run("build", source, "--out", tmp_path / out, "--format", "csv", *options)
        assert result.exit_code == 0, result.stderr
        return next(tmp_path.glob(f"{out}/*")) / "tables"

    return build_csv


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*")}


@pytest.mark.parametrize("given", [[], ["region=Marsh", "time=Night"]])
def test_the_tables_odds_and_links_come_back(given, write, build, odds, run):
    tables = build(ruleset := write(RULESET))
    assert sorted(contents(tables)) == sorted(f"{name}.csv" for name in IDS)
    assert "warning" not in run("list", tables).stderr
    for name in IDS:
        before, after = (odds(each, name, *given, "--follow") for each in (ruleset, tables))
        assert {table: sorted(filter(None, own.values())) for table, own in after.items()} == {
            table: sorted(filter(None, own.values())) for table, own in before.items()
        }
    assert contents(build(tables, "again")) == contents(tables)


def test_the_words_come_back(write, build, rolled):
    tables = build(ruleset := write(RULESET))
    assert rolled(tables, "meeting") == rolled(ruleset, "meeting")
    assert rolled(tables / "animal.csv", "animal") == {'=HYPERLINK("x")', "[hours] 2*3 _x"}


def test_no_cell_is_a_formula(write, build):
    files = contents(build(write(RULESET))).values()
    cells = [x for file in files for row in csv.reader(io.StringIO(file.decode())) for x in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_as_a_spreadsheet_saves_it_again(write, build):
    tables = build(write(RULESET))
    before = contents(tables)
    for file in tables.iterdir():
        rows = [*csv.reader(io.StringIO(file.read_text("utf-8")))]
        with file.open("w", encoding="utf-8-sig", newline="") as saved:
            saved.write("sep=;\nMy tables\n\n")
            csv.writer(saved, delimiter=";").writerows([*row, "", "", ""][:4] for row in rows)
    assert contents(build(tables, "again")) == before


def test_players_get_no_secret(write, build):
    ruleset = write("""
        tables:
          rumour:
            links: yes
            secret: [Truth]
            rows: |
              | d1 | Rumour      | Truth |
              | 1  | Of [plots]  | A lie |
          plots:
            secret: yes
            rows: |
              | d1 | Plot   |
              | 1  | Poison |
    """)
    files = contents(build(ruleset, "out", "--players"))
    assert list(files) == ["rumour.csv"]
    assert files["rumour.csv"].decode().splitlines()[2:] == ["d1,Rumour", "1,Of …"]


@pytest.mark.parametrize("game", ["long-road", "cairn"])
def test_bundled_games_come_back(game, build):
    tables = build(game)
    assert contents(tables)
    assert contents(build(tables, "again")) == contents(tables)


def test_a_table_that_remembers_comes_back(save, build, odds):
    file = save({"sky.csv": "Today,Sun,Rain\nSun,75%,25%\nRain,50%,50%\n"})
    assert odds(build(file), "sky") == odds(file, "sky")
    assert odds(file, "sky")["Sun"] * 3 == 2
