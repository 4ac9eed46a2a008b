"""Importing the package loads no more than it must."""

import subprocess
import sys


def test_importing_loads_no_extra_and_nothing_beyond_the_rules():
    code = (
        "import sys; before = set(sys.modules); import cardrules; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    parts = [name.split(".") for name in loaded.stdout.split()]
    assert {name[0] for name in parts} - sys.stdlib_module_names == {"cardrules"}
    ours = {name[1] for name in parts if name[0] == "cardrules" and name[1:]}
    assert ours == {"api", "core", "series", "cambio", "cambiazo", "camicia"}


def test_the_other_modules_are_there_when_they_are_asked_for():
    code = "import cardrules as cr; print(cr.bots.easy.__name__, cr.render.svg.__name__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "easy svg\n"
