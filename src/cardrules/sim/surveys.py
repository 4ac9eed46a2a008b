"""Camicia deals in bulk, random or given. NumPy and Numba are loaded by the first call."""

import math
import operator
import os
import secrets
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from cardrules import InvalidSetup, camicia
from cardrules.core.arguments import as_int
from cardrules.core.chance import Chance
from cardrules.core.options import as_rules
from cardrules.sim.executors import batch_size, check_executor, in_batches

if TYPE_CHECKING:
    import numpy

MAX_THREADS = 1_024

#: A task for an executor is at most this many chunks: about a second's work.
_CHUNKS_IN_A_TASK = 32


@dataclass(frozen=True, kw_only=True)
class Survey:
    """What came of many random deals of Camicia.

    An endless deal has no length and no winner. It is in ``count`` and ``endless``, and in nothing
    else: the means, the histograms and ``longest`` are of the deals that end.
    """

    #: The house rules.
    rules: camicia.Rules
    #: The seed that repeats these deals, as text: the one given, or one drawn by chance.
    seed: str
    #: How many deals there were.
    count: int
    #: How many of them the leader won.
    leader_wins: int
    #: Item ``n`` is how many deals ended after ``n`` cards. The last item is that of ``longest``.
    cards_histogram: tuple[int, ...] = field(repr=False)
    #: Item ``n`` is how many deals ended after ``n`` tricks. The last item is not 0.
    tricks_histogram: tuple[int, ...] = field(repr=False)
    #: The first deal that ended after the most cards, or ``None`` if no deal ended.
    longest: camicia.Deal | None
    #: Every endless deal, in the order dealt.
    endless: tuple[camicia.Deal, ...]

    @property
    def mean_cards(self) -> float:
        """The mean number of cards flipped in a deal that ended, or NaN if none did."""
        return _mean(self.cards_histogram)

    @property
    def mean_tricks(self) -> float:
        """The mean number of tricks in a deal that ended, or NaN if none did."""
        return _mean(self.tricks_histogram)


def survey(
    count: int,
    *,
    rules: camicia.Rules | None = None,
    seed: int | str | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Survey:
    """Play ``count`` random deals of the whole pack, each to its end or its proven cycle.

    The work goes to ``threads`` threads, by default one for each CPU, or else to an ``executor``,
    which is left running. Neither changes the result. This needs the ``sim`` extra.

    >>> result = survey(10_000, rules=camicia.TRADITIONAL, seed=7)
    >>> result.leader_wins, round(result.mean_cards)
    (4949, 189)
    """
    count, start = as_int(count, "count", 1), empty_survey(rules, seed)
    surveys = partial_surveys(count, start=start, threads=threads, executor=executor)
    return deque(surveys, maxlen=1).pop()


def empty_survey(rules: camicia.Rules | None, seed: int | str | None) -> Survey:
    """Check the rules and the seed, and return their survey of no deals."""
    rules = as_rules(camicia.Rules, rules)
    seed = secrets.randbits(64) if seed is None else seed
    _chance(seed)
    return Survey(
        rules=rules,
        seed=_as_text(seed),
        count=0,
        leader_wins=0,
        cards_histogram=(),
        tricks_histogram=(),
        longest=None,
        endless=(),
    )


def partial_surveys(
    count: int, *, start: Survey, threads: int | None, executor: Executor | None
) -> Generator[Survey, None, None]:
    """Yield the surveys of ever more of the first deals. Closing it cancels the rest.

    It goes on from ``start``, which is empty or was yielded on the way to ``count``.
    """
    from cardrules.sim.results import CHUNK, Tally, tally_range

    work = partial(tally_range, start.rules, _chance(start.seed))
    chunks = range(start.count, count, CHUNK)
    with ExitStack() as stack:
        if executor is None:
            threads = _cpus() if threads is None else as_int(threads, "threads", 1, MAX_THREADS)
            pool = stack.enter_context(ThreadPoolExecutor(threads))
            tallies = in_batches(pool, work, chunks, in_flight=4 * threads)
        else:
            _check_executor(executor, threads)
            step = CHUNK * batch_size(len(chunks), _CHUNKS_IN_A_TASK)
            tallies = in_batches(executor, work, range(start.count, count, step))
        total = Tally(**{name: getattr(start, name) for name in vars(Tally())})
        for tally in stack.enter_context(closing(tallies)):
            total += tally
            yield replace(start, **vars(total))


def _chance(seed: int | str) -> Chance:
    return Chance.seeded("survey", seed)


def _check_executor(executor: object, threads: object) -> None:
    check_executor(executor)
    if threads is not None:
        raise InvalidSetup("give threads or an executor, not both")


def _cpus() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _as_text(seed: int | str) -> str:
    return seed if isinstance(seed, str) else str(operator.index(seed))


def _mean(histogram: tuple[int, ...]) -> float:
    total = sum(length * deals for length, deals in enumerate(histogram))
    return total / sum(histogram) if histogram else math.nan


@dataclass(frozen=True, kw_only=True, eq=False)
class Analyses:
    """How many deals come out: arrays with an element for each deal, in the order given."""

    #: 0 if the leader wins, 1 if the other player does, and -1 if the game is endless.
    winner: "numpy.typing.NDArray[numpy.int8]"
    #: The cards flipped until the end, or until the first repeat.
    cards: "numpy.typing.NDArray[numpy.int64]"
    #: The tricks until then.
    tricks: "numpy.typing.NDArray[numpy.int64]"


def analyse_many(
    deals: "numpy.typing.NDArray[numpy.uint8]", *, rules: camicia.Rules | None = None
) -> Analyses:
    """Give just what :func:`~cardrules.camicia.analyse` gives, for every row of an array.

    A row holds the strengths of two hands of equal length: the leader's first, each top card first.
    It need not be a whole pack. One of more than 52 cards or 17 attack cards is no faster than
    with ``analyse``. This needs the ``sim`` extra.

    :raises InvalidSetup: if ``deals`` is not a ``uint8`` array of such rows, or if ``analyse``
        would refuse one of them.

    >>> import numpy as np
    >>> analyse_many(np.array([[0, 3, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0]], np.uint8)).winner
    array([0, 1], dtype=int8)
    """
    from cardrules.sim.results import analyse_rows, as_rows

    rules = as_rules(camicia.Rules, rules)
    winner, cards, tricks = analyse_rows(as_rows(deals, rules), rules)
    return Analyses(winner=winner, cards=cards, tricks=tricks)
