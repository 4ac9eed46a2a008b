"""Exact results: the kernel's where it has them, and those of ``analyse`` for the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardrules import InvalidSetup, camicia
from cardrules.camicia.deal import MAX_CARDS, TOO_MANY, check_playable
from cardrules.camicia.rules import ATTACKS
from cardrules.core.errors import needs_extra
from cardrules.core.text import quoted
from cardrules.sim import kernel
from cardrules.sim.decks import Decks, Rows, Words, deal_of, packed

with needs_extra("sim"):
    import numpy as np
    from numpy.typing import NDArray

#: The winner of a game that never ends.
ENDLESS = -1
_UNSETTLED = -2


class Results(NamedTuple):
    """The arrays of :class:`~cardrules.sim.Analyses`."""

    winner: NDArray[np.int8]
    cards: Words
    tricks: Words


def strongest(rules: camicia.Rules) -> int:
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
    if rows.max(initial=0) > strongest(rules):
        index = int(np.argmax(rows.max(axis=1) > strongest(rules)))
        with _about_row(index):
            check_playable(deal_of(rows[index].tolist()), rules)
    return rows


def settle_rows(rows: Rows, rules: camicia.Rules) -> Results:
    """Settle deals of any size and any mix of strengths."""
    decks, fitting = packed(rows)
    results = _unsettled(len(rows))
    results.winner[fitting], results.cards[fitting], results.tricks[fitting] = _play(decks, rules)
    for index in _left(results):
        with _about_row(index):
            _settle_one(results, index, deal_of(rows[index].tolist()), rules)
    return results


def settle_decks(decks: Decks, rules: camicia.Rules) -> Results:
    """Settle deals that are packed already."""
    results = _play(decks, rules)
    for index in _left(results):
        _settle_one(results, index, decks.deal(index), rules)
    return results


def _unsettled(count: int) -> Results:
    return Results(
        np.full(count, _UNSETTLED, np.int8), np.zeros(count, np.int64), np.zeros(count, np.int64)
    )


def _play(decks: Decks, rules: camicia.Rules) -> Results:
    results = _unsettled(len(decks.places))
    kernel.play(decks, int(rules.loses is camicia.Loses.EMPTY_HAND), *results)
    return results


def _left(results: Results) -> list[int]:
    return [int(index) for index in np.flatnonzero(results.winner == _UNSETTLED)]


def _settle_one(results: Results, index: int, deal: camicia.Deal, rules: camicia.Rules) -> None:
    analysis = camicia.analyse(deal, rules=rules)
    results.winner[index] = ENDLESS if analysis.winner is None else analysis.winner
    results.cards[index], results.tricks[index] = analysis.cards, analysis.tricks


@contextmanager
def _about_row(index: int) -> Iterator[None]:
    try:
        yield
    except InvalidSetup as error:
        raise InvalidSetup(f"deals[{index}]: {error}") from None
