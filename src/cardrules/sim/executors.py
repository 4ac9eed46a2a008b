"""Sharing out numbered games, in batches, to an executor's threads, processes or machines."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from typing import TypeVar

from cardrules.core.errors import InvalidSetup
from cardrules.core.text import quoted

#: An executor's workers cannot be counted, so it has up to this many tasks in hand.
_TASKS_IN_FLIGHT = 512
#: A cluster spends milliseconds on each task, so a short run is cut into no more than this many.
_TASKS_IN_A_SHORT_RUN = 64

_T = TypeVar("_T")


def check_executor(executor: object) -> None:
    """Refuse what is neither an executor nor ``None``."""
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidSetup(
            f"executor must be a concurrent.futures.Executor or None, not {quoted(executor)}"
        )


def batch_size(items: int, most: int) -> int:
    """Say how many items go into one task."""
    return min(1 + max(items - 1, 0) // _TASKS_IN_A_SHORT_RUN, most)


def in_batches(
    executor: Executor,
    work: Callable[[int, int], _T],
    starts: range,
    in_flight: int = _TASKS_IN_FLIGHT,
) -> Generator[_T, None, None]:
    """Yield ``work(start, stop)`` for each step of a range, in order. Closing it cancels the rest.

    ``Executor.map`` would submit every task at once, and Dask's ignores ``chunksize``.
    """
    waiting: deque[Future[_T]] = deque()
    try:
        for start in starts:
            waiting.append(executor.submit(work, start, min(start + starts.step, starts.stop)))
            if len(waiting) == in_flight:
                yield _first_result(waiting)
        while waiting:
            yield _first_result(waiting)
    finally:
        # From the front, each cancelled task would free its worker to begin another.
        for task in reversed(waiting):
            task.cancel()


def _first_result(waiting: deque[Future[_T]]) -> _T:
    """Wait for the first task, and take it off the queue.

    It stays in the queue while it is waited for, so that Ctrl-C cancels it too.
    """
    result = waiting[0].result()
    waiting.popleft()
    return result
