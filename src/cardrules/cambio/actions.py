"""What a Cambio player, or a referee, can do."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import actions
from cardrules.core.cards import Rank
from cardrules.core.places import Place


@dataclass(frozen=True)
class Draw(actions.Action):
    """``A draw``: begin the turn with a card from the draw pile."""


@dataclass(frozen=True)
class Take(actions.Action):
    """``A take``: begin the turn with the top discard, under ``draw_from_discard``."""


@dataclass(frozen=True)
class Call(actions.Action):
    """``A call``: give everyone else one last turn."""


@dataclass(frozen=True)
class Swap(actions.Action):
    """``A swap A2``: put the drawn card in your row, and discard the card that lay there."""

    #: One of your own cards.
    place: Place


@dataclass(frozen=True)
class Play(actions.Action):
    """``A play``: discard the drawn card and get its power, if it has one."""


@dataclass(frozen=True)
class Peek(actions.Action):
    """``A peek B1``: see a card, by a power."""

    #: The card to see.
    place: Place


@dataclass(frozen=True)
class Switch(actions.Action):
    """``A switch A1 B2``: trade two cards, by a power. Text may name them in either order."""

    #: Your own card, if just one of the two is yours. Otherwise the earlier in table order.
    own: Place
    #: The other card.
    other: Place


@dataclass(frozen=True)
class Stick(actions.Action):
    """``B stick A3 on 5``: put a face-down card on the discard that you think it matches."""

    #: Anyone's card.
    place: Place
    #: The rank aimed at, so that a stick that arrives late costs nothing.
    on: Rank | None


@dataclass(frozen=True)
class Give(actions.Action):
    """``B give B1``: put one of your cards in the slot of another's that you have just stuck."""

    #: One of your own cards.
    place: Place


@dataclass(frozen=True)
class Pass(actions.Action):
    """``B pass``: give up your try at the discard, and any late call."""


@dataclass(frozen=True)
class Skip(actions.Action):
    """``A skip``: give up a power or a gift, or end a turn in which no card can be drawn."""


@dataclass(frozen=True)
class Pick(actions.Action):
    """``A pick A1``: name one card of a set, under ``swap_sets``. A swap names the last."""

    #: One of your own cards.
    place: Place


#: Every Cambio action. A new house rule may add a member.
Action: TypeAlias = (
    Draw | Take | Call | Swap | Play | Peek | Switch | Stick | Give | Pass | Skip | Pick
)


@dataclass(frozen=True)
class TwoHands(actions.Intervention):
    """``referee two-hands C``: give a penalty to a player who used both hands."""
