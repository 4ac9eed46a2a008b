"""A deal of Camicia: two hands of strengths, and the cards that stand for them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, cycle

from cardrules.camicia.rules import ATTACKS, PLAYERS, Pack, Rules
from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.card_lists import as_cards, face_of
from cardrules.core.cards import JOKER, Card
from cardrules.core.errors import InvalidSetup

MAX_CARDS = 1_000
TOO_MANY = f"a deal may hold at most {MAX_CARDS:,} cards"
# A record, a page and the command line all show this, and each gives its rules in its own way.
HOW_TO_CHOOSE = {
    Pack.ITALIAN: "choose the rules traditional, or any with pack=italian",
    Pack.FRENCH: "choose the rules beggar-my-neighbour, or any with pack=french",
}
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
            tuple(as_int(strength, "a strength", 0, _STRONGEST) for strength in hand)
            for hand in two_hands(self.hands)
        )
        object.__setattr__(self, "hands", hands)
        if self.cards is not None:
            cards = tuple(as_cards(hand, "a deal's hand") for hand in two_hands(self.cards))
            if list(map(len, cards)) != list(map(len, hands)):
                raise InvalidSetup("a deal needs one card for each of its strengths")
            object.__setattr__(self, "cards", cards)

    def __str__(self) -> str:
        return "/".join("".join(map(str, hand)) for hand in self.hands)


def two_hands(value: object) -> list[tuple[object, ...]]:
    """Return the items of each hand, if they are of a deal's size."""
    given = as_tuple(value, "a deal", MAX_CARDS)
    if len(given) != PLAYERS:
        raise InvalidSetup(not_two_hands(len(given)))
    hands = [as_tuple(hand, "a deal's hand", MAX_CARDS) for hand in given]
    if not all(hands):
        raise InvalidSetup("a deal needs two hands, with at least one card in each")
    if sum(map(len, hands)) > MAX_CARDS:
        raise InvalidSetup(TOO_MANY)
    return hands


def not_two_hands(count: int) -> str:
    """Say that a deal has too many hands, or too few."""
    return f"Camicia is for two: a deal needs two hands, but this has {count:,}"


def strengths_of(hands: Iterable[Iterable[Card]], rules: Rules) -> tuple[tuple[int, ...], ...]:
    """Return the strengths of cards that are known to be of this pack."""
    attacks = ATTACKS[rules.pack]
    return tuple(tuple(attacks.get(card.rank, 0) for card in hand) for hand in hands)


def deal_of(hands: tuple[tuple[Card, ...], ...], rules: Rules) -> Deal:
    """Return the deal of these cards."""
    for card in chain(*hands):
        if face_of(card) not in rules.cards():
            raise InvalidSetup(other_pack(card, chain(*hands), rules))
    return Deal(strengths_of(hands, rules), hands)


def other_pack(card: Card, dealt: Iterable[Card], rules: Rules) -> str:
    """Say that a card is not of these rules' pack, and which rules would play the deal."""
    if face_of(card) is JOKER:
        return "Camicia has no jokers"
    other = Pack.FRENCH if rules.pack is Pack.ITALIAN else Pack.ITALIAN
    if own := next((it for it in dealt if face_of(it) in rules.cards()), None):
        return f"{card} is {other.title()} and {own} is {rules.pack.title()}: keep to one pack"
    return f"{card} is of the {other.title()} pack: {HOW_TO_CHOOSE[other]}"


def cards_of(deal: Deal, rules: Rules) -> tuple[tuple[Card, ...], ...]:
    """Return the deal's own cards, or else stand-ins, in pack order and round again."""
    if deal.cards is not None:
        return deal.cards
    attacks = ATTACKS[rules.pack]
    supply = {
        strength: cycle([card for card in rules.cards() if attacks.get(card.rank, 0) == strength])
        for strength in (0, *attacks.values())
    }
    return tuple(tuple(next(supply[strength]) for strength in hand) for hand in deal.hands)


def is_whole_pack(deal: Deal, rules: Rules) -> bool:
    """Tell whether the hands hold each card of the pack once, as far as the deal names them."""
    return Counter(chain(*cards_of(deal, rules))) == Counter(rules.cards())


def check_playable(deal: Deal, rules: Rules) -> None:
    """Refuse a deal whose cards or strengths this pack does not have."""
    if deal.cards is not None and deal_of(deal.cards, rules) != deal:
        raise InvalidSetup("this deal's cards do not have its strengths")
    strongest = max(map(max, deal.hands))
    if strongest > max(ATTACKS[rules.pack].values()):
        raise InvalidSetup(too_strong(strongest))


def too_strong(strength: int) -> str:
    """Say that the Italian pack has no such strength, and which rules have."""
    return f"only a French card has strength {strength}: {HOW_TO_CHOOSE[Pack.FRENCH]}"
