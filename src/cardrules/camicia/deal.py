"""A deal of Camicia: two hands of strengths, and the cards that stand for them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle

from cardrules.camicia.rules import ATTACKS, PLAYERS, Pack, Rules
from cardrules.core.arguments import items, whole
from cardrules.core.card_lists import as_cards
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup

MAX_CARDS = 1_000
_STRONGEST = max(ATTACKS[Pack.FRENCH].values())


@dataclass(frozen=True)
class Deal:
    """Two hands, the leader's first and each top card first.

    Deals with the same strengths play the same game, and are equal. ``str(deal)`` writes the
    strengths as :func:`parse_deal` reads them.

    >>> print(Deal([[0, 0, 3], [1, 0]]))
    003/10
    """

    #: Each card's strength: how many cards it demands, or 0 if it is plain.
    hands: tuple[tuple[int, ...], ...]
    #: The cards themselves, if the deal names them.
    cards: tuple[tuple[Card, ...], ...] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        hands = tuple(
            tuple(whole(strength, "a strength", 0, _STRONGEST) for strength in hand)
            for hand in _two_hands(self.hands)
        )
        object.__setattr__(self, "hands", hands)
        if self.cards is not None:
            cards = tuple(as_cards(hand, "a deal's hand") for hand in _two_hands(self.cards))
            object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        return "/".join("".join(map(str, hand)) for hand in self.hands)


def _two_hands(value: object) -> list[tuple[object, ...]]:
    hands = [items(hand, "a deal's hand", MAX_CARDS) for hand in items(value, "a deal", PLAYERS)]
    if len(hands) != PLAYERS or not all(hands):
        raise InvalidSetup("a deal needs two hands, with at least one card in each")
    if sum(map(len, hands)) > MAX_CARDS:
        raise InvalidSetup(f"a deal may hold at most {MAX_CARDS:,} cards")
    return hands


def strengths_of(hands: Iterable[Iterable[Card]], rules: Rules) -> tuple[tuple[int, ...], ...]:
    """Return the strengths of cards that are known to be of this pack."""
    attacks = ATTACKS[rules.pack]
    return tuple(tuple(attacks.get(card.rank, 0) for card in hand) for hand in hands)


def cards_of(deal: Deal, rules: Rules) -> tuple[tuple[Card, ...], ...]:
    """Return the deal's own cards, or else stand-ins, in pack order and round again."""
    if deal.cards is not None:
        if tuple(tuple(map(rules.strength, hand)) for hand in deal.cards) != deal.hands:
            raise InvalidSetup("this deal's cards do not have its strengths")
        return deal.cards
    check_strengths(deal, rules)
    attacks = ATTACKS[rules.pack]
    supply = {
        strength: cycle([card for card in rules.cards() if attacks.get(card.rank, 0) == strength])
        for strength in (0, *attacks.values())
    }
    return tuple(tuple(next(supply[strength]) for strength in hand) for hand in deal.hands)


def check_strengths(deal: Deal, rules: Rules) -> None:
    """Refuse a deal with a card that is stronger than any in the pack."""
    strongest = max(map(max, deal.hands))
    if strongest > max(ATTACKS[rules.pack].values()):
        raise InvalidSetup(
            f"the Italian pack has no card of strength {strongest}: "
            "use the rules beggar-my-neighbour, or pack=french"
        )
