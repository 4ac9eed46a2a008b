"""The project's checks. Plain ``nox`` runs those that every change must pass."""

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["lint", "types", "tests", "docs"]
nox.options.reuse_venv = "yes"

PROJECT = nox.project.load_toml("pyproject.toml")
EVERY_EXTRA = f".[{','.join(PROJECT['project']['optional-dependencies'])}]"
GAMES = "*/cambio/*,*/cambiazo/*,*/camicia/*"


def install(session: nox.Session, *groups: str, package: str = EVERY_EXTRA) -> None:
    """Install the package and some of its dependency groups, which an old pip cannot read."""
    session.install("-e", package, *nox.project.dependency_groups(PROJECT, *groups))


@nox.session
def lint(session: nox.Session) -> None:
    """Check the style, and that imports point one way."""
    install(session, "lint", package=".")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Check the types of the source and the examples."""
    install(session, "types")
    session.run("mypy", "--strict")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests and the documented examples, and require every branch of the three games."""
    install(session, "test")
    session.run("pytest", "-n", "auto", "--cov", "--cov-report=", *session.posargs)
    if not session.posargs:
        session.run("coverage", "report", f"--include={GAMES}", "--fail-under=100")


@nox.session(python=["3.11", "3.12", "3.13", "3.14"])
def pythons(session: nox.Session) -> None:
    """Run the tests on every supported Python that is on PATH."""
    install(session, "test")
    session.run("pytest", "-n", "auto", *session.posargs)


@nox.session
def docs(session: nox.Session) -> None:
    """Build the documentation, with references checked and warnings as errors."""
    install(session, "docs")
    session.run("sphinx-build", "-W", "-n", "-E", "-q", "docs", "docs/_build/html")
