"""What can happen in a step of Cambio."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import events
from cardrules.core.cards import Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.places import Place


@dataclass(frozen=True, kw_only=True)
class TurnedUp(events.Event):
    """A card was turned up to start the discards."""

    clause: str = "cambio.rules.turn_up"
    #: The first discard.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Drew(events.Event):
    """A player drew from the draw pile."""

    clause: str = "cambio.turn"
    #: The seat that drew.
    player: int
    #: Hidden from everyone else.
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Took(events.Event):
    """A player took the top discard."""

    clause: str = "cambio.rules.draw_from_discard"
    #: The seat that took it.
    player: int
    #: The card taken.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Called(events.Event):
    """A player called."""

    clause: str = "cambio.call"
    #: The seat that called.
    player: int


@dataclass(frozen=True, kw_only=True)
class Swapped(events.Event):
    """A player put the drawn card in their row."""

    clause: str = "cambio.swap"
    #: The seat that swapped.
    player: int
    #: Where the drawn card now lies.
    place: Place
    #: The card that lay there, now the top discard.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Picked(events.Event):
    """A player named one card of a set. It stays as it lies."""

    clause: str = "cambio.rules.swap_sets"
    #: Who picked it.
    player: int
    #: Where it lies.
    place: Place


@dataclass(frozen=True, kw_only=True)
class ShowedSet(events.Event):
    """A swap turned up a set. If it is equal all but its last card are discarded, in this order."""

    clause: str = "cambio.rules.swap_sets"
    #: Whose set it is.
    player: int
    #: The picked places, and then that of the swap.
    places: tuple[Place, ...]
    #: The card at each.
    cards: tuple[Card, ...]
    #: Whether they have one rank and the same points. If not, they stay where they are.
    equal: bool


@dataclass(frozen=True, kw_only=True)
class Kept(events.Event):
    """After a wrong set, the card in hand joined its player's row."""

    clause: str = "cambio.rules.swap_sets"
    #: Whose row it is.
    player: int
    #: Where the card now lies.
    place: Place


@dataclass(frozen=True, kw_only=True)
class Played(events.Event):
    """A player discarded the drawn card: by choice or, as the clause tells, after a wrong set."""

    clause: str = "cambio.play"
    #: The seat that played it.
    player: int
    #: The card, now the top discard.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Peeked(events.Event):
    """A player saw a face-down card. Without ``recall``, only this event ever shows it."""

    #: The seat that saw it.
    player: int
    #: Where the card lies.
    place: Place
    #: Hidden from everyone else.
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Switched(events.Event):
    """Two cards changed places. They are named as in :class:`Switch`."""

    #: The seat that switched them.
    player: int
    #: The player's own card, if just one of the two is theirs. Otherwise the earlier.
    own: Place
    #: The other card.
    other: Place


@dataclass(frozen=True, kw_only=True)
class Stuck(events.Event):
    """A stick was correct, and its card is now the top discard."""

    clause: str = "cambio.stick"
    #: The seat that stuck it.
    player: int
    #: Where the card lay.
    place: Place
    #: The card stuck.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Missed(events.Event):
    """A stick was wrong. Everyone saw the card, and it stays where it was."""

    clause: str = "cambio.stick-wrong"
    #: The seat that tried.
    player: int
    #: Where the card lies.
    place: Place
    #: The card that did not match.
    card: Card


@dataclass(frozen=True, kw_only=True)
class Gave(events.Event):
    """A player gave a card away, unseen."""

    clause: str = "cambio.give"
    #: The seat that gave it.
    player: int
    #: Where the card was.
    place: Place
    #: Where it is now.
    to: Place


@dataclass(frozen=True, kw_only=True)
class Passed(events.Event):
    """A player gave up their try, and any late call."""

    clause: str = "cambio.one-try"
    #: The seat that passed.
    player: int


@dataclass(frozen=True, kw_only=True)
class Skipped(events.Event):
    """A player gave up a power or a gift, or had no card to draw. The clause tells which."""

    #: The seat that skipped.
    player: int


@dataclass(frozen=True, kw_only=True)
class UsedTwoHands(events.Event):
    """The referee found that a player used both hands."""

    clause: str = "cambio.two-hands"
    #: The seat that used both hands.
    player: int


@dataclass(frozen=True, kw_only=True)
class Penalised(events.Event):
    """A player got a penalty card."""

    clause: str = "cambio.penalty"
    #: The seat that got the card.
    player: int
    #: Where the card now lies.
    place: Place
    #: Hidden from all but the referee.
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Spared(events.Event):
    """What was left of a penalty was waived. The clause tells why."""

    #: The seat that was spared.
    player: int


@dataclass(frozen=True, kw_only=True)
class ShowdownBegan(events.Event):
    """The last turn is over, and only the open race remains. The clause tells why."""


#: Every Cambio event. A new house rule may add a member.
Event: TypeAlias = (
    Dealt | Drew | Took | Called | Swapped | Played | Peeked | Switched | Stuck | Missed | Gave
    | Passed | Skipped | UsedTwoHands | Penalised | Spared | Reshuffled | ShowdownBegan | Forfeited
    | Ended | TurnedUp | Picked | ShowedSet | Kept
)  # fmt: skip
