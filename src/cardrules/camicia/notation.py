"""Reading Camicia deals in the notations in which they are published."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeAlias

from cardrules.camicia.deal import (
    HOW_TO_CHOOSE,
    MAX_CARDS,
    TOO_MANY,
    Deal,
    check_playable,
    deal_of,
    is_whole_pack,
    other_pack,
    too_strong,
    two_hands,
)
from cardrules.camicia.rules import ATTACKS, PLAYERS, Pack, Rules
from cardrules.camicia.written_hands import (
    RANKS,
    STRENGTHS,
    WrittenHand,
    is_strengths,
    ranks_in,
    suited_card,
    without_stray_dash,
    written_hands,
)
from cardrules.core.arguments import as_tuple
from cardrules.core.card_lists import Cards, as_cards
from cardrules.core.cards import Card, find_card
from cardrules.core.errors import ParseError
from cardrules.core.options import as_rules
from cardrules.core.text import quoted

#: A :class:`Deal`, its text, or two hands: of strengths, of cards, or each as text.
DealLike: TypeAlias = Deal | str | Iterable[Iterable[int]] | Iterable[Cards]

_Hands: TypeAlias = tuple[WrittenHand, ...]

_MAX_CHARACTERS = 50 * MAX_CARDS
_ONLY_FRENCH = {"J", "Q", "K"}
_ONLY_ITALIAN = {"F", "C", "R"}
_HOW_TO_WRITE = {
    Pack.FRENCH: "a French card: write the whole deal in A, K, Q, J, 2 to 10 and -, "
    "or the whole deal in strengths from 0 to 4",
    Pack.ITALIAN: "an Italian card: write the whole deal in A, 2 to 7, F, C and R, "
    "or the whole deal in strengths from 0 to 3",
}


def parse_deal(text: str, *, rules: Rules | None = Rules()) -> Deal:
    """Read two hands, the leader's first, written as strengths, ranks or whole cards.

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
    kept = without_stray_dash(text)
    deal = _read(kept, rules)
    if kept != text and not is_whole_pack(deal, rules):
        raise ParseError(
            "the closing '-' is not a card here, and the rest is not a whole pack: "
            "leave it out, or write the card that it stands for as the others are written"
        )
    return deal


def as_deal(deal: DealLike, rules: Rules) -> Deal:
    """Return the deal that ``deal`` is or describes, if these rules can play it."""
    if isinstance(deal, str):
        return parse_deal(deal, rules=rules)
    found = deal if isinstance(deal, Deal) else _from_hands(deal, rules)
    check_playable(found, rules)
    return found


def _from_hands(deal: object, rules: Rules) -> Deal:
    given = as_tuple(deal, "a deal", MAX_CARDS)
    texts = [hand for hand in given if isinstance(hand, str)]
    if len(texts) == len(given) == PLAYERS:
        return parse_deal("/".join(texts), rules=rules)
    hands = two_hands(given)
    if isinstance(hands[0][0], Card | str):
        return deal_of(tuple(as_cards(hand, "a deal's hand") for hand in hands), rules)
    return Deal(hands)  # type: ignore[arg-type]


def _read(text: str, rules: Rules) -> Deal:
    """Read the whole deal in the one notation that holds for it."""
    hands = written_hands(text)
    typed = [word for hand in hands for word in hand.words]
    is_quoted = any(hand.quoted for hand in hands)
    if not is_quoted and all(map(is_strengths, typed)):
        _refuse_two_readings(hands, rules)
        return _read_strengths(hands, rules)
    ranks = {rank.upper() for word in typed for rank in ranks_in(word)}
    has_suits = any(suited_card(word) and (is_quoted or not is_strengths(word)) for word in typed)
    # Among other runs of Italian ranks, 5C is a five and a cavallo.
    is_italian_runs = ranks <= RANKS[Pack.ITALIAN].keys() and bool(ranks & {"F", "R"})
    if has_suits and not is_italian_runs:
        return _read_cards(hands, rules)
    pack = _pack_of(ranks, rules, is_quoted=is_quoted)
    return _read_ranks(hands, pack, rules) if pack else _read_strengths(hands, rules)


