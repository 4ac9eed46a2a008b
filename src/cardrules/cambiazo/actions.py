"""What a Cambiazo player can do."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import actions
from cardrules.core.cards import Card
from cardrules.core.places import Place


@dataclass(frozen=True)
class Draw(actions.Action):
    """``A draw``: begin the turn with a card from the draw pile."""


@dataclass(frozen=True)
class Take(actions.Action):
    """``A take``: begin the turn with the top discard."""


@dataclass(frozen=True)
class Look(actions.Action):
    """``A look A1``: see one card of your row."""

    #: A place in your own row.
    place: Place


@dataclass(frozen=True)
class Exchange(actions.Action):
    """``A exchange KH A1``: trade a card of your hand for one of your row. It names a secret."""

    #: The card that leaves your hand.
    card: Card
    #: A place in your own row.
    place: Place


@dataclass(frozen=True)
class Declare(actions.Action):
    """``A declare``: show your row to everyone, and claim that it is a group."""


@dataclass(frozen=True)
class Discard(actions.Action):
    """``A discard KH``: end the turn with a card from your hand."""

    #: The card that leaves your hand.
    card: Card


@dataclass(frozen=True)
class Pick(actions.Action):
    """``A pick B1``: name one card to move in a sabotage."""

    #: A place in an opponent's row.
    place: Place


@dataclass(frozen=True)
class Arrange(actions.Action):
    """``A arrange B2 B1``: put the picked cards back in a new order. It names a secret."""

    #: The picked places. The card of the first goes to the first of them in table order, and so on.
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Skip(actions.Action):
    """``A skip``: give up a sabotage, and move nothing."""


#: Every Cambiazo action. A new house rule may add a member.
Action: TypeAlias = Draw | Take | Look | Exchange | Declare | Discard | Pick | Arrange | Skip
