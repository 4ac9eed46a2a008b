"""What can happen in a step of Cambiazo."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import events
from cardrules.core.cards import Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.places import Place


@dataclass(frozen=True, kw_only=True)
class Drew(events.Event):
    """A player drew from the draw pile."""

    clause: str = "cambiazo.draw"
    #: The seat that drew.
    player: int
    #: Hidden from everyone else.
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Took(events.Event):
    """A player took the top discard."""

    clause: str = "cambiazo.draw"
    #: The seat that took it.
    player: int
    #: The card taken.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Looked(events.Event):
    """A player saw a card of their row. Without ``recall``, only this event ever shows it."""

    clause: str = "cambiazo.look"
    #: The seat that looked.
    player: int
    #: Where the card lies.
    place: Place
    #: Hidden from everyone else.
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Exchanged(events.Event):
    """A card of a hand and one of a row changed places."""

    clause: str = "cambiazo.exchange"
    #: The seat that exchanged them.
    player: int
    #: The place in the row.
    place: Place
    #: The card that is now in the row. Hidden from everyone else.
    card: Card | Hidden
    #: The card that is now in the hand. Hidden from everyone else.
    received: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Discarded(events.Event):
    """A player ended their turn with a discard."""

    clause: str = "cambiazo.discard"
    #: The seat that discarded.
    player: int
    #: The card, now the top discard.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Declared(events.Event):
    """A player showed their row. A group goes on the discards; any other row is turned back."""

    #: The seat that declared.
    player: int
    #: The row, in slot order.
    cards: tuple[Card, ...]
    #: Whether it was a group.
    correct: bool


@dataclass(frozen=True, kw_only=True)
class Advanced(events.Event):
    """A player was dealt a longer row."""

    clause: str = "cambiazo.advance"
    #: The seat that was dealt the row.
    player: int
    #: The new row. Hidden from all but the referee.
    cards: tuple[Card | Hidden, ...]


@dataclass(frozen=True, kw_only=True)
class Finished(events.Event):
    """A player completed the quintet."""

    clause: str = "cambiazo.quintet"
    #: The seat that completed it.
    player: int


@dataclass(frozen=True, kw_only=True)
class LostTurn(events.Event):
    """A player was passed over for a wrong declaration."""

    clause: str = "cambiazo.false-group"
    #: The seat that lost its turn.
    player: int


@dataclass(frozen=True, kw_only=True)
class SabotageOffered(events.Event):
    """A player may now sabotage."""

    clause: str = "cambiazo.sabotage"
    #: The seat that may sabotage.
    player: int


@dataclass(frozen=True, kw_only=True)
class Picked(events.Event):
    """The saboteur named a card to move."""

    clause: str = "cambiazo.sabotage"
    #: The seat of the saboteur.
    player: int
    #: The place picked.
    place: Place


@dataclass(frozen=True, kw_only=True)
class Arranged(events.Event):
    """The saboteur put the picked cards back."""

    #: The seat of the saboteur.
    player: int
    #: The picked places, in table order.
    places: tuple[Place, ...]
    #: Where the card now in each of those came from. Hidden from others unless ``open_sabotage``.
    sources: tuple[Place, ...] | Hidden


@dataclass(frozen=True, kw_only=True)
class Skipped(events.Event):
    """The saboteur gave up the sabotage."""

    clause: str = "cambiazo.sabotage"
    #: The seat of the saboteur.
    player: int


@dataclass(frozen=True, kw_only=True)
class SabotageLapsed(events.Event):
    """The next turn began, and a player's chance to sabotage went with it."""

    clause: str = "cambiazo.sabotage-lapses"
    #: The seat that lost the chance.
    player: int


#: Every Cambiazo event. A new house rule may add a member.
Event: TypeAlias = (
    Dealt | Drew | Took | Looked | Exchanged | Discarded | Declared | Advanced | Finished | LostTurn
    | SabotageOffered | Picked | Arranged | Skipped | SabotageLapsed | Reshuffled | Forfeited
    | Ended
)  # fmt: skip
