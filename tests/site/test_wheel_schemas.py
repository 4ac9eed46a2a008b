"""The site's wheel describes its schemas without its source code."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.browser

PROGRAM = """
import inspect, sys
sys.path.insert(0, sys.argv[1])
del inspect.getsource
from cardrules.cli import main
main(["schema", "all"])
"""


def test_the_wheel_gives_the_schema_that_the_source_does(site):
    (wheel,) = site.glob("playground/cardrules-*.whl")
    printed = subprocess.check_output([sys.executable, "-I", "-S", "-c", PROGRAM, wheel])
    assert json.loads(printed) == json.loads(
        (site / "typescript/cardrules.schema.json").read_bytes()
    )
