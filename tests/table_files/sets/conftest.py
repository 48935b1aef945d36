import json
import textwrap
from fractions import Fraction

import pytest


@pytest.fixture
def save(tmp_path):
    """Writes files into the folder `vault`. Gives the file if there is one, or else the folder."""

    def save_files(files):
        for name, content in files.items():
            path = tmp_path / "vault" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, dict | list):
                content = json.dumps(content, indent=1)
            elif isinstance(content, str):
                content = textwrap.dedent(content).lstrip("\n")
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path if len(files) == 1 else tmp_path / "vault"

    return save_files


@pytest.fixture
def odds(run):
    """The chance of each row, or with `--follow` of each row of each table that is reached."""

    def fractions(found):
        return {k: fractions(x) if isinstance(x, dict) else Fraction(x) for k, x in found.items()}

    def exact_odds(*arguments):
        result = run("odds", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return fractions(json.loads(result.stdout))

    return exact_odds


@pytest.fixture
def rolled(run):
    """The different results of 200 rolls."""

    def results(*arguments):
        result = run("roll", *arguments, "--times", 200, "--seed", 1, "--json")
        assert result.exit_code == 0, result.stderr
        return {each["result"] for each in json.loads(result.stdout)}

    return results
