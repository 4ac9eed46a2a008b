"""How much the sighted player likes each action, given the referee's view."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import cardrules as cr
from cardrules import cambiazo, cambio

_EAGER, _PLAIN, _RARE = 30.0, 1.0, 0.03


class Temper(NamedTuple):
    """What sets one game's play apart from the next."""

    #: How many turns of Cambio go by before a call is likely.
    patience: int
    #: The liking for a stick or a declaration that is seen to be wrong.
    rashness: float


def weigher(view: cr.View, temper: Temper) -> Callable[[cr.Action], float]:
    """Return what gives each legal action of ``view`` a weight above zero."""
    if isinstance(view, cambio.View):
        return partial(_cambio, view, temper)
    if isinstance(view, cambiazo.View):
        return _Collector(view, temper).weigh
    return lambda _: _PLAIN


def _cambio(view: cambio.View, temper: Temper, action: cr.Action) -> float:
    match action:
        case cambio.Call():
            return _PLAIN / (2 if view.turns_played >= temper.patience else 500)
        case cambio.Stick(place=place, on=rank):
            card = view.tables[place.seat][place.slot]
            is_right = isinstance(card, cr.Card) and card.rank is rank
            return _PLAIN if is_right else 3 * temper.rashness
        case cambio.Skip() | cambio.Pass() | cambio.Take():
            return _PLAIN / 3
        case _:
            return _PLAIN


class _Collector:
    """Gathers one rank in the row of Cambiazo's turn seat, with a joker if there is one."""

    def __init__(self, view: cambiazo.View, temper: Temper) -> None:
        self._view, self._temper = view, temper
        self._row, self._hand = _cards(view.tables[view.turn]), _cards(view.hands[view.turn])
        self._rank = self._best_rank()

    def _best_rank(self) -> cr.Rank | None:
        view = self._view
        own = Counter(card.rank for card in self._row + self._hand)
        placed = Counter(card.rank for card in self._row)
        held = Counter(card.rank for cards in view.tables + view.hands for card in _cards(cards))
        return max(
            (rank for rank in own if rank is not cr.Rank.JOKER),
            key=lambda rank: 2 * own[rank] + placed[rank] / 2 - (held[rank] - own[rank]),
            default=None,
        )

    def _fits(self, card: cr.Card, beside: list[cr.Card]) -> bool:
        return card.rank is self._rank or (card.rank is cr.Rank.JOKER and card not in beside)

    def _improves(self, card: cr.Card, slot: int) -> bool:
        rest = self._row[:slot] + self._row[slot + 1 :]
        return self._fits(card, rest) and not self._fits(self._row[slot], rest)

    def _keeps(self, card: cr.Card) -> bool:
        rest = self._row + self._hand
        rest.remove(card)
        return self._fits(card, rest)

    def weigh(self, action: cr.Action) -> float:
        match action:
            case cambiazo.Take():
                wanted = self._fits(self._view.discards[-1], self._row + self._hand)
                return _EAGER if wanted else _RARE
            case cambiazo.Exchange(card=card, place=place):
                return _EAGER if self._improves(card, place.slot) else _RARE
            case cambiazo.Declare():
                return 3 * _EAGER if cambiazo.is_group(self._row) else self._temper.rashness / 4
            case cambiazo.Discard(card=card):
                return _RARE / 10 if self._keeps(card) else _PLAIN
            case cambiazo.Look() | cambiazo.Skip():
                return _PLAIN / 4
            case cambiazo.Pick():
                return 3 * _PLAIN
            case _:
                return _PLAIN


def _cards(faces: Iterable[cr.Card | cr.Hidden]) -> list[cr.Card]:
    return [face for face in faces if isinstance(face, cr.Card)]
