"""The ``cardrules`` command. Each subcommand is a module with ``add_arguments`` and ``run``."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from cardrules import CardRulesError, __version__
from cardrules.cli import adjudicate, camicia, play, rules, schema, score, simulate, survey
from cardrules.core.text import printable
from cardrules.kit.extras import MissingExtra

COMMANDS = {
    "play": play,
    "adjudicate": adjudicate,
    "score": score,
    "rules": rules,
    "simulate": simulate,
    "camicia": camicia,
    "survey": survey,
    "schema": schema,
}
_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def make_parser() -> argparse.ArgumentParser:
    """Build the parser of the whole command line."""
    parser = _Parser(prog="cardrules", description="The rules of Cambio, Cambiazo and Camicia.")
    parser.add_argument("--version", action="version", version=f"cardrules {__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name, module in COMMANDS.items():
        module.add_arguments(
            commands.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        )
    return parser


def _spelt_in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Where the output has no ``♥``, write ``KH`` for ``K♥``, and escape any other character."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(str.maketrans("♠♥♦♣", "SHDC"))
    return text.encode("ascii", "backslashreplace").decode(), error.end


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    codecs.register_error("cardrules", _spelt_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardrules")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (CardRulesError, MissingExtra, OSError) as error:
        print(f"cardrules: {printable(str(error))}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(argv: list[str]) -> int:
    parser = make_parser()
    arguments = parser.parse_args(camicia.shield_deal(argv) if argv[:1] == ["camicia"] else argv)
    if arguments.command is None:
        parser.print_help()
        return 0
    status: int = COMMANDS[arguments.command].run(arguments)
    return status
