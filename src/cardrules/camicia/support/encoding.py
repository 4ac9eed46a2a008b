"""Camicia's observations and actions as numbers, for learning agents."""

from collections.abc import Sequence

from cardrules import camicia
from cardrules.contracts.encoding import Array, Encoding, Part, Parts
from cardrules.core.cards import HIDDEN, Card, Hidden

#: A card has an entry for each strength from 0 to 4, and then this one.
_UNKNOWN = 5


class CamiciaEncoding(Encoding[camicia.View, camicia.Action]):
    """Camicia's spaces. There is one action, and only a card's strength matters."""

    def __init__(self, players: int, rules: camicia.Rules) -> None:
        cards = rules.cards(players)
        self.strengths = {card: rules.strength(card) for card in cards}
        parts = {
            "hands": Part((players, len(cards), _UNKNOWN + 1)),
            "pile": Part((len(cards), _UNKNOWN + 1)),
            "owed": Part((1,), max(self.strengths.values())),
            "turn": Part((players,)),
        }
        super().__init__(players, parts, {"flip": 1}, secrets={})

    def numbers(self, action: camicia.Action) -> tuple[int, ...]:
        """Return the one step that makes a flip."""
        return (self.first[action.verb],)

    def fill(self, parts: Parts, view: camicia.View, seat: int, begun: tuple[int, ...]) -> None:
        """Write the hands, the pile and the debt."""
        for owner, hand in enumerate(view.hands):
            self._mark_cards(parts["hands"][self.offset(seat, owner)], hand)
        self._mark_cards(parts["pile"], view.pile)
        parts["owed"][0] = view.owed
        self.mark_seats(parts["turn"], seat, [view.turn])

    def fill_secrets(self, parts: Parts, revealed: camicia.View) -> None:
        """Write nothing: neither seat knows what the other does not."""

    def _mark_cards(self, part: Array, cards: Sequence[Card | Hidden]) -> None:
        for position, card in enumerate(cards):
            part[position, _UNKNOWN if card is HIDDEN else self.strengths[card]] = 1


ENCODING = CamiciaEncoding
