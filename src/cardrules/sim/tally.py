"""What a worker does in a survey: deal some of its games, play them and sum them up."""

import operator
from dataclasses import dataclass

from cardrules import camicia
from cardrules.core.chance import Chance
from cardrules.core.errors import needs_extra
from cardrules.sim.decks import Decks, Words, shuffled
from cardrules.sim.settling import ENDLESS, settle_decks, strongest

with needs_extra("sim"):
    import numpy as np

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
            cards_histogram=_added(self.cards_histogram, later.cards_histogram),
            tricks_histogram=_added(self.tricks_histogram, later.tricks_histogram),
            longest=later.longest if is_longer else self.longest,
            endless=self.endless + later.endless,
        )


def tally_run(rules: camicia.Rules, chance: Chance, start: int, stop: int) -> Tally:
    """Sum up a stream's deals from ``start``, which begins a chunk, to just before ``stop``.

    It is this plain function that goes to a worker, which then finds the kernel in its own cache.
    """
    total = Tally()
    for first in range(start, stop, CHUNK):
        total += tally_decks(dealt(rules, chance, first // CHUNK, min(CHUNK, stop - first)), rules)
    return total


def dealt(rules: camicia.Rules, chance: Chance, chunk: int, count: int) -> Decks:
    """Return the first deals of one chunk of a stream."""
    state = int.from_bytes(chance.block(chunk)[:8])
    return shuffled(count, len(rules.cards()), strongest(rules), state)


def tally_decks(decks: Decks, rules: camicia.Rules) -> Tally:
    """Play these deals, and sum them up."""
    winner, cards, tricks = settle_decks(decks, rules)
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


def _added(these: tuple[int, ...], those: tuple[int, ...]) -> tuple[int, ...]:
    return (*map(operator.add, these, those), *these[len(those) :], *those[len(these) :])
