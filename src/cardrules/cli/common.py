"""Arguments and ways of printing that several commands share."""

import argparse
import re
import secrets
import shutil
import sys
import textwrap

from cardrules import Game, Rules
from cardrules.api import engine_named
from cardrules.core.chance import read_seed


def add_rules(parser: argparse.ArgumentParser, example: str) -> None:
    """Add ``--rules``."""
    parser.add_argument("--rules", default="", help=f"house rules, such as {example}")


def add_seed(parser: argparse.ArgumentParser) -> None:
    """Add ``--seed``."""
    parser.add_argument(
        "--seed", type=read_seed, help="a number or text that repeats a run (default: by chance)"
    )


def seed_of(arguments: argparse.Namespace) -> str:
    """Return the seed that was given, or a new one that is short enough to type again."""
    seed: str | None = arguments.seed
    return str(secrets.randbelow(10**9)) if seed is None else seed


def game_named(name: str) -> Game:
    """Return a game, whatever the case of its name."""
    return engine_named(name.lower()).game


def rules_of(game: str, arguments: argparse.Namespace) -> Rules:
    """Return the house rules that ``--rules`` gives."""
    return game_named(game).parse_rules(arguments.rules)


def show(text: str) -> None:
    """Print text: fitted to a terminal, and with its lines left whole for a pipe or a file."""
    width = max(40, min(100, shutil.get_terminal_size().columns - 1))
    for line in text.split("\n"):
        print(_fitted(line, width) if sys.stdout.isatty() else line)


def _fitted(line: str, width: int) -> str:
    label = re.match(r"  (?:Published|Our ruling|House rule|Why): +| *", line)
    hanging = " " * (label.end() if label else 0)
    return textwrap.fill(line, width, subsequent_indent=hanging, break_on_hyphens=False)