def _pack_of(ranks: set[str], rules: Rules, *, is_quoted: bool) -> Pack | None:
    """Tell which pack cards without suits are meant for, or none if they are mistyped strengths."""
    if ranks & _ONLY_FRENCH:
        return Pack.FRENCH
    if ranks & (_ONLY_ITALIAN - STRENGTHS.keys()):
        return Pack.ITALIAN
    if rules.pack is Pack.FRENCH and (
        ranks <= RANKS[Pack.FRENCH].keys() or not ranks <= RANKS[Pack.ITALIAN].keys()
    ):
        return Pack.FRENCH
    # Quoted lists are how French deals are published, and there a 2 or a 3 is plain.
    if ranks <= RANKS[Pack.ITALIAN].keys() and (ranks & _ONLY_ITALIAN or not is_quoted):
        return Pack.ITALIAN
    return Pack.FRENCH if is_quoted or ranks <= RANKS[Pack.FRENCH].keys() else None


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
    symbols = set("".join(typed).upper())
    if rules.pack is Pack.ITALIAN and "4" in symbols and symbols <= RANKS[Pack.ITALIAN].keys():
        raise ParseError(
            "4 could be a plain Italian card or a French strength: write 0 for a plain card, "
            f"or {HOW_TO_CHOOSE[Pack.FRENCH]}"
        )


def _read_strengths(hands: _Hands, rules: Rules) -> Deal:
    return _deal([[_strength(s, hand, rules) for s in "".join(hand.words)] for hand in hands])


def _strength(symbol: str, hand: WrittenHand, rules: Rules) -> int:
    strength = STRENGTHS.get(symbol.upper())
    if strength is None:
        raise hand.refusal(
            f"{quoted(symbol)} is not a strength: write the whole deal in 0, 1, 2 and 3, "
            "or in cards, such as A 5 R or ADe 3Co"
        )
    if strength and strength not in ATTACKS[rules.pack].values():
        raise hand.refusal(too_strong(strength))
    return strength


def _read_ranks(hands: _Hands, pack: Pack, rules: Rules) -> Deal:
    strengths = [[_rank(symbol, hand, pack) for symbol in _symbols(hand)] for hand in hands]
    if pack is rules.pack:
        return _deal(strengths)
    if all(rank.upper() in RANKS[rules.pack] for hand in hands for rank in _symbols(hand)):
        raise ParseError(
            "these cards in quotes could be French or Italian: leave out the quotes, "
            f"or {HOW_TO_CHOOSE[pack]}"
        )
    raise ParseError(f"these cards are of the {pack.title()} pack: {HOW_TO_CHOOSE[pack]}")


def _symbols(hand: WrittenHand) -> Iterable[str]:
    for word in hand.words:
        ranks = ranks_in(word)
        yield from [word] if hand.quoted and len(ranks) > 1 else ranks


def _rank(symbol: str, hand: WrittenHand, pack: Pack) -> int:
    if symbol.upper() not in RANKS[pack]:
        unquoted = " without quotes" if hand.quoted else ""
        raise hand.refusal(f"{quoted(symbol)} is not {_HOW_TO_WRITE[pack]}{unquoted}")
    return RANKS[pack][symbol.upper()]


def _read_cards(hands: _Hands, rules: Rules) -> Deal:
    cards = tuple(tuple(_card(word, hand, rules) for word in hand.words) for hand in hands)
    for hand, held in zip(hands, cards, strict=True):
        for card in held:
            if card not in rules.cards():
                raise hand.refusal(other_pack(card, chain(*cards), rules))
    _check_size(sum(map(len, cards)))
    return deal_of(cards, rules)


def _card(word: str, hand: WrittenHand, rules: Rules) -> Card:
    card = suited_card(word)
    if card is None:
        raise hand.refusal(
            f"{quoted(word)} is not a card with a suit, such as {rules.cards()[0]}: "
            "if one card has its suit, all must"
        )
    return card


def _deal(strengths: list[list[int]]) -> Deal:
    _check_size(sum(map(len, strengths)))
    return Deal(tuple(map(tuple, strengths)))


def _check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise ParseError(f"{TOO_MANY}, but this has {cards:,}")
