"""How the property tests play Cambiazo."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from cardrules import cambiazo
from cardrules.contracts.testing import LIKELY, NORMAL, RARE, PlayStyle, Testing, places_to_try
from cardrules.core.actions import PLACES
from cardrules.core.cards import Card, Hidden, Rank
from cardrules.core.places import Place


class _RankCollector:
    """Gathers one rank in the row of Cambiazo's turn seat, with a joker if there is one."""

    def __init__(self, view: cambiazo.View, style: PlayStyle) -> None:
        self._view, self._style = view, style
        self._row, self._hand = _cards(view.tables[view.turn]), _cards(view.hands[view.turn])
        self._rank = self._best_rank()

    def _best_rank(self) -> Rank | None:
        view = self._view
        own = Counter(card.rank for card in self._row + self._hand)
        placed = Counter(card.rank for card in self._row)
        held = Counter(card.rank for cards in view.tables + view.hands for card in _cards(cards))
        return max(
            (rank for rank in own if rank is not Rank.JOKER),
            key=lambda rank: 2 * own[rank] + placed[rank] / 2 - (held[rank] - own[rank]),
            default=None,
        )

    def _fits(self, card: Card, beside: list[Card]) -> bool:
        return card.rank is self._rank or (card.rank is Rank.JOKER and card not in beside)

    def _improves(self, card: Card, slot: int) -> bool:
        rest = self._row[:slot] + self._row[slot + 1 :]
        return self._fits(card, rest) and not self._fits(self._row[slot], rest)

    def _keeps(self, card: Card) -> bool:
        rest = self._row + self._hand
        rest.remove(card)
        return self._fits(card, rest)

    def weigh(self, action: cambiazo.Action) -> float:
        match action:
            case cambiazo.Take():
                wanted = self._fits(self._view.discards[-1], self._row + self._hand)
                return LIKELY if wanted else RARE
            case cambiazo.Exchange(card=card, place=place):
                return LIKELY if self._improves(card, place.slot) else RARE
            case cambiazo.Declare():
                return (
                    3 * LIKELY
                    if cambiazo.is_group(self._row)
                    else self._style.wrong_move_weight / 4
                )
            case cambiazo.Discard(card=card):
                return RARE / 10 if self._keeps(card) else NORMAL
            case cambiazo.Look() | cambiazo.Skip():
                return NORMAL / 4
            case cambiazo.Pick():
                return 3 * NORMAL
            case _:
                return NORMAL


def _cards(faces: Iterable[Card | Hidden]) -> list[Card]:
    return [face for face in faces if isinstance(face, Card)]


def _values_to_try(view: cambiazo.View, rng: Random) -> dict[object, Sequence[object]]:
    places, any_card = places_to_try(view.tables), rng.choice(view.rules.cards(view.players))
    cards = [*view.hands[view.turn], rng.choice(rng.choice(view.hands)), any_card]
    return {Place: places, Card: cards, PLACES: _orders(view, places, rng)}


def _orders(view: cambiazo.View, places: list[Place], rng: Random) -> list[object]:
    picked = (view.sabotage and view.sabotage.picked) or tuple(rng.sample(places, 2))
    extra = rng.choice(places)
    orders = [picked, picked[::-1], picked[1:], (*picked, extra), (*picked[1:], extra), picked * 2]
    return [order for order in orders if order]


TESTING = Testing[cambiazo.View](
    action_weights=lambda view, style: _RankCollector(view, style).weigh,
    values_to_try=_values_to_try,
)
