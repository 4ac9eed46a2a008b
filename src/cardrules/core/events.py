"""The base of all events, and those that the games have in common."""

from dataclasses import dataclass

from cardrules.core.hooks import HasJson
from cardrules.core.scores import Ending


@dataclass(frozen=True, kw_only=True)
class Event(HasJson):
    """Something that the last step did, as one viewer saw it."""

    #: The id of the clause behind it.
    clause: str


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    """The cards were dealt."""

    #: The seat that starts.
    first: int


@dataclass(frozen=True, kw_only=True)
class Reshuffled(Event):
    """Every discard but the top one became the new draw pile."""

    #: How many cards the new pile has.
    size: int


@dataclass(frozen=True, kw_only=True)
class Forfeited(Event):
    """A seat forfeited the game."""

    clause: str = "core.forfeit"
    #: The seat that cannot win.
    player: int


@dataclass(frozen=True, kw_only=True)
class Ended(Event):
    """The game ended, and every card is face up."""

    #: How it ended.
    ending: Ending
