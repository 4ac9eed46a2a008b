"""What can happen in a step of Camicia."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import events
from cardrules.core.cards import Card
from cardrules.core.events import Dealt, Ended, Forfeited


@dataclass(frozen=True, kw_only=True)
class Flipped(events.Event):
    """A player turned a card onto the pile. The clause tells an attack from a counter."""

    #: The seat that turned it.
    player: int
    #: The card, now on top of the pile.
    card: Card
    #: How many cards it demands of the other player: 0 if it is plain.
    strength: int


@dataclass(frozen=True, kw_only=True)
class Collected(events.Event):
    """The attacker put the pile under their hand."""

    clause: str = "camicia.collect"
    #: The seat that took the pile.
    player: int
    #: The pile, in the order played.
    cards: tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class RanOut(events.Event):
    """A player ran out of cards, and lost."""

    #: The seat that lost.
    player: int


#: Every Camicia event. A new house rule may add a member.
Event: TypeAlias = Dealt | Flipped | Collected | RanOut | Forfeited | Ended
