"""Arguments, and ways of printing and of writing files, that several commands share."""

import argparse
import os
import re
import secrets
import shutil
import stat
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardrules import Game, InvalidSetup, Rules
from cardrules.bots.levels import LEVELS
from cardrules.core.chance import read_seed
from cardrules.core.text import shortened, unknown_name
from cardrules.registry import resolve_game


def add_game(parser: argparse.ArgumentParser) -> None:
    """Add the game's name."""
    parser.add_argument(
        "game", metavar="GAME", help="cambio, cambiazo or camicia, or a preset such as cabo"
    )


def add_rules(parser: argparse.ArgumentParser, example: str) -> None:
    """Add ``--rules``."""
    parser.add_argument("--rules", default="", help=f"a preset or house rules, such as {example}")


def add_seed(parser: argparse.ArgumentParser) -> None:
    """Add ``--seed``."""
    parser.add_argument(
        "--seed", type=read_seed, help="a number or text that repeats a run (default: by chance)"
    )


def seed_of(arguments: argparse.Namespace) -> str:
    """Return the seed that was given, or a new one that is short enough to type again."""
    seed: str | None = arguments.seed
    return str(secrets.randbelow(10**9)) if seed is None else seed


def find_game(name: str) -> Game:
    """Return a game, whatever the case of its name."""
    return resolve_game(name.lower()).game


def rules_of(game: str, arguments: argparse.Namespace) -> Rules:
    """Return the house rules that a game's name and ``--rules`` give."""
    return resolve_game(game.lower()).parse_rules(arguments.rules)


def show(text: str) -> None:
    """Print text: fitted to a terminal, and with its lines left whole for a pipe or a file."""
    for line in text.split("\n"):
        label = re.match(r"  (?:Published|Our ruling|House rule|Why): +| *", line)
        print(wrapped(line, hanging=label.end() if label else 0))


def wrapped(line: str, *, hanging: int) -> str:
    """Wrap a line to the terminal, with a hanging indent. For a pipe or a file it stays whole."""
    if not sys.stdout.isatty():
        return line
    width = max(40, min(100, shutil.get_terminal_size().columns - 1))
    return textwrap.fill(line, width, subsequent_indent=" " * hanging, break_on_hyphens=False)


def check_writable(path: str | Path) -> None:
    """Refuse a path that :func:`write_atomically` could not write, and leave nothing behind."""
    with _temporary_beside(path) as (temporary, _):
        temporary.touch(exist_ok=False)


def write_atomically(path: str | Path, data: bytes) -> None:
    """Write a file whole or not at all. One that is there already stays as it is until then."""
    with _temporary_beside(path) as (temporary, target):
        with temporary.open("xb") as file:
            if target.exists():
                shutil.copymode(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)


@contextmanager
def _temporary_beside(path: str | Path) -> Iterator[tuple[Path, Path]]:
    """Yield a temporary path, and the real file that it lies beside, with links resolved."""
    try:
        _check_replaceable(os.fspath(path))
        target = Path(os.path.realpath(path))
        temporary = target.with_name(f".cardrules-{secrets.token_hex(8)}.tmp")
        try:
            yield temporary, target
        finally:
            temporary.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidSetup(f"cannot write {shortened(str(path)) or 'a file'}: {cause}") from None


def _check_replaceable(name: str) -> None:
    if not name:
        raise OSError("its name is empty")
    if name.endswith(("/", os.sep)) or Path(name).is_dir():
        raise OSError("it is a folder")
    with suppress(FileNotFoundError):
        if not stat.S_ISREG(Path(name).stat().st_mode):
            raise OSError("it is not a regular file")
        if not os.access(name, os.W_OK):
            raise OSError("it is read-only")


def checked_level(name: str) -> str:
    """Return ``name`` if it is a bundled bot's."""
    if name not in LEVELS:
        raise InvalidSetup(
            unknown_name("bot", name, LEVELS, {"random": "uniform", "hard": "strong"})
        )
    return name
