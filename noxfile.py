"""The project's checks. Plain ``nox`` runs those that every change must pass."""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["check"]
nox.options.reuse_venv = "yes"

PROJECT = nox.project.load_toml("pyproject.toml")
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# These alone must take every branch of the three games. Measuring the rest would only slow them.
COVERING_TESTS = [
    *(f"tests/{folder}" for folder in ("cambio", "cambiazo", "camicia", "core")),
    *(f"tests/json/test_{name}.py" for name in ("damage", "refusals")),
    *(f"tests/records/test_{name}.py" for name in ("accounts", "boxed_game", "everyday")),
    *(f"tests/records/test_{name}.py" for name in ("verdicts", "writing")),
    "tests/test_sample.py",
]
# These start servers, clusters, terminals, compilers, builds or OpenSpiel, and so take long.
PROGRAM_TESTS = [
    f"tests/{folder}"
    for folder in ("building", "cli", "openspiel", "sim", "site", "table", "typing", "web")
]
PYTEST = ["pytest", "-n", "auto", "--dist", "worksteal"]
SITE = "docs/_build/html"
PINS = Path("constraints.txt")
NPM_PINS = Path("typescript/package-lock.json")

if not os.environ.get("CARDRULES_UNPINNED"):
    # An old pip holds an isolated build to the first variable, and a new one only to the second.
    # Both are split at spaces, of which a URI has none.
    os.environ["PIP_CONSTRAINT"] = os.environ["PIP_BUILD_CONSTRAINT"] = PINS.resolve().as_uri()


def extras(session: nox.Session) -> str:
    """Name, in brackets, every extra that can be installed on the session's Python."""
    names = list(PROJECT["project"]["optional-dependencies"])
    python = session.python or f"3.{sys.version_info.minor}"
    if python == "3.15":  # Neither has a wheel for it. conftest.py leaves their tests out.
        names.remove("openspiel")
        names.remove("pettingzoo")
    return f"[{','.join(names)}]"


def install(session: nox.Session, *groups: str) -> None:
    """Install the package and some of its dependency groups, which an old pip cannot read."""
    # Most of what is installed is never imported. The rest is compiled once, as it is first used.
    session.env["PYTHONDONTWRITEBYTECODE"] = ""
    session.install(
        "--no-compile",
        "-e",
        f".{extras(session)}",
        *nox.project.dependency_groups(PROJECT, *groups),
    )


def install_tools(session: nox.Session, *groups: str) -> None:
    """Install dependency groups without the package."""
    session.install(*nox.project.dependency_groups(PROJECT, *groups))


def npm_if_missing() -> list[str]:
    """Name the group that supplies npm, unless the machine has its own."""
    return [] if shutil.which("npm") else ["npm"]


@nox.session
def check(session: nox.Session) -> None:
    """Run ruff, import-linter, zizmor, mypy, the manual's build and the library's tests."""
    install(session, "lint", "docs", "test")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")
    if Path(".github").is_dir():  # The sdist has no workflows.
        session.run("zizmor", "--offline", "--quiet", ".github")
    with ThreadPoolExecutor() as pool:
        manual = pool.submit(build_manual, session)
        session.run("mypy", "--strict")
        manual.result()
    session.run(*PYTEST, "--cov", "--cov-fail-under=100", *COVERING_TESTS)
    session.run(*PYTEST, *(f"--ignore={path}" for path in COVERING_TESTS + PROGRAM_TESTS))


@nox.session
def programs(session: nox.Session) -> None:
    """Run the tests that ``check`` leaves out: the commands, the surveys and the servers."""
    install(session, "test")
    session.run(*PYTEST, *PROGRAM_TESTS)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests and the documented examples. Arguments after ``--`` go to pytest."""
    install(session, "test")
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session(python=PYTHONS)
def pythons(session: nox.Session) -> None:
    """Run the tests on every supported Python that is on PATH."""
    tests(session)


def build_manual(session: nox.Session) -> None:
    """Run Sphinx, with references checked and warnings as errors."""
    session.run("sphinx-build", "-W", "-n", "-E", "-q", "docs", SITE)


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual alone."""
    install(session, "docs")
    build_manual(session)


