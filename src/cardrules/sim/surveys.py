"""Surveys of random Camicia deals. NumPy and Numba are loaded by the first call."""

import math
import operator
import os
import secrets
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardrules import InvalidSetup, camicia
from cardrules.core.arguments import as_int
from cardrules.core.chance import Chance
from cardrules.core.options import as_rules
from cardrules.sim.executors import check_executor

if TYPE_CHECKING:
    from cardrules.sim.tally import Tally

MAX_THREADS = 1_024

#: An executor's workers cannot be counted, so it always has this many tasks in hand.
_TASKS_IN_FLIGHT = 512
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
    surveys = growing_survey(count, rules=rules, seed=seed, threads=threads, executor=executor)
    return deque(surveys, maxlen=1).pop()


def growing_survey(
    count: int,
    *,
    rules: camicia.Rules | None,
    seed: int | str | None,
    threads: int | None,
    executor: Executor | None,
) -> Generator[Survey, None, None]:
    """Yield the surveys of ever more of the first deals. Closing it cancels the rest."""
    count, rules = as_int(count, "count", 1), as_rules(camicia.Rules, rules)
    seed = secrets.randbits(64) if seed is None else seed
    chance = Chance.seeded("survey", seed)
    from cardrules.sim.tally import CHUNK, Tally, tally_run

    with ExitStack() as stack:
        if executor is None:
            threads = _cpus() if threads is None else as_int(threads, "threads", 1, MAX_THREADS)
            executor = stack.enter_context(ThreadPoolExecutor(threads))
            in_flight, step = 4 * threads, CHUNK
        else:
            _check_executor(executor, threads)
            chunks = min(1 + count // (CHUNK * _TASKS_IN_FLIGHT), _CHUNKS_IN_A_TASK)
            in_flight, step = _TASKS_IN_FLIGHT, CHUNK * chunks
        tasks = (
            executor.submit(tally_run, rules, chance, start, min(start + step, count))
            for start in range(0, count, step)
        )
        total = Tally()
        for tally in stack.enter_context(closing(_in_order(tasks, in_flight))):
            total += tally
            yield Survey(rules=rules, seed=_as_text(seed), **vars(total))


def _in_order(tasks: Iterator["Future[Tally]"], in_flight: int) -> Generator["Tally", None, None]:
    """Submit tasks only as others finish. ``Executor.map`` would submit them all at once."""
    waiting: deque[Future[Tally]] = deque()
    try:
        for task in tasks:
            waiting.append(task)
            if len(waiting) == in_flight:
                yield _first_result(waiting)
        while waiting:
            yield _first_result(waiting)
    finally:
        for task in waiting:
            task.cancel()


def _first_result(waiting: "deque[Future[Tally]]") -> "Tally":
    """Leave the task in the queue while it is waited for, so that Ctrl-C cancels it too."""
    result = waiting[0].result()
    waiting.popleft()
    return result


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
