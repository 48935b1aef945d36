"""The scripts' modules: their types, and how they are joined."""

import subprocess
from graphlib import CycleError
from pathlib import Path

import pytest

from trekwright.base.assets import TEMPLATES
from trekwright.render.web.script_modules import joined_script

NODE = Path(__file__).parents[2] / "node"


def joined(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source, "utf-8")
    return joined_script("main.js", folder)


def test_each_module_runs_once_after_its_imports_and_keeps_its_names(tmp_path):
    script = joined(
        tmp_path,
        main='import { two } from "./two.js";\nimport {\n  one,\n} from "./one.js";\n'
        "const own = 100;\nexport function sum() { return own + one + two(); }\n",
        two='import { one } from "./one.js";\nconst own = one * 20;\n'
        "export const two = () => own;\n",
        one='console.log("ran");\nexport const one = 1;\n',
    )
    script += "console.log(sum(), typeof own, typeof one);"
    done = subprocess.run(["node"], input=script, capture_output=True, encoding="utf-8")
    assert done.stdout == "ran\n121 undefined undefined\n"


def test_modules_that_import_each_other_are_refused(tmp_path):
    with pytest.raises(CycleError):
        joined(tmp_path, main='import { a } from "./a.js";', a='import { b } from "./main.js";')


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        'import * as a from "./a.js";',
        'import { a as b } from "./a.js";',
        'import { a } from "a-package";',
    ],
)
def test_a_form_that_joining_would_change_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js cannot be joined"):
        joined(tmp_path, main=line)


def test_every_module_is_shipped_and_none_is_in_a_cycle():
    entries = ("companion/start.js", "macros/travel.js", "macros/flower.js")
    shipped = "".join(map(joined_script, entries))
    folders = ("companion", "macros", "web")
    modules = {f"{each}${path.stem}" for each in folders for path in TEMPLATES.glob(f"{each}/*.js")}
    assert {name for name in modules if f"const module${name} = " not in shipped} == {"web$types"}


@pytest.mark.parametrize("project", ["companion", "macros", "viewer"])
def test_the_scripts_fit_their_types_and_the_declarations_of_their_host(project):
    assert (NODE / "node_modules").is_dir(), "Run `npm ci` in tests/node."
    compiler = ["node", "node_modules/typescript/bin/tsc", "-p", f"tsconfig.{project}.json"]
    done = subprocess.run(compiler, cwd=NODE, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
