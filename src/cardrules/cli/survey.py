"""``cardrules survey``: play random Camicia deals by the million."""

import argparse
import json
import math
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

import cardrules as cr
from cardrules import camicia
from cardrules.cli.common import (
    add_rules,
    add_seed,
    check_writable,
    rules_of,
    seed_of,
    write_atomically,
)
from cardrules.core.arguments import as_int
from cardrules.core.errors import MissingExtra, needs_extra
from cardrules.core.text import counted, listed, printable, quoted, short_text

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from cardrules.sim import Survey

SUMMARY = "Play many random Camicia deals, and find the longest and the endless ones."

_COUNT = re.compile(r"[0-9]+|[0-9]{1,3}([,_][0-9]{3})+|[0-9]+(\.[0-9]+)?[eE]\+?[0-9]{1,2}")
_PLOTS = (".svg", ".png", ".pdf")
_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_LOGGED_BARS = 10

_Listener: TypeAlias = Callable[["Survey"], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("count", metavar="COUNT", help="how many deals, such as 1e8 or 100,000,000")
    add_rules(parser, "traditional, beggar-my-neighbour or pack=french")
    add_seed(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--threads", type=int, help="how many threads (default: one for each CPU)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    parser.add_argument(
        "--checkpoint",
        metavar="FILE",
        help="save the survey here every few seconds, and go on from it if it is there",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--plot", metavar="FILE", help=f"draw the lengths in a {listed(_PLOTS, 'or')} file"
    )


def run(arguments: argparse.Namespace) -> int:
    """Play the deals. If Ctrl-C or a fault stops that, still report on those that were finished."""
    from cardrules.sim.surveys import MAX_THREADS

    count = _read_count(arguments.count)
    if arguments.threads is not None:
        as_int(arguments.threads, "--threads", 1, MAX_THREADS)
    save_plot = None if arguments.plot is None else _plotter(arguments.plot, arguments.checkpoint)
    result = _initial_survey(count, arguments)
    try:
        if result.count < count:
            with _surveys(count, result, arguments) as (surveys, listeners):
                for result in surveys:
                    for listener in listeners:
                        listener(result)
    finally:
        if result.count < count and (result.count or sys.exc_info()[0] is KeyboardInterrupt):
            print(f"Stopped after {result.count:,} of {count:,} deals.", file=sys.stderr)
        if result.count:
            _report(result, arguments.json, save_plot)
    return 0


def _initial_survey(count: int, arguments: argparse.Namespace) -> "Survey":
    """Return the survey that the checkpoint holds, or else one of no deals."""
    from cardrules.cli.checkpoint_file import load_survey
    from cardrules.sim.surveys import empty_survey

    rules, path = cast("camicia.Rules", rules_of("camicia", arguments)), arguments.checkpoint
    saved = None if path is None else load_survey(path, count, rules, arguments.seed)
    if saved is None:
        return empty_survey(rules, seed_of(arguments))
    print(f"{printable(path)} holds {saved.count:,} of {count:,} deals.", file=sys.stderr)
    return saved


def _report(result: "Survey", as_json: bool, save_plot: _Listener | None) -> None:
    try:
        print(_as_json(result) if as_json else _in_words(result), flush=True)
    finally:
        if save_plot:
            save_plot(result)


def _read_count(text: str) -> int:
    from fractions import Fraction

    typed = short_text(text, "COUNT").strip()
    number = Fraction(re.sub("[,_]", "", typed)) if _COUNT.fullmatch(typed) else None
    if number is None or number.denominator != 1:
        raise cr.InvalidSetup(
            f"COUNT must be a number of deals, such as 5000, 1e8 or 100,000,000, not {quoted(text)}"
        )
    return as_int(number.numerator, "COUNT", 1)


def _plotter(path: str, checkpoint: str | None) -> _Listener:
    """Return what saves the plot. Whatever would stop it is refused now, before a long run."""
    check_writable(path)
    suffix = Path(path).suffix.lower()
    if suffix not in _PLOTS:
        raise cr.InvalidSetup(f"--plot must name a {listed(_PLOTS, 'or')} file, not {quoted(path)}")
    if checkpoint and os.path.realpath(checkpoint) == os.path.realpath(path):
        raise cr.InvalidSetup("--plot and --checkpoint must name different files")
    from cardrules.sim.plot import plot

    return lambda result: write_atomically(path, plot(result, suffix[1:]))


@contextmanager
def _surveys(
    count: int, start: "Survey", arguments: argparse.Namespace
) -> Iterator[tuple[Iterator["Survey"], list[_Listener]]]:
    """Yield the partial surveys, and the listeners to call with each."""
    from cardrules.cli.checkpoint_file import autosave
    from cardrules.sim.surveys import partial_surveys

    address, path = arguments.scheduler, arguments.checkpoint
    with ExitStack() as stack:
        executor = None if address is None else stack.enter_context(_dask_executor(address))
        surveys = partial_surveys(count, start=start, threads=arguments.threads, executor=executor)
        stack.enter_context(closing(surveys))
        listeners = [stack.enter_context(_progress_bar(count, start.count))]
        if path is not None:
            listeners.insert(0, stack.enter_context(autosave(path, count, start)))
        yield surveys, listeners


@contextmanager
def _progress_bar(count: int, done: int) -> Iterator[_Listener]:
    with needs_extra("sim"):
        from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_BARS
    bar = tqdm(
        total=count,
        initial=done,
        unit=" deals",
        unit_scale=True,
        leave=False,
        delay=pause,
        mininterval=pause,
    )

    def show(result: "Survey") -> None:
        longest = max(len(result.cards_histogram) - 1, 0)
        bar.set_postfix_str(f"longest {longest:,}, endless {len(result.endless)}", refresh=False)
        bar.update(result.count - bar.n)

    with bar:
        yield show


@contextmanager
def _dask_executor(address: str) -> Iterator["Executor"]:
    from concurrent.futures import CancelledError

    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise MissingExtra("--scheduler needs Dask: install dask[distributed]") from None
    if not address.strip():
        raise cr.InvalidSetup("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise cr.InvalidSetup(
            f"cannot reach a Dask scheduler at {quoted(address)}: {error}"
        ) from None
    with _logging_disabled(), client:
        if not client.nthreads():
            print("The cluster has no workers yet. Waiting for one.", file=sys.stderr)
        try:
            yield client.get_executor(pure=False)
        except (cr.CardRulesError, MissingExtra):
            raise
        except CancelledError:
            raise ConnectionError("the scheduler was lost, or it cancelled the survey") from None
        except Exception as error:
            # A worker that keeps dying, or that lacks this package, can raise almost anything.
            raise ConnectionError(f"the cluster failed: {error!r}") from None


@contextmanager
def _logging_disabled() -> Iterator[None]:
    """Turn logging off, since Dask logs a traceback for a fault that it also raises."""
    import logging

    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _as_json(result: "Survey") -> str:
    means = {"mean_cards": result.mean_cards, "mean_tricks": result.mean_tricks}
    known = {name: None if math.isnan(mean) else mean for name, mean in means.items()}
    return json.dumps({**vars(result), "rules": vars(result.rules), **known}, default=str)


def _in_words(result: "Survey") -> str:
    rules = result.rules
    command = f"  cardrules camicia --rules pack={rules.pack},loses={rules.loses}"
    share = result.leader_wins / result.count
    lines = [
        f"{counted(result.count, 'deal', 'deals')}, seed {printable(result.seed)}",
        f"The leader won {result.leader_wins:,} ({share:.2%}).",
    ]
    if result.longest:
        longest = camicia.analyse(result.longest, rules=rules)
        lines += [
            f"Mean length: {result.mean_cards:.2f} cards and {result.mean_tricks:.2f} tricks.",
            f"Longest: {counted(longest.cards, 'card', 'cards')} "
            f"and {counted(longest.tricks, 'trick', 'tricks')}.",
            f"{command} {result.longest}",
        ]
    endless = f"{len(result.endless):,}, left out of the mean" if result.endless else "none"
    lines += [f"Endless: {endless}.", *(f"{command} {deal}" for deal in result.endless)]
    return "\n".join(lines)
