"""What may be shown to whom."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Event
from cardrules.core.rows import FaceDown

_T = TypeVar("_T")


class Viewer(NamedTuple):
    """A seat, a spectator or the referee, looking at the table."""

    seat: int | None
    recall: bool
    #: Every card lies face up: the game is over, or this is the referee.
    face_up: bool
    referee: bool = False

    def secret(self, value: _T, of: int) -> _T | Hidden:
        """Show what only one seat saw happen."""
        return value if self.seat == of else HIDDEN

    def held(self, cards: Iterable[Card], by: int) -> tuple[Card | Hidden, ...]:
        """Show cards that a seat is holding."""
        return tuple(card if self.face_up or self.seat == by else HIDDEN for card in cards)

    def face(self, slot: FaceDown) -> Card | Hidden:
        """Show a card of a row."""
        remembered = self.recall and self.seat in slot.known_to
        return slot.card if self.face_up or remembered else HIDDEN


#: For each kind of event, what a viewer sees of it, given the event, the state and the viewer.
#: A kind that is left out is shown to the referee alone. Of the state only ``rules`` may be read,
#: since ``render.lines`` gives a view in its place.
Witnessed: TypeAlias = Mapping[type[Event], Callable[[Any, Any, Viewer], Event]]


def public(*kinds: type[Event]) -> Witnessed:
    """Declare that everyone sees all of these events."""
    return dict.fromkeys(kinds, lambda event, state, viewer: event)
