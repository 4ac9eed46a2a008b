"""The results of many deals, one by one or summed up.

They are exact: the kernel's where it has them, and those of ``analyse`` for the rest.
"""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from cardrules import InvalidSetup, camicia
from cardrules.camicia.deal import MAX_CARDS, TOO_MANY, check_playable
from cardrules.camicia.rules import ATTACKS
from cardrules.core.chance import Chance
from cardrules.core.errors import needs_extra
from cardrules.core.text import quoted
from cardrules.sim import kernel
from cardrules.sim.decks import Decks, Rows, Words, deal_of, pack_rows, shuffled_decks

with needs_extra("sim"):
    import numpy as np
    from numpy.typing import NDArray

#: The winner of a game that never ends.
ENDLESS = -1
_NOT_ANALYSED = -2


class Results(NamedTuple):
    """The arrays of :class:`~cardrules.sim.Analyses`."""

    winner: NDArray[np.int8]
    cards: Words
    tricks: Words


def max_strength(rules: camicia.Rules) -> int:
    """Return the greatest strength in the pack."""
    return max(ATTACKS[rules.pack].values())


def as_rows(deals: object, rules: camicia.Rules) -> Rows:
    """Return ``deals`` if it is an array with a deal of this pack in each row."""
    if not isinstance(deals, np.ndarray) or np.ma.is_masked(deals):
        given = "one with masked cards" if isinstance(deals, np.ndarray) else quoted(deals)
        raise InvalidSetup(f"deals must be a NumPy array of uint8, not {given}")
    if deals.dtype != np.uint8:
        raise InvalidSetup(f"deals must be an array of uint8, not of {quoted(str(deals.dtype))}")
    if deals.shape in ((0,), (0, 0)):
        return np.zeros((0, 2), np.uint8)
    if deals.ndim != 2:
        raise InvalidSetup(f"deals must have a row for each deal, not the shape {deals.shape}")
    size = deals.shape[1]
    if size == 0 or size % 2:
        raise InvalidSetup(
            f"a row of deals must hold two hands of equal length, not {size:,} cards"
        )
    if size > MAX_CARDS:
        raise InvalidSetup(f"{TOO_MANY}, but each row of deals has {size:,}")
    rows = np.asarray(deals)
    if rows.max(initial=0) > max_strength(rules):
        index = int(np.argmax(rows.max(axis=1) > max_strength(rules)))
        with _blame_row(index):
            check_playable(deal_of(rows[index].tolist()), rules)
    return rows


def analyse_rows(rows: Rows, rules: camicia.Rules) -> Results:
    """Analyse deals of any size and any mix of strengths."""
    decks, fitting = pack_rows(rows)
    results = _blank_results(len(rows))
    results.winner[fitting], results.cards[fitting], results.tricks[fitting] = _run_kernel(
        decks, rules
    )
    for index in _remaining_indices(results):
        with _blame_row(index):
            _analyse_one(results, index, deal_of(rows[index].tolist()), rules)
    return results


def analyse_decks(decks: Decks, rules: camicia.Rules) -> Results:
    """Analyse deals that are packed already."""
    results = _run_kernel(decks, rules)
    for index in _remaining_indices(results):
        _analyse_one(results, index, decks.deal(index), rules)
    return results


def _blank_results(count: int) -> Results:
    return Results(
        np.full(count, _NOT_ANALYSED, np.int8), np.zeros(count, np.int64), np.zeros(count, np.int64)
    )


def _run_kernel(decks: Decks, rules: camicia.Rules) -> Results:
    results = _blank_results(len(decks.places))
    kernel.play(decks, int(rules.loses is camicia.Loses.EMPTY_HAND), *results)
    return results


def _remaining_indices(results: Results) -> list[int]:
    return [int(index) for index in np.flatnonzero(results.winner == _NOT_ANALYSED)]


def _analyse_one(results: Results, index: int, deal: camicia.Deal, rules: camicia.Rules) -> None:
    analysis = camicia.analyse(deal, rules=rules)
    results.winner[index] = ENDLESS if analysis.winner is None else analysis.winner
    results.cards[index], results.tricks[index] = analysis.cards, analysis.tricks


@contextmanager
def _blame_row(index: int) -> Iterator[None]:
    try:
        yield
    except InvalidSetup as error:
        raise InvalidSetup(f"deals[{index}]: {error}") from None


#: Each run of this many deals starts from its own block of the stream. Seeds depend on the number.
CHUNK = 65_536


@dataclass(frozen=True, kw_only=True)
class Tally:
    """The sum of a run of deals. The fields are those of :class:`~cardrules.sim.Survey`."""

    count: int = 0
    leader_wins: int = 0
    cards_histogram: tuple[int, ...] = ()
    tricks_histogram: tuple[int, ...] = ()
    longest: camicia.Deal | None = None
    endless: tuple[camicia.Deal, ...] = ()

    def __add__(self, later: "Tally") -> "Tally":
        is_longer = len(later.cards_histogram) > len(self.cards_histogram)
        return Tally(
            count=self.count + later.count,
            leader_wins=self.leader_wins + later.leader_wins,
            cards_histogram=_add_histograms(self.cards_histogram, later.cards_histogram),
            tricks_histogram=_add_histograms(self.tricks_histogram, later.tricks_histogram),
            longest=later.longest if is_longer else self.longest,
            endless=self.endless + later.endless,
        )


def tally_range(rules: camicia.Rules, chance: Chance, start: int, stop: int) -> Tally:
    """Sum up a stream's deals from ``start``, which begins a chunk, to just before ``stop``.

    It is this plain function that goes to a worker, which then finds the kernel in its own cache.
    """
    total = Tally()
    for first in range(start, stop, CHUNK):
        total += tally_decks(
            deal_chunk(rules, chance, first // CHUNK, min(CHUNK, stop - first)), rules
        )
    return total


def deal_chunk(rules: camicia.Rules, chance: Chance, chunk: int, count: int) -> Decks:
    """Return the first deals of one chunk of a stream."""
    state = int.from_bytes(chance.block(chunk)[:8])
    return shuffled_decks(count, len(rules.cards()), max_strength(rules), state)


def tally_decks(decks: Decks, rules: camicia.Rules) -> Tally:
    """Play these deals, and sum them up."""
    winner, cards, tricks = analyse_decks(decks, rules)
    endless = np.flatnonzero(winner == ENDLESS)
    cards[endless] = tricks[endless] = 0
    return Tally(
        count=len(winner),
        leader_wins=int(np.count_nonzero(winner == 0)),
        cards_histogram=_histogram(cards),
        tricks_histogram=_histogram(tricks),
        longest=decks.deal(int(cards.argmax())) if len(endless) < len(winner) else None,
        endless=tuple(decks.deal(index) for index in endless.tolist()),
    )


def _histogram(lengths: Words) -> tuple[int, ...]:
    """Count each length but 0, which stands for an endless deal."""
    counts = np.bincount(lengths)[1:].tolist()
    return (0, *counts) if counts else ()


def _add_histograms(these: tuple[int, ...], those: tuple[int, ...]) -> tuple[int, ...]:
    return (*map(operator.add, these, those), *these[len(those) :], *those[len(these) :])
