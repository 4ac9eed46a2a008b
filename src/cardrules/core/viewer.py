"""What may be shown to whom."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Event
from cardrules.core.rows import Row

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

    def held(self, cards: tuple[Card, ...], by: int) -> tuple[Card | Hidden, ...]:
        """Show cards that a seat is holding."""
        return cards if self.face_up or self.seat == by else (HIDDEN,) * len(cards)

    def faces(self, row: Row) -> tuple[Card | Hidden | None, ...]:
        """Show the cards of a row."""
        seat, recall, face_up, _ = self
        faces: list[Card | Hidden | None] = []
        for slot in row:
            if slot is None:
                faces.append(None)
            elif face_up or (recall and seat in slot.known_to):
                faces.append(slot.card)
            else:
                faces.append(HIDDEN)
        return tuple(faces)


#: For each kind of event, what a viewer sees of it, given the event, the state and the viewer.
#: A kind that is left out is shown to the referee alone. Of the state only ``rules`` may be read,
#: since ``render.lines`` gives a view in its place.
Witnessed: TypeAlias = Mapping[type[Event], Callable[[Any, Any, Viewer], Event]]


def public(*kinds: type[Event]) -> Witnessed:
    """Declare that everyone sees all of these events."""
    return dict.fromkeys(kinds, lambda event, state, viewer: event)
