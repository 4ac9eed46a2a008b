"""Every tool that nox and npm install is pinned, in files that name no registry."""

import ast
import json
import re
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PIP_PINS = (ROOT / "constraints.txt").read_text("utf-8")
NPM_PINS = (ROOT / "typescript/package-lock.json").read_text("utf-8")
PINS = [Requirement(line) for line in PIP_PINS.splitlines() if not line.startswith("#")]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
OWN = [
    *PROJECT["project"]["dependencies"],
    *(text for extra in PROJECT["project"]["optional-dependencies"].values() for text in extra),
]
TOOLS = [it for group in PROJECT["dependency-groups"].values() for it in group if type(it) is str]
REQUIRED = [Requirement(text) for text in OWN + TOOLS + PROJECT["build-system"]["requires"]]
PYTHONS = re.findall(
    r"Python :: (3\.\d+)",
    " ".join(PROJECT["tool"]["hatch"]["metadata"]["hooks"]["custom"]["classifiers"]),
)
ADVICE = "run: nox -s pins -- --keep"


def applies(requirement, **environment):
    return requirement.marker is None or requirement.marker.evaluate(environment)


def pins_of(name, **environment):
    return [
        exact.version
        for pin in PINS
        if pin.name == canonicalize_name(name) and applies(pin, **environment)
        for exact in pin.specifier
    ]


def is_pinned(requirement, **environment):
    versions = pins_of(requirement.name, **environment)
    return len(versions) == 1 and requirement.specifier.contains(versions[0], prereleases=True)


def test_each_pin_is_one_release():
    assert [line for line in map(str, PINS) if not re.match(r"[\w-]+==[\w.!]+(;|$)", line)] == []


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("python", PYTHONS)
def test_every_declared_requirement_has_one_pin_that_meets_it(python, system):
    where = dict(python_version=python, python_full_version=f"{python}.0", sys_platform=system)
    loose = [str(it) for it in REQUIRED if applies(it, **where) and not is_pinned(it, **where)]
    assert loose == [], ADVICE


def test_what_the_installed_tools_pull_in_is_pinned():
    # Another release than the pinned one may need other things, so it is no evidence.
    installed = {
        canonicalize_name(it.name): it for it in distributions() if it.version in pins_of(it.name)
    }
    reached = {it for it in REQUIRED if applies(it)}
    waiting = list(reached)
    while waiting:
        parent = waiting.pop()
        if tool := installed.get(canonicalize_name(parent.name)):
            for child in set(map(Requirement, tool.requires or [])) - reached:
                if any(applies(child, extra=extra) for extra in ["", *parent.extras]):
                    reached.add(child)
                    waiting.append(child)
    assert [str(it) for it in reached if not is_pinned(it)] == [], ADVICE


def test_nox_names_no_requirement_outside_pyproject():
    named = {
        argument.value
        for node in ast.walk(ast.parse((ROOT / "noxfile.py").read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "session.install"
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }
    assert [it for it in named if not it.startswith("-")] == []


def test_only_the_weekly_workflow_installs_nox_without_its_pin():
    files = [ROOT / "README.md", ROOT / ".ci/run", *ROOT.glob(".github/workflows/*.yml")]
    commands = {
        command.strip()
        for file in files
        if file.name != "unpinned.yml"
        for command in re.findall(r"pip install [^&\n]*\bnox\b[^&\n]*", file.read_text("utf-8"))
    }
    assert commands == {"pip install nox -c constraints.txt"}


def test_the_packages_own_requirements_stay_open():
    assert {it.operator for text in OWN for it in Requirement(text).specifier} <= {">=", "!="}


def test_every_npm_package_is_pinned_with_its_hash():
    wanted = json.loads((ROOT / "typescript/package.json").read_bytes())["devDependencies"]
    packages = json.loads(NPM_PINS)["packages"]
    assert packages.pop("")["devDependencies"] == wanted, ADVICE
    needed = {*wanted, *(name for it in packages.values() for name in it.get("dependencies", []))}
    assert needed <= {path.rpartition("node_modules/")[2] for path in packages}
    assert [path for path, it in packages.items() if not {"version", "integrity"} <= set(it)] == []


@pytest.mark.parametrize("text", [PIP_PINS, NPM_PINS], ids=["pip", "npm"])
def test_the_pins_hold_no_address(text):
    assert re.findall(r'.*(?:://|"resolved"|index-url|find-links|trusted-host).*', text) == []
