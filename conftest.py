"""The two profiles of the tests: quick and seeded by default, and ``--deep`` on request."""

import signal
import sys
from importlib.util import find_spec

from hypothesis import HealthCheck, settings

_UNTIMED = {"deadline": None, "database": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=40, derandomize=True, **_UNTIMED)
settings.register_profile("deep", max_examples=1_000, derandomize=False, **_UNTIMED)

# Neither library has a wheel for Python 3.15. On an older Python, its absence is an error.
collect_ignore = []
if sys.version_info >= (3, 15) and not find_spec("pyspiel"):
    collect_ignore += [
        "docs/guides/openspiel.md",
        "src/cardrules/adapters/openspiel",
        "tests/openspiel",
    ]
if sys.version_info >= (3, 15) and not find_spec("pettingzoo"):
    collect_ignore += [
        "docs/guides/pettingzoo.md",
        "src/cardrules/adapters/pettingzoo",
        "tests/adapters",
        *(f"tests/released/{name}.py" for name in ("freeze", "surface")),
        *(f"tests/released/test_{name}.py" for name in ("fixtures", "surface")),
    ]


def pytest_addoption(parser):
    parser.addoption("--deep", action="store_true", help="more examples, and the exhaustive tests")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would each program that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    settings.load_profile("deep" if config.getoption("--deep") else "quick")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--deep"):
        config.hook.pytest_deselected(items=[item for item in items if "deep" in item.keywords])
        items[:] = [item for item in items if "deep" not in item.keywords]