@nox.session
def site(session: nox.Session) -> None:
    """Build the documentation, the playground and the TypeScript types into docs/_build/html."""
    docs(session)
    install_tools(session, "site", *npm_if_missing())
    session.run("python", "playground/build.py", SITE)
    session.run("python", "typescript/build.py", SITE)


@nox.session
def browser(session: nox.Session) -> None:
    """Build the site, compile its TypeScript, and drive it and the example table in Chromium."""
    site(session)
    install_tools(session, "browser")
    # The tests of one file share a page, and so one start of Pyodide.
    options = ["-m", "browser", "-n", "2", "--dist", "loadfile"]
    session.run("pytest", *options, *(session.posargs or ["tests/site", "tests/table"]))


@nox.session(reuse_venv=False)
def dist(session: nox.Session) -> None:
    """Build the sdist and from it the wheel, check both, and run the sdist's tests on the wheel."""
    install_tools(session, "dist", "test")
    shutil.rmtree("dist", ignore_errors=True)
    session.run("python", "-m", "build")
    (sdist,), (wheel,) = Path("dist").glob("*.tar.gz"), Path("dist").glob("*.whl")
    session.run("twine", "check", "--strict", str(sdist), str(wheel))
    session.install(f"{wheel}{extras(session)}")
    unpacked = Path(session.create_tmp())
    shutil.unpack_archive(sdist, unpacked, filter="data")
    session.chdir(unpacked / sdist.name.removesuffix(".tar.gz"))
    session.run("pytest", "-n", "auto", "tests", *session.posargs)


@nox.session(reuse_venv=False)
def release(session: nox.Session) -> None:
    """Run ``dist`` for an upload, whose page must link to the repository."""
    if not os.environ.get("CARDRULES_REPOSITORY"):
        session.error("a release needs the repository's address in CARDRULES_REPOSITORY")
    dist(session)


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the engine, the bots, the table, the kernel and a cluster, or run the one named."""
    install(session, "bench")
    named, arguments = session.posargs[:1], session.posargs[1:]
    for benchmark in named or ["engine", "self_play", "release", "table", "kernel", "cluster"]:
        session.run("python", f"benchmarks/{benchmark}.py", *arguments)


@nox.session
def fuzz(session: nox.Session) -> None:
    """Fuzz the grammar for ten minutes. Arguments after ``--`` go to libFuzzer."""
    install(session, "fuzz")
    session.run("python", "tests/records/fuzz_grammar.py", "-max_total_time=600", *session.posargs)


@nox.session
def pins(session: nox.Session) -> None:
    """Pin every tool to its newest release. With ``-- --keep``, move only the pins that must."""
    keep = session.posargs == ["--keep"]
    if session.posargs and not keep:
        session.error(f"the only argument is --keep, not {' '.join(session.posargs)}")
    install_tools(session, "pins", *npm_if_missing())
    session.run(
        *("uv", "pip", "compile", "pyproject.toml", "--all-extras", f"--output-file={PINS}"),
        *(f"--group={group}" for group in PROJECT["dependency-groups"]),
        *("--universal", f"--python-version={PYTHONS[0]}", *([] if keep else ["--upgrade"])),
        *("--quiet", "--no-annotate", "--custom-compile-command=nox -s pins"),
    )
    with session.chdir(NPM_PINS.parent):
        session.run("npm", "install" if keep else "update", "--package-lock-only", external=True)
    lock = json.loads(NPM_PINS.read_bytes())
    for package in lock["packages"].values():
        # .npmrc keeps the registry's address out. npm has no such setting for these notices.
        package.pop("funding", None)
        package.pop("deprecated", None)
    NPM_PINS.write_text(json.dumps(lock, indent=2) + "\n", "utf-8", newline="\n")
