"""What a game may tell the property tests, so that they reach every corner of its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.core.actions import Intervention
from cardrules.core.bases import View
from cardrules.core.cards import Card
from cardrules.core.places import Place
from cardrules.core.seats import MAX_SEATS

_V = TypeVar("_V", bound=View)

#: The weights of actions.
LIKELY, NORMAL, RARE = 30.0, 1.0, 0.03


class PlayStyle(NamedTuple):
    """How the test player behaves in one game. Each game draws its own."""

    #: How many turns go by before a move that ends the game is likely.
    turns_before_ending: int
    #: The weight of a move that is legal but wrong, such as a stick of another rank.
    wrong_move_weight: float


@dataclass(frozen=True, kw_only=True)
class Testing(Generic[_V]):
    """How the property tests play one game. Every view here is the referee's."""

    #: Returns what gives each legal action of a view a weight above zero.
    action_weights: Callable[[_V, PlayStyle], Callable[[Any], float]] = lambda *_: lambda _: NORMAL
    #: What a strict referee might rule against a seat now, short of a forfeit.
    intervention: Callable[[_V, int], Intervention | None] = lambda *_: None
    #: For each type of part, values to try that are right, nearly right and missing.
    values_to_try: Callable[[_V, Random], Mapping[object, Sequence[object]]] = lambda *_: {}
    #: Each card as it leaves the draw pile, and again when someone sees it, with who does. A game
    #: of one pack may give this in place of an oracle of its own in ``cardrules.testing``.
    sightings: Callable[[_V], Iterable[tuple[Card, Iterable[int]]]] = lambda _: ()


#: Every legal action is as likely as any other.
DEFAULT = Testing[View]()


def places_to_try(rows: Sequence[Sequence[object]]) -> list[Place]:
    """List every place, the one just past each row, and one of a seat that does not exist."""
    places = [Place(seat, slot) for seat, row in enumerate(rows) for slot in range(len(row) + 1)]
    return [*places, Place(len(rows), 0)] if len(rows) < MAX_SEATS else places
