"""Settling a deal of Camicia without playing it flip by flip."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from cardrules.camicia.notation import DealLike, as_deal
from cardrules.camicia.rules import Loses, Rules
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup
from cardrules.core.options import as_rules

MAX_FLIPS = 10_000_000

#: The start of a trick: who leads, and the strengths of the leader's hand and of the other's.
_Position: TypeAlias = tuple[int, bytes, bytes]
_Hand = TypeVar("_Hand", bytes, tuple[Card, ...])
_OWN_STRENGTH = {strength: strength for strength in range(256)}


@dataclass(frozen=True, kw_only=True)
class Cycle:
    """The part of an endless game that comes round for ever."""

    #: The cards flipped in one round of it.
    cards: int
    #: The tricks in one round of it.
    tricks: int
    #: The cards flipped before it begins.
    lead_in_cards: int
    #: The tricks before it begins.
    lead_in_tricks: int


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """How a deal comes out."""

    #: 0 if the leader wins, 1 if the other player does, and ``None`` if the game is endless.
    winner: int | None
    #: The cards flipped until the end, or until the first repeat.
    cards: int
    #: The tricks until then.
    tricks: int
    #: The proof that the game is endless, if it is.
    cycle: Cycle | None = None


def analyse(deal: DealLike, *, rules: Rules | None = Rules()) -> Analysis:
    """Find a deal's winner, or prove that it never ends. Memory does not grow with its length.

    :raises InvalidSetup: if it has neither ended nor repeated after 10 million flips.

    >>> analyse("00302020303100000310/00100200002000000010").cycle
    Cycle(cards=546, tricks=84, lead_in_cards=0, lead_in_tricks=0)
    """
    rules = as_rules(Rules, rules)
    leader, follower = as_deal(deal, rules).hands
    return settle(bytes(leader), bytes(follower), rules.loses)


def settle(leader: bytes, follower: bytes, loses: Loses) -> Analysis:
    """Find how two hands of strengths come out, watching for a repeat by Brent's method."""
    spare = 1 if loses is Loses.EMPTY_HAND else 0
    start = position = landmark = (0, leader, follower)
    cards = tricks = landmark_cards = landmark_tricks = 0
    # A repeat within the limit is found by a landmark at the limit, within as many flips again.
    while cards - landmark_cards <= MAX_FLIPS:
        flipped, outcome = play_trick(position, spare, _OWN_STRENGTH)
        cards, tricks = cards + flipped, tricks + 1
        if isinstance(outcome, int):
            return _within_limit(Analysis(winner=outcome, cards=cards, tricks=tricks))
        position = outcome
        if position == landmark:
            period = cards - landmark_cards, tricks - landmark_tricks
            return _within_limit(_first_repeat(start, spare, *period))
        if landmark_cards < MAX_FLIPS and (tricks > 2 * landmark_tricks or cards >= MAX_FLIPS):
            landmark, landmark_cards, landmark_tricks = position, cards, tricks
    raise _too_long()


def _within_limit(result: Analysis) -> Analysis:
    if result.cards > MAX_FLIPS:
        raise _too_long()
    return result


def _too_long() -> InvalidSetup:
    return InvalidSetup(
        f"this deal neither ends nor repeats within the limit of {MAX_FLIPS:,} flips"
    )


def _first_repeat(start: _Position, spare: int, cards: int, tricks: int) -> Analysis:
    """Find where a cycle begins: where two games that are one cycle apart first meet."""
    behind = ahead = start
    for _ in range(tricks):
        _, ahead = _endless_trick(ahead, spare)
    lead_in_cards = lead_in_tricks = 0
    while behind != ahead:
        flipped, behind = _endless_trick(behind, spare)
        _, ahead = _endless_trick(ahead, spare)
        lead_in_cards, lead_in_tricks = lead_in_cards + flipped, lead_in_tricks + 1
    cycle = Cycle(
        cards=cards, tricks=tricks, lead_in_cards=lead_in_cards, lead_in_tricks=lead_in_tricks
    )
    return Analysis(
        winner=None, cards=lead_in_cards + cards, tricks=lead_in_tricks + tricks, cycle=cycle
    )


def _endless_trick(position: _Position, spare: int) -> tuple[int, _Position]:
    flipped, outcome = play_trick(position, spare, _OWN_STRENGTH)
    assert not isinstance(outcome, int)
    return flipped, outcome


def play_trick(
    position: tuple[int, _Hand, _Hand], spare: int, strength_of: Mapping[Any, int]
) -> tuple[int, tuple[int, _Hand, _Hand] | int]:
    """Play one trick. Return the cards flipped, and the next position or else the winner.

    A hand holds cards, or only their strengths. ``spare`` is 1 if flipping one's last card loses at
    once, and 0 if it does not.
    """
    turn, hand, other = position
    pile: list[Any] = []
    owed = 0
    while len(hand) > spare:
        card, hand = hand[0], hand[1:]
        pile.append(card)
        if (strength := strength_of[card]) or not owed:
            turn, hand, other, owed = 1 - turn, other, hand, strength
        elif (owed := owed - 1) == 0:
            return len(pile), (1 - turn, other + type(other)(pile), hand) if hand else 1 - turn
    return len(pile) + spare, 1 - turn
