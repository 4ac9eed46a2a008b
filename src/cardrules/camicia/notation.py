"""Reading Camicia deals in the notations in which they are published."""

import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from cardrules.camicia.deal import (
    HOW_TO_CHOOSE,
    MAX_CARDS,
    TOO_MANY,
    Deal,
    check_playable,
    deal_of,
    other_pack,
    too_strong,
    two_hands,
)
from cardrules.camicia.rules import ATTACKS, PLAYERS, Pack, Rules
from cardrules.camicia.written_hands import WrittenHand, written_hands
from cardrules.core.arguments import as_tuple
from cardrules.core.card_lists import Cards, as_cards
from cardrules.core.cards import FRENCH_PACK, JOKER, Card, find_card
from cardrules.core.errors import ParseError
from cardrules.core.options import as_rules
from cardrules.core.text import quoted

#: A :class:`Deal`, its text, or two hands: of strengths, of cards, or each as text.
DealLike: TypeAlias = Deal | str | Iterable[Iterable[int]] | Iterable[Cards]

_Hands: TypeAlias = tuple[WrittenHand, ...]

_MAX_CHARACTERS = 50 * MAX_CARDS
_STRENGTHS = {"-": 0, "C": 0, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4}
_PICTURES = {
    "-": 0,
    "T": 0,
    **{card.rank.value: ATTACKS[Pack.FRENCH].get(card.rank, 0) for card in FRENCH_PACK},
}


def parse_deal(text: str, *, rules: Rules | None = Rules()) -> Deal:
    """Read two hands, the leader's first, written as strengths, French pictures or whole cards.

    :raises ParseError: if the text cannot be read, could be read in two ways, belongs to the
        other pack, or has an empty hand or more than 1,000 cards.

    >>> print(parse_deal("ADe 5Co RBa / 3Sp FDe 7Co"))
    100/300
    >>> print(parse_deal("---K/J-A-", rules=Rules(pack=Pack.FRENCH)))
    0003/1040
    """
    rules = as_rules(Rules, rules)
    if not isinstance(text, str):
        raise ParseError(f"a deal must be text, not {quoted(text)}")
    if len(text) > _MAX_CHARACTERS:
        raise ParseError(f"{TOO_MANY}, written in at most {_MAX_CHARACTERS:,} characters")
    hands = written_hands(text)
    return _notation_of(hands, rules)(hands, rules)


def as_deal(deal: DealLike, rules: Rules) -> Deal:
    """Return the deal that ``deal`` is or describes, if these rules can play it."""
    if isinstance(deal, str):
        return parse_deal(deal, rules=rules)
    found = (
        deal if isinstance(deal, Deal) else _from_hands(as_tuple(deal, "a deal", PLAYERS), rules)
    )
    check_playable(found, rules)
    return found


def _from_hands(given: tuple[object, ...], rules: Rules) -> Deal:
    texts = [hand for hand in given if isinstance(hand, str)]
    if len(texts) == PLAYERS:
        return parse_deal("/".join(texts), rules=rules)
    hands = two_hands(given)
    if isinstance(hands[0][0], Card | str):
        return deal_of(tuple(as_cards(hand, "a deal's hand") for hand in hands), rules)
    return Deal(hands)  # type: ignore[arg-type]


def _notation_of(hands: _Hands, rules: Rules) -> Callable[[_Hands, Rules], Deal]:
    """Choose the one notation that holds for the whole deal."""
    typed = [word.upper() for hand in hands for word in hand.words]
    quoted = any(hand.quoted for hand in hands)
    if not quoted and all(map(_is_strengths, typed)):
        _refuse_two_readings(hands, rules)
        return _read_strengths
    if any(_suited_card(word) and (quoted or not _is_strengths(word)) for word in typed):
        return _read_cards
    if rules.pack is Pack.ITALIAN and not quoted and not _is_pictures(typed):
        return _read_strengths
    return _read_pictures


def _is_strengths(word: str) -> bool:
    return set(word) <= _STRENGTHS.keys()


def _is_pictures(typed: list[str]) -> bool:
    return all(symbol in _PICTURES for word in typed for symbol in _pictures_in(word))


def _pictures_in(word: str) -> list[str]:
    return re.findall("10|.", word)


def _suited_card(word: str) -> Card | None:
    # Neither pack has a joker, so JK is a jack and a king.
    card = find_card(word)
    return None if card is JOKER else card


def _refuse_two_readings(hands: _Hands, rules: Rules) -> None:
    """Refuse strengths that are spaced as if they were French cards."""
    typed = [word for hand in hands for word in hand.words]
    if all(map(find_card, typed)) and (rules.pack is Pack.FRENCH or len(typed) > PLAYERS):
        raise hands[0].refusal(
            f"{quoted(typed[0])} could be a club or a run of strengths: "
            "put cards in quotes, or write 0 for a plain card"
        )
    for hand in hands:
        if len(hand.words) > 1 and {word for word in hand.words if len(word) > 1} == {"10"}:
            raise hand.refusal(
                "10 could be a French ten or the strengths 1 and 0: "
                "put cards in quotes, or write 1 0"
            )


def _read_strengths(hands: _Hands, rules: Rules) -> Deal:
    return _deal([[_strength(s, hand, rules) for s in "".join(hand.words)] for hand in hands])


def _strength(symbol: str, hand: WrittenHand, rules: Rules) -> int:
    strength = _STRENGTHS.get(symbol.upper())
    if strength is None:
        raise hand.refusal(
            f"{quoted(symbol)} is not a strength: write the whole deal in 0, 1, 2 and 3, "
            "or in cards with their suits, such as ADe and 3Co"
        )
    if strength and strength not in ATTACKS[rules.pack].values():
        raise hand.refusal(too_strong(strength))
    return strength


def _read_pictures(hands: _Hands, rules: Rules) -> Deal:
    if rules.pack is Pack.ITALIAN:
        raise ParseError(
            f"cards without suits are read as French: {HOW_TO_CHOOSE[Pack.FRENCH]}; "
            "or write Italian cards with their suits, such as ADe, or as strengths without quotes"
        )
    return _deal([[_picture(symbol, hand) for symbol in _symbols(hand)] for hand in hands])


def _symbols(hand: WrittenHand) -> Iterable[str]:
    return hand.words if hand.quoted else [s for word in hand.words for s in _pictures_in(word)]


def _picture(symbol: str, hand: WrittenHand) -> int:
    if symbol.upper() in _PICTURES:
        return _PICTURES[symbol.upper()]
    raise hand.refusal(
        f"{quoted(symbol)} is not a French card: write the whole deal in A, K, Q, J, 2 to 10 "
        "and -, or the whole deal in strengths from 0 to 4 without quotes"
    )


def _read_cards(hands: _Hands, rules: Rules) -> Deal:
    cards = tuple(tuple(_card(word, hand, rules) for word in hand.words) for hand in hands)
    _check_size(sum(map(len, cards)))
    return deal_of(cards, rules)


def _card(word: str, hand: WrittenHand, rules: Rules) -> Card:
    card = _suited_card(word)
    if card is None:
        raise hand.refusal(
            f"{quoted(word)} is not a card with a suit, such as {rules.cards()[0]}: "
            "if one card has its suit, all must"
        )
    if card not in rules.cards():
        raise hand.refusal(other_pack(card, rules))
    return card


def _deal(strengths: list[list[int]]) -> Deal:
    _check_size(sum(map(len, strengths)))
    return Deal(tuple(map(tuple, strengths)))


def _check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise ParseError(f"{TOO_MANY}, but this has {cards:,}")
