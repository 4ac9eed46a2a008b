"""The analysis of a typed deal of Camicia, as its page shows it."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain
from typing import Any, TypedDict

import cardrules as cr
from cardrules import camicia
from glue.game_session import BadFieldError
from glue.hand_sizes import hand_sizes

_WAYS_OF_LOSING = {
    camicia.Loses.EMPTY_HAND: ("flipping your last card loses", "camicia.out"),
    camicia.Loses.CANNOT_FLIP: ("a last attack card can still save you", "camicia.rules.loses"),
}
_WINNERS = {0: "A, the leader, wins", 1: "B, the second hand, wins"}
#: A game is far longer than another if it has twice the cards, and at least this many more.
_FAR_MORE_CARDS = 100


class OtherWay(TypedDict):
    """How a deal comes out by the way of losing that was not chosen."""

    sentence: str
    rules: dict[str, Any]


class DealAnalysis(TypedDict):
    """How a deal comes out."""

    heading: str
    #: What to know about how the deal was read.
    notes: list[str]
    #: The way of losing that was played by, in words, and its clause.
    way_of_losing: tuple[str, str]
    #: Given only if it makes a great difference.
    other_way: OtherWay | None
    #: The strengths of the leader's hand and of the other's, top card first.
    hands: tuple[tuple[int, ...], ...]
    #: For each stretch of the game: its name, its cards and its tricks.
    lengths: list[tuple[str, int, int]]
    #: The cards flipped until the end, or until the first repeat.
    cards: int
    #: The cards flipped before the cycle, if the game is endless.
    cycle_from: int | None
    #: The cards flipped, and those that A and B then hold. A very long game is cut short.
    hand_sizes: list[tuple[int, int, int]]
    #: The same deal as a record, for the referee.
    record: str


def analyse_deal(text: str, rules: dict[str, Any]) -> DealAnalysis:
    """Find the winner, or prove that there is none."""
    chosen = camicia.Rules(**rules)
    try:
        deal, house = _read(text, chosen)
        result = camicia.analyse(deal, rules=house)
    except cr.CardRulesError as error:
        raise BadFieldError("deal", str(error)) from None
    written = " / ".join(map(_as_list, deal.cards)) if deal.cards else deal
    return DealAnalysis(
        heading="It never ends." if result.winner is None else f"{_WINNERS[result.winner]}.",
        notes=[*_change_of_pack(chosen, house), *_not_a_pack(text, deal, house)],
        way_of_losing=_WAYS_OF_LOSING[house.loses],
        other_way=_other_way(deal, house, result),
        hands=deal.hands,
        lengths=_lengths(result),
        cards=result.cards,
        cycle_from=result.cycle.lead_in_cards if result.cycle else None,
        hand_sizes=hand_sizes(deal, house, result),
        record=f"game: camicia\nrules: pack={house.pack}, loses={house.loses}\ndeal: {written}\n",
    )


def shuffle(rules: dict[str, Any]) -> str:
    """Deal a whole pack at random."""
    house = camicia.Rules(**rules)
    hands = cr.reveal(camicia.new_game(rules=house)).hands
    return "/".join("".join(str(house.strength(str(card))) for card in hand) for hand in hands)


def _read(text: str, rules: camicia.Rules) -> tuple[camicia.Deal, camicia.Rules]:
    """Read a deal by the chosen rules, or else by those of the pack that it is written in."""
    try:
        return camicia.parse_deal(text, rules=rules), rules
    except cr.ParseError:
        is_italian = rules.pack is camicia.Pack.ITALIAN
        other = camicia.BEGGAR_MY_NEIGHBOUR if is_italian else camicia.Rules(loses=rules.loses)
        with suppress(cr.ParseError):
            return camicia.parse_deal(text, rules=other), other
        raise


def _as_list(hand: tuple[cr.Card, ...]) -> str:
    """Write a hand so that it can only be cards: bare, ``2C`` could also be two strengths."""
    return " ".join(f'"{card}"' for card in hand)


def _change_of_pack(chosen: camicia.Rules, played: camicia.Rules) -> list[str]:
    if played.pack is chosen.pack:
        return []
    if played.pack is camicia.Pack.FRENCH:
        return ["Read as French cards, and played as Beggar-my-neighbour."]
    return ["Read as Italian cards."]


def _not_a_pack(text: str, deal: camicia.Deal, rules: camicia.Rules) -> list[str]:
    pack = rules.cards()
    dealt = Counter(chain(*(deal.cards or deal.hands)))
    if dealt == Counter(pack if deal.cards else map(rules.strength, pack)):
        return []
    why = f"it has {dealt.total():,} cards, not {len(pack)}"
    if dealt.total() == len(pack):
        why = f"it has {len(pack)} cards, but too many of one kind and too few of another"
    elif dealt.total() == len(pack) + 1 and text.rstrip(". \n").endswith("-"):
        why += ", since the closing dash is a card"
    return [f"This is not a whole {rules.pack.title()} pack: {why}."]


def _other_way(
    deal: camicia.Deal, rules: camicia.Rules, result: camicia.Analysis
) -> OtherWay | None:
    (loses,) = set(camicia.Loses) - {rules.loses}
    changed = replace(rules, loses=loses)
    try:
        other = camicia.analyse(deal, rules=changed)
    except cr.InvalidSetup as too_long:
        outcome = str(too_long)
    else:
        shorter, longer = sorted((result.cards, other.cards))
        if other.winner == result.winner and longer - shorter < max(shorter, _FAR_MORE_CARDS):
            return None
        cards = "1 card" if other.cards == 1 else f"{other.cards:,} cards"
        outcome = (
            "it never ends" if other.winner is None else f"{_WINNERS[other.winner]} after {cards}"
        )
    return OtherWay(sentence=f"If {_WAYS_OF_LOSING[loses][0]}, {outcome}.", rules=asdict(changed))


def _lengths(result: camicia.Analysis) -> list[tuple[str, int, int]]:
    if not (cycle := result.cycle):
        return [("The whole game", result.cards, result.tricks)]
    return [
        ("Before the cycle", cycle.lead_in_cards, cycle.lead_in_tricks),
        ("One round of the cycle", cycle.cards, cycle.tricks),
        ("Until the first repeat", result.cards, result.tricks),
    ]
