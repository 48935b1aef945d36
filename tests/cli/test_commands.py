import json
import subprocess
import sys

import pytest


def test_check_reports_each_ruleset_on_the_right_stream(run, moor, write):
    bad = write("rules: {a: b}")
    result = run("check", bad, moor)
    assert (result.exit_code, result.stdout) == (1, "moor: OK (12 grid cells, 1 example)\n")
    assert result.stderr.startswith(f"{bad}:2: 'b' is not")


def test_a_warning_does_not_fail(run, write):
    result = run("check", write("notes: {a: 'x {{ 1 + 1 }}'}"))
    assert result.exit_code == 0
    assert result.stderr.startswith("warning: ") and "printed as it is" in result.stderr


def test_lookup_json(run, moor):
    result = run("lookup", moor, "PARTY=laden", "terrain=Moor", "weather@4", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout) == {
        "hex_km": {"exact": "8", "shown": "8"},
        "speed": {"exact": "9/8", "shown": "1.125"},
        "watch_km": {"exact": "9/2", "shown": "4.5"},
        "crossing": {"exact": "64/9", "shown": "7:05"},
    }


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["speed=3.5"], "watch_km 14 km"),
        ([], "party Walking (default)"),
        (["speed=3.5", "--explain"], "speed 3.5 (given)"),
        (["speed=3.5", "--explain"], "crossing 8 (hex_km) ÷ 3.5 (speed) = 2:17, shown as 2:15"),
        (["terrain=Bog"], "A storm slows only the terrain that it names."),
    ],
)
def test_lookup_for_reading(run, moor, arguments, line):
    assert line in " ".join(run("lookup", moor, *arguments).stdout.split())


def test_list_names_a_rulesets_inputs(run, moor):
    assert "Road, Heath or Bog (default: Road)" in run("list", moor).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("check", 2, "Missing argument"),
        ("check mor.yaml", 1, "Did you mean 'moor.yaml'?"),
        ("check .", 1, "no ruleset.yaml"),
        ("lookup moor.yaml Bog", 2, "not INPUT=VALUE"),
        ("lookup moor.yaml terain=Bog", 2, "Did you mean 'terrain'?"),
        ("lookup moor.yaml terrain=Bgo", 2, "Did you mean 'Bog'?"),
        ("lookup moor.yaml speed=fast", 2, "speed takes a number"),
        ("lookup moor.yaml weather@13", 2, "no row for a total of 13"),
        ("lookup moor.yaml terrain@3", 2, "not a roll table"),
        ("lookup moor.yaml weather@2 weather=Fair", 2, "given twice"),
        ("build moor.yaml --format doc", 2, "'doc'"),
        ("build moor.yaml --paper a9", 2, "'a9'"),
        ("build moor.yaml --format csv --out moor.yaml", 1, "cannot be written"),
    ],
)
def test_refusals(run, moor, monkeypatch, arguments, status, message):
    monkeypatch.chdir(moor.parent)
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_failed_build_keeps_the_last_output_and_a_good_one_replaces_it(run, moor, tmp_path):
    def build(text):
        moor.write_text(text, "utf-8")
        status = run("build", moor, "--out", tmp_path / "out", "--format", "csv").exit_code
        return status, {f.name: f.read_bytes() for f in (tmp_path / "out/moor/data").iterdir()}

    text = moor.read_text("utf-8")
    _, first = build(text)
    assert build(text.replace("hex_km: 8", "hex_km: 9")) == (1, first)
    assert build(text.replace("travel:", "trip:")) == (0, {"trip.csv": first["travel.csv"]})


def test_a_format_with_nothing_to_write_says_so(run, write, tmp_path):
    result = run("build", write(""), "--out", tmp_path / "out", "--format", "csv")
    assert (result.exit_code, result.stderr) == (
        0,
        "csv is skipped: rules has no grid or roll table.\n",
    )


def test_two_rulesets_may_not_share_an_output_folder(run, write, tmp_path):
    result = run(
        "build", write(""), write("", "b/rules.yaml"), "--out", tmp_path, "--format", "csv"
    )
    assert result.exit_code == 1
    assert "would share one output folder" in result.stderr


def test_users_text_cannot_steer_the_terminal(run, write):
    assert run("list", write(r'title: "a\e]0;b"')).stdout == "a?]0;b\n"


def test_a_lookup_imports_no_slow_library(moor):
    command = [sys.executable, "-X", "importtime", "-m", "trekwright", "lookup", moor]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "yaml" in imports
    assert not [name for name in ("weasyprint", "jinja2", "calamine") if name in imports]
