"""``cardrules adjudicate``: rule on a game record."""

import argparse
import errno
import json
import os
import sys
from pathlib import Path

import cardrules as cr
from cardrules.cli.common import show
from cardrules.core.text import shortened

SUMMARY = "Rule on a game record: say who won, or which line breaks which clause."

_STATUS = {"finished": 0, "unfinished": 0, "illegal": 1, "unreadable": 2, "undetermined": 3}
_KEYS = ("verdict", "line", "clause", "message", "points", "winners", "ending", "advice")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("file", metavar="FILE", help="the record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the verdict as one JSON object")
    parser.epilog = (
        "The exit status is 0 if every line is legal, 1 if one is illegal, 2 if the record is "
        "unreadable, and 3 if the answer depends on a card that it does not give. "
        "A higher status is no verdict."
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the verdict."""
    from cardrules.referee.verdict import unreadable

    try:
        verdict = cr.adjudicate(_read(arguments.file))
    except cr.ParseError as error:
        verdict = unreadable(error)
    if arguments.json:
        readings = {"readings": [*map(vars, verdict.readings)]}
        print(json.dumps({key: getattr(verdict, key) for key in _KEYS} | readings))
    else:
        show(str(verdict))
    return _STATUS[verdict.verdict]


def _read(name: str) -> bytes:
    from cardrules.referee.decoding import MAX_BYTES

    # One byte past the limit is enough to have it refused, however large it is.
    try:
        if name == "-":
            if sys.stdin is None:
                raise OSError(errno.EBADF, "it is closed")
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        # Windows has no error of its own for a folder. Path.is_dir could fail as the opening did.
        cause = "it is a folder" if os.path.isdir(name) else error.strerror  # noqa: PTH112
        source = "standard input" if name == "-" else shortened(name)
        raise cr.ParseError(f"cannot open {source}: {cause}") from None
