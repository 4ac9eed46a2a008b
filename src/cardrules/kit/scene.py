"""What a game shows of a view, before it is set out as text or as a picture."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.places import Place

Face: TypeAlias = Card | Hidden | None

_V = TypeVar("_V", bound=View)

CARDS = Plural("kit/cards", "{count} card", "{count} cards")
TO_BEGIN = Wording("kit/to-begin", "{seat} is to begin a turn.")
_DRAW_PILE = Wording("kit/draw-pile", "draw pile")
_DISCARDS = Wording("kit/discards", "discards")
_DISCARDS_SHOWING = 3


class PileKind(Enum):
    """How the cards of a pile lie."""

    #: Only their number shows.
    FACE_DOWN = auto()
    #: The last few show.
    FANNED = auto()
    #: There is one card, or none.
    SINGLE = auto()


class Pile(NamedTuple):
    """A stack of cards."""

    #: What a page finds it by, in any language.
    key: str
    label: Message
    kind: PileKind
    size: int
    showing: tuple[Card | Hidden, ...]
    #: The least room that a picture keeps for it, so that nothing moves as it grows.
    width: int = 84


def draw_pile(size: int) -> Pile:
    """Return the draw pile."""
    return Pile("draw pile", _DRAW_PILE(), PileKind.FACE_DOWN, size, (HIDDEN,) * min(1, size))


def discard_pile(cards: tuple[Card, ...]) -> Pile:
    """Return the discards."""
    showing = cards[-_DISCARDS_SHOWING:]
    return Pile("discards", _DISCARDS(), PileKind.FANNED, len(cards), showing, width=104)


@dataclass(frozen=True, kw_only=True)
class Scenery(Generic[_V]):
    """How one game's views are shown."""

    #: What lies in the middle of the table.
    piles: Callable[[_V], Iterable[Pile]]
    #: Where an unfinished game stands, in a sentence or two.
    status: Callable[[_V], Iterable[Message]]
    #: The few words beside a seat's name.
    notes: Callable[[_V, int], Iterable[Message]] = lambda *_: ()
    #: The cards that lie before a seat.
    row: Callable[[_V, int], Sequence[Face]] = lambda *_: ()
    #: The column and the line in which a slot of a row is drawn.
    cell: Callable[[_V, int], tuple[int, int]] = lambda _, slot: (slot, 0)
    #: The cards that a seat holds.
    hand: Callable[[_V, int], tuple[Card | Hidden, ...]] = lambda *_: ()
    #: Whether a hand lies in a stack, top card first.
    hands_are_stacks: bool = False
    #: The cards that the last step turned up for this viewer, and that are face down again.
    glimpsed: Callable[[_V], Iterable[tuple[Place, Face]]] = lambda _: ()
    #: The places to mark, beside those that the last step touched.
    marked: Callable[[_V], Iterable[Place]] = lambda _: ()
