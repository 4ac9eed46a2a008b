"""The ``cardrules`` command. Each subcommand is a module with ``add_arguments`` and ``run``."""

import argparse
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

from cardrules import CardRulesError, __version__
from cardrules.cli import adjudicate, camicia, play, rules, schema, score, simulate, survey
from cardrules.cli.streams import OutputLost, guarded_streams
from cardrules.core.errors import MissingExtra
from cardrules.core.text import printable, shortened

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
_BAD_INPUT = 2
_MAX_ARGPARSE_MESSAGE = 400
# The statuses up to 3 are verdicts of `adjudicate`. These are those of sysexits.h and of shells.
_UNEXPECTED, _OUTPUT_LOST, _SIGNALLED, _PIPE_CLOSED = 70, 74, 128, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(shortened(message, _MAX_ARGPARSE_MESSAGE))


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


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    with guarded_streams(), _signals_as_ctrl_c() as received:
        try:
            status = _run_and_report(list(sys.argv[1:] if argv is None else argv))
        except KeyboardInterrupt:
            status = _SIGNALLED + signal.SIGINT
    # What fails after a signal, such as a write to a terminal that has gone, is only its effect.
    return _SIGNALLED + received[0] if received else status


def _run_and_report(argv: list[str]) -> int:
    try:
        # Output that is closed is refused now, and not after hours of work.
        sys.stdout.flush()
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
    except OutputLost as error:
        return _PIPE_CLOSED if error.reader_left else _report_failure(_OUTPUT_LOST, str(error))
    except (CardRulesError, MissingExtra, OSError) as error:
        return _report_failure(_BAD_INPUT, str(error))
    except Exception as error:
        # Ctrl-C in the middle of a wait can leave one of Python's own locks to fail in its place.
        if isinstance(error.__context__, KeyboardInterrupt):
            raise error.__context__ from None
        if sys.flags.dev_mode:
            sys.excepthook(type(error), error, error.__traceback__)
        advice = "PYTHONDEVMODE=1 shows where"
        return _report_failure(
            _UNEXPECTED, f"unexpected {type(error).__name__}: {error} ({advice})"
        )


def _report_failure(status: int, cause: str) -> int:
    print(f"cardrules: {printable(cause)}", file=sys.stderr)
    return status


def _run(argv: list[str]) -> int:
    parser = make_parser()
    arguments = parser.parse_args(camicia.shield_deal(argv) if argv[:1] == ["camicia"] else argv)
    if arguments.command is None:
        parser.print_help()
        return 0
    status: int = COMMANDS[arguments.command].run(arguments)
    return status


#: Windows has no SIGHUP, and only Windows has SIGBREAK.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
#: A closing terminal, `timeout` and service managers send several signals for one request. The
#: later ones must not cut short the saving that the first began.
_SECONDS_OF_GRACE = 2


@contextmanager
def _signals_as_ctrl_c() -> Iterator[list[int]]:
    """Raise ``KeyboardInterrupt`` for each request to stop, and list the signals that made them.

    So every such signal acts as Ctrl-C does, and a command saves and reports its work.
    """
    received: list[int] = []
    ignore_until = time.monotonic()

    def interrupt(number: int, frame: object) -> None:
        nonlocal ignore_until
        if time.monotonic() >= ignore_until:
            ignore_until = time.monotonic() + _SECONDS_OF_GRACE
            received.append(number)
            raise KeyboardInterrupt

    with ExitStack() as restoring:
        for number in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
            # One that is ignored, as under nohup, or that a calling program handles, is left so.
            if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                with suppress(ValueError):  # Only the main thread may set a handler.
                    restoring.callback(signal.signal, number, signal.signal(number, interrupt))
        yield received
